"""Each seeded page fault is caught under its own rule, with no map."""

import pytest
import seeded

from dicespec import catalogue

FAULTS = [*seeded.faults("bank-it-page"), *seeded.faults("pebble-pair-page")]
# A check of the fault's rule that the fault does not touch.
STILL_PASSING = {
    "late-commit-after-a-late-reset": ["bank-it.stale-callback/win"],
    "saves-behind-the-editor": ["pebble-pair.edit-lock/locked"],
}


def test_every_page_rule_has_a_fault():
    rules = {rule.id for f in catalogue.load() for rule in f.rules if rule.layer == "page"}
    assert len(rules) == 33
    assert rules <= {fault.rule for fault in FAULTS}


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: f"{fault.rule}:{fault.id}")
def test_a_fault_is_caught_under_its_rule(fault, dicespec, tmp_path):
    page = seeded.write_patched(fault, tmp_path)
    run = dicespec("run", page, "--only", fault.rule, "--depth", "examples")
    if fault.verdict == "not_passed":
        assert run.rules("not_tested") == {fault.rule}, run.stdout
        assert not run.checks("failed")
        assert [check["id"] for check in run.checks("passed")] == STILL_PASSING.get(fault.id, [])
    else:
        assert (run.code, run.rules("failed")) == (1, {fault.rule}), run.stdout + run.stderr
        assert (run.out / run.checks("failed")[0]["screenshot"]).read_bytes()[1:4] == b"PNG"
