from _adapter import exchanges, send

for request, reply in exchanges():
    print("handling", request)
    print("")
    print("[1, 2]")
    send(reply)
