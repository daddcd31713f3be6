"""A child process that is spoken to in lines, with deadlines, and never left running."""

import contextlib
import fcntl
import os
import select
import signal
import subprocess
import sys
from codecs import BOM_UTF8
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from dicespec.support import limits
from dicespec.support.processes import after_our_death, kill_descendants
from dicespec.support.stopwatch import Stopwatch
from dicespec.support.text import clip, log_excerpt, short_stacks
from dicespec.verdicts import FaultKind, TargetFault

CHUNK_BYTES = 1 << 16  # A larger buffer costs more to allocate than to fill.
PIPE_BYTES = 1 << 20
LOG_BYTES = 8192
EXIT_GRACE_SECONDS = 0.5
POLL_SECONDS = 0.1


class LineProcess:
    def __init__(self, command: Sequence[str], folder: Path) -> None:
        pipe = subprocess.PIPE
        # Its own session keeps Ctrl-C from reaching it, and lets one signal end its children.
        self._child = subprocess.Popen(
            command, cwd=folder, stdin=pipe, stdout=pipe, stderr=pipe, start_new_session=True
        )
        self._guard = contextlib.ExitStack()
        self._guard.enter_context(after_our_death('kill -9 "-$1"', str(self._child.pid)))
        self._pipes = [p for p in (self._child.stdin, self._child.stdout, self._child.stderr) if p]
        self._stdin, self._stdout, self._stderr = (p.fileno() for p in self._pipes)
        for descriptor in (self._stdin, self._stdout, self._stderr):
            os.set_blocking(descriptor, False)
        if sys.platform == "linux":
            # With room for a batch of replies, the engine works on while they are being judged.
            with contextlib.suppress(OSError):
                fcntl.fcntl(self._stdout, fcntl.F_SETPIPE_SZ, PIPE_BYTES)
        self._open_outputs = [self._stdout, self._stderr]
        self._unsent = bytearray()
        self._replies: deque[bytes] = deque()
        self._log = b""
        self._output_ended = False
        self.unfinished_line = bytearray()

    def send(self, data: bytes) -> None:
        """Never blocks: what the pipe cannot take yet is written while replies are awaited."""
        self._unsent += data
        self._write()

    def next_reply(self, timeout: float) -> bytes:
        """The next line of stdout that starts with `{`."""
        if not self._replies:
            self._await_reply(timeout)
        _require_within_limit(line := self._replies.popleft())
        return line

    def _await_reply(self, timeout: float) -> None:
        stopwatch = Stopwatch()
        while not self._replies:
            _require_within_limit(self.unfinished_line)
            if self._output_ended:
                raise self._ending()
            remaining = timeout - stopwatch.read()
            if remaining <= 0:
                raise TargetFault(
                    f"the engine gave no reply within {timeout:g} s", FaultKind.TIMED_OUT
                )
            # A helper of the engine's can hold the pipes open after the engine itself has died.
            exited = self._child.poll() is not None
            if not self._pump(min(remaining, POLL_SECONDS)) and exited:
                self._output_ended = True

    def log(self) -> tuple[str, ...]:
        """The last lines that the engine logged, and the message of an error before them."""
        if self._open_outputs:
            self._pump(0)
        text = self._log.decode("utf-8", "replace").expandtabs(4)  # Java indents with tabs.
        lines = [line for line in text.splitlines() if line.strip()]
        return tuple(clip(line, 300) for line in log_excerpt(short_stacks(lines), limits.LOG_LINES))

    def forget_log(self) -> None:
        self._log = b""

    def close(self, *, politely: bool = False) -> None:
        self._open_outputs.clear()
        self._guard.close()
        with kill_descendants(self._child.pid):
            if politely:
                self._pipes[0].close()
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self._child.wait(EXIT_GRACE_SECONDS)
            with contextlib.suppress(ProcessLookupError, PermissionError):
                os.killpg(self._child.pid, signal.SIGKILL)
        self._child.wait()
        for pipe in self._pipes:
            pipe.close()

    def _pump(self, timeout: float) -> bool:
        """Writes and reads what the pipes are ready for. False if that is nothing."""
        pipes = select.poll()
        for descriptor in self._open_outputs:
            pipes.register(descriptor, select.POLLIN)
        if self._unsent:
            pipes.register(self._stdin, select.POLLOUT)
        events = pipes.poll(timeout * 1000)
        for descriptor, _ in events:
            if descriptor == self._stdin:
                self._write()
                continue
            chunk = os.read(descriptor, CHUNK_BYTES)
            if not chunk:
                self._open_outputs.remove(descriptor)
                self._output_ended |= descriptor == self._stdout
            elif descriptor == self._stdout:
                self._split(chunk)
            else:
                self._keep_in_log(chunk)
        return bool(events)

    def _write(self) -> None:
        try:
            del self._unsent[: os.write(self._stdin, self._unsent)]
        except BlockingIOError:
            pass
        except BrokenPipeError:
            self._unsent.clear()  # Its exit is reported when the reply is awaited.

    def _split(self, chunk: bytes) -> None:
        *lines, rest = chunk.split(b"\n")
        if lines:
            lines[0] = bytes(self.unfinished_line + lines[0]).removeprefix(BOM_UTF8)
            self.unfinished_line.clear()
        for line in lines:
            if line.startswith(b"{"):
                self._replies.append(line)
            else:
                self._keep_in_log(line + b"\n")
        self.unfinished_line += rest
        # A log line may be of any length, so only its end is held.
        is_reply = self.unfinished_line.startswith((b"{", BOM_UTF8 + b"{"))
        if len(self.unfinished_line) > LOG_BYTES and not is_reply:
            self.unfinished_line[:-LOG_BYTES] = b"..."

    def _keep_in_log(self, text: bytes) -> None:
        self._log += text
        if len(self._log) > 2 * LOG_BYTES:
            if b"at " in self._log:
                # A deep stack would push out the message before it.
                *lines, unfinished = self._log.decode("latin-1").split("\n")
                self._log = "\n".join([*short_stacks(lines), unfinished]).encode("latin-1")
            self._log = self._log[-LOG_BYTES:]

    def _ending(self) -> TargetFault:
        try:
            code = self._child.wait(EXIT_GRACE_SECONDS)
        except subprocess.TimeoutExpired:
            return TargetFault("the engine closed its output", FaultKind.EXITED)
        if code < 0:
            return TargetFault(
                f"the engine was ended by signal {-code} ({signal.strsignal(-code)})"
            )
        kind = FaultKind.CRASHED if code else FaultKind.EXITED
        return TargetFault(f"the engine exited with code {code}", kind)


def _require_within_limit(line: bytes | bytearray) -> None:
    if len(line) > limits.REPLY_BYTES:
        cause = f"a reply line is over the limit of {limits.REPLY_BYTES >> 20} MiB"
        raise TargetFault(cause, FaultKind.OVERSIZED)
