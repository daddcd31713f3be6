"""Whatever an engine does, the run ends with the documented exit code and a cause."""

import pytest

from tests.support.judging import FEW_CHECKS, engine


@pytest.mark.parametrize(
    "name",
    [
        "floods_stderr",
        "prints_debug_lines",
        "ends_lines_in_crlf",
        "starts_with_a_bom",
        "sends_every_field",
    ],
)
def test_a_harmless_habit_is_not_judged(dicespec, name):
    run = dicespec("run", "--cmd", engine(name), *FEW_CHECKS)
    assert run.code == 0
    assert run.report["summary"] == {"passed": 3, "failed": 0, "not_tested": 0}


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("sends_text_for_0", 'state.subtotal: expected number, saw "0"'),
        ("sends_a_9_mib_line", "limit of 8 MiB"),
        ("nests_too_deep", "limit of 64"),
        ("loops_for_ever", "no reply within 0.3 s"),
    ],
)
@pytest.mark.slow
def test_a_bad_reply_fails_the_check_with_its_cause(dicespec, name, cause):
    timeout = "0.3" if name == "loops_for_ever" else "30"
    run = dicespec("run", "--cmd", engine(name), "--timeout", timeout, *FEW_CHECKS)
    assert run.code == 1
    assert [cause in check["reason"] for check in run.checks("failed")] == [True] * 3
    assert cause in run.stdout


def test_an_engine_that_exits_is_restarted_and_its_log_is_shown(dicespec):
    only = ("--depth", "examples", "--only", "bank-it.start")
    run = dicespec("run", "--cmd", engine("exits_on_fifth_request"), *only)
    assert run.code == 1
    assert run.report["complete"]
    failure = run.checks("failed")[0]
    assert "exited with code 3" in failure["reason"]
    assert failure["log"] == ["giving up"]
    assert "giving up" in run.stdout
    assert run.report["checks"][-1]["status"] == "passed"


def test_a_crash_is_not_a_refusal(dicespec):
    only = ("--depth", "examples", "--only", "bank-it.invalid-face/mid-turn/*")
    run = dicespec("run", "--cmd", engine("crashes_on_face_7"), *only)
    assert run.code == 1
    (failure,) = run.checks("failed")
    assert failure["id"] == "bank-it.invalid-face/mid-turn/7"
    assert "no picture for face 7" in failure["log"][-1]


def test_a_game_is_given_up_after_ten_time_outs(dicespec):
    only = ("--depth", "examples", "--only", "bank-it.roll-adds")
    run = dicespec("run", "--cmd", engine("loops_for_ever"), "--timeout", "0.1", *only)
    assert run.code == 1
    assert not run.report["complete"]
    assert len(run.checks("failed")) == 10
    assert "10 time-outs" in run.checks("not_tested")[0]["reason"]


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("never_answers", "no reply within 0.3 s"),
        ("supports_nothing", "does not support 'new'"),
        ("declares_no_game", "declares none of the games"),
        ("speaks_version_2", "protocol: expected 1, saw 2"),
    ],
)
def test_an_engine_that_cannot_play_gets_no_judgement(dicespec, name, cause):
    timeout = "0.3" if name == "never_answers" else "30"
    run = dicespec("run", "--cmd", engine(name), "--start-timeout", timeout, *FEW_CHECKS)
    assert run.code == 2
    assert cause in run.stderr
    assert cause in run.report["error"]
    assert run.checks("passed") == []


def test_an_engines_text_cannot_drive_the_terminal(dicespec):
    run = dicespec("run", "--cmd", engine("sends_terminal_escapes"), *FEW_CHECKS)
    assert run.code == 1
    assert "wiped" in run.stdout
    assert not {"\x1b", "\x07"} & set(run.stdout + run.stderr)
