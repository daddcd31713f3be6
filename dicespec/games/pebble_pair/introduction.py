"""Pebble Pair, for a reader of the specification."""

from collections.abc import Mapping
from typing import Any

from dicespec.games.pebble_pair.driver import GAME_ID, PLAYERS, ROUNDS
from dicespec.spec import fixtures
from dicespec.spec.introduction import Cell, Grid, Introduction

PARAGRAPHS = (
    "Ari, Bea and Cleo each roll two real dice in each of three rounds, and the program keeps the "
    "score sheet. A turn scores the sum of its faces, and 5 more if they match. When all nine "
    "turns are in, the highest total wins, and a tie is shared.",
    "Turns are typed in, in any order. They can be corrected, the sheet can be cleared, and Undo "
    "takes back the last change.",
)
OPS = {
    "new": "Starts an empty sheet with no history.",
    "add": 'Records a turn: `"player": "Ari", "round": 1, "faces": ["2", " 2"]`. The faces are '
    "text, as typed. What the rules forbid may be refused or ignored.",
    "correct": "Replaces a recorded turn's faces. It has the fields of `add`.",
    "undo": "Takes back the last change. With none, it may be refused or ignored.",
    "reset": "Clears the sheet, already confirmed. If that is empty, it may be refused or ignored.",
}
STATE = {
    "turns": 'The recorded ones, in any order: `{"player": "Ari", "round": 1, "faces": [2, 2], '
    '"score": 9}`.',
    "totals": '`{"Ari": 9, "Bea": 0, "Cleo": null}`. Any may be `null` until the end.',
    "complete": "`true` or `false`.",
    "winners": "A list of names, empty until the game is complete.",
    "can_undo": "Optional. Whether Undo is enabled.",
    "can_reset": "Optional. Whether reset is enabled.",
}


def introduction() -> Introduction:
    return Introduction(
        PARAGRAPHS,
        _draw_record("A whole game", fixtures.record(GAME_ID, "nine turns")),
        "Ari's two pairs earn two bonuses. If Bea's last turn is corrected to 5 and 6, both have "
        "33 and share the win.",
        _draw_record,
        OPS,
        STATE,
    )


def _draw_record(name: str, record: Mapping[str, Any]) -> Grid:
    rows = []
    for player in PLAYERS:
        turns = zip(record["faces"][player], record["scores"][player], strict=True)
        total = f"{record['totals'][player]}{', wins' * (player in record['winners'])}"
        rows.append([Cell(player), *(Cell(f"= {n}", faces) for faces, n in turns), Cell(total)])
    return Grid(name, ["Player", *(f"Round {round_}" for round_ in ROUNDS), "Total"], rows)
