from _adapter import exchanges, send

for request, reply in exchanges():
    if request["op"] == "roll":
        reply["padding"] = "x" * (9 << 20)
    send(reply)
