import sys

from _adapter import exchanges, send

for _, reply in exchanges():
    sys.stderr.write("noise " * 200_000)
    send(reply)
