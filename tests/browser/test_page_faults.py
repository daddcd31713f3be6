"""Each seeded page fault is caught under its own rule, with no map."""

import pytest

from dicespec.spec import catalogue
from tests.support import seeded

FAULTS = [*seeded.faults("bank-it-page"), *seeded.faults("pebble-pair-page")]
# Checks of other rules, of play and of the page, which no fault may be charged to.
BYSTANDERS = {
    "bank-it": ("bank-it.hold-passes/other-player-is-next/0_0_A_4_B", "bank-it.title/named"),
    "pebble-pair": (
        "pebble-pair.score-sum/unequal-faces/Ari_1_1_2_3",
        "pebble-pair.entry-form/button",
    ),
}
# A check of the fault's rule that the fault does not touch.
STILL_PASSING = {
    "late-commit-after-a-late-reset": ["bank-it.stale-callback/win"],
    "saves-behind-the-editor": ["pebble-pair.edit-lock/locked"],
}


def test_every_page_rule_has_a_fault():
    rules = {rule.id for f in catalogue.load() for rule in f.rules if rule.layer == "page"}
    assert len(rules) == 36
    assert rules <= {fault.rule for fault in FAULTS}


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: f"{fault.rule}:{fault.id}")
def test_a_fault_is_caught_under_its_rule(fault, dicespec, tmp_path):
    page = seeded.write_patched(fault, tmp_path)
    bystanders = [check for check in BYSTANDERS[page.stem] if not check.startswith(fault.rule)]
    only = [word for pattern in (fault.rule, *bystanders) for word in ("--only", pattern)]
    run = dicespec("run", page, *only, "--depth", "examples")
    if fault.verdict == "not_passed":
        assert run.rules("not_tested") == {fault.rule}, run.stdout
        assert not run.checks("failed")
        passed = {check["id"] for check in run.checks("passed")}
        assert passed == {*bystanders, *STILL_PASSING.get(fault.id, [])}
    else:
        assert (run.code, run.rules("failed")) == (1, {fault.rule}), run.stdout + run.stderr
        assert (run.out / run.checks("failed")[0]["screenshot"]).read_bytes()[1:4] == b"PNG"
        assert run.rules("passed") - {fault.rule}
