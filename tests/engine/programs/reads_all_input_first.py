import sys

from _adapter import exchanges, send

for _, reply in exchanges(sys.stdin.readlines()):
    send(reply)
