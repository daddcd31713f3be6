"""A few short games that show which parts of a page are live, and what each one follows.

What a correct game would show only tells readouts apart. No verdict comes from here.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from dicespec import fixtures
from dicespec.drivers.page.bank_it.seats import other
from dicespec.drivers.page.reading.recording import Frame, Recording, Shot
from dicespec.games.bank_it import GAME
from dicespec.games.bank_it_routes import Move, faces_summing_to

# Roll and Hold on the default queue: a win for B, a win for A, and both banks growing twice.
ACTIONS = ("RRRRRRRH", "RRHRRRH", "RHRHRRHRHR")


@dataclass(frozen=True)
class Expected:
    target: int = 20
    subtotal: int = 0
    bank_a: int = 0
    bank_b: int = 0
    active: str = "A"
    winner: str | None = None
    faces: tuple[int, ...] = ()  # all that were rolled
    face: int | None = None  # only straight after a roll
    earlier: "Expected | None" = None

    def bank(self, seat: str) -> int:
        return self.bank_a if seat == "A" else self.bank_b

    @property
    def before(self) -> "Expected":
        return self.earlier or self

    @property
    def history(self) -> list["Expected"]:
        return [*self.earlier.history, self] if self.earlier else [self]

    def after(self, move: Move) -> "Expected":
        if self.winner:
            return self
        faces = (*self.faces, move) if move else self.faces
        counted = replace(self, face=move, faces=faces, earlier=self)
        if move not in (None, 1):
            return replace(counted, subtotal=self.subtotal + (move or 0))
        banked = self.subtotal if move is None else 0
        bank_a = self.bank_a + banked * (self.active == "A")
        bank_b = self.bank_b + banked * (self.active == "B")
        ended = replace(counted, subtotal=0, bank_a=bank_a, bank_b=bank_b)
        if max(bank_a, bank_b) >= self.target:
            return replace(ended, winner=self.active)
        return replace(ended, active=other(self.active))


def default_queue() -> list[int]:
    return list(fixtures.load(GAME)["default_queue"])


def plans(target: int) -> Iterator[list[Move]]:
    """Each stops at its win."""
    for number, actions in enumerate(ACTIONS):
        faces = iter(default_queue())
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
            faces = default_queue()[len(position.faces) :] if twice and has_queue else arguments
            if action == "hold" or faces:
                position = position.after(None if action == "hold" else faces[0])
        frames.append(Frame(view, position, action == "new"))
    return Recording(frames)
