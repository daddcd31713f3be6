"""Where the rules say that a game of Bank it stands."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicespec import fixtures
from dicespec.games.bank_it import GAME
from dicespec.generated.model import Move, Script

Queue = tuple[object, ...]
ROLL = Move("roll")
HOLD = Move("hold")
OTHER = {"A": "B", "B": "A"}
DEFAULT_QUEUE: tuple[int, ...] = tuple(fixtures.load(GAME)["default_queue"])
# Keeps the queue's end, and any fault there, out of games about something else.
SPARE_FACE = 3


class Position(NamedTuple):
    """The first five fields of a State, in the same order, so that the two compare at once."""

    subtotal: int = 0
    bank_a: int = 0
    bank_b: int = 0
    active: str = "A"
    winner: str | None = None

    @property
    def stake(self) -> int:
        """What the active player's bank would be after a Hold."""
        return self.subtotal + (self.bank_a if self.active == "A" else self.bank_b)

    def after_roll(self, face: int) -> "Position":
        subtotal, bank_a, bank_b, active, _ = self
        if face == 1:
            return Position(0, bank_a, bank_b, OTHER[active], None)
        return Position(subtotal + face, bank_a, bank_b, active, None)

    def after_hold(self, winning_score: int) -> "Position":
        _, bank_a, bank_b, active, _ = self
        stake = self.stake
        banks = (stake, bank_b) if active == "A" else (bank_a, stake)
        if stake >= winning_score:
            return Position(0, *banks, active, active)
        return Position(0, *banks, OTHER[active], None)


START = Position()


def new(queue: Sequence[object] | None = None) -> Move:
    return Move("new", (None if queue is None else tuple(queue),))


def queue_of(move: Move) -> Queue:
    queue: Queue | None = move.arguments[0] if move.arguments else None
    return DEFAULT_QUEUE if queue is None else queue


def face_at(queue: Queue, cursor: int) -> int | None:
    """None at a bad entry, and at the queue's end."""
    entry = queue[cursor] if cursor < len(queue) else None
    return entry if type(entry) is int and 1 <= entry <= 6 else None


class Stage(NamedTuple):
    """One move of a script as the rules would have it, where reset keeps the queue."""

    move: Move
    before: Position
    after: Position
    cursor: int  # before the move
    face: int | None  # that the move rolled

    @property
    def is_accepted(self) -> bool:
        return self.face is not None or (self.move == HOLD and not self.before.winner)


def walk(script: Script, winning_score: int) -> Iterator[Stage]:
    position, cursor = START, 0
    queue: Queue = DEFAULT_QUEUE
    for move in script:
        before, cursor_before, face = position, cursor, None
        if move.op in ("new", "reset"):
            position, queue, cursor = START, queue_of(move) if move.op == "new" else queue, 0
        elif position.winner:
            pass
        elif move == HOLD:
            position = position.after_hold(winning_score)
        elif face := face_at(queue, cursor):
            position, cursor = position.after_roll(face), cursor + 1
        yield Stage(move, before, position, cursor_before, face)


def script_of(plays: Sequence[int | None]) -> Script:
    """From faces to roll, with None for Hold."""
    faces = [play for play in plays if play]
    return (new([*faces, SPARE_FACE]), *[ROLL if play else HOLD for play in plays])
