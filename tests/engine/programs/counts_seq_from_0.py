from _adapter import exchanges, send

for request, reply in exchanges():
    send(reply | {"seq": request["seq"] - 1})
