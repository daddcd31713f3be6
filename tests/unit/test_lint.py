"""Everything that pytest-bdd would pass in silence is named, with its line."""

from pathlib import Path

import pytest

from dicespec.spec import catalogue, lint
from tests.support.judging import SUITE
from tests.support.suite_lint import suite_problems

GIVEN = "Given a new game of Bank it\n"
THEN = "Then the game shows\n| subtotal |\n| 0 |\n"
SOUND = f"Scenario: sound\n{GIVEN}{THEN}"
OUTLINE = f"Scenario Outline: rolls\n{GIVEN}When A rolls <count> times\n{THEN}"


def parsed(body):
    return [catalogue.parse(Path("my.feature"), f"Feature: mine\n{body}", SUITE.phrasebook)]


CASES = {
    "no scenario": ("", "1: the feature has no scenario"),
    "empty rule": (f"{SOUND}Rule: idle\n", "7: the rule 'idle' has no scenario"),
    "duplicate name": (SOUND * 2, "7: a second scenario is named 'sound'"),
    "no steps": ("Scenario: idle\n", "2: the scenario has no steps"),
    "no then": (f"Scenario: s\n{GIVEN}When A rolls\n", "2: the scenario has no Then"),
    "lowercase given": (SOUND.replace("Given", "given"), "3: 'given' is read as prose"),
    "misspelt given": (SOUND.replace("Given", "Givn"), "3: 'Givn' is read as prose; write 'Given'"),
    "lowercase heading": (f"scenario: lost\n{SOUND}", "2: 'scenario:' is read as prose"),
    "misspelt heading": (f"Senario: lost\n{SOUND}", "2: 'Senario:' is read as prose"),
    "heading with no colon": (f"Scenario lost\n{GIVEN}{SOUND}", "3: 'Given' is read as prose"),
    "examples with no rows": (f"{OUTLINE}Examples:\n| count |\n", "8: Examples has no rows"),
    "outline with no examples": (OUTLINE, "2: Examples has no rows"),
    "misspelt placeholder": (f"{OUTLINE}Examples:\n| cuont |\n| 2 |\n", "4: <count> is not a"),
    "unused column": (f"{OUTLINE}Examples:\n| count | x |\n| 2 | 3 |\n", "2: nothing uses"),
    "column twice": (f"{OUTLINE}Examples:\n| count | count |\n| 2 | 3 |\n", "8: Examples names"),
    "repeated row": (f"{OUTLINE}Examples:\n| count |\n| 2 |\n| 2 |\n", "2: two checks have"),
    "undefined step": (f"{SOUND}When A rols\n", "7: undefined step 'A rols'; did you mean"),
    "action as outcome": (f"{SOUND}Then A rolls\n", "7: 'A rolls' belongs after Given or When"),
    "other game": (f"{SOUND}When Undo is used\n", "7: 'Undo is used' is a step of Pebble Pair"),
    "doc string": (f'{SOUND}When A rolls\n"""\ntext\n"""\n', "7: no step takes a doc string"),
    "stray table": (f"{SOUND}When A rolls\n| face |\n| 4 |\n", "7: 'A rolls' takes no table"),
    "missing table": (f"{SOUND}Then the game shows\n", "7: 'the game shows' takes a table"),
    "header only": (SOUND.replace("| 0 |\n", ""), "4: the table has a header and no rows"),
    "misspelt column": (SOUND.replace("subtotal", "subtotl"), "4: unknown column 'subtotl'"),
    "empty cell": (SOUND.replace("| 0 |", "| |"), "4: expected a whole number"),
    "no repeats": (f"{SOUND}When A rolls 0 times\n", "7: a count is from 1"),
    "unknown record": (f'{SOUND}And the game matches the expected record "x"\n', "7: there is no"),
}


@pytest.mark.parametrize(("body", "problem"), CASES.values(), ids=CASES)
def test_a_silent_pass_is_a_problem(body, problem):
    assert f"my.feature:{problem}" in "\n".join(lint.problems(parsed(body), SUITE.phrasebook))


def test_ordinary_prose_is_left_alone():
    prose = "Rules: the usual ones.\nWhen A rolls a 1, the turn ends\nand nothing is banked.\n"
    assert lint.problems(parsed(prose + SOUND), SUITE.phrasebook) == []


def test_an_ambiguous_step_is_a_problem(monkeypatch):
    features, matching = parsed(SOUND), SUITE.phrasebook.matching
    monkeypatch.setattr(SUITE.phrasebook, "matching", lambda *asked: matching(*asked) * 2)
    assert "my.feature:3: ambiguous step" in lint.problems(features, SUITE.phrasebook)[0]


@pytest.mark.parametrize(
    "problem",
    [
        "the rule has no prose",
        "needs a rule id, a layer and an @id:",
        "the rule bank-it.start is stated twice",
        "unused step: Undo is used",
        "no scenario uses the record 'early hold'",
    ],
)
def test_the_suite_is_held_to_more(problem):
    rule = "@bank-it.start @engine\nRule: start\n"
    features = parsed(rule + SOUND + rule + SOUND.replace("sound", "again"))
    assert lint.problems(features, SUITE.phrasebook) == []
    assert problem in "\n".join(suite_problems(features))
