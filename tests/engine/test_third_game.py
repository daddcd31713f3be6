"""A game is added with its own files and one line in the registry."""

import os
import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from tests.support.judging import ROOT

ADDED = Path(__file__).with_name("third_game")
TALLY = """
class Tally:
    game = "tally"
    total = 0
    def score(self, face): self.total += face
    def reset(self): self.total = 0
    def state(self): return {"total": self.total}
"""


@pytest.fixture
def with_tally(tmp_path):
    """The environment in which the command is that of a copy with the game added."""
    copy = tmp_path / "copy"
    for folder in ("dicespec", "features", "fixtures", "reference_engine", "schemas", "steps"):
        shutil.copytree(ROOT / folder, copy / folder)
    added = [path.relative_to(ADDED) for path in ADDED.rglob("*") if path.is_file()]
    assert not [path for path in added if (copy / path).exists()]
    shutil.copytree(ADDED, copy, dirs_exist_ok=True)
    registry = copy / "dicespec" / "games" / "__init__.py"
    registry.write_text(registry.read_text().replace('"pebble_pair",', '"pebble_pair", "tally",'))
    return {**os.environ, "PYTHONPATH": str(copy)}


def test_a_third_game_is_judged(dicespec, with_tally, tmp_path):
    (tmp_path / "right.py").write_text(TALLY)
    (tmp_path / "wrong.py").write_text(TALLY.replace("+=", "="))
    engines = ("--python", "right.py:Tally", "--python", "wrong.py:Tally")
    run = dicespec("run", *engines, env=with_tally)
    assert run.code == 1, run.stderr
    assert "Tally, rule by rule" in (run.out / "index.html").read_text("utf-8")
    right, wrong = (replace(run, out=run.out / f"{name}-py-tally") for name in ("right", "wrong"))
    assert right.report["summary"] == {"passed": 2, "failed": 0, "not_tested": 0}
    assert (wrong.rules("failed"), wrong.rules("passed")) == ({"tally.adds"}, {"tally.reset"})
    assert wrong.checks("failed")[0]["reason"] == "total: expected 7, saw 4"
