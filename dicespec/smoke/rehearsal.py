"""Starts an engine afresh and ends its input, to see what it does only then."""

import contextlib
import json
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from typing import IO

from dicespec.drivers.engine.implementation import Launch
from dicespec.drivers.engine.protocol import Message
from dicespec.support.processes import kill_descendants

OUTPUT_BYTES = 1 << 16


def output_at_end_of_input(
    launch: Launch, requests: Sequence[Message], timeout: float
) -> bytes | None:
    """What the engine writes for these requests, or None if it does not then exit."""
    with tempfile.TemporaryFile() as output, _started(launch, requests, output) as engine:
        if not _exits(engine, timeout):
            return None
        output.seek(max(0, output.seek(0, 2) - OUTPUT_BYTES))
        return output.read()


def exits_at_end_of_input(launch: Launch, hello: Message, timeout: float) -> bool:
    with _started(launch, [hello], subprocess.DEVNULL) as engine:
        return _exits(engine, timeout)


@contextlib.contextmanager
def _started(
    launch: Launch, requests: Sequence[Message], output: IO[bytes] | int
) -> Iterator[subprocess.Popen[bytes]]:
    with tempfile.TemporaryFile("w+") as lines:
        for seq, request in enumerate(requests, 1):
            print(json.dumps({"seq": seq, **request}), file=lines)
        lines.seek(0)
        engine = subprocess.Popen(
            launch.command,
            cwd=launch.folder,
            stdin=lines,
            stdout=output,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
    try:
        yield engine
    finally:
        with kill_descendants(engine.pid):
            engine.kill()
        engine.wait()


def _exits(engine: subprocess.Popen[bytes], timeout: float) -> bool:
    with contextlib.suppress(subprocess.TimeoutExpired):
        engine.wait(timeout)
    return engine.returncode is not None
