"""Bank it, for a reader of the specification."""

from collections.abc import Mapping
from typing import Any

from dicespec.games.bank_it.driver import GAME_ID
from dicespec.games.bank_it.variant import BRIEF
from dicespec.spec import fixtures
from dicespec.spec.introduction import Cell, Grid, Introduction

PARAGRAPHS = (
    "Two players, A and B, share one die, and A begins. On a turn you roll as often as you dare. "
    "Each face from 2 to 6 is added to your subtotal; a 1 wipes the subtotal out and ends the "
    "turn. Hold ends the turn too, and moves the subtotal into your bank, where it is safe. The "
    "first to have 20 in the bank wins.",
    "The die is not random. Its faces come, one for each roll, from a queue of test data, so that "
    "every game can be played again. A ledger records each action.",
)
# The action, the faces that it rolls, and the expected record after it.
TRACE = (
    ("A rolls", (4,), "trace, A rolls 4"),
    ("A rolls", (5,), "trace, A rolls 5"),
    ("A rolls", (1,), "trace, A rolls 1"),
    ("B rolls", (6, 6, 6, 2), "trace, B rolls to 20"),
    ("B holds", (), "trace, B holds"),
)
OPS = {
    "new": "Starts a game on `queue`, a list of any JSON values, in which `null` is a missing "
    "entry. With no `queue`, the default one is used.",
    "roll": "Takes the next entry. A bad entry and the end of the queue need a `refused` message.",
    "hold": "Banks the subtotal.",
    "reset": "Starts the game again.",
}
STATE = {
    "banks": '`{"A": 0, "B": 0}`',
    "subtotal": "The active player's points at risk.",
    "active": '`"A"` or `"B"`; after a win, the winner or `null`.',
    "winner": '`"A"`, `"B"` or `null`.',
    "face": "Optional. The face on the die, or `null`.",
    "cursor": "Optional. How many entries have been used.",
    "target": "Optional. `20`.",
    "ledger": 'Optional. Oldest first, a row for each roll and Hold: `{"actor": "A", "action": '
    '"roll", "face": 4, "before": {"banks": {"A": 0, "B": 0}, "subtotal": 0}, "after": {...}}`. '
    'A Hold has `"action": "hold"` and `"face": null`.',
}


def introduction() -> Introduction:
    rows = []
    for action, faces, name in TRACE:
        record = fixtures.record(GAME_ID, name)
        scores = (record[column] for column in ("subtotal", "bank A", "bank B"))
        won = record["winner"] != "none"
        rows.append(
            [
                Cell(action),
                Cell(dice=faces),
                *(Cell(str(score), share=score / BRIEF.winning_score) for score in scores),
                Cell(f"{record['winner']} wins" if won else f"{record['active']} to play"),
            ]
        )
    header = ("Action", "Die", "Subtotal", "Bank A", "Bank B", "Then")
    return Introduction(
        PARAGRAPHS,
        Grid("A game on the default queue", header, rows),
        "A never banked the 9, and loses it. B's 20 wins nothing until it is held.",
        _draw_record,
        OPS,
        STATE,
    )


def _draw_record(name: str, record: Mapping[str, Any]) -> Grid:
    return Grid(name, list(record), [[Cell(str(value)) for value in record.values()]])
