"""Steps that serve every game."""

from dicespec.scene import Scene
from dicespec.verdicts import NotObserved
from dicespec.vocabulary import Placeholder, Vocabulary

step = Vocabulary(None, {"advice": Placeholder(".+")})


@step("action", "the game is reset")
def reset(scene: Scene) -> None:
    """Resets, and confirms if asked."""
    scene.mark()
    scene.act("reset", scene.driver.reset)


@step("outcome", "a person should check {advice}")
def leave_to_a_person(advice: str) -> None:
    """Always `not_tested`."""
    raise NotObserved(f"no program can decide this; a person should check {advice}")
