"""Generated games, exhaustive play and the referee. Imports are late, to start quickly."""

from dicespec.scene import Scene
from dicespec.vocabulary import Vocabulary

step = Vocabulary(None, {})


@step("outcome", "the rule holds in generated games")
def holds_in_generated_games(scene: Scene) -> None:
    """The rule that the scenario is tagged with, in games drawn from `--seed`."""
    from dicespec.generated import verdict

    verdict.judge_generated_games(scene)


@step("outcome", "the rule holds in every transition")
def holds_in_every_transition(scene: Scene) -> None:
    """The rule that the scenario is tagged with, in exhaustive play. For engines."""
    from dicespec.generated import verdict

    verdict.judge_every_transition(scene)


@step("set-up", "a referee is watching")
def watch(scene: Scene) -> None:
    """From the next new game on, every action is judged as in generated games."""
    from dicespec.generated import watching

    watching.watch(scene)


@step("outcome", "the referee finds no fault")
def referee_finds_no_fault(scene: Scene) -> None:
    """With the rule that the scenario is tagged with, or else with any rule."""
    from dicespec.generated import watching

    watching.give_verdict(scene)
