from _adapter import exchanges, send

for request, reply in exchanges():
    if request["op"] != "hello":
        raise ConnectionRefusedError("the game's server is down")
    send(reply)
