"""`dicespec.testing`, other winning scores, and a user's features beside the suite."""

import os
import runpy
import subprocess
import sys

import pytest

from dicespec import targets, testing
from dicespec.runner import judge
from dicespec.settings import Settings
from dicespec.testing import conformance
from reference_engine.bank_it import BankIt
from reference_engine.pebble_pair import PebblePair
from tests.support import seeded
from tests.support.generating import drawn_once, sampled  # noqa: F401
from tests.support.reporting import WINS_LATE, engine

FAULTS = seeded.faults("bank-it-engine") + seeded.faults("pebble-pair-engine")
SHARED = "history-shared-between-games"  # It outlives a game, so a restart must clear it.
TEST_FILE = """\
from dicespec.testing import conformance
from game import BankIt

test_it = conformance(BankIt)
"""
HOUSE_RULE = """\
Feature: Our own sheet
  Rule: Dee keeps score too
    Scenario: A turn for Dee
      Given a new Pebble Pair sheet
      When Dee's round 1 is added as 2 and 2
      Then the sheet shows
        | Total Dee |
        | 9         |
      And the sheet holds
        | player | round 1 |
        | Dee    | 2, 2    |
"""


def statuses_in_process(game_class):
    test, found = conformance(game_class), {}
    for check in test.__func__.pytestmark[0].args[1]:
        try:
            test(check)
            found[check.id] = "passed"
        except pytest.skip.Exception:
            found[check.id] = "not_tested"
        except (pytest.fail.Exception, AssertionError):
            found[check.id] = "failed"
    return found


@pytest.mark.slow
@pytest.mark.parametrize(
    "fault", [f for f in FAULTS if f in sampled(FAULTS, 75) or f.id == SHARED], ids=str
)
def test_the_verdicts_are_those_of_a_run(fault, tmp_path):
    source = seeded.python_class(fault, tmp_path)
    path, _, name = source.rpartition(":")
    report = judge(targets.from_option("python", source), Settings())
    expected = {check.id: check.status for check in report.checks if check.layer == "engine"}
    assert statuses_in_process(runpy.run_path(path)[name]) == expected


@pytest.mark.slow
def test_a_users_own_pytest_selects_and_debugs_them(tmp_path):
    def run_pytest(*options, typed=""):
        env = {name: value for name, value in os.environ.items() if "PYTEST" not in name}
        command = [sys.executable, "-m", "pytest", "-q", *options]
        done = subprocess.run(
            command, cwd=tmp_path, env=env, input=typed, capture_output=True, text=True
        )
        return done.stdout

    (tmp_path / "test_game.py").write_text(TEST_FILE)
    engine(tmp_path, WINS_LATE)
    failed = run_pytest("-k", "target and not generated", "-x")
    assert "FAILED test_game.py::test_it[bank-it.target/winning-hold/0_0_A_20_20_A]" in failed
    assert "winner: expected A, saw none" in failed
    engine(tmp_path, ("self.winner = actor", "breakpoint(); self.winner = actor"))
    debugged = run_pytest("--lf", typed="p 'banked', self.banks\nc\n")
    assert "('banked', {'A': 20, 'B': 0})" in debugged
    assert "1 passed" in debugged
    engine(tmp_path)
    (tmp_path / "test_game.py").write_text(TEST_FILE.replace("test_it", "class TestIt:\n  test_it"))
    assert "1 passed" in run_pytest("-k", "fixture-trace")


def test_judge_returns_the_report_and_leaves_no_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    source = engine(tmp_path, WINS_LATE)[1]
    report = testing.judge(python=source, only=["*.target", "*.start"], depth="examples", seed=0)
    assert [(r["id"], r["status"]) for r in report["rules"]] == [
        *(("bank-it.start", "passed"), ("bank-it.target", "failed"))
    ]
    assert "--out" not in str(report)
    assert [path.name for path in tmp_path.glob("[!_]*")] == ["game.py"]


def test_judge_never_returns_an_earlier_report(tmp_path):
    assert "no such file" in testing.judge(tmp_path / "absent.html", out=tmp_path)["error"]
    with pytest.raises(ValueError, match="matches no rule"):
        testing.judge(BankIt, only="bank-it.bsut", out=tmp_path)


@pytest.mark.parametrize(
    ("target", "options", "said"),
    [("a.html", {"deep": 1}, "--deep"), (".", {}, "one target"), (BankIt, {"depth": "x"}, "depth")],
)
def test_judge_names_a_wrong_option(target, options, said):
    with pytest.raises((TypeError, ValueError), match=said):
        testing.judge(target, **options)


def test_what_is_no_game_class_is_refused():
    with pytest.raises(TypeError, match="no game was found"):
        conformance(dict)


@pytest.mark.parametrize("given", [{"winning_score": "30"}, {"winning_score": 0}, {"seed": "1"}])
def test_a_wrong_option_is_named(given):
    with pytest.raises((TypeError, ValueError), match=next(iter(given))):
        conformance(BankIt, **given)


def test_one_path_of_features_needs_no_list(tmp_path):
    (tmp_path / "dee.feature").write_text(HOUSE_RULE)
    checks = conformance(PebblePair, add_features=str(tmp_path)).__func__.pytestmark[0].args[1]
    assert [check for check in checks if "custom-dee" in check.id]


@pytest.mark.slow
def test_a_right_game_to_a_low_score_loses_no_marks(dicespec, tmp_path):
    to_10 = engine(tmp_path, ("TARGET = 20", "TARGET = 10"))
    run = dicespec("run", *to_10, "--winning-score", 10, "--depth", "examples")
    assert run.report["score"]["overall"] == 100


@pytest.mark.slow
def test_an_engine_is_judged_at_its_own_winning_score(dicespec, tmp_path):
    to_30 = ("TARGET = 20", "TARGET = 30")
    run = dicespec("run", *engine(tmp_path, to_30), "--winning-score", 30)
    of_play = {r["id"] for r in run.report["rules"] if not r.get("brief_only")}
    assert (of_play - run.rules("passed"), of_play & run.rules("failed")) == (set(), set())
    unbanked = "self.subtotal += face; self.winner = actor if self.subtotal >= TARGET else None"
    wrong = engine(tmp_path, to_30, ("self.subtotal += face", unbanked))
    run = dicespec("run", *wrong, "--winning-score", 30, "--only", "*.provisional")
    assert run.rules("failed") == {"bank-it.provisional"}
    assert "--winning-score 30" in run.checks("failed")[0]["rerun"]


def test_an_adapted_game_gets_scenarios_of_its_own_beside_the_suite(dicespec, tmp_path):
    (tmp_path / "house").mkdir()
    (tmp_path / "house" / "dee.feature").write_text(HOUSE_RULE, "utf-8-sig", newline="\r\n")
    source = (seeded.suite.ROOT / "reference_engine" / "pebble_pair.py").read_text("utf-8")
    (tmp_path / "game.py").write_text(source.replace('"Cleo"', '"Dee"'))
    only = ("--only", "*.custom-*", "--only", "*.start/no-history", "--add-feature", "house")
    run = dicespec("run", "--python", "game.py:PebblePair", *only)
    assert run.rules("passed") == {"pebble-pair.start", "pebble-pair.custom-dee-keeps-score-too"}
    assert dicespec("run", *only).rules("failed") == {"pebble-pair.custom-dee-keeps-score-too"}
