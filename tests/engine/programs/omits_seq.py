from _adapter import exchanges, send

for _, reply in exchanges():
    del reply["seq"]
    send(reply)
