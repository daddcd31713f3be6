from _adapter import exchanges, send

for _, reply in exchanges():
    if reply.get("refused", "").startswith("7 "):
        raise IndexError("no picture for face 7")
    send(reply)
