"""Copies every request to a file, on its way to the command that follows the file's name."""

import subprocess
import sys
from pathlib import Path

engine = subprocess.Popen(sys.argv[2:], stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)
with Path(sys.argv[1]).open("a") as record:
    for line in sys.stdin:
        record.write(line)
        record.flush()
        engine.stdin.write(line)
        engine.stdin.flush()
        print(engine.stdout.readline(), end="", flush=True)
