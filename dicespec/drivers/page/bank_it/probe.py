"""A few short games that show which parts of a page are live, and what each one follows.

What a correct game would show only ranks candidates. No verdict comes from here.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from dicespec import fixtures
from dicespec.drivers.page.dom import Node, View
from dicespec.games.bank_it import GAME
from dicespec.games.bank_it_routes import Move, faces_summing_to

# Roll and Hold on the default queue: a win for B, a win for A, and both banks in play.
ACTIONS = ("RRRRRRRH", "RRHRRRH", "RHRHRRHR")
NEARBY_ELEMENTS = 120


@dataclass(frozen=True)
class Expected:
    subtotal: int = 0
    bank_a: int = 0
    bank_b: int = 0
    active: str = "A"
    winner: str | None = None
    face: int | None = None  # only straight after a roll
    cursor: int = 0
    actions: int = 0

    def after(self, move: Move, target: int) -> "Expected":
        counted = replace(
            self, face=move, cursor=self.cursor + (move is not None), actions=self.actions + 1
        )
        if move not in (None, 1):
            return replace(counted, subtotal=self.subtotal + (move or 0))
        banked = self.subtotal if move is None else 0
        bank_a = self.bank_a + banked * (self.active == "A")
        bank_b = self.bank_b + banked * (self.active == "B")
        ended = replace(counted, subtotal=0, bank_a=bank_a, bank_b=bank_b)
        if max(bank_a, bank_b) >= target:
            return replace(ended, winner=self.active)
        return replace(ended, active="B" if self.active == "A" else "A")


def plans(target: int) -> Iterator[list[Move]]:
    for number, actions in enumerate(ACTIONS):
        faces = iter(fixtures.load(GAME)["default_queue"])
        moves = [next(faces) if action == "R" else None for action in actions]
        if target > 20 and number < 2:
            moves[-1:-1] = faces_summing_to(max(2, target - 20))
        yield moves


@dataclass(frozen=True)
class Frame:
    view: View
    expected: Expected


@dataclass
class Probes:
    frames: list[Frame]  # each game starts with a frame of no actions

    @property
    def start(self) -> View:
        return self.frames[0].view

    @cached_property
    def in_play(self) -> list[Frame]:
        return [frame for frame in self.frames if frame.expected.winner is None]

    @cached_property
    def wins(self) -> list[Frame]:
        return [frame for frame in self.frames if frame.expected.winner]

    @cached_property
    def live_keys(self) -> set[str]:
        """Elements whose text changed, or that came or went."""
        first = self.start.by_key
        changed: set[str] = set()
        for frame in self.frames:
            now = frame.view.by_key
            changed |= first.keys() ^ now.keys()
            changed |= {k for k, n in now.items() if k in first and n.line != first[k].line}
        return changed

    @cached_property
    def holders_of_live(self) -> set[str]:
        """Live elements and all that hold one."""
        found: set[str] = set()
        for frame in self.frames:
            for key in self.live_keys & frame.view.by_key.keys() - found:
                found |= {level.key for level in frame.view.by_key[key].lineage()}
        return found

    def could_be_frozen(self, node: Node, beside: Sequence[Node]) -> bool:
        """Whether an unchanging element stands among live readouts, and not in an example."""
        table = node.closest("table")
        if table and table.key not in self.holders_of_live:
            return False
        return any(node.distance(other)[0] <= NEARBY_ELEMENTS for other in beside)


def share(matches: Sequence[bool]) -> float:
    return sum(matches) / len(matches) if matches else 0.0
