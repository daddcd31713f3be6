"""Generated games fail no correct page. The reference reports cover the default seed."""

import itertools

import pytest
from generating import FULL

from dicespec import suite

PAGES = [
    *sorted(suite.ROOT.glob("tests/pages/bank-it/*.html")),
    *sorted(suite.ROOT.glob("tests/pages/pebble-pair/*.html")),
    *sorted(suite.ROOT.glob("reference_engine/pages/*.html")),
]
RUNS = list(itertools.product(range(20), PAGES)) if FULL else [(1, PAGES[1])]


@pytest.mark.parametrize(("seed", "page"), RUNS, ids=lambda part: getattr(part, "stem", None))
def test_a_correct_page_fails_no_generated_check(seed, page, dicespec):
    run = dicespec("run", page, "--only", "*/generated", "--seed", seed)
    assert run.code == 0, run.stdout + run.stderr
    assert len(run.checks("passed")) > len(run.checks("not_tested"))
