"""Games of Bank it to draw, scaled to the winning score."""

from collections.abc import Callable, Sequence
from functools import partial

from dicespec.games.bank_it.rules import DEFAULT_QUEUE, FACES, SPARE_FACE, START
from dicespec.games.bank_it.search.moves import HOLD, ROLL, PigTerms, new
from dicespec.search.model import RESET, Move, Script
from dicespec.search.sampling import Pick, sample

QUICK_GAMES = 150
SLOW_GAMES = 12
BAD_ENTRIES = (7, 0, -1, 2.5, "x", None, 8, 12, 66, 100, -6, 0.5, 1.5, 5.9, 6.4, "3x", "six")
# Farther than this from its aim a turn rolls high, which keeps games to 100 short.
NEAR = 18
_MOVES = {"R": ROLL, "H": HOLD, "X": RESET}


class Draft:
    """A game being drawn. It knows where play stands, so that it can aim at the edges."""

    def __init__(self, pick: Pick, terms: PigTerms) -> None:
        self.pick = pick
        self.terms = terms
        self.is_quick = terms.capabilities.is_quick
        self.position = START
        self.queue: list[object] = []
        self.moves: list[Move] = []

    def roll(self, *faces: int) -> None:
        """Rolls one of these."""
        face = self.pick(*faces) if len(faces) > 1 else faces[0]
        self.queue.append(face)
        self.moves.append(ROLL)
        self.position = self.position.after(face, self.terms.variant.winning_score)

    def roll_up_to(self, offset: int) -> None:
        """Until a Hold would make the bank this far from the winning score, or just past that."""
        aim = self.terms.variant.winning_score + offset
        while not self.position.winner and (left := aim - self.position.stake) > 0:
            faces = [face for face in FACES if left - face > 1 or left == face] or [2]
            is_hurried = left > NEAR or not self.is_quick
            self.roll(*faces[-2:] if is_hurried else faces)

    def turn(self) -> None:
        aim = self.pick("little", "little", "nothing", "edge", "edge", "far")
        if aim == "little":
            self.then("F" * self.pick(1, 1, 2, 3))
        elif aim != "nothing":
            self.roll_up_to(self.pick(-1, 0, 1, -2) if aim == "edge" else self.pick(3, 7, 12, 25))
        self.then(self.pick("H", "H", "1"))

    def then(self, moves: str) -> None:
        """F rolls a drawn face and 1 a 1. R (Roll), H (Hold) and X (Reset) queue no new entry."""
        for letter in moves:
            if letter in _MOVES:
                self.moves.append(_MOVES[letter])
            else:
                self.roll(*FACES if letter == "F" else [1])
            if letter == "H":
                self.position = self.position.after(None, self.terms.variant.winning_score)

    def any_moves(self, letters: str, most: int) -> None:
        self.then("".join(self.pick(*letters) for _ in range(self.pick(*range(1, most + 1)))))

    def script(self, spare: int = 2) -> Script:
        return (new([*self.queue, *[self.pick(*FACES, 1), SPARE_FACE][:spare]]), *self.moves)


def _bad_entries(terms: PigTerms) -> Sequence[object]:
    # What a page's field makes of the later ones is not known.
    return BAD_ENTRIES if terms.capabilities.takes_raw_input else BAD_ENTRIES[:5]


def _straddle(game: Draft) -> Script:
    """One short of the target, then past it and lost, then a win, play after it, and a reset."""
    game.then(game.pick("", "1"))
    game.roll_up_to(-1)
    game.then("HFHF1HFHRHXR")
    return game.script()


def _exact_win(game: Draft) -> Script:
    """In one turn and with no Hold before, so that few other faults can keep it out of reach."""
    game.then(game.pick("", "1"))
    game.roll_up_to(0)
    game.then("HHRX")
    return game.script()


def _each_kind_of_turn(game: Draft) -> Script:
    game.then("F1FHHF1FXR")
    return game.script()


def _short_queue(game: Draft) -> Script:
    game.then("FFRRHRXRR")
    return game.script(spare=0)


def _bad_queue(game: Draft, entries: Sequence[object]) -> Script:
    game.then("F")
    game.queue.append(game.pick(*entries))
    game.then("RRHRXRR" if game.terms.capabilities.takes_raw_input else "RR")
    return game.script()


def _on_the_default_queue(moves: str) -> Script:
    return (new(), *(_MOVES[letter] for letter in moves))


def _free_game(game: Draft) -> Script:
    endings = ["reset", "reset", "open", "default"]
    endings += ["bad entry", "bad entry", "exhausted"] * game.terms.variant.has_queue
    ending = game.pick(*endings)
    if ending == "default":
        game.any_moves("RRRRRHHX", 16)
        return (new(), *game.moves)
    if ending == "reset" and game.pick(True, False):
        # Both queues that a reset may restore then agree, so more can be asked of what follows.
        for face in DEFAULT_QUEUE[: game.pick(2, 3, 4)]:
            game.roll(face)
    for _ in range(game.pick(*range(9)) if game.is_quick else game.pick(1, 0, 2, 3, 4)):
        if not game.position.winner:
            game.turn()
    if not game.position.winner:
        game.then("F" * game.pick(1, 0, 2))
    if ending == "bad entry":
        game.queue.append(game.pick(*_bad_entries(game.terms)))
    if game.position.winner or ending in ("bad entry", "exhausted"):
        game.any_moves("RRH", 4)
    if ending == "reset" or game.pick(False, False, True):
        game.then("X")
        game.any_moves("RRRRRHHX", 12 if game.is_quick else 4)
    return game.script(spare=0 if ending == "exhausted" and game.queue else 2)


def _long_game(game: Draft) -> Script:
    """For faults that wait for a long ledger, a large subtotal or a late turn."""
    for _ in range(game.pick(24, 30, 36)):
        game.then("F" * game.pick(1, 2, 3))
        would_win = game.position.stake >= game.terms.variant.winning_score
        game.then("1" if would_win else game.pick("1", "1", "H"))
    game.roll_up_to(game.pick(90, 110))
    game.then("H")
    return game.script()


def scripts(terms: PigTerms, seed: int) -> tuple[list[Script], list[Script]]:
    is_quick = terms.capabilities.is_quick
    plans: list[Callable[[Draft], Script]] = [_straddle, _exact_win, _each_kind_of_turn]
    if terms.variant.has_queue:
        bad = _bad_entries(terms)
        choices = [(entry,) for entry in bad] if is_quick else [bad]
        plans += [_short_queue, *(partial(_bad_queue, entries=entries) for entries in choices)]
    if is_quick:
        plans.append(_long_game)

    # A page need not let its queue be edited, and these reach all that the default queue can.
    on_default = ["RRHHRRRHRRRHX", "RRRRRRRRH", "RRHRRRHRHXR"] * terms.variant.has_queue
    (planned,) = sample(lambda pick: [plan(Draft(pick, terms)) for plan in plans], 1, seed)
    count = QUICK_GAMES if is_quick else SLOW_GAMES
    drawn = sample(lambda pick: _free_game(Draft(pick, terms)), count, seed)
    return [*planned, *map(_on_the_default_queue, on_default)], drawn
