"""Plans games for each pair in each slot, each action from each pattern, and each ranking."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import compress, product
from typing import Any

from dicespec.games.pebble_pair.driver import PLAYERS, SLOTS
from dicespec.games.pebble_pair.rules import Faces, Sheet
from dicespec.games.pebble_pair.search.moves import PAIRS, UNDO, add, correct, filled
from dicespec.search.model import NEW, RESET, Move, Script

RANKINGS = tuple(
    places
    for places in product(range(3), repeat=len(PLAYERS))
    if set(places) == set(range(max(places) + 1))
)
# Each slot has its own faces, so that a move on the wrong one shows. None of them scores 8.
OWN_FACES = [(1, 2), (2, 2), (6, 4), (5, 1), (6, 6), (1, 3), (4, 5), (3, 2), (1, 1)]
# One for each pattern of filled slots.
SHEETS: list[Sheet] = [
    dict(compress(zip(SLOTS, OWN_FACES, strict=True), are_filled))
    for are_filled in product((False, True), repeat=len(SLOTS))
]
OTHER_FACES = (3, 5)
SPOILT = ("3", "7")
UNDO_RULES = ("undo", "undo-empty", "reset-undo", "reset-empty", "same-faces", "recomputed")


def _changing_moves(sheet: Sheet) -> list[Move]:
    return [(correct if slot in sheet else add)(slot, OTHER_FACES) for slot in SLOTS]


def _idle_moves(sheet: Sheet) -> Iterator[Move]:
    """Correcting an empty slot is left open, so it is not one."""
    yield from (add(slot, OTHER_FACES) for slot in sheet)
    if sheet:
        slot = next(iter(sheet))
        yield from (correct(slot, sheet[slot]), correct(slot, SPOILT))
    if empty := [slot for slot in SLOTS if slot not in sheet]:
        yield add(empty[len(sheet) % len(empty)], SPOILT)


def _unlike(faces: Faces) -> Faces:
    return OTHER_FACES if sum(faces) != sum(OTHER_FACES) else (1, 2)


class PebblePairPlan:
    def cases(self) -> Mapping[str, list[Hashable]]:
        actions = [
            ("action", frozenset(sheet.items()), move)
            for sheet in SHEETS
            for move in (*_changing_moves(sheet), *_idle_moves(sheet), UNDO, RESET)
        ]
        return {
            "pairs added": list(product(["pair"], ["add"], SLOTS, PAIRS)),
            "pairs in corrections": list(product(["pair"], ["correct"], SLOTS, PAIRS)),
            **{
                f"{op} from each pattern": [case for case in actions if case[2].op == op]
                for op in ("add", "correct", "undo", "reset")
            },
            "rankings": [("ranking", places) for places in RANKINGS],
        }

    def needed_for(self, rule: str) -> Sequence[str]:
        needed = ["pairs added", "add from each pattern"]
        if rule in ("winner", "joint-winners"):
            needed += ["rankings"]
        if rule in ("correction", "same-faces", "face-rejected", "recomputed"):
            needed += ["pairs in corrections", "correct from each pattern"]
        if rule in UNDO_RULES:
            needed += ["undo from each pattern"]
        if rule.startswith("reset") or rule == "recomputed":
            needed += ["reset from each pattern"]
        return needed

    def script_for(self, case: Any) -> Script:
        match case:
            case ("pair", "add", slot, faces):
                return NEW, add(slot, faces)
            case ("pair", "correct", slot, faces):
                return NEW, add(slot, _unlike(faces)), correct(slot, faces)
            case ("ranking", places):
                place = dict(zip(PLAYERS, places, strict=True))
                return filled({s: (1, 4 - place[s.player] * (s.round == 2)) for s in SLOTS})
        _, turns, move = case
        return (*filled(dict(turns)), move)

    def scripts(self) -> Iterator[Script]:
        for places in RANKINGS:
            yield self.script_for(("ranking", places))
        for shift in range(len(PAIRS)):
            sheet = {slot: PAIRS[(shift + 4 * i) % len(PAIRS)] for i, slot in enumerate(SLOTS)}
            yield filled(sheet)
            others = filled({slot: _unlike(faces) for slot, faces in sheet.items()})
            yield (*others, *(correct(slot, faces) for slot, faces in sheet.items()))
        yield NEW, add(SLOTS[0], OTHER_FACES), RESET, RESET, UNDO
        for start in SHEETS:
            # The Undo shows that none of the moves that change nothing has left a step.
            yield (*filled(start), *_idle_moves(start), UNDO)
            undone = (each for move in (*_changing_moves(start), RESET) for each in (move, UNDO))
            yield (*filled(start), *undone)
