"""An immutable state whose methods return the next one. It is handed each face."""

from enum import Enum
from typing import NamedTuple


class Seat(Enum):
    NORTH = 1
    SOUTH = 2


class Position(NamedTuple):
    north: int = 0
    south: int = 0
    running: int = 0
    to_move: Seat = Seat.NORTH
    winner: Seat | None = None

    def roll(self, face):
        if face not in range(1, 7):
            raise ValueError("a die has the faces 1 to 6")
        if self.winner:
            return self
        return self._passed() if face == 1 else self._replace(running=self.running + face)

    def hold(self):
        if self.winner:
            return self
        side = self.to_move.name.lower()
        banked = self._replace(**{side: getattr(self, side) + self.running}, running=0)
        if getattr(banked, side) >= 20:
            return banked._replace(winner=self.to_move)
        return banked._passed()

    def _passed(self):
        return self._replace(running=0, to_move=Seat(3 - self.to_move.value))
