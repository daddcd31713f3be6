"""Tally: scoring, and the total."""

from dicespec.games.tally import TallyEngine

from dicespec.check_run import CheckRun
from dicespec.spec.vocabulary import Placeholder, Vocabulary
from dicespec.verdicts import one_of

Run = CheckRun[TallyEngine, int]
step = Vocabulary("tally", {"number": Placeholder(r"\d+", int)})


@step("set-up", "a new tally")
def start(run: Run) -> None:
    run.act("new tally", run.driver.new)


@step("action", "a {number} is scored")
def score(run: Run, number: int) -> None:
    run.act(f"score {number}", lambda: run.driver.score(number))


@step("outcome", "the tally is {number}")
def tally_is(run: Run, number: int) -> None:
    run.expect(one_of("total", [number], run.driver.state()))
