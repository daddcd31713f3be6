"""A default run on each engine as written, against one on a class written to our interface."""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from benchmarks import Result

ROOT = Path(__file__).resolve().parents[1]
WRITTEN = ROOT / "tests" / "engine" / "as_written"
ENGINES = {
    "bank_it.py": ("table.py", "reducer.ts", "factory.cjs"),
    "pebble_pair.py": ("scoresheet.py", "turns.mjs"),
}
ROUNDS = 3


def cpu_seconds(engine: Path) -> float:
    """Of the run and its children, which other work on the machine disturbs less than a clock."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-P", "-m", "dicespec", "run", str(engine), "--out", out]
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before


def measure() -> Result:
    ratios: dict[str, float] = {}
    for reference, names in ENGINES.items():
        paths = [ROOT / "reference_engine" / reference, *(WRITTEN / name for name in names)]
        rounds = [[*map(cpu_seconds, paths)] for _ in range(ROUNDS)]
        ours, *theirs = map(min, zip(*rounds, strict=True))
        ratios |= {name: seconds / ours for name, seconds in zip(names, theirs, strict=True)}
    return Result(
        "Time of the slowest run on an engine as written, against a class of our interface",
        max(ratios.values()),
        1.5,
        ", ".join(f"{name} {ratio:.2f}" for name, ratio in ratios.items()),
        at_most=True,
    )
