"""What can be done to a game of Bank it, and what can be seen of it."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from dicespec.drivers import AnyDriver, Outcome
from dicespec.verdicts import Seen

GAME_ID = "bank-it"
SEATS = ("A", "B")


class Scores(NamedTuple):
    subtotal: int
    bank_a: int
    bank_b: int


class LedgerFigure(NamedTuple):
    """A score in a ledger row, which is right if it equals any score that it may stand for.

    An engine's figures each have one meaning. A page's labels can leave several.
    """

    value: int
    moments: tuple[str, ...]  # "before", "after"
    scores: tuple[str, ...]  # fields of Scores


class LedgerRow(NamedTuple):
    actor: Seen[str]
    action: Seen[str]  # "roll" or "hold"
    faces: Seen[tuple[int, ...]]  # several where a page merges a turn's rolls; none for a Hold
    figures: tuple[LedgerFigure, ...]


class State(NamedTuple):
    subtotal: Seen[int]
    bank_a: Seen[int]
    bank_b: Seen[int]
    active: Seen[str | None]
    winner: Seen[str | None]
    face: Seen[int | None]
    cursor: Seen[int]
    target: Seen[int]
    ledger: Seen[Sequence[LedgerRow]]  # oldest first


class Driver(AnyDriver, Protocol):
    def new(self, queue: Sequence[object] | None = None) -> Outcome:
        """Starts a game on this queue, or the default. After a refusal, only `new` may follow."""

    def roll(self) -> Outcome: ...

    def hold(self) -> Outcome: ...

    def state(self) -> State: ...

    def find_cursor(self) -> Seen[int]:
        """As in the state, or else worked out from the faces that come next."""

    def offer(self, queue: Sequence[object]) -> State:
        """Submits a queue that is refused at load, in the middle of a game that then goes on."""


def is_face(entry: object) -> bool:
    return type(entry) is int and 1 <= entry <= 6
