from _adapter import exchanges, send

for request, reply in exchanges():
    send(reply if request["op"] == "hello" else {"seq": request["seq"], "unsupported": True})
