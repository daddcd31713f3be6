"""A CI job is red when it should be, and says why."""

import os

import pytest

from dicespec.report import annotations
from tests.support.reporting import (
    FEW_RULES,
    HAS_NO_HOLD,
    WINS_LATE,
    engine,
    made_report,
)

ON_GITHUB = {**os.environ, "GITHUB_ACTIONS": "true"}
HEART = ("--depth=examples", "--only=bank-it.roll-adds", "--only=bank-it.hold-banks")


def test_a_bare_run_judges_the_target_file_beside_it(dicespec, tmp_path):
    alone = dicespec("run", *FEW_RULES)
    assert (alone.code, "own reference engine" in alone.stdout.splitlines()[0]) == (0, True)
    engine(tmp_path, WINS_LATE)
    (tmp_path / "dicespec.yaml").write_text("python: game.py:BankIt")
    assert dicespec("run", *FEW_RULES).rules("failed") == {"bank-it.target"}


def test_a_run_that_missed_the_heart_of_the_game_is_no_pass(dicespec, tmp_path):
    game = engine(tmp_path, HAS_NO_HOLD)
    run = dicespec("run", *game, *HEART)
    assert (run.code, run.report["score"], "bank-it.roll-adds" in run.rules("passed")) == (
        2,
        None,
        True,
    )
    assert "heart of the game was not judged (bank-it.hold-banks)" in run.stderr
    assert dicespec("run", *game, *HEART[:2], "--only=bank-it.hold-zero").code == 0


def test_a_baseline_does_not_turn_that_into_a_pass(dicespec, tmp_path):
    game = [
        *engine(tmp_path, HAS_NO_HOLD, ("TARGET = 20", "TARGET = 21")),
        *HEART,
        "--only=*.target",
    ]
    failed = dicespec("run", *game)
    ids = [check["id"] for check in failed.checks("failed")]
    name = failed.report["implementation"]["name"]
    (tmp_path / "known.yaml").write_text(f"format: 1\ntargets: {{{name!r}: {{failed: {ids}}}}}")
    assert (failed.code, dicespec("run", *game, "--baseline", "known.yaml").code) == (1, 2)


def test_a_new_generated_failure_is_an_error_beside_a_known_one():
    report = made_report({"bank-it.bust/written": "failed", "bank-it.bust/generated": "failed"})
    report.checks[0].known = True
    report.checks[1].counterexample = {"actions": 1, "gherkin": "Feature: New"}
    [annotation] = annotations.about(report, None)
    assert (annotation.level, "  Feature: New" in annotation.body) == ("error", True)


def test_the_last_annotation_that_github_keeps_names_the_rest(monkeypatch, capsys):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    broken = made_report({f"bank-it.rule-{letter}/a": "failed" for letter in "abcdefghijkl"})
    unjudged = made_report({}, error="it would not start")
    annotations.publish([*annotations.about(broken, None), *annotations.about(unjudged, None)])
    lines = capsys.readouterr().out.splitlines()
    assert (len(lines), "would not start" in lines[0], "title=4 more" in lines[9]) == (
        10,
        True,
        True,
    )
    assert all(f"bank-it.rule-{letter}" in lines[9] for letter in "ijkl")


@pytest.mark.parametrize("word", ["##[error]x.html", "--only=##[error]x", "--##[error]x"])
def test_exit_2_is_annotated_and_no_name_is_a_command(word, dicespec):
    run = dicespec("run", word, env=ON_GITHUB)
    assert (run.code, run.stdout.count("::error title=No judgement::")) == (2, 1)
    assert ("[error]x" in run.stderr, "##[" in run.stdout + run.stderr) == (True, False)
