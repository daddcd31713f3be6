"""Steps that serve every game."""

from dicespec.check_run import AnyRun
from dicespec.spec.vocabulary import Placeholder, Vocabulary
from dicespec.verdicts import NotObserved

step = Vocabulary(None, {"advice": Placeholder(".+")})


@step("action", "the game is reset")
def reset(run: AnyRun) -> None:
    """Resets, and confirms if asked."""
    run.mark()
    run.act("reset", run.driver.reset)


@step("outcome", "a person should check {advice}")
def leave_to_a_person(advice: str) -> None:
    """Always `not_tested`."""
    raise NotObserved(f"no program can decide this; a person should check {advice}")
