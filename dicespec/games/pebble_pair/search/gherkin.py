"""A breach of Pebble Pair, in the suite's steps."""

import json
from collections.abc import Mapping, Sequence

from dicespec.games.pebble_pair.driver import PLAYERS, Slot
from dicespec.games.pebble_pair.rules import DIGITS, Faces, Sheet
from dicespec.games.pebble_pair.search.history import History
from dicespec.games.pebble_pair.search.properties import options
from dicespec.search.gherkin import with_table
from dicespec.search.model import Breach, Move, Steps, Terms, last_game
from dicespec.support.text import shown
from dicespec.variant import Variant

_PLAIN = {"new": "a new Pebble Pair sheet", "undo": "Undo is used", "reset": "the game is reset"}
_COLUMNS = ("complete", "winners", "can undo", "can reset", *(f"total {p}" for p in PLAYERS))


def steps(terms: Terms[Variant], breach: Breach) -> Steps:
    play = [_play(move) for move in breach.script]
    given = len(play) - len(last_game(breach.script)) + 1
    return Steps(play[:given], play[given:], _outcomes(breach))


def _outcomes(breach: Breach) -> list[str] | None:
    history, allowed = History(), list[Sheet]()
    for move in breach.script:
        allowed = history.allowed_after(move)
        history.advance(move, allowed[0])
    expected = {difference.field: difference.expected for difference in breach.differences}
    if not breach.has_one_reading or "the sheet" in expected:
        return None
    if breach.symptom == "missing-not-zero":
        return ["no unrecorded turn is shown as scoring 0"]
    if "a Redo control" in expected:
        return ["no Redo is offered"]
    if scores := [field for field in expected if field.startswith("score of ")]:
        return [f"{f.removeprefix('score of ')} scores {expected[f]}" for f in scores]
    if columns := [column for column in _COLUMNS if column in expected]:
        return [with_table("the sheet shows", [columns, [expected[c] for c in columns]])]
    return [_holds(options(allowed))]


def _play(move: Move) -> str:
    if move.op in _PLAIN:
        return _PLAIN[move.op]
    slot, typed = move.arguments
    first, second = (t if t in DIGITS else json.dumps(t, ensure_ascii=False) for t in typed)
    return f"{slot} is {'added as' if move.op == 'add' else 'corrected to'} {first} and {second}"


def _holds(sheet: Mapping[Slot, Sequence[Faces]]) -> str:
    def cell(slot: Slot) -> str:
        return " or ".join(shown(faces) if faces else "-" for faces in sheet[slot])

    if not (slots := [slot for slot in sheet if any(sheet[slot])]):
        return "the sheet is empty"
    players, rounds = (sorted(set(parts)) for parts in zip(*slots, strict=True))
    rows = [[player, *(cell(Slot(player, round_)) for round_ in rounds)] for player in players]
    return with_table("the sheet holds", [["player", *(f"round {r}" for r in rounds)], *rows])
