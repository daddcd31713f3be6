"""A whole `dicespec run --depth examples`, against bare pytest-bdd on the same scenarios.

The bare run has the same steps and engine, and no other plugin, catalogue, verdicts or reports.
"""

import json
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from benchmarks import Result
from dicespec.spec import catalogue
from dicespec.spec.suites import Suite

ROUNDS = 7
BARE_CONFTEST = """
from types import SimpleNamespace

import pytest
import pytest_bdd

from dicespec import targets
from dicespec.drivers.start import open_target
from dicespec.check_run import CheckRun
from dicespec.settings import Settings

for each in Settings().suite.phrasebook.phrases(for_pages=False):
    parser = pytest_bdd.parsers.re(each.pattern.pattern)
    pytest_bdd.step(parser, converters=each.converters)(each.function)

@pytest.fixture(scope="session")
def engine():
    engine = open_target(targets.reference(), Settings())
    yield engine
    engine.close()

@pytest.fixture
def run(request, engine):
    game = request.module.__name__.removeprefix("test_").replace("_", "-")
    check = SimpleNamespace(game=game, scenario=request.node, rule=SimpleNamespace(id=""))
    return CheckRun(check, engine, Settings(), {}, print)
"""


def measure() -> Result:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        bare = _bare_command(folder)
        ours = [sys.executable, "-P", "-m", "dicespec", "run", "--depth", "examples", "--out", name]
        rounds = [(_timed(ours, folder), _timed(bare, folder)) for _ in range(ROUNDS)]
        passed = json.loads((folder / "report.json").read_text("utf-8"))["summary"]["passed"]
    bare_output = rounds[0][1][1]
    if not re.search(rf"\b{passed} passed", bare_output):
        raise RuntimeError(f"the bare run did not pass the same {passed} checks:\n{bare_output}")
    # The best round of each, because other work on the machine only ever adds time.
    our_time, bare_time = (
        min(seconds for seconds, _ in runs) for runs in zip(*rounds, strict=True)
    )
    return Result(
        "Time of an examples run with all reports, against bare pytest-bdd",
        our_time / bare_time,
        1.5,
        f"{our_time:.2f} s against {bare_time:.2f} s for {passed} passing checks",
        at_most=True,
    )


def _bare_command(folder: Path) -> list[str]:
    """Binds only the scenarios that an engine can pass, so the bare run never does more."""
    paths_by_game: dict[str, dict[str, None]] = {}
    for check in catalogue.checks_of(Suite().features()):
        if check.depth == "examples" and check.rule.layer == "engine":
            paths_by_game.setdefault(check.game, {})[str(check.scenario.path)] = None
    for game, paths in paths_by_game.items():
        module = f"from pytest_bdd import scenarios\nscenarios(*{list(paths)!r})\n"
        (folder / f"test_{game.replace('-', '_')}.py").write_text(module)
    (folder / "conftest.py").write_text(BARE_CONFTEST)
    (folder / "pytest.ini").write_text("[pytest]\n")
    return [
        *(sys.executable, "-P", "-m", "pytest", "-q", "-W", "ignore"),
        *("--disable-plugin-autoload", "-p", "pytest_bdd.plugin", "-p", "no:cacheprovider"),
        *("-m", "engine and not standard and not exhaustive"),
    ]


def _timed(command: list[str], folder: Path) -> tuple[float, str]:
    began = time.perf_counter()
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=False)
    if done.returncode:
        raise RuntimeError(f"{command} gave exit {done.returncode}:\n{done.stdout}{done.stderr}")
    return time.perf_counter() - began, done.stdout
