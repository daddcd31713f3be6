"""Bank it: which queue entry a roll used."""

from dicespec.games.bank_it.driver import GAME_ID
from dicespec.spec.vocabulary import Placeholder, Vocabulary
from dicespec.support.text import shown
from dicespec.verdicts import Difference, Unseen, observed

from .bank_it import Run

step = Vocabulary(GAME_ID, {"face": Placeholder("[1-6]", int)})


@step("outcome", "the roll used a {face}")
def roll_used(run: Run, face: int) -> None:
    """The subtotal or the die says so. Either will do, since each has a rule of its own."""
    before, after = run.before, run.driver.state()
    if after.face == face and not run.outcomes[-1].refused:
        return
    was, now = observed(before.subtotal), observed(after.subtotal)
    if now != (0 if face == 1 else was + face):
        die = "" if isinstance(after.face, Unseen) else f", with {shown(after.face)} on the die"
        seen = f"the subtotal go from {was} to {now}{die}"
        run.expect([Difference("the entry used", str(face), seen)])
