"""Bank it: which queue entry a roll used."""

from dicespec.games.bank_it import GAME
from dicespec.scene import Scene, shown
from dicespec.verdicts import Difference, Unseen, observed
from dicespec.vocabulary import Placeholder, Vocabulary

step = Vocabulary(GAME, {"face": Placeholder("[1-6]", int)})


@step("outcome", "the roll used a {face}")
def roll_used(scene: Scene, face: int) -> None:
    """The subtotal or the die says so. Either will do, since each has a rule of its own."""
    before, after = scene.before, scene.driver.state()
    if after.face == face and not scene.outcomes[-1].refused:
        return
    was, now = observed(before.subtotal), observed(after.subtotal)
    if now != (0 if face == 1 else was + face):
        die = "" if isinstance(after.face, Unseen) else f", with {shown(after.face)} on the die"
        seen = f"the subtotal go from {was} to {now}{die}"
        scene.expect([Difference("the entry used", str(face), seen)])
