import json

from _adapter import exchanges, send

for request, reply in exchanges():
    if request["op"] == "roll":
        reply["extra"] = json.loads("[" * 70 + "]" * 70)
    send(reply)
