"""Short games that give each quantity a run of values that nothing else in a game would have.

Each starts afresh, so that one wrong action spoils little. No verdict comes from here.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicespec.games.bank_it.routes import faces_summing_to
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, START, Play, Position, face_at

# A digit is a roll, H is Hold and X is Reset. R is a roll that the queue cannot serve.
VARIED = ("35H24H2231 54H46H", "6H34H52H26HH3H", "21 53H64H361 25H4H", "56H41 34H62H")
# Each player wins twice in a game to 20, and one win follows a Reset.
ON_THE_DEFAULT_QUEUE = ("45H166HX H45H166H", "4516662RH", "4H5H1666H", "4H5H1H666H")


class Game(NamedTuple):
    moves: str
    is_on_the_default_queue: bool = False

    @property
    def queue(self) -> Sequence[int]:
        """With faces to spare, which keep the queue's end out of it."""
        own = [int(move) for move in self.moves if move.isdigit()]
        return DEFAULT_QUEUE if self.is_on_the_default_queue else [*own, 3, 2]


class Scene(NamedTuple):
    """What the rules make of the play so far."""

    position: Position = START
    before: Position = START
    face: int | None = None  # the last that was rolled
    used: int = 0  # entries of the queue
    action: str = "new"  # or reset, roll, hold, or refused

    def after(self, move: Play, target: int) -> "Scene":
        if self.position.winner:
            return self.refused()
        position, action = self.position.after(move, target), "roll" if move else "hold"
        return Scene(position, self.position, move or self.face, self.used + bool(move), action)

    def refused(self) -> "Scene":
        return self._replace(before=self.position, action="refused")

    @property
    def is_fresh(self) -> bool:
        return self.action in ("new", "reset")


def games(target: int, *, has_queue: bool, can_load: bool) -> Iterator[Game]:
    def turn(points: int) -> str:
        return "".join(map(str, faces_summing_to(max(2, points))[::-1])) + "H"

    if has_queue:
        yield from (Game(moves, True) for moves in ON_THE_DEFAULT_QUEUE)
    if can_load:
        # A bank that is just short of a win tells the marks of a win from those of a high score.
        yield Game(turn(target - 1) * 2 + "3H")
        yield from map(Game, VARIED[:: 1 + has_queue])
    if can_load and not (has_queue and target == 20):
        yield Game("3H4H" + turn(target + 1))
        yield Game("1" + turn(target + 5))
        yield Game("2H" + turn(target + 3) + ("X" + turn(target + 1)) * (not has_queue))


def scene_after(scene: Scene, move: str, game: Game, target: int, has_queue: bool) -> Scene:
    if move == "X":
        return Scene(action="reset")
    if move == "H":
        return scene.after(None, target)
    face = face_at(tuple(game.queue), scene.used) if has_queue else int(move)
    return scene.after(face, target) if face else scene.refused()
