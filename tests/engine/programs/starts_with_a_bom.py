import sys

from _adapter import exchanges, send

for request, reply in exchanges():
    if request["op"] == "hello":
        sys.stdout.buffer.write(b"\xef\xbb\xbf")
    send(reply)
