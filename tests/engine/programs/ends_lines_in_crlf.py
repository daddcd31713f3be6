from _adapter import exchanges, send

for _, reply in exchanges():
    send(reply, end="\r\n")
