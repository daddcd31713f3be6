"""A few short games that show which parts of a page are live, and what each one follows.

What a correct game would show only tells readouts apart. No verdict comes from here.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dicespec.drivers.page.reading.recording import Frame, Recording, Shot
from dicespec.games.bank_it.routes import faces_summing_to
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, Play, Position

# Roll and Hold on the default queue: a win for B, a win for A, and both banks growing twice.
ACTIONS = ("RRRRRRRH", "RRHRRRH", "RHRHRRHRHR")


@dataclass(frozen=True)
class Expected:
    """A position with the play that led to it, which a page may show too."""

    target: int
    subtotal: int = 0
    bank_a: int = 0
    bank_b: int = 0
    active: str = "A"
    winner: str | None = None
    faces: tuple[int, ...] = ()  # all that were rolled
    face: int | None = None  # only straight after a roll
    earlier: "Expected | None" = None

    @property
    def position(self) -> Position:
        return Position(self.subtotal, self.bank_a, self.bank_b, self.active, self.winner)

    def bank(self, seat: str) -> int:
        return self.position.bank(seat)

    @property
    def before(self) -> "Expected":
        return self.earlier or self

    @property
    def history(self) -> list["Expected"]:
        return [*self.earlier.history, self] if self.earlier else [self]

    def after(self, play: Play) -> "Expected":
        if self.winner:
            return self
        faces = (*self.faces, play) if play else self.faces
        return Expected(self.target, *self.position.after(play, self.target), faces, play, self)


def plans(target: int) -> Iterator[list[Play]]:
    """Each stops at its win."""
    for number, actions in enumerate(ACTIONS):
        faces = iter(DEFAULT_QUEUE)
        moves = [next(faces) if action == "R" else None for action in actions]
        if target > 20 and number < 2:
            moves[-1:-1] = faces_summing_to(max(2, target - 20))
        position, played = Expected(target), []
        for move in moves:
            played += [] if position.winner else [move]
            position = position.after(move)
        yield played


def recording(
    shots: Sequence[Shot], target: int, twice: str = "", *, has_queue: bool = True
) -> Recording[Expected]:
    """`twice` supposes that each press of that button acted two times."""
    frames: list[Frame[Expected]] = []
    for action, arguments, view in shots:
        position = Expected(target) if action == "new" else frames[-1].position
        for _ in range(0 if action == "new" else 1 + (action == twice)):
            faces = DEFAULT_QUEUE[len(position.faces) :] if twice and has_queue else arguments
            if action == "hold" or faces:
                position = position.after(None if action == "hold" else faces[0])
        frames.append(Frame(view, position, action == "new"))
    return Recording(frames)
