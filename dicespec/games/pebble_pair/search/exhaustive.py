"""Plans games for each pair in each slot, each action from each pattern, and each ranking."""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from dicespec.games.pebble_pair.driver import PLAYERS, SLOTS, Slot
from dicespec.games.pebble_pair.rules import Faces, Sheet
from dicespec.games.pebble_pair.search.moves import PAIRS, UNDO, add, correct, filled
from dicespec.search.model import NEW, RESET, Move, Script

PATTERNS = tuple(
    frozenset(slot for slot, is_filled in zip(SLOTS, bits, strict=True) if is_filled)
    for bits in product((False, True), repeat=len(SLOTS))
)
RANKINGS = tuple(
    places
    for places in product(range(3), repeat=len(PLAYERS))
    if set(places) == set(range(max(places) + 1))
)
# Each slot has its own faces, so that a move on the wrong one shows. None of them scores 8.
OWN_FACES = dict(
    zip(
        SLOTS, [(1, 2), (2, 2), (6, 4), (5, 1), (6, 6), (1, 3), (4, 5), (3, 2), (1, 1)], strict=True
    )
)
OTHER_FACES = (3, 5)
SPOILT = ("3", "7")
UNDO_RULES = ("undo", "undo-empty", "reset-undo", "reset-empty", "same-faces", "recomputed")


def actions_from(pattern: frozenset[Slot]) -> Iterator[tuple[str, object]]:
    """As the referee notes them. Correcting an empty slot is left open, so it is not one."""
    yield from (("add", slot) for slot in SLOTS)
    yield from (("correct", slot) for slot in SLOTS if slot in pattern)
    if pattern:
        yield from (("correct", "same-faces"), ("correct", "face-rejected"))
    if len(pattern) < len(SLOTS):
        yield "add", "face-rejected"
    yield from (("undo", None), ("reset", None))


def _sheet(pattern: frozenset[Slot]) -> Sheet:
    return {slot: OWN_FACES[slot] for slot in pattern}


def _move(pattern: frozenset[Slot], op: str, subject: object) -> Move:
    if subject is None:
        return Move(op)
    enter = add if op == "add" else correct
    if isinstance(subject, Slot):
        return enter(subject, OTHER_FACES)
    slots = [slot for slot in SLOTS if (slot in pattern) == (op == "correct")]
    slot = slots[len(pattern) % len(slots)]
    return enter(slot, OWN_FACES[slot] if subject == "same-faces" else SPOILT)


def _unlike(faces: Faces) -> Faces:
    return OTHER_FACES if sum(faces) != sum(OTHER_FACES) else (1, 2)


class PebblePairPlan:
    def cases(self) -> Mapping[str, list[Hashable]]:
        actions = [("action", p, *action) for p in PATTERNS for action in actions_from(p)]
        return {
            "pairs added": list(product(["pair"], ["add"], SLOTS, PAIRS)),
            "pairs in corrections": list(product(["pair"], ["correct"], SLOTS, PAIRS)),
            **{
                f"{op} from each pattern": [case for case in actions if case[2] == op]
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
        _, pattern, op, subject = case
        return (*filled(_sheet(pattern)), _move(pattern, op, subject))

    def scripts(self) -> Iterator[Script]:
        for places in RANKINGS:
            yield self.script_for(("ranking", places))
        for shift in range(len(PAIRS)):
            sheet = {slot: PAIRS[(shift + 4 * i) % len(PAIRS)] for i, slot in enumerate(SLOTS)}
            yield filled(sheet)
            others = filled({slot: _unlike(faces) for slot, faces in sheet.items()})
            yield (*others, *(correct(slot, faces) for slot, faces in sheet.items()))
        yield NEW, add(SLOTS[0], OTHER_FACES), RESET, RESET, UNDO
        for pattern in PATTERNS:
            idle, changing = [], []
            for op, subject in actions_from(pattern):
                move = _move(pattern, op, subject)
                if isinstance(subject, Slot) and (subject in pattern) == (op == "correct"):
                    changing += [move, UNDO]
                elif subject is not None:
                    idle.append(move)
            # The Undo shows that none of the moves that change nothing has left a step.
            yield (*filled(_sheet(pattern)), *idle, UNDO)
            yield (*filled(_sheet(pattern)), *changing, RESET, UNDO)
