"""Short ways for tests to name an engine, and to judge one without starting the command."""

import shlex
import sys
from pathlib import Path

from dicespec import targets
from dicespec.runner import judge
from dicespec.settings import Settings
from dicespec.spec.suites import Suite

ROOT = Path(__file__).parents[2]
SUITE = Suite()
GAMES = SUITE.games
# Three checks, of two or three requests each.
FEW_CHECKS = ("--depth", "examples", "--only", "bank-it.fixture-[est]*")


def engine(name, *arguments):
    """The command of a script in tests/engine/programs."""
    script = ROOT / "tests" / "engine" / "programs" / f"{name}.py"
    return shlex.join([sys.executable, "-S", "-B", str(script), *map(str, arguments)])


def judge_class(source, *only):
    """The report of the written scenarios on a Python class."""
    return judge(targets.from_option("python", source), Settings(depth="examples", only=only))


def rules_with(report, status):
    return {check.rule for check in report.checks if check.status == status}
