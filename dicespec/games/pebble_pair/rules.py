"""A Pebble Pair sheet, as the harness knows it. The reference engine has its own scoring."""

from collections.abc import Mapping
from typing import TypeAlias

from dicespec.games.pebble_pair.driver import SLOTS, Slot

Faces: TypeAlias = tuple[int, ...]
Sheet: TypeAlias = Mapping[Slot, Faces]
DIGITS = frozenset("123456")
# Round by round, as at a table: no implementation could take this for "out of order".
TURN_ORDER = tuple(sorted(SLOTS, key=lambda slot: (slot.round, slot.player)))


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


def is_full(sheet: Sheet) -> bool:
    return len(sheet) == len(SLOTS)


def leaders(sheet: Sheet) -> tuple[str, ...]:
    sums = totals(sheet)
    return tuple(player for player, total in sums.items() if total == max(sums.values()) > 0)
