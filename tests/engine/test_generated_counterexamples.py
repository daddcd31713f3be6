"""A fault found in generated games names its rule, and comes with Gherkin that shows it again."""

import pytest

from dicespec import targets
from dicespec.runner import judge
from dicespec.settings import Settings
from tests.support import seeded
from tests.support.generating import (
    FULL,
    GAME_OF,
    SEEDS,
    assert_tells_them_apart,
    drawn_once,  # noqa: F401
    edited,
    generated_check,
    generated_rules,
    sampled,
    search,
    target_of,
)

FAULTS = {f.id: f for f in seeded.faults("bank-it-engine") + seeded.faults("pebble-pair-engine")}
READINGS = {reading.id: reading for reading in seeded.readings()}
# The fewest actions that can show each, worked out from the rules.
FEWEST_ACTIONS = {
    "needs-exactly-20": 5,
    "bust-empties-bank": 4,
    "hold-assigns": 5,
    "hold-on-0-refused": 1,
    "subtotal-wins": 4,
    "roll-after-win": 6,
    "seven-accepted": 1,
    "queue-recycled": 2,
    "hold-needs-an-entry": 2,
    "rows-share-the-banks": 2,
    "reset-keeps-cursor": 2,
    "no-bonus-for-ones": 1,
    "first-leader-only": 9,
    "rounds-in-order": 1,
    "same-faces-are-a-step": 3,
    "refused-add-is-a-step": 3,
    "totals-stale-after-undo": 2,
    "reset-clears-history": 2,
}
# Generated games never correct a slot that does not exist, and put a result that goes wrong only
# after a correction under `recomputed`.
WRITTEN_ONLY = {"correction-invents-a-slot", "corrections-count-as-turns"}

pytestmark = pytest.mark.slow


def has_property(fault):
    game_id, _, rule = fault.rule.partition(".")
    return rule in generated_rules(game_id) and fault.id not in WRITTEN_ONLY


@pytest.mark.parametrize("name", sampled(FEWEST_ACTIONS, 2))
def test_a_fault_breaks_its_own_rule_alone(name, tmp_path):
    fault = FAULTS[name]
    findings = search(target_of(fault, tmp_path), GAME_OF[fault.source])
    assert set(findings.broken) == {fault.rule.partition(".")[2]}


@pytest.mark.parametrize(
    "name", [f.id for f in FAULTS.values() if has_property(f)] if FULL else [*FEWEST_ACTIONS][1::2]
)
def test_a_counterexample_is_short_and_replays(name, tmp_path):
    faulty = target_of(FAULTS[name], tmp_path)
    check = generated_check(faulty, FAULTS[name].rule)
    assert_tells_them_apart(check, faulty, tmp_path)
    assert check.counterexample["actions"] <= FEWEST_ACTIONS.get(name, 12)


CORRECTION = """is not recorded")\n"""
MEETINGS = {
    # A correction writes into the sheet that Undo brought back after a reset.
    "undo": (
        "self.sheet = self.history.pop()",
        "self.shared = None if self.sheet else self.history[-1]; self.sheet = self.history.pop()",
        CORRECTION,
        f"{CORRECTION}        if vars(self).get('shared') is self.sheet:\n"
        "            if self.sheet[player, round] != read_faces(faces):\n"
        "                self.sheet[player, round] = read_faces(faces)\n"
        "                self.history.append(self.sheet)\n",
    ),
    # The test for "the same faces" compares with the padded text that Add was given.
    "same-faces": (
        'already recorded")',
        'already recorded")\n        self.padded = " " in faces[0]',
        CORRECTION,
        f"{CORRECTION}        if self.padded and self.sheet[player, round] == read_faces(faces):\n"
        "            self.history.append(self.sheet)\n",
    ),
    # Only the first line of the text is read.
    "face-rejected": ('text.strip(" ")', 'text.split("\\n")[0].strip(" ")'),
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("rule", MEETINGS)
def test_a_fault_that_no_written_scenario_meets_is_found(rule, seed, tmp_path):
    faulty = target_of(edited("pebble_pair.py", *MEETINGS[rule]), tmp_path)
    check = generated_check(faulty, f"pebble-pair.{rule}", seed=seed)
    assert_tells_them_apart(check, faulty, tmp_path)
    assert check.counterexample["actions"] <= 5


def test_where_readings_differ_the_referee_replaces_literals(tmp_path):
    # Wrong only at the second roll after a reset, and only on a queue unlike the default.
    faulty = edited(
        "bank_it.py",
        "self.cursor = 0",
        "self.cursor = 0; self.resets = vars(self).get('resets', -1) + 1",
        "self.subtotal += face",
        "self.subtotal += face + (self.resets and self.cursor == 2 and self.queue[0] != 4)",
    )
    target = target_of(faulty, tmp_path)
    check = generated_check(target, "bank-it.reset")
    assert "the referee finds no fault" in check.counterexample["gherkin"]
    other_reading = target_of(READINGS["reset-restores-the-default-queue"], tmp_path)
    assert_tells_them_apart(check, target, tmp_path, [other_reading])


def test_a_bad_entry_may_be_refused_at_load_in_a_replay(tmp_path):
    faulty = target_of(FAULTS["seven-accepted"], tmp_path)
    strict = target_of(READINGS["bad-queue-refused-at-load"], tmp_path)
    check = generated_check(faulty, "bank-it.invalid-face")
    assert_tells_them_apart(check, faulty, tmp_path, [strict])


def test_what_leaks_from_an_earlier_game_is_shown_with_that_game(tmp_path):
    faulty = target_of(FAULTS["history-shared-between-games"], tmp_path)
    check = generated_check(faulty, "pebble-pair.start")
    assert check.counterexample["gherkin"].count("a new Pebble Pair sheet") == 2
    assert_tells_them_apart(check, faulty, tmp_path)


def test_a_crash_has_a_counterexample_and_the_log(tmp_path):
    crash = "self.subtotal += face; assert self.subtotal != 13, 'unlucky'"
    faulty = target_of(edited("bank_it.py", "self.subtotal += face", crash), tmp_path)
    check = generated_check(faulty, "bank-it.roll-adds")
    assert "exited with code 1" in check.reason
    assert any("unlucky" in line for line in check.log)
    assert check.counterexample["actions"] == 3
    assert_tells_them_apart(check, faulty, tmp_path)


@pytest.mark.parametrize("when", ["self.subtotal > 12", "True"])
def test_a_hang_costs_few_time_outs(when, tmp_path):
    hangs = tmp_path / "hangs"
    line = "self.banks[actor] += self.subtotal"
    hang = f"if {when}: print(file=open({str(hangs)!r}, 'a'), flush=True); import signal as s"
    faulty = target_of(edited("bank_it.py", line, f"{hang}; s.pause()\n        {line}"), tmp_path)
    report = judge(faulty, Settings(only=("*/generated",), timeout=1))
    failures = [check for check in report.checks if check.status == "failed"]
    assert failures
    assert all("no reply" in check.reason and check.counterexample for check in failures)
    assert len(hangs.read_text().splitlines()) <= 6
    assert_tells_them_apart(failures[0], faulty, tmp_path, timeout=1)


OWN_FEATURE = """Feature: Mine
  Scenario: Any fault at all
    Given a referee is watching
    And a new Pebble Pair sheet
    When Ari's round 1 is added as 1 and 1
    And {action}
    Then the referee finds no fault
"""


@pytest.mark.parametrize(
    ("fault", "action", "status"),
    [
        (None, "Undo is used", "passed"),
        ("no-bonus-for-ones", "Undo is used", "failed"),
        (None, "Bea's round 1 is corrected to 1 and 2", "not_tested"),
    ],
)
def test_the_referee_serves_a_feature_with_no_tags(fault, action, status, tmp_path):
    path = tmp_path / "mine.feature"
    path.write_text(OWN_FEATURE.format(action=action))
    target = target_of(FAULTS[fault], tmp_path) if fault else targets.reference()
    assert [check.status for check in judge(target, Settings(features=(path,))).checks] == [status]
