"""Exhaustive play meets every transition, and so finds an engine that is wrong in just one."""

import random

import pytest

from dicespec import targets
from dicespec.games.bank_it.routes import route_to
from dicespec.games.pebble_pair.driver import SLOTS
from dicespec.runner import judge
from dicespec.settings import Settings
from tests.support import seeded
from tests.support.generating import FULL, assert_tells_them_apart, edited, target_of
from tests.support.judging import ROOT

EXHAUSTIVE = Settings(depth="exhaustive", only=("*/exhaustive",))
BANKS = [0, *range(2, 20)]
# Each changes the result of one transition, and breaks the rule that it is listed under.
BANK_IT_SLIPS = {
    "roll-adds": ("roll", range(2, 7), "game.subtotal += 1"),
    "bust": ("roll", [1], "game.subtotal = 2"),
    "bust-keeps-banks": ("roll", [1], "game.banks.B += 1"),
    "hold-banks": ("hold", [None], "game.subtotal = 2"),
}

pytestmark = pytest.mark.slow


def bank_it_fault(rule, seed):
    chance = random.Random(f"{rule} {seed}")
    op, faces, slip = BANK_IT_SLIPS[rule]
    position = *chance.choices(BANKS, k=2), chance.choice("AB"), chance.randint(2, 30)
    return op, position, chance.choice(faces), slip


def javascript_with(faults, folder):
    """The JavaScript example, which is the fastest engine at hand, with these slips."""
    folder.mkdir()
    for path in (ROOT / "examples" / "javascript").glob("*.js"):
        (folder / path.name).write_text(path.read_text("utf-8"), "utf-8")
    source = (folder / "bank-it.js").read_text("utf-8")
    for op, (bank_a, bank_b, active, subtotal), face, slip in faults:
        record = f"game.ledger.push({{ actor, action: '{op}'"
        test = f"before.subtotal === {subtotal} && before.banks.A === {bank_a}"
        test += f" && before.banks.B === {bank_b} && actor === '{active}'"
        test += f" && face === {face}" if face else ""
        assert source.count(record) == 1
        source = source.replace(record, f"if ({test}) {slip};\n{record}")
    (folder / "bank-it.js").write_text(source, "utf-8")
    return targets.from_option("cmd", f"node {folder / 'engine.js'}")


def failures(report):
    return {c.rule.partition(".")[2]: c for c in report.checks if c.status == "failed"}


@pytest.mark.parametrize("seed", range(3 if FULL else 1))
def test_single_wrong_transitions_of_bank_it(seed, tmp_path):
    # One run takes the place of four: each fault has its own rule, and can only hide the others.
    faults = {rule: bank_it_fault(rule, seed) for rule in BANK_IT_SLIPS}
    settings = Settings(depth="exhaustive", only=EXHAUSTIVE.only, game="bank-it")
    report = judge(javascript_with(faults.values(), tmp_path / "all"), settings)
    assert set(failures(report)) == set(faults)
    assert {check.status for check in report.checks} == {"failed", "passed"}
    counted = report.coverage["bank-it"]["exhaustive"]
    assert counted["transitions"] == {"observed": 151_620, "of": 151_620}
    assert counted["actions after a win"] == {"observed": 2 * 1140, "of": 2 * 1140}
    for rule, fault in faults.items():
        check = failures(report)[rule]
        assert check.counterexample["actions"] == len(route_to(*fault[1])) + 1
        assert_tells_them_apart(check, javascript_with([fault], tmp_path / rule), tmp_path)


@pytest.mark.parametrize("seed", range(8 if FULL else 1))
def test_one_wrong_pair_in_one_slot(seed, tmp_path):
    chance = random.Random(seed)
    slot, faces = tuple(chance.choice(SLOTS)), (chance.randint(1, 6), chance.randint(1, 6))
    wrong = f'"score": score(faces) + ((player, round) == {slot} and faces == {faces})'
    faulty = target_of(edited("pebble_pair.py", '"score": score(faces)', wrong), tmp_path)
    ((rule, check),) = failures(judge(faulty, EXHAUSTIVE)).items()
    assert rule == ("score-bonus" if faces[0] == faces[1] else "score-sum")
    assert check.counterexample["actions"] == 1
    assert_tells_them_apart(check, faulty, tmp_path)


def test_a_crash_in_one_pattern_is_traced_through_requests_sent_ahead(tmp_path):
    pattern = {("Ari", 2), ("Bea", 3), ("Cleo", 1), ("Cleo", 3)}
    crash = f"assert set(self.sheet) != {pattern}; self._commit({{}})"
    faulty = target_of(edited("pebble_pair.py", "self._commit({})", crash), tmp_path)
    report = judge(faulty, EXHAUSTIVE)
    ((rule, check),) = failures(report).items()
    assert (rule, check.counterexample["actions"]) == ("reset", 5)
    assert_tells_them_apart(check, faulty, tmp_path)
    # What the crash kept from being seen is neither counted nor passed.
    counted = report.coverage["pebble-pair"]["exhaustive"]
    assert counted["reset from each pattern"] == {"observed": 511, "of": 512}
    assert counted["pairs added"] == {"observed": 36 * 9, "of": 36 * 9}
    assert counted["rankings"] == {"observed": 13, "of": 13}
    statuses = {check.rule: check.status for check in report.checks}
    assert (statuses["pebble-pair.reset-undo"], statuses["pebble-pair.undo"]) == (
        "not_tested",
        "passed",
    )


def test_nothing_is_sent_after_a_refused_new(tmp_path):
    line = "self.queue = tuple(queue)"
    refusing = target_of(edited("bank_it.py", line, "raise ValueError('no')"), tmp_path)
    report = judge(refusing, EXHAUSTIVE)
    assert {check.status for check in report.checks} == {"not_tested"}
    counted = report.coverage["bank-it"]["exhaustive"]
    assert (counted["transitions"]["observed"], report.actions) == (0, counted["games"])


@pytest.mark.parametrize(
    "reading", [r for r in seeded.readings() if FULL or r.id == "one-level-of-undo"], ids=str
)
def test_a_permitted_reading_passes_exhaustively(reading, tmp_path):
    report = judge(target_of(reading, tmp_path), EXHAUSTIVE)
    assert (failures(report), report.exit_code) == ({}, 0)
    assert reading.not_tested or {check.status for check in report.checks} == {"passed"}
