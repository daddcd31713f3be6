"""One sheet, filled in to show which parts of a page are live, and what each one follows.

What a correct sheet would show only tells readouts apart. No verdict comes from here.
"""

from collections.abc import Mapping, Sequence

from dicespec.drivers.page.reading.recording import Frame, Recording, Shot
from dicespec.games.pebble_pair.driver import PLAYERS, ROUNDS, SLOTS, Slot
from dicespec.games.pebble_pair.rules import totals

Faces = tuple[int, int]
Entered = Mapping[Slot, Faces]
# In playing order. No face equals its round, and no two totals are alike; Bea wins.
_FACES = ((2, 5), (6, 3), (4, 4), (3, 1), (6, 6), (1, 6), (2, 2), (1, 4), (6, 2))
TURNS = dict(zip((Slot(p, r) for r in ROUNDS for p in PLAYERS), _FACES, strict=True))
LAST_SLOT = SLOTS[-1]
# Other faces for the last turn, each after an Undo: Bea and Cleo tie, and then Cleo wins.
ENDINGS = ((5, 6), (5, 5))


def recording(shots: Sequence[Shot]) -> Recording[Entered]:
    frames: list[Frame[Entered]] = []
    for action, arguments, view in shots:
        entered = {} if action == "new" else dict(frames[-1].position)
        if action == "add":
            player, round_, first, second = arguments
            entered[Slot(player, round_)] = (first, second)
        elif action == "undo":
            entered.popitem()
        frames.append(Frame(view, entered, action == "new"))
    return Recording(frames)


def turns_of(entered: Entered, player: str) -> list[Faces]:
    return [faces for slot, faces in entered.items() if slot.player == player]


def total(entered: Entered, player: str) -> int:
    return totals(entered)[player]
