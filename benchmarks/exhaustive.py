"""Exhaustive Bank it on the JavaScript example, against a bare request-and-reply loop."""

import itertools
import json
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from benchmarks import Result
from dicespec.games.bank_it.search.exhaustive import BankItPlan
from dicespec.games.bank_it.search.moves import queue_of

ENGINE = Path(__file__).resolve().parents[1] / "examples" / "javascript" / "engine.js"
# The bare loop plays a sample of the same games, so that its replies are as long.
ONE_GAME_IN = 8


def requests() -> Iterator[dict[str, object]]:
    for new, *moves in itertools.islice(BankItPlan().scripts(), 0, None, ONE_GAME_IN):
        yield {"op": "new", "game": "bank-it", "queue": queue_of(new)}
        for move in moves:
            yield {"op": move.op}


def bare_loop() -> float:
    """Actions a second, with no validation, no judging and no start-up."""
    planned, pipe = list(requests()), subprocess.PIPE
    with subprocess.Popen(["node", str(ENGINE)], stdin=pipe, stdout=pipe) as engine:

        def ask(seq: int, request: dict[str, object]) -> object:
            assert engine.stdin and engine.stdout
            engine.stdin.write(json.dumps({"seq": seq, **request}).encode() + b"\n")
            engine.stdin.flush()
            return json.loads(engine.stdout.readline())

        ask(1, {"op": "hello", "protocol": 1})
        began = time.perf_counter()
        for seq, request in enumerate(planned, 2):
            ask(seq, request)
        return len(planned) / (time.perf_counter() - began)


def whole_run() -> tuple[int, float]:
    """Actions and seconds of the real command, from its start to its last report."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-P", "-m", "dicespec", "run", "--cmd", f"node {ENGINE.name}"]
        command += ["--game", "bank-it", "--depth", "exhaustive", "--out", out]
        began = time.perf_counter()
        subprocess.run(command, cwd=ENGINE.parent, check=True, stdout=subprocess.DEVNULL)
        seconds = time.perf_counter() - began
        return json.loads((Path(out) / "report.json").read_text("utf-8"))["actions"], seconds


def measure() -> Result:
    # Measured on both sides of the run, in case the machine's load drifts.
    before = bare_loop()
    actions, seconds = whole_run()
    bare = (before + bare_loop()) / 2
    return Result(
        name="exhaustive Bank it, in actions a second, against a bare loop",
        ratio=actions / seconds / bare,
        goal=2,
        detail=f"{actions:,} actions in {seconds:.1f} s, {actions / seconds:,.0f} a second; "
        f"the bare loop makes {bare:,.0f}",
    )
