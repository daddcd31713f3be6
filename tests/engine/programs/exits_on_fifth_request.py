import sys

from _adapter import exchanges, send

for request, reply in exchanges():
    if request["seq"] == 5:
        print("giving up", file=sys.stderr)
        sys.exit(3)
    send(reply)
