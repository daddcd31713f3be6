"""Which parts of the source may know of which."""

import re

import pytest

from tests.support.judging import GAMES, ROOT

SOURCE = ROOT / "dicespec"


def files_with(pattern, paths):
    texts = {path: path.read_text("utf-8") for path in paths if "__pycache__" not in path.parts}
    assert texts
    return [str(path.relative_to(ROOT)) for path in texts if re.search(pattern, texts[path])]


@pytest.mark.parametrize("game", GAMES)
def test_only_its_package_names_a_game(game):
    own = SOURCE / "games" / game.replace("-", "_")
    shared = [path for path in SOURCE.rglob("*.*") if not path.is_relative_to(own)]
    assert files_with(rf"(?i)(?<![a-z]){game.replace('-', '.?')}(?![a-z])", shared) == []


def test_no_step_reaches_behind_its_driver():
    assert files_with(r"driver\._|hasattr|getattr\(run", (ROOT / "steps").glob("*.py")) == []


def test_the_reference_engine_and_the_harness_share_no_code():
    imports = r"(?m)^\s*(from|import) [\w.]*"
    assert files_with(imports + "dicespec", (ROOT / "reference_engine").glob("*.py")) == []
    assert files_with(imports + "reference_engine", SOURCE.rglob("*.py")) == []
