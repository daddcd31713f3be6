"""A Pebble Pair sheet as the rules define it, and the moves that act on one."""

from collections.abc import Mapping
from typing import TypeAlias

from dicespec.games.pebble_pair import SLOTS, Slot
from dicespec.generated.model import Move, Script

Faces: TypeAlias = tuple[int, ...]
Sheet: TypeAlias = Mapping[Slot, Faces]
NEW = Move("new")
UNDO = Move("undo")
DIGITS = frozenset("123456")
# Round by round, as at a table: no implementation could take this for "out of order".
TURN_ORDER = tuple(sorted(SLOTS, key=lambda slot: (slot.round, slot.player)))


def add(slot: Slot, faces: tuple[object, ...]) -> Move:
    return Move("add", (slot, tuple(map(str, faces))))


def correct(slot: Slot, faces: tuple[object, ...]) -> Move:
    return Move("correct", (slot, tuple(map(str, faces))))


def filled(sheet: Sheet) -> Script:
    return (NEW, *(add(slot, sheet[slot]) for slot in TURN_ORDER if slot in sheet))


def read_faces(typed: tuple[str, ...], spaces: str | None = " ") -> Faces | None:
    """None if they are to be rejected."""
    texts = [text.strip(spaces) for text in typed]
    return tuple(map(int, texts)) if DIGITS.issuperset(texts) else None


def score(faces: Faces) -> int:
    return sum(faces) + 5 * (len(set(faces)) == 1)


def scoring_rule(faces: Faces) -> str:
    return "score-bonus" if faces[0] == faces[1] else "score-sum"


def totals(sheet: Sheet) -> dict[str, int]:
    found = dict.fromkeys((slot.player for slot in SLOTS), 0)
    for slot, faces in sheet.items():
        found[slot.player] += score(faces)
    return found


def ranking(sheet: Sheet) -> tuple[int, ...]:
    """Each player's place from 0, with ties sharing one: there are 13 of these."""
    sums = list(totals(sheet).values())
    places = sorted(set(sums), reverse=True)
    return tuple(map(places.index, sums))
