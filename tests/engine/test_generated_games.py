"""Generated games pass every correct engine, exercise every property, and repeat from a seed."""

import os

import pytest

from dicespec import targets
from dicespec.drivers import PAGE, Outcome
from dicespec.games.bank_it.driver import State
from dicespec.games.bank_it.search.referee import BankItReferee
from dicespec.games.bank_it.variant import BRIEF, PigVariant
from dicespec.search.model import Move, Terms
from dicespec.search.referee import Observations
from dicespec.verdicts import Unseen
from tests.support import seeded
from tests.support.generating import (
    FULL,
    GAME_OF,
    SEEDS,
    drawn_once,  # noqa: F401
    edited,
    generated_check,
    generated_rules,
    not_passed,
    sampled,
    search,
    target_of,
)
from tests.support.judging import GAMES

QUEUE_RULES = {"invalid-face", "invalid-unconsumed", "exhausted", "exhausted-hold"}
HIDDEN_BY = {
    "bad-queue-refused-at-load": {"invalid-unconsumed"},
    "bank-it-required-fields-only": {"face-shown", "ledger-rows", "ledger-snapshots"},
    "bank-it-without-reset": {"reset"},
}


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("reading", sampled(seeded.readings(), 4), ids=str)
@pytest.mark.slow
def test_a_permitted_reading_breaks_nothing(reading, seed, tmp_path):
    game_id = GAME_OF[reading.source]
    findings = search(target_of(reading, tmp_path), game_id, seed)
    assert findings.broken == {}
    if reading.id in HIDDEN_BY or not reading.not_tested:
        assert not_passed(findings, game_id) == HIDDEN_BY.get(reading.id, set())


@pytest.mark.parametrize("seed", range(20 if FULL else 4))
@pytest.mark.parametrize("game_id", GAME_OF.values())
def test_even_the_page_budget_exercises_every_property(game_id, seed):
    findings = search(targets.reference(), game_id, seed, capabilities=PAGE)
    assert (findings.broken, not_passed(findings, game_id)) == ({}, set())
    assert findings.coverage["actions"] <= 200


@pytest.mark.parametrize("seed", range(20 if FULL else 2))
@pytest.mark.parametrize("score", [10, 21, 50, 100])
def test_a_variant_is_judged_at_its_own_score(score, seed, tmp_path):
    variant = target_of(edited("bank_it.py", "TARGET = 20", f"TARGET = {score}"), tmp_path)
    findings = search(
        variant, "bank-it", seed, capabilities=PAGE, variant=PigVariant("math-random", score)
    )
    assert findings.broken == {}
    # With no real queue, nothing invalid or missing may be rolled.
    assert not_passed(findings, "bank-it") == QUEUE_RULES


@pytest.mark.parametrize("seed", range(20 if FULL else 2))
@pytest.mark.parametrize(
    ("old", "new", "rule"),
    [
        (">= TARGET", "> TARGET", "target"),
        (">= TARGET", ">= TARGET - 1", "target"),
        ("if self.winner is not None:", "if False:", "game-over"),
        ("self.winner = actor", "self.winner = actor; self._pass_turn()", "win-keeps-turn"),
        ("self.winner: str | None = None", "self.winner = vars(self).get('winner')", "reset"),
        (
            "self.subtotal += face",
            "self.subtotal += face; self.winner = actor if self.subtotal >= TARGET else None",
            "provisional",
        ),
    ],
)
def test_a_fault_at_100_is_found_within_the_page_budget(old, new, rule, seed, tmp_path):
    variant = target_of(edited("bank_it.py", "TARGET = 20", "TARGET = 100", old, new), tmp_path)
    findings = search(
        variant, "bank-it", seed, capabilities=PAGE, variant=PigVariant("math-random", 100)
    )
    assert set(findings.broken) == {rule}


def test_the_default_queue_serves_where_no_other_can_be_loaded(tmp_path):
    refusal = "if queue is not DEFAULT_QUEUE:\n            raise ValueError('fixed')\n        "
    line = "self.queue = tuple(queue)"
    fixed = target_of(edited("bank_it.py", line, refusal + line), tmp_path)
    findings = search(fixed, "bank-it", capabilities=PAGE)
    assert (findings.broken, not_passed(findings, "bank-it")) == ({}, {"invalid-unconsumed"})


def test_a_rule_that_play_never_reaches_is_not_tested(tmp_path):
    never_won = target_of(edited("bank_it.py", "self.winner = actor", "pass"), tmp_path)
    check = generated_check(never_won, "bank-it.game-over")
    assert check.status == "not_tested"
    assert "no game exercised this rule" in check.reason


@pytest.mark.parametrize(("message", "passes"), [("Add faces", True), (Unseen("unread"), False)])
def test_the_end_of_the_queue_passes_only_if_its_message_was_read(message, passes):
    seen = Observations()
    referee = BankItReferee(Terms(PAGE, BRIEF), seen)
    start = State(0, 0, 0, "A", None, None, 0, 20, Unseen("no ledger"))
    rolled = start._replace(subtotal=3, face=3, cursor=1)
    referee.judge(Move("new", ((3,),)), Outcome(), start)
    for outcome in (Outcome(), Outcome(True, message), Outcome(True, message)):
        referee.judge(Move("roll"), outcome, rolled)
    assert (referee.breaches, "exhausted" in seen.held) == ([], passes)


@pytest.mark.parametrize("game_id", GAME_OF.values())
def test_each_property_has_its_scenario(game_id):
    assert search(targets.reference(), game_id).observations.held == generated_rules(game_id)


@pytest.mark.parametrize("game_id", GAME_OF.values())
def test_another_seed_gives_other_games(game_id):
    first, second = (
        GAMES[game_id].search.scripts(Terms(PAGE, GAMES[game_id].variant()), seed)
        for seed in (0, 1)
    )
    assert first[0] != second[0]
    assert first[1] != second[1]


@pytest.mark.slow
def test_a_check_repeats_alone_and_under_ci_and_leaves_no_files(dicespec, tmp_path):
    faulty = seeded.python_class(edited("bank_it.py", ">= TARGET", "== TARGET"), tmp_path)
    folder = tmp_path / "work"
    folder.mkdir()
    plain = {name: value for name, value in os.environ.items() if name != "CI"}
    in_ci = {**plain, "CI": "true", "GITHUB_ACTIONS": "true", "PYTHONHASHSEED": "7"}
    run = ("run", "--python", faulty, "--seed", 5)
    whole = dicespec(*run, "--out", "a", cwd=folder, env=plain)
    alone = dicespec(*run, "--out", "b", "--only", "*.target/generated", cwd=folder, env=in_ci)
    (check,) = alone.report["checks"]
    (same,) = (other for other in whole.report["checks"] if other["id"] == check["id"])
    assert (check["reason"], check["counterexample"]) == (same["reason"], same["counterexample"])
    assert alone.report["coverage"] == whole.report["coverage"]
    assert "Then the game shows" in alone.stdout
    assert sorted(path.name for path in folder.iterdir()) == ["a", "b"]
