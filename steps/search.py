"""Generated games, exhaustive play and the referee. Imports are late, to start quickly."""

from dicespec.check_run import AnyRun
from dicespec.spec.vocabulary import Vocabulary

step = Vocabulary(None, {})


@step("outcome", "the rule holds in generated games")
def holds_in_generated_games(run: AnyRun) -> None:
    """The rule that the scenario is tagged with, in games drawn from `--seed`."""
    from dicespec.search import verdict

    verdict.judge_generated_games(run)


@step("outcome", "the rule holds in every transition")
def holds_in_every_transition(run: AnyRun) -> None:
    """The rule that the scenario is tagged with, in exhaustive play. For engines."""
    from dicespec.search import verdict

    verdict.judge_every_transition(run)


@step("set-up", "a referee is watching")
def watch(run: AnyRun) -> None:
    """From the next new game on, every action is judged as in generated games."""
    from dicespec.search import watching

    watching.watch(run)


@step("outcome", "the referee finds no fault")
def referee_finds_no_fault(run: AnyRun) -> None:
    """With the rule that the scenario is tagged with, or else with any rule."""
    from dicespec.search import watching

    watching.give_verdict(run)
