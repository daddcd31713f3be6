"""Forty pages against four: the time for each page, and the peak memory, should not grow."""

import contextlib
import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

import psutil

from benchmarks import Result
from dicespec import suite

FEW, MANY = 4, 40
SELECTION = ("--depth", "examples", "--only", "bank-it.hold-zero", "--jobs", "2")
SAMPLE_SECONDS = 0.2
NOISE = 1.1  # Level means a ratio of 1; two runs of the same thing differ by up to a tenth.


def measure() -> Result:
    """The small run is made on both sides of the large one, in case the machine's speed drifts."""
    before, few_bytes = _judge_copies(FEW)
    many, many_bytes = _judge_copies(MANY)
    after, _ = _judge_copies(FEW)
    time_growth = median(many) / median(before + after)
    memory_growth = many_bytes / few_bytes
    return Result(
        f"Time a page or peak memory, whichever grows more, for {MANY} pages against {FEW}",
        max(time_growth, memory_growth),
        NOISE,
        f"{median(many):.2f} s a page against {median(before + after):.2f} s ({time_growth:.2f}); "
        f"{many_bytes >> 20} MiB against {few_bytes >> 20} MiB ({memory_growth:.2f})",
        at_most=True,
    )


def _judge_copies(count: int) -> tuple[list[float], int]:
    """Each page's time, and the peak memory of the command with its workers and browsers."""
    with tempfile.TemporaryDirectory() as name:
        for number in range(count):
            page = Path(name, "pages", f"student-{number}", "index.html")
            page.parent.mkdir(parents=True)
            shutil.copy(suite.ROOT / "reference_engine" / "pages" / "bank-it.html", page)
        command = [sys.executable, "-P", "-m", "dicespec", "run", "pages", *SELECTION]
        peak = 0
        with subprocess.Popen(command, cwd=name, stdout=subprocess.DEVNULL) as run:
            while run.poll() is None:
                peak = max(peak, _memory(run.pid))
                with contextlib.suppress(subprocess.TimeoutExpired):
                    run.wait(SAMPLE_SECONDS)
        if run.returncode:
            raise RuntimeError(f"judging {count} pages gave exit {run.returncode}")
        reports = Path(name).rglob("report.json")
        return [json.loads(report.read_bytes())["seconds"] for report in reports], peak


def _memory(pid: int) -> int:
    total = 0
    with contextlib.suppress(psutil.Error):
        for process in [psutil.Process(pid), *psutil.Process(pid).children(recursive=True)]:
            with contextlib.suppress(psutil.Error):
                total += process.memory_info().rss
    return total
