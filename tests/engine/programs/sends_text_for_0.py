from _adapter import exchanges, send

for _, reply in exchanges():
    if "state" in reply:
        reply["state"]["subtotal"] = str(reply["state"]["subtotal"])
    send(reply)
