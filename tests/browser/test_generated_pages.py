"""Generated games fail no correct page. The reference reports cover the default seed."""

import itertools

import pytest

from dicespec import suite
from tests.support import seeded
from tests.support.generating import FULL

PAGES = [
    *sorted(suite.ROOT.glob("tests/browser/pages/bank-it/*.html")),
    *sorted(suite.ROOT.glob("tests/browser/pages/pebble-pair/*.html")),
    *sorted(suite.ROOT.glob("reference_engine/pages/*.html")),
]
READINGS = seeded.readings(suite.ROOT / "tests/browser/pages/readings.yaml")
# A page that refuses a bad queue at load never meets the bad entry.
MAY_BE_HIDDEN = {"bank-it.invalid-unconsumed"}
# One whose queue cannot be edited is never offered it.
ALSO_HIDDEN_BY = {"fixed-queue": {"bank-it.invalid-face"}}


def runs(pages, sample):
    return list(itertools.product(range(20), pages)) if FULL else [(1, sample)]


def assert_judged_and_not_failed(run, also_hidden=()):
    assert run.code == 0, run.stdout + run.stderr
    assert run.rules("not_tested") <= MAY_BE_HIDDEN.union(also_hidden), run.stdout


@pytest.mark.parametrize(
    ("seed", "page"), runs(PAGES, PAGES[1]), ids=lambda part: getattr(part, "stem", None)
)
def test_a_correct_page_fails_no_generated_check(seed, page, dicespec):
    assert_judged_and_not_failed(dicespec("run", page, "--only", "*/generated", "--seed", seed))


@pytest.mark.parametrize(("seed", "reading"), runs(READINGS, READINGS[1]), ids=str)
def test_a_permitted_reading_fails_no_generated_check(seed, reading, dicespec, tmp_path):
    page = seeded.write_patched(reading, tmp_path)
    run = dicespec("run", page, "--only", "*/generated", "--seed", seed)
    assert_judged_and_not_failed(run, ALSO_HIDDEN_BY.get(str(reading), ()))
