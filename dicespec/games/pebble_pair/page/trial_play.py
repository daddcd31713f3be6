"""Four sheets that give each slot, each total and the result a run of values of its own.

Each slot has unequal faces in two of them and a double in the other two. The last is filled in
out of order. No verdict comes from here.
"""

from collections.abc import Iterator

from dicespec.games.pebble_pair.driver import SLOTS, Slot
from dicespec.games.pebble_pair.rules import Faces

Move = tuple[Slot, Faces] | None  # None is Undo

# The faces of Ari's, Bea's and Cleo's rounds; the order of entry; and other faces for the last
# turn, each after an Undo. Between them, each player wins alone and each pair ties.
_SHEETS = (
    ("31 52 51  35 13 54  26 16 23", "036147258", "15 52"),
    ("46 23 34  41 65 26  43 62 64", "630741852", "46 65"),
    ("55 11 66  55 44 11  33 11 66", "306174285", "33 44"),
    ("66 44 33  66 22 55  66 33 44", "615028473", ""),
)


def games() -> Iterator[list[Move]]:
    for written, order, endings in _SHEETS:
        faces = [(int(pair[0]), int(pair[1])) for pair in f"{written} {endings}".split()]
        moves: list[Move] = [(SLOTS[int(place)], faces[int(place)]) for place in order]
        for ending in faces[len(SLOTS) :]:
            moves += [None, (SLOTS[int(order[-1])], ending)]
        yield moves
