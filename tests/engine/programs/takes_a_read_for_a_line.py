import os

from _adapter import exchanges, send

for _, reply in exchanges(iter(lambda: os.read(0, 4096), b"")):
    send(reply)
