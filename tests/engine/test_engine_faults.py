"""Each seeded fault fails under its own rule, from the written scenarios alone."""

import pytest

from dicespec.spec import catalogue
from tests.support import seeded
from tests.support.judging import SUITE, judge_class, rules_with

FAULTS = {f.id: f for f in seeded.faults("bank-it-engine") + seeded.faults("pebble-pair-engine")}


def test_every_engine_rule_has_a_fault():
    written = [c for c in catalogue.checks_of(SUITE.features()) if c.depth == "examples"]
    engine_rules = {check.rule.id for check in written if check.rule.layer == "engine"}
    assert {fault.rule for fault in FAULTS.values()} == engine_rules


def test_fault_ids_are_unique():
    names = ("bank-it-engine", "pebble-pair-engine")
    assert len(FAULTS) == sum(len(seeded.faults(name)) for name in names)


@pytest.mark.parametrize("fault", FAULTS.values(), ids=str)
@pytest.mark.slow
def test_a_fault_fails_its_rule(fault, tmp_path):
    report = judge_class(seeded.python_class(fault, tmp_path), fault.rule)
    failures = [check for check in report.checks if check.status == "failed"]
    assert report.exit_code == 1
    # An edit that merely broke the file would fail every rule, by crashing.
    assert any(check.differences for check in failures) != ("crash" in fault.id)


@pytest.mark.parametrize(
    "name",
    ["banks-counted-together", "hold-assigns", "hold-on-0-refused", "spaces-not-trimmed"],
)
@pytest.mark.slow
def test_a_fault_that_other_scenarios_run_into_fails_only_its_own_rule(name, tmp_path):
    report = judge_class(seeded.python_class(FAULTS[name], tmp_path))
    assert rules_with(report, "failed") == {FAULTS[name].rule}


@pytest.mark.parametrize(
    ("olds", "message"),
    [
        (["no such text"], "occurs 0 times"),
        (["self."], r"occurs \d\d times"),
        (["TARGET = 20", "= 20\n"], "overlaps"),
    ],
)
def test_an_edit_must_have_one_place_of_its_own(olds, message):
    edits = [{"old": old, "new": ""} for old in olds]
    variant = seeded.Variant(id="x", source="bank_it.py", description="", edits=edits)
    with pytest.raises(ValueError, match=message):
        seeded.patched_source(variant)
