from _adapter import exchanges, send

for _, reply in exchanges():
    if "refused" in reply:
        del reply["state"]
    send(reply)
