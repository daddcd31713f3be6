"""Each seeded page fault is caught under its own rule, with no map."""

from dataclasses import replace

import pytest

from dicespec.spec import catalogue
from tests.support import seeded
from tests.support.generating import FULL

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

# The faults of a group do not hide each other, so one run can judge them all.
GROUPS = [
    (
        "bank-it",
        "web-font another-name unlabelled-queue no-ring wide-at-720 no-credit no-mode",
    ),
    ("bank-it", "start-needs-a-mouse hold-stays-enabled cookie clipped-prose vouches-for-itself"),
    ("bank-it", "enter-repeats replacement-is-lost no-target shimmer-for-a-ring next-actor"),
    ("bank-it", "touch-holds-too message-for-screen-readers"),
    ("bank-it", "late-face centered label-for-screen-readers"),
    (
        "pebble-pair",
        "no-warning takes-a-file scores-in-a-cookie no-explanation no-ring echoes-markup",
    ),
    ("pebble-pair", "needs-a-server unlabelled-die no-handler window-confirm undo-keeps-the-draft"),
    (
        "pebble-pair",
        "add-goes-after-a-turn asking-ends-the-edit round-not-locked cancel-adds-a-step",
    ),
    ("pebble-pair", "ignores-the-round restores-on-reload"),
]


def judge(faults, dicespec, folder):
    together = replace(faults[0], edits=[edit for fault in faults for edit in fault.edits])
    page, rules = seeded.write_patched(together, folder), {fault.rule for fault in faults}
    bystanders = {check for check in BYSTANDERS[page.stem] if check.split("/")[0] not in rules}
    only = [word for pattern in (*rules, *bystanders) for word in ("--only", pattern)]
    run = dicespec("run", page, *only, "--depth", "examples")
    assert run.rules("failed") == {f.rule for f in faults if f.verdict == "failed"}, run.stdout
    for fault in (fault for fault in faults if fault.verdict == "not_passed"):
        passed = [check["id"] for check in run.checks("passed") if check["rule"] == fault.rule]
        assert passed == STILL_PASSING.get(fault.id, [])
    for check in run.checks("failed"):
        if check["rule"] != "pebble-pair.javascript-off":  # It is seen in a window of its own.
            assert (run.out / check["screenshot"]).read_bytes()[1:4] == b"PNG"
    return bystanders - {check["id"] for check in run.checks("passed")}


def named(game, ids):
    return [f for id in ids.split() for f in FAULTS if (f.id, f.rule.split(".")[0]) == (id, game)]


def test_every_page_rule_has_a_fault_in_a_group():
    rules = {rule.id for f in catalogue.load() for rule in f.rules if rule.layer == "page"}
    assert rules <= {fault.rule for group in GROUPS for fault in named(*group)}


@pytest.mark.parametrize(("game", "ids"), GROUPS)
def test_faults_that_share_a_page_fail_their_own_rules_alone(game, ids, dicespec, tmp_path):
    faults = named(game, ids)
    assert len(faults) == len(ids.split())
    assert judge(faults, dicespec, tmp_path) == set()


@pytest.mark.skipif(not FULL, reason="DICESPEC_FULL=1 judges each fault alone")
@pytest.mark.parametrize("fault", FAULTS, ids=lambda fault: f"{fault.rule}:{fault.id}")
def test_a_fault_is_caught_under_its_rule(fault, dicespec, tmp_path):
    judge([fault], dicespec, tmp_path)
