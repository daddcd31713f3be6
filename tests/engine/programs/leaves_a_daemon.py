"""Starts a detached helper and ignores signals. Given an op, it hangs on that op.

It writes both process ids to `pids`, and creates `hung` when it hangs.
"""

import os
import signal
import sys
import time
from pathlib import Path

from _adapter import exchanges, send

signal.signal(signal.SIGTERM, signal.SIG_IGN)
signal.signal(signal.SIGINT, signal.SIG_IGN)


def note(pid):
    with Path("pids").open("a") as pids:
        print(pid, file=pids)


note(os.getpid())
if (middle := os.fork()) == 0:
    os.setsid()
    if (daemon := os.fork()) == 0:
        time.sleep(600)
    note(daemon)
    os._exit(0)
os.waitpid(middle, 0)

for request, reply in exchanges():
    if request["op"] in sys.argv[1:]:
        Path("hung").touch()
        time.sleep(600)
    send(reply)
time.sleep(600)
