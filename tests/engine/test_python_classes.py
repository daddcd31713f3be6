"""What `--python` takes, and what it says of the rest."""

import pytest

from tests.support.judging import FEW_CHECKS, ROOT

REFERENCE = (ROOT / "reference_engine" / "bank_it.py").read_text()
CHATTY = """
class Game(BankIt):
    def roll(self):
        print('{"seq": 99}', end="")
        super().roll()
"""
RICH_STATE = """
import collections, dataclasses, enum, types
Seat = enum.Enum("Seat", {"A": "A", "B": "B"})
Banks = dataclasses.make_dataclass("Banks", ["A", "B"])
class Game(BankIt):
    def state(self):
        rich = {"banks": Banks(**self.banks), "active": Seat(self.active)}
        rich["ledger"] = collections.deque(self.ledger)
        return types.MappingProxyType(super().state() | rich)
"""
CRASHING = """
import threading, time
class Game(BankIt):
    def hold(self):
        threading.Thread(target=time.sleep, args=[600]).start()
        raise KeyError("C")
"""


@pytest.mark.parametrize("subclass", [CHATTY, RICH_STATE], ids=["prints", "rich state"])
def test_ordinary_python_is_no_obstacle(dicespec, tmp_path, subclass):
    (tmp_path / "game.py").write_text(REFERENCE + subclass)
    run = dicespec("run", "--python", "game.py:Game", *FEW_CHECKS)
    assert run.report["summary"] == {"passed": 3, "failed": 0, "not_tested": 0}
    assert not (tmp_path / "__pycache__").exists()


@pytest.mark.parametrize("source", ["dice.game:BankIt", "dice/game.py:BankIt"])
def test_a_class_in_a_package_may_use_relative_imports(dicespec, tmp_path, source):
    (tmp_path / "dice").mkdir()
    (tmp_path / "dice" / "rules.py").write_text(REFERENCE)
    (tmp_path / "dice" / "game.py").write_text("from .rules import BankIt\n")
    assert dicespec("run", "--python", source, *FEW_CHECKS).code == 0


def test_an_exception_is_a_crash_and_its_line_is_shown(dicespec, tmp_path):
    (tmp_path / "game.py").write_text(REFERENCE + CRASHING)
    run = dicespec("run", "--python", "game.py:Game", *FEW_CHECKS)
    assert run.code == 1
    failure = run.checks("failed")[0]
    assert "exited with code 1" in failure["reason"]
    assert failure["log"][0].endswith('in hold: raise KeyError("C")')
    assert failure["log"][1:] == ["KeyError: 'C'"]


@pytest.mark.parametrize(
    ("source", "text", "message"),
    [
        ("game.py", "", "no game was found in game.py, which offers nothing"),
        ("absent.py:Game", "", "no such Python file"),
        ("absent.module:Game", "", "No module named 'absent'"),
        ("game.py:Gmae", "class Game: pass", "has no class Gmae; it has Game"),
        ("game.py:Game", "class Game: pass", "no game was found"),
        ("game.py:Game", "class Game: game = 'bank-it'", "no game was found"),
        ("game.py:Game", "class Game(", "SyntaxError"),
    ],
)
def test_a_class_that_cannot_be_loaded_is_explained(dicespec, tmp_path, source, text, message):
    (tmp_path / "game.py").write_text(text)
    run = dicespec("run", "--python", source)
    assert run.code == 2
    assert message in run.stderr
    assert "Traceback" not in run.stderr
