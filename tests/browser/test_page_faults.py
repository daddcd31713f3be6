"""Each seeded page fault is caught under its own rule, with no map."""

import pytest

from tests.support import seeded
from tests.support.judging import SUITE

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
    rules = {rule.id for f in SUITE.features() for rule in f.rules if rule.layer == "page"}
    assert rules <= {fault.rule for fault in FAULTS}


@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: f"{fault.rule}:{fault.id}")
def test_a_fault_is_caught_under_its_rule(fault, dicespec, tmp_path):
    page = seeded.write_patched(fault, tmp_path)
    only = [word for name in (fault.rule, *BYSTANDERS[page.stem]) for word in ("--only", name)]
    run = dicespec("run", page, *only, "--depth", "examples")
    assert run.rules("failed") == ({fault.rule} if fault.verdict == "failed" else set()), run.stdout
    if fault.verdict == "not_passed":
        passed = [check["id"] for check in run.checks("passed") if check["rule"] == fault.rule]
        assert passed == STILL_PASSING.get(fault.id, [])
    for check in run.checks("failed"):
        if check["rule"] != "pebble-pair.javascript-off":  # It is seen in a window of its own.
            assert (run.out / check["screenshot"]).read_bytes()[1:4] == b"PNG"
