"""A game of someone's own, as a folder: judged, described, and its mistakes told apart."""

import shutil
import subprocess
import sys

import pytest

from tests.support import seeded
from tests.support.seeded import EXAMPLE

MODEL, FEATURE = "g/steps/race.py", "g/features/race/1-play.feature"
ENGINE = "g/reference_engine/race.py"


@pytest.fixture
def edit(dicespec, tmp_path):
    """Writes a new suite as g. Each call makes a replacement there, and returns its place."""
    assert dicespec("new", "g").code == 0

    def replace(name, old, new):
        text = (tmp_path / name).read_text()
        (tmp_path / name).write_text(text.replace(old, new, 1))
        return f"{name}:{text[: text.index(old)].count(chr(10)) + 1}"

    return replace


def test_the_examples_engine_passes_every_rule_of_play(dicespec):
    run = dicespec("run", "--suite", EXAMPLE)
    assert run.code == 0
    assert {check["layer"] for check in run.checks("not_tested")} == {"page"}
    assert sum(check["id"].endswith("/generated") for check in run.checks("passed")) == 11


def test_the_example_is_short():
    assert sum(len(path.read_text().splitlines()) for path in EXAMPLE.glob("steps/*.py")) < 150


@pytest.mark.parametrize("fault", seeded.faults("engine", EXAMPLE), ids=str)
def test_a_fault_fails_its_own_rule_with_a_counterexample_that_replays(fault, dicespec, tmp_path):
    target = ("--suite", EXAMPLE, "--python", seeded.python_class(fault, tmp_path))
    failed = {check["id"]: check for check in dicespec("run", *target).checks("failed")}
    example = failed.pop(f"{fault.rule}/generated")["counterexample"]
    assert fault.rule in {check["rule"] for check in failed.values()}
    assert example["actions"] <= {"highest-wins": 8, "undo-takes-the-first": 3}.get(fault.id, 1)
    (tmp_path / "again.feature").write_text(example["gherkin"])
    assert dicespec("run", *target, "--feature", "again.feature").rules("failed") == {fault.rule}


def test_a_trace_that_a_refusal_leaves_is_charged_to_the_refusal(dicespec, tmp_path):
    source = (EXAMPLE / "reference_engine" / "engine.py").read_text()
    source = source.replace("self.turns = []", "").replace(
        "    def undo", "    extra = 0\n\n    def undo"
    )
    source = source.replace('raise ValueError("there', 'self.extra = 1; raise ValueError("there')
    (tmp_path / "e.py").write_text(source.replace("+ bonus", "+ bonus + self.extra"))
    run = dicespec("run", "--suite", EXAMPLE, "--python", "e.py:LowPebble")
    assert run.rules("failed") == {"low-pebble.undo-empty"}


MISTAKES = {
    "syntax": (MODEL, "GOAL = 15", "GOAL = = 15", "SyntaxError"),
    "the model raises": (MODEL, "return table.scores[player]", "return 1 // 0", "ZeroDivision"),
    "no such value": (MODEL, '@quantity("points total")\ndef score(table, player',
                      "@quantity()\ndef score(table, who", "'who', which is not among"),
    "a phrase lacks a value": (MODEL, '@action("a {face}', '@action("a die', "once in its phrase"),
    "a missing step": (FEATURE, "When a 4 is rolled", "When a 4 is thrown", "did you mean"),
    "a wrong table": (FEATURE, "When a 4 is rolled", "When a 4 is rolled\n| x |", "takes no table"),
    "a contradiction": (FEATURE, "Then the game shows\n        | score Ann | score Bob |\n"
                        "        | 4",
                        "Then the game shows\n| score Ann | score Bob |\n| 5",
                        "contradicts the model: it has score Ann 5, the model 4"),
}  # fmt: skip


@pytest.mark.parametrize(("name", "old", "new", "words"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_names_its_line_and_judges_nothing(name, old, new, words, edit, dicespec):
    place = edit(name, old, new)
    run = dicespec("run", "--suite", "g")
    assert run.code == 2
    assert f"{place}: " in run.stderr and words in run.stderr
    assert not run.out.exists()


def test_a_rule_of_the_model_needs_a_feature(edit, dicespec):
    edit(MODEL, '"game-over"', '"game-ovr"')
    said = dicespec("docs", "--suite", "g").stderr
    assert f"{MODEL}:" in said and "did you mean 'race.game-over'" in said


def test_a_step_that_raises_only_on_a_target_is_still_the_suites_mistake(edit, dicespec):
    own = """
from dicespec.authoring import Vocabulary
@(step := Vocabulary("race", {}))("outcome", "Ann leads")
def leads(run):
    assert run.driver.state()["score Ann"] > 2
"""
    edit(MODEL, "GOAL = 15", f"GOAL = 15{own}")
    edit(FEATURE, "And a 2 is rolled", "And a 2 is rolled\nThen Ann leads")
    assert dicespec("run", "--suite", "g").code == 0
    edit(ENGINE, "+= face", "+= 0")
    run = dicespec("run", "--suite", "g", "--only", "race.rolling/a-*")
    assert (run.code, run.checks("failed")) == (2, [])
    assert f"a mistake in the suite: {MODEL}:" in run.stderr


def test_a_state_of_another_shape_is_explained_and_fails_nothing(edit, dicespec):
    edit(ENGINE, '"score": self.scores', '"score": [*self.scores.values()]')
    run = dicespec("run", "--suite", "g")
    assert (run.code, run.checks("failed")) == (2, [])
    assert "should be an object, with a key Ann" in run.stderr


def test_files_as_people_save_them(edit, dicespec, tmp_path):
    for path in (tmp_path / MODEL, tmp_path / FEATURE):
        path.write_bytes(b"\xef\xbb\xbf" + path.read_bytes().replace(b"\n", b"\r\n"))
    assert dicespec("run", "--suite", "g/").report["summary"]["passed"] == 9


def test_new_replaces_nothing(edit, dicespec, tmp_path):
    edit(MODEL, "GOAL = 15", "GOAL = 16")
    assert dicespec("new", "g").code == 2
    assert "GOAL = 16" in (tmp_path / MODEL).read_text()


def test_no_suite_is_loaded_unless_it_is_named(edit, dicespec, tmp_path):
    assert dicespec("run", "--suite", "g").code == 0
    edit(MODEL, "GOAL = 15", "raise SystemExit('loaded')")
    assert dicespec("compare", "reports/latest", "--out", "matrix").code == 0
    assert "Race, rule by rule" in (tmp_path / "matrix" / "index.html").read_text()
    assert dicespec("steps", cwd=tmp_path / "g").code == 0


@pytest.mark.parametrize("language", ["python", "node"])
def test_the_other_commands_take_a_suite(language, edit, dicespec, tmp_path):
    assert "When a {face} is rolled" in dicespec("steps", "--suite", "g").stdout
    assert dicespec("docs", "--suite", "g", "--out", "docs").code == 0
    assert "The first to 15 wins" in (tmp_path / "docs" / "index.html").read_text()
    assert dicespec("smoke", "--suite", "g", "--python", f"{ENGINE}:Race").code == 0
    assert dicespec("init", "--suite", "g", "--language", language, "mine").code == 0
    assert (
        "fill in for Race: roll" in dicespec("smoke", "--suite", "g", "mine/dicespec.yaml").stdout
    )


def test_conformance_takes_a_suite(edit, tmp_path):
    shutil.copy(tmp_path / ENGINE, tmp_path)
    (tmp_path / "test_race.py").write_text(
        "from dicespec.testing import conformance\nfrom race import Race\n"
        "test_race = conformance(Race, suite='g')\n"
    )
    command = [sys.executable, "-m", "pytest", "-q", "--disable-plugin-autoload", "test_race.py"]
    assert (
        "9 passed" in subprocess.run(command, cwd=tmp_path, capture_output=True, text=True).stdout
    )
