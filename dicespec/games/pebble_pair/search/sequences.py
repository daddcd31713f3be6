"""Every short sequence of actions on one turn, for faults in how two features meet."""

from collections.abc import Callable, Iterator
from itertools import product

from hypothesis import strategies as st

from dicespec.games.pebble_pair.driver import SLOTS, Slot
from dicespec.games.pebble_pair.rules import Faces
from dicespec.games.pebble_pair.search.history import History
from dicespec.games.pebble_pair.search.moves import NEW, UNDO, add, correct
from dicespec.search.model import RESET, Move, Script

LENGTH = 3
# No two score alike, so a swap of one for the other is a change under every reading.
PAIRS: tuple[Faces, ...] = ((1, 2), (2, 2), (6, 4), (5, 3), (6, 6))


class OneTurn:
    def __init__(self, slot: Slot, first: Faces, second: Faces) -> None:
        self._slot, self._first, self._second = slot, first, second
        self._history = History()
        self.moves: list[Move] = []

    def play(self, move: Move) -> None:
        self._history.follow(move)
        self.moves.append(move)

    def change(self, form: str = "{}") -> None:
        """Goes back and forth between two pairs, so that old faces come round again."""
        faces = self._second if self._faces() == self._first else self._first
        self._enter(tuple(map(form.format, faces)))

    def repeat(self) -> None:
        self._enter(self._faces() or self._first)

    def spoil(self) -> None:
        self._enter((self._second[0], 7))

    def _faces(self) -> Faces | None:
        return self._history.sheet.get(self._slot)

    def _enter(self, typed: tuple[object, ...]) -> None:
        self.play((correct if self._faces() else add)(self._slot, typed))


ACTIONS: tuple[Callable[[OneTurn], None], ...] = (
    OneTurn.change,
    lambda game: game.change(" {} "),
    OneTurn.repeat,
    OneTurn.spoil,
    lambda game: game.play(UNDO),
    lambda game: game.play(RESET),
)


def _every_sequence(slot: Slot, pairs: list[Faces]) -> Iterator[Script]:
    for actions in product(ACTIONS, repeat=LENGTH):
        game = OneTurn(slot, *pairs[:2])
        game.play(NEW)
        game.change()
        for action in actions:
            action(game)
        game.play(UNDO)  # Only Undo shows what has become of the history.
        yield tuple(game.moves)


def sequences() -> st.SearchStrategy[list[Script]]:
    drawn = st.tuples(st.sampled_from(SLOTS), st.permutations(PAIRS))
    return drawn.map(lambda choice: list(dict.fromkeys(_every_sequence(*choice))))
