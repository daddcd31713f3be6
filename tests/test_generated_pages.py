"""Generated games fail no correct page. The reference reports cover the default seed."""

import itertools

import pytest
import seeded
from generating import FULL

from dicespec import suite

PAGES = [
    *sorted(suite.ROOT.glob("tests/pages/bank-it/*.html")),
    *sorted(suite.ROOT.glob("tests/pages/pebble-pair/*.html")),
    *sorted(suite.ROOT.glob("reference_engine/pages/*.html")),
]
READINGS = seeded.readings(suite.ROOT / "tests/pages/readings.yaml")


def runs(pages, sample):
    return list(itertools.product(range(20), pages)) if FULL else [(1, sample)]


def assert_judged_and_not_failed(run):
    assert run.code == 0, run.stdout + run.stderr
    assert len(run.checks("passed")) > len(run.checks("not_tested")), run.stdout


@pytest.mark.parametrize(
    ("seed", "page"), runs(PAGES, PAGES[1]), ids=lambda part: getattr(part, "stem", None)
)
def test_a_correct_page_fails_no_generated_check(seed, page, dicespec):
    assert_judged_and_not_failed(dicespec("run", page, "--only", "*/generated", "--seed", seed))


@pytest.mark.parametrize(("seed", "reading"), runs(READINGS, READINGS[1]), ids=str)
def test_a_permitted_reading_fails_no_generated_check(seed, reading, dicespec, tmp_path):
    page = seeded.write_patched(reading, tmp_path)
    assert_judged_and_not_failed(dicespec("run", page, "--only", "*/generated", "--seed", seed))
