"""Correct pages: some written by a model from the brief alone, some taking other readings."""

from fnmatch import fnmatchcase
from pathlib import Path

import pytest

from tests.support import seeded
from tests.support.generating import sampled

PAGES = Path(__file__).parent / "pages"
# The rest of the suite repeats the same actions, so these pages get only what reads them anew.
DISCOVERY = {
    "bank-it": ("fixture-*", "ledger-*", "readouts", "exhausted", "reset", "disclosure"),
    "pebble-pair": ("fixture-*", "edit-*", "row-add", "undo-discards-input", "reset-*", "slots"),
}
# Cards refuses a bad queue at load, so no bad entry can block Roll.
UNTESTED = {
    "bank-it/cards.html": {"bank-it.invalid-unconsumed", "bank-it.face-shown"},
    "pebble-pair/inline-forms.html": set(),
}


@pytest.mark.parametrize(("page", "untested"), UNTESTED.items())
@pytest.mark.full
def test_a_whole_run_needs_no_map(page, untested, dicespec):
    run = dicespec("run", PAGES / page, "--depth", "examples")
    assert (run.code, run.checks("failed")) == (0, [])
    assert {c["rule"] for c in run.checks("not_tested") if c["layer"] != "manual"} == untested


def test_no_win_is_sought_after_a_hold_that_a_rolling_die_blocks(dicespec):
    only = ("--only", "bank-it.stale-callback/win")
    run = dicespec("run", PAGES / "bank-it/cards.html", "--depth", "examples", *only)
    assert [check["id"] for check in run.checks("passed")] == ["bank-it.stale-callback/win"]


@pytest.mark.parametrize(
    "page",
    sampled(
        [
            "bank-it/sentences.html",
            "bank-it/tables.html",
            "pebble-pair/always-on-show.html",
            "pebble-pair/inline-forms.html",
            "pebble-pair/radios.html",
        ],
        4,
    ),
)
def test_another_style_is_discovered(page, dicespec):
    game = Path(page).parent.name
    only = [word for rule in DISCOVERY[game] for word in ("--only", f"{game}.{rule}")]
    run = dicespec("run", PAGES / page, "--depth", "examples", "--strict", *only)
    assert run.code == 0, run.stdout


@pytest.mark.parametrize("reading", sampled(seeded.readings(PAGES / "readings.yaml"), 11), ids=str)
def test_a_permitted_reading_fails_nothing(reading, dicespec, tmp_path):
    page = seeded.write_patched(reading, tmp_path)
    only = [word for rule in reading.only for word in ("--only", f"{page.stem}.{rule}")]
    run = dicespec("run", page, "--depth", "examples", *only)
    assert run.code == 0, run.stdout + run.stderr
    for check in run.checks("not_tested"):
        assert any(fnmatchcase(check["id"], glob) for glob in reading.not_tested), run.stdout
