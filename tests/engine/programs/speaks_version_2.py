from _adapter import exchanges, send

for _, reply in exchanges():
    send(reply | {"protocol": 2})
