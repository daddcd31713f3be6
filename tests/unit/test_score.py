import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicespec.report import stored, wording
from dicespec.report.score import Score, score_of
from tests.support.reporting import made_report

PASSED, FAILED, UNTESTED = "passed", "failed", "not_tested"
RULES = st.lists(st.lists(st.sampled_from([PASSED, FAILED, UNTESTED]), min_size=1), min_size=1)


@pytest.mark.parametrize(
    ("play", "page", "score"),
    [
        (
            [{PASSED, UNTESTED}, {PASSED, FAILED}, {PASSED}, set()],
            [],
            Score(33.3, 33.3, None, 66.7),
        ),
        ([{PASSED}], [{PASSED}, {UNTESTED}], Score(87.5, 100, 50, 100)),
        ([], [{FAILED}], Score(0, None, 0, 0)),
        ([set()], [], None),
    ],
)
def test_the_formula(play, page, score):
    assert score_of(play, page) == score


@settings(derandomize=True, database=None, max_examples=50)
@given(RULES)
def test_hiding_any_check_never_raises_it(rules):
    before = score_of(rules, [])
    after = score_of([[UNTESTED, *rules[0][1:]], *rules[1:]], [])
    assert after.overall <= before.overall <= before.ceiling <= after.ceiling


def test_a_moot_check_costs_nothing():
    report = made_report({"bank-it.bust/a": PASSED, "bank-it.bust/b": UNTESTED})
    assert report.score.overall == 0
    report.checks[1].moot = True
    assert report.score.overall == 100


def test_a_report_of_an_earlier_formula_keeps_its_score(tmp_path):
    written = made_report({"bank-it.bust/a": PASSED, "bank-it.bust/b": UNTESTED}).to_json()
    written["score"] = {"overall": 50.0, "play": 50.0, "page": None, "ceiling": 100.0}
    (tmp_path / "report.json").write_text(json.dumps(written))
    assert stored.read(tmp_path / "report.json").score.overall == 50


def test_a_run_that_left_most_of_play_untested_says_so_first():
    statuses = {"bank-it.start/a": "passed", "bank-it.bust/a": "not_tested"}
    assert wording.headline(made_report(statuses)).startswith("No broken rule")
    statuses["bank-it.reset/a"] = "not_tested"
    assert wording.headline(made_report(statuses)) == "Most of play was not tested"
