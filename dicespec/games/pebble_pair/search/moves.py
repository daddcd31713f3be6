"""The moves of a Pebble Pair script."""

from itertools import product

from dicespec.games.pebble_pair.driver import Slot
from dicespec.games.pebble_pair.rules import TURN_ORDER, Faces, Sheet
from dicespec.search.model import NEW, Move, Script

PAIRS: tuple[Faces, ...] = tuple(product(range(1, 7), repeat=2))
UNDO = Move("undo")


def add(slot: Slot, faces: tuple[object, ...]) -> Move:
    return Move("add", (slot, tuple(map(str, faces))))


def correct(slot: Slot, faces: tuple[object, ...]) -> Move:
    return Move("correct", (slot, tuple(map(str, faces))))


def filled(sheet: Sheet) -> Script:
    return (NEW, *(add(slot, sheet[slot]) for slot in TURN_ORDER if slot in sheet))
