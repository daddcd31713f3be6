from _adapter import exchanges, send

for request, reply in exchanges():
    while request["op"] == "roll":
        pass
    send(reply)
