import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicespec.report import wording
from dicespec.report.score import Score, score_of
from tests.support.reporting import made_report


def rule(passed=0, failed=0, not_tested=0):
    return {"passed": passed, "failed": failed, "not_tested": not_tested}


@pytest.mark.parametrize(
    ("play", "page", "score"),
    [
        ([rule(3, 0, 1), rule(9, 1)], [], Score(37.5, 37.5, None, 50)),
        ([rule(1)], [rule(1), rule(0, 0, 2)], Score(87.5, 100, 50, 100)),
        ([], [rule(0, 1)], Score(0, None, 0, 0)),
        ([], [], None),
    ],
)
def test_the_formula(play, page, score):
    assert score_of(play, page) == score


@settings(derandomize=True, database=None, max_examples=50)
@given(st.lists(st.tuples(st.integers(1, 5), st.integers(0, 1), st.integers(0, 5)), min_size=1))
def test_leaving_a_check_untested_never_raises_it(counts):
    passed, failed, untested = counts[0]
    others = [rule(*each) for each in counts[1:]]
    before = score_of([rule(passed, failed, untested), *others], [])
    after = score_of([rule(passed - 1, failed, untested + 1), *others], [])
    assert after.overall <= before.overall <= before.ceiling == after.ceiling


def test_a_run_that_left_most_of_play_untested_says_so_first():
    statuses = {"bank-it.start/a": "passed", "bank-it.bust/a": "not_tested"}
    assert wording.headline(made_report(statuses)).startswith("No broken rule")
    statuses["bank-it.reset/a"] = "not_tested"
    assert wording.headline(made_report(statuses)) == "Most of play was not tested"
