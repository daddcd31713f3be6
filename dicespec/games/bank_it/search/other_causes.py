"""What in a game of Bank it, apart from the rule at stake, could be why an action went wrong."""

from dicespec.games.bank_it.rules import Queue
from dicespec.games.bank_it.search.moves import HOLD, PigTerms, new, script_of, walk
from dicespec.search.model import RESET, Script
from dicespec.search.referee import OtherCause

_QUEUE_RULES = ("invalid-face", "invalid-unconsumed", "exhausted")


def about(game: Script, queue: Queue, symptom: str, terms: PigTerms) -> OtherCause | None:
    """`queue` is the one in use at the game's last move."""
    if game[-1] == RESET:
        return None
    if RESET in game:
        since_reset = game[len(game) - game[::-1].index(RESET) :]
        return "reset", (new(queue), *since_reset)
    stages = list(walk(game, terms.variant.winning_score))
    last = stages[-1]
    if (
        symptom in _QUEUE_RULES
        or last.move != HOLD
        or last.before.winner
        or not terms.variant.has_queue
    ):
        return None
    unblocked = script_of([stage.face for stage in stages if stage.is_accepted])
    if last.cursor == len(queue):
        return "exhausted-hold", unblocked
    if any(stage.move.op == "roll" and not stage.is_accepted for stage in stages):
        return "invalid-unconsumed", unblocked
    return None


def may_be_a_face(queue: Queue, cursor: int) -> bool:
    """Whether this entry, which is no plain face, is one that the rules let a game accept."""
    entry = queue[cursor]
    if entry is None:
        return cursor == len(queue) - 1  # On a page that is a trailing comma.
    try:
        return isinstance(entry, (int, float, str)) and float(entry) in range(1, 7)
    except (ValueError, OverflowError):
        return False
