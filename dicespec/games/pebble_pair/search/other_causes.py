"""What in a Pebble Pair game, apart from the rule at stake, could be why an action went wrong."""

from typing import NamedTuple

from dicespec.games.pebble_pair.driver import SLOTS
from dicespec.games.pebble_pair.rules import TURN_ORDER, Sheet, read_faces, score
from dicespec.games.pebble_pair.search.moves import add, correct, filled
from dicespec.games.pebble_pair.search.properties import DERIVED_RULES
from dicespec.search.model import NEW, Move, Script
from dicespec.search.referee import OtherCause

ORDINARY_FACES = (1, 2)


class Past(NamedTuple):
    move: Move
    rule: str
    before: Sheet

    def keeps_score(self) -> bool:
        """Whether the move corrects a turn to other faces with the same score."""
        if self.rule != "correction":
            return False
        slot, typed = self.move.arguments
        return score(read_faces(typed) or ()) == score(self.before.get(slot, ()))


def suspect(past: list[Past], symptom: str, sheet: Sheet) -> OtherCause | None:
    script: Script = tuple(step.move for step in past)
    *earlier, last = past
    if symptom in DERIVED_RULES:
        only_adds = all(step.move.op in ("new", "add") for step in past)
        return None if only_adds else ("recomputed", filled(sheet))
    if symptom in ("undo", "reset-undo", "undo-empty", "face-accepted"):
        # A move that should have done nothing may have left a step, or taken its slot.
        for index in reversed(range(1, len(earlier))):
            if (step := past[index]).before == past[index + 1].before:
                rule = "same-faces" if step.rule == "correction" else step.rule
                return rule, script[:index] + script[index + 1 :]
    if symptom == "correction":
        slot, typed = last.move.arguments
        if (plain := read_faces(typed)) and correct(slot, plain) != last.move:
            return "face-accepted", (*script[:-1], correct(slot, plain))
    if symptom in ("undo", "correction"):
        for index in reversed(range(0 if symptom == "undo" else len(earlier), len(past))):
            if not past[index].keeps_score():
                continue
            slot = script[index].arguments[0]
            # No score is as low as 1 and 2 and as high as 6 and 6.
            faces = ORDINARY_FACES if 6 in past[index].before[slot] else (6, 6)
            return "same-faces", (*script[:index], correct(slot, faces), *script[index + 1 :])
    if symptom == "face-accepted":
        return _about_an_add(past)
    return None


def _about_an_add(past: list[Past]) -> OtherCause | None:
    *earlier, last = past
    slot, typed = last.move.arguments
    for step in reversed(earlier):
        if step.move.op not in ("new", "add"):
            return step.rule, (*filled(last.before), last.move)
    in_order = TURN_ORDER[: TURN_ORDER.index(slot)]
    if tuple(last.before) != in_order:
        sheet = {other: last.before.get(other, ORDINARY_FACES) for other in in_order}
        return "any-order", (*filled(sheet), last.move)
    return ("slots", (NEW, add(SLOTS[0], typed))) if in_order else None
