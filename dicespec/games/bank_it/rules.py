"""The transitions of Bank it, as the harness knows them. The reference engine has its own."""

from typing import NamedTuple, TypeAlias

from dicespec.games.bank_it.driver import GAME_ID
from dicespec.spec import fixtures

Play: TypeAlias = int | None  # a face to roll, or None for Hold
Queue: TypeAlias = tuple[object, ...]
FACES = (2, 3, 4, 5, 6)  # that add to the subtotal
OTHER = {"A": "B", "B": "A"}
DEFAULT_QUEUE: tuple[int, ...] = tuple(fixtures.load(GAME_ID)["default_queue"])
# Keeps the queue's end, and any fault there, out of games about something else.
SPARE_FACE = 3


class Position(NamedTuple):
    """The first five fields of a State, in the same order, so that the two compare at once."""

    subtotal: int = 0
    bank_a: int = 0
    bank_b: int = 0
    active: str = "A"
    winner: str | None = None

    def bank(self, seat: str) -> int:
        return self.bank_a if seat == "A" else self.bank_b

    @property
    def stake(self) -> int:
        """What the active player's bank would be after a Hold."""
        return self.subtotal + self.bank(self.active)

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

    def after(self, play: Play, winning_score: int) -> "Position":
        if self.winner:
            return self
        return self.after_hold(winning_score) if play is None else self.after_roll(play)


START = Position()
# As the features call them.
FIELD_NAMES = {name: name for name in Position._fields} | {"bank_a": "bank A", "bank_b": "bank B"}


def face_at(queue: Queue, cursor: int) -> int | None:
    """None at a bad entry, and at the queue's end."""
    entry = queue[cursor] if cursor < len(queue) else None
    return entry if type(entry) is int and 1 <= entry <= 6 else None
