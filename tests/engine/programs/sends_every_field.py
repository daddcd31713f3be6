from _adapter import exchanges, send

for _, reply in exchanges():
    send({"refused": "", "unsupported": False} | reply)
