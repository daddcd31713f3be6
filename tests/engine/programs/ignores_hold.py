from _adapter import exchanges, send

for request, reply in exchanges():
    if request["op"] != "hold":
        send(reply)
