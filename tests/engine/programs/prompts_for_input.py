from _adapter import exchanges, send

for _, reply in exchanges():
    print("> ", end="")
    send(reply)
