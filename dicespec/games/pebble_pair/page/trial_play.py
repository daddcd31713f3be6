"""Four sheets that give each slot, each total and the result a run of values of its own.

Each slot has unequal faces in two of them and a double in the other two, and they are filled in
different orders. No verdict comes from here.
"""

from collections.abc import Iterator

from dicespec.games.pebble_pair.driver import SLOTS, Slot
from dicespec.games.pebble_pair.rules import Faces

Move = tuple[Slot, Faces] | None  # None is Undo

# The faces of Ari's, Bea's and Cleo's rounds; the order of entry; and other faces for the last turn,
# each after an Undo. Between them, each player wins alone and each pair ties.
_SHEETS = (
    ("31 52 51  35 13 54  26 16 23", "036147258", "15 52"),
    ("16 46 13  51 52 23  63 62 42", "857241630", "63 64"),
    ("11 55 44  33 44 22  33 22 11", "721830564", "55 66"),
    ("44 11 66  44 22 55  11 44 66", "615028473", ""),
)


def games() -> Iterator[list[Move]]:
    for written, order, endings in _SHEETS:
        faces = [(int(pair[0]), int(pair[1])) for pair in f"{written} {endings}".split()]
        moves: list[Move] = [(SLOTS[int(place)], faces[int(place)]) for place in order]
        for ending in faces[len(SLOTS) :]:
            moves += [None, (SLOTS[int(order[-1])], ending)]
        yield moves
