"""What can be done to a Pebble Pair sheet, and what can be seen of it."""

from typing import NamedTuple, Protocol

from dicespec.drivers import AnyDriver, Outcome
from dicespec.verdicts import Seen

GAME_ID = "pebble-pair"
PLAYERS = ("Ari", "Bea", "Cleo")
ROUNDS = (1, 2, 3)


class Slot(NamedTuple):
    player: str
    round: int

    def __str__(self) -> str:
        return f"{self.player}'s round {self.round}"


SLOTS = tuple(Slot(player, round) for player in PLAYERS for round in ROUNDS)


class Turn(NamedTuple):
    slot: Slot
    faces: Seen[tuple[int, ...]]
    score: Seen[int]


class State(NamedTuple):
    turns: Seen[tuple[Turn, ...]]  # in slot order; a slot appears twice if it was recorded twice
    zeroed: Seen[tuple[Slot, ...]]  # slots with no faces that are shown as scoring 0
    totals: dict[str, Seen[int | None]]  # None: withheld
    complete: Seen[bool]
    winners: Seen[tuple[str, ...]]  # sorted
    can_undo: Seen[bool]
    can_reset: Seen[bool]
    offers_redo: bool


class Driver(AnyDriver, Protocol):
    def new(self) -> Outcome: ...

    def add(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        """The faces are text, exactly as typed."""

    def correct(self, slot: Slot, faces: tuple[str, str]) -> Outcome: ...

    def undo(self) -> Outcome: ...

    def state(self) -> State: ...
