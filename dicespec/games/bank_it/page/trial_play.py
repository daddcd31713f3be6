"""Short games that give each quantity a run of values that nothing else in a game would have.

Each starts afresh, so that one wrong action spoils little. No verdict comes from here.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicespec.games.bank_it.routes import faces_summing_to
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, START, Play, Position, face_at

# A digit is a roll, H is Hold and X is Reset. The queue may have run out.
VARIED = ("35H24H2231 54H46H", "6H34H52H26HH3H", "21 53H64H361 25H4H", "56H41 34H62H")
# Each player wins twice in a game to 20, and one win follows a Reset.
ON_THE_DEFAULT_QUEUE = ("45H166HX H45H166H", "45166622H", "4H5H1666H", "4H5H1H666H")


class Scene(NamedTuple):
    """What the rules make of the play so far."""

    target: int
    queue: tuple[Play, ...] = DEFAULT_QUEUE  # with None for a bad entry
    position: Position = START
    before: Position = START
    face: int | None = None  # the last that was rolled
    used: int = 0  # entries of the queue
    action: str = "new"  # or reset, roll, hold, or refused

    @property
    def coming(self) -> Play:
        return face_at(self.queue, self.used)

    def on(self, queue: Sequence[object]) -> "Scene":
        """A new game."""
        return Scene(self.target, tuple(face_at(tuple(queue), at) for at in range(len(queue))))

    def after(self, move: Play) -> "Scene":
        if self.position.winner:
            return self.refused()
        positions = self.position.after(move, self.target), self.position
        used, action = self.used + bool(move), "roll" if move else "hold"
        return Scene(self.target, self.queue, *positions, move or self.face, used, action)

    def rolled(self) -> "Scene":
        return self.after(self.coming) if self.coming else self.refused()

    def refused(self) -> "Scene":
        return self._replace(before=self.position, action="refused")

    def reset(self) -> "Scene":
        return Scene(self.target, self.queue, action="reset")

    @property
    def is_fresh(self) -> bool:
        return self.action in ("new", "reset")


def on_their_own_faces(target: int, *, has_queue: bool) -> Iterator[str]:
    def turn(points: int) -> str:
        runs = max(0, points // 15 - 1)  # Among sixes alone, any earlier roll would seem the die.
        rest = faces_summing_to(max(2, points - 15 * runs))
        return "".join(map(str, rest[::-1])) + "465" * runs + "H"

    # A bank that is just short of a win tells the marks of a win from those of a high score.
    yield turn(target - 1) * 2 + "3H"
    yield from VARIED[:: 1 + has_queue]
    if not (has_queue and target == 20):
        yield "31 52H1 63H1 4H"  # Only B banks, so what A's Hold leaves behind hides nothing.
        # Both win with a first Hold, so what comes with that marks neither.
        yield turn(target + 1)
        yield "1" + turn(target + 5)
        yield "2H" + turn(target + 3) + ("X" + turn(target + 1)) * (not has_queue)
