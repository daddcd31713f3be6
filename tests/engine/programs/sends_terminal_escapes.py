import sys

from _adapter import exchanges, send

for _, reply in exchanges():
    print("\x1b[2Jwiped", file=sys.stderr, flush=True)
    if "state" in reply:
        reply["state"]["subtotal"] = 99
    send(reply | {"name": "\x1b]0;title\x07\ud800"})
