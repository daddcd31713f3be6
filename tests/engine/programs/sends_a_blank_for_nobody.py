from _adapter import exchanges, send

for _, reply in exchanges():
    if reply.get("state", {}).get("winner"):
        reply["state"]["active"] = ""
    send(reply)
