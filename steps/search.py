"""Generated games, exhaustive play and the referee."""

from dicespec.check_run import AnyRun
from dicespec.search import verdict, watching
from dicespec.spec.vocabulary import Vocabulary

step = Vocabulary(None, {})


@step("outcome", "the rule holds in generated games")
def holds_in_generated_games(run: AnyRun) -> None:
    """The rule that the scenario is tagged with, in games drawn from `--seed`."""
    verdict.judge(run, "generated")


@step("outcome", "the rule holds in every transition")
def holds_in_every_transition(run: AnyRun) -> None:
    """The rule that the scenario is tagged with, in exhaustive play. For engines."""
    verdict.judge(run, "exhaustive")


@step("set-up", "a referee is watching")
def watch(run: AnyRun) -> None:
    """From the next new game on, every action is judged as in generated games."""
    watching.watch(run)


@step("outcome", "the referee finds no fault")
def referee_finds_no_fault(run: AnyRun) -> None:
    """With the rule that the scenario is tagged with, or else with any rule."""
    watching.give_verdict(run)
