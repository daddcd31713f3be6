"""Scripts of Bank it, and the course that the rules lay down for one."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicespec.games.bank_it.rules import (
    DEFAULT_QUEUE,
    SPARE_FACE,
    START,
    Play,
    Position,
    Queue,
    face_at,
)
from dicespec.games.bank_it.variant import PigVariant
from dicespec.search.model import Move, Script, Terms

PigTerms = Terms[PigVariant]
ROLL = Move("roll")
HOLD = Move("hold")


def new(queue: Sequence[object] | None = None) -> Move:
    return Move("new", (None if queue is None else tuple(queue),))


def queue_of(move: Move) -> Queue:
    queue: Queue | None = move.arguments[0] if move.arguments else None
    return DEFAULT_QUEUE if queue is None else queue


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


def script_of(plays: Sequence[Play]) -> Script:
    faces = [play for play in plays if play]
    return (new([*faces, SPARE_FACE]), *[ROLL if play else HOLD for play in plays])
