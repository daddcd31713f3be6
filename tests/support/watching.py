"""`dicespec run --watch` in the background, read a line at a time."""

import contextlib
import queue
import signal
import subprocess
import threading

from tests.support.command import DICESPEC

GIVE_UP_SECONDS = 120


class Watch:
    def __init__(self, process):
        self.process = process
        self._lines = queue.Queue()
        threading.Thread(target=self._read, daemon=True).start()

    def until(self, words="Watching for changes"):
        """What it says from now up to the end of the line with these words."""
        said = ""
        while words not in said:
            line = self._lines.get(timeout=GIVE_UP_SECONDS)
            assert line is not None, f"the watch ended after: {said}"
            said += line
        return said

    def _read(self):
        for line in self.process.stdout:
            self._lines.put(line)
        self._lines.put(None)


@contextlib.contextmanager
def watching(folder, *arguments):
    command = [*DICESPEC, "run", "--watch", *arguments]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    with subprocess.Popen(command, cwd=folder, **pipes) as process:
        try:
            yield Watch(process)
        finally:
            process.send_signal(signal.SIGTERM)
            process.wait(GIVE_UP_SECONDS)
    assert process.returncode == 130


def save(path, text):
    """As an editor does: a draft takes the file's name."""
    draft = path.with_name(f"{path.name}.draft")
    draft.write_text(text, "utf-8")
    draft.replace(path)
