"""Mending a game: failures as they come, --fail-fast, --last-failed and --watch."""

import os
import subprocess

import pytest

from dicespec.report import feedback, terminal
from dicespec.report.folder import WRITERS
from dicespec.report.model import CheckResult, Report, RuleResult, Selection
from tests.support import stand_in
from tests.support.classes import contents, put
from tests.support.command import DICESPEC
from tests.support.reporting import (
    FEW_RULES,
    FORMATS,
    KEEPS_THE_TURN,
    WINS_LATE,
    engine,
    read_json,
    rows,
)
from tests.support.watching import Watch, save, watching

BOTH = (KEEPS_THE_TURN, WINS_LATE)
UNSOUND = ("def hold(", "def hold((")
# It waits for as long as there is a file named `wait`.
WAITS_AT_A_WIN = (
    "self.winner = actor",
    "self.winner = actor\n            import os, time\n"
    "            while os.path.exists('wait'): time.sleep(0.01)",
)


def ids(run, status=None):
    return {check["id"] for check in run.report["checks"] if status in (None, check["status"])}


def test_a_broken_rule_is_said_while_the_run_goes_on(tmp_path):
    (tmp_path / "wait").touch()
    options = [*engine(tmp_path, KEEPS_THE_TURN, WAITS_AT_A_WIN), *FEW_RULES, "--timeout=300"]
    command = [*DICESPEC, "run", *options]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            said = Watch(process).until("active: expected")
            assert process.poll() is None
        finally:
            (tmp_path / "wait").unlink()
            process.wait()
    assert said.startswith("Broken: bank-it.hold-zero: ")


def test_the_output_ends_with_the_failures_and_one_line_of_totals(dicespec, tmp_path):
    run = dicespec("run", *engine(tmp_path, WINS_LATE), "--depth", "examples")
    *_, failure, _, where, totals = run.stdout.splitlines()
    assert "rerun:" in failure or "more in the report" in failure
    assert where.startswith("Report: ")
    assert "{passed} passed, {failed} failed".format(**run.report["summary"]) in totals
    assert "bank-it.hold-zero" in run.rules("passed") - run.rules("failed")
    assert "bank-it.hold-zero" not in run.stdout


def test_fail_fast_stops_at_one_failure_and_every_format_says_so(dicespec, tmp_path):
    run = dicespec("run", *engine(tmp_path, *BOTH), *FEW_RULES, "--fail-fast")
    assert (run.code, run.report["complete"], len(ids(run, "failed"))) == (1, False, 1)
    assert "bank-it.target" not in run.rules("passed")
    for text in (run.stdout, *((run.out / name).read_text("utf-8") for name in FORMATS)):
        assert "partial" in text
    dicespec("compare", run.out, "--out", "matrix")
    assert "partial run" in (tmp_path / "matrix" / "matrix.csv").read_text("utf-8")


def test_fail_fast_goes_past_known_failures(dicespec, tmp_path):
    options = [*FEW_RULES, "--baseline", "known.yaml"]
    dicespec("run", *engine(tmp_path, KEEPS_THE_TURN), *options, "--update-baseline")
    known = dicespec("run", *engine(tmp_path, KEEPS_THE_TURN), *options, "--fail-fast")
    assert (known.code, known.report["complete"], "partial" in known.report) == (0, True, False)
    new = dicespec("run", *engine(tmp_path, *BOTH), *options, "--fail-fast")
    assert (new.code, new.rules("failed")) == (1, {"bank-it.hold-zero", "bank-it.target"})
    assert "Broken: bank-it.hold-zero" not in new.stdout


def test_last_failed_narrows_until_nothing_is_left(dicespec, tmp_path):
    failed = ids(dicespec("run", *engine(tmp_path, *BOTH), *FEW_RULES), "failed")
    assert dicespec("run", *engine(tmp_path, UNSOUND), "--last-failed").code == 2
    half = dicespec("run", *engine(tmp_path, WINS_LATE), "--last-failed")
    assert (half.code, ids(half), half.report["partial"]) == (1, failed, True)
    left = ids(half, "failed")
    mended = dicespec("run", *engine(tmp_path), "--last-failed")
    assert (mended.code, ids(mended, "passed")) == (0, left)
    assert "partial run" in mended.stdout.splitlines()[-1]
    before = contents(mended.out)
    nothing = dicespec("run", *engine(tmp_path), "--last-failed")
    assert (nothing.code, contents(mended.out)) == (2, before)
    assert "has a failed check" in nothing.stderr


def test_last_failed_keeps_the_seed(dicespec, tmp_path):
    options = engine(tmp_path, KEEPS_THE_TURN)
    dicespec("run", *options, *FEW_RULES, "--seed", "7")
    assert dicespec("run", *options, "--last-failed").report["seed"] == 7


@pytest.fixture
def graded(dicespec, tmp_path):
    put(tmp_path / "class", {"ann.html": stand_in.GOOD, "bob.html": stand_in.BAD})
    words = ("run", "--submissions", "class", *stand_in.FEW_RULES)
    assert dicespec(*words, "--out", "grades", main=stand_in.run).code == 1
    return words


@pytest.mark.parametrize("option", ["--fail-fast", "--last-failed"])
@pytest.mark.parametrize("where", [("--out", "grades"), ("--pick", "bob", "--out", "grades/bob")])
def test_a_partial_run_replaces_no_grades(dicespec, tmp_path, graded, option, where):
    before = contents(tmp_path / "grades")
    run = dicespec(*graded, option, *where, main=stand_in.run)
    assert (run.code, f"{where[-1]}/rerun" in run.stdout) == (1, True)
    assert before.items() < contents(tmp_path / "grades").items()
    assert len(rows(dicespec("compare", "grades", "--out", "matrix").out)) == 2


def test_a_missing_browser_replaces_no_report(dicespec, tmp_path, graded):
    before = contents(tmp_path / "grades")
    environment = {**os.environ, "DICESPEC_BROWSER": "no-such-browser"}
    run = dicespec(*graded, "--reuse", "--out", "grades", env=environment)
    assert (run.code, contents(tmp_path / "grades")) == (2, before)
    assert run.stderr.count("no browser") == 1


def test_the_reason_given_for_a_rule_is_its_real_obstacle():
    def untested(reason, moot):
        return CheckResult(reason, "g", "g.r", "engine", "", "not_tested", reason, moot=moot)

    checks = [*[untested("for a game to 20", True)] * 2, untested("no bank was found", False)]
    about = {"name": "game", "version": "", "adapter": "page"}
    rules = [RuleResult("g.r", "", "g", "engine", checks)]
    report = Report(about, 0, "examples", Selection(), rules, layers=["engine"])
    shown = "\n".join(line for line, _ in terminal.summary(report))
    for text in (shown, WRITERS["summary.md"](report), feedback.render(report)):
        assert "no bank was found" in text
        assert "game to 20" not in text


@pytest.mark.parametrize("words", [("a.html", "b.html"), ("--submissions", "."), ("missing.yaml",)])
def test_a_watch_that_cannot_begin_writes_nothing(dicespec, words):
    run = dicespec("run", "--watch", *words)
    assert (run.code, run.out.exists()) == (2, False)


def test_a_watch_follows_an_engine_through_a_mistake_to_its_fix(tmp_path):
    engine(tmp_path, WINS_LATE, file="rules.py")
    (tmp_path / "game.py").write_text("from rules import BankIt\nopen('state.json', 'w')\n")
    (tmp_path / "game.yaml").write_text("python: game.py:BankIt\n")
    report = tmp_path / "reports/latest/report.json"
    with watching(tmp_path, "game.yaml", *FEW_RULES) as watch:
        assert "Broken: bank-it.target" in watch.until()
        first = read_json(report)["summary"]
        save(tmp_path / "game.yaml", "python: [")
        assert "not valid YAML" in watch.until()
        save(tmp_path / "game.yaml", "python: game.py:BankIt\n")
        assert f"had failed: 0 passed, {first['failed']} failed" in watch.until()
        engine(tmp_path, KEEPS_THE_TURN, file="rules.txt")
        (tmp_path / "rules.txt").replace(tmp_path / "rules.py")
        said = watch.until()
    # The suite has the rule about a Hold before the one about the target.
    verdict = said.index(f"had failed: {first['failed']} passed, 0 failed")
    assert verdict < said.index("Broken: bank-it.hold-zero")
    assert read_json(report)["complete"]


def test_a_save_during_a_run_starts_it_again(tmp_path):
    (tmp_path / "wait").touch()
    options = [*engine(tmp_path, KEEPS_THE_TURN, WAITS_AT_A_WIN), *FEW_RULES, "--timeout=300"]
    with watching(tmp_path, *options) as watch:
        watch.until("Broken: bank-it.hold-zero")
        engine(tmp_path)
        (tmp_path / "wait").unlink()
        assert "Checks: " not in watch.until("judged again")
        assert "No broken rule found" in watch.until()
