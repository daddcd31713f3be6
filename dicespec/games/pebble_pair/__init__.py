"""Pebble Pair: a score sheet for three players, three rounds and two dice."""

from pathlib import Path
from typing import TYPE_CHECKING

from dicespec.game import Game, SmokeTest
from dicespec.games.pebble_pair.driver import GAME_ID
from dicespec.games.pebble_pair.engine import PebblePairEngine
from dicespec.games.pebble_pair.introduction import introduction
from dicespec.games.pebble_pair.search import SEARCH
from dicespec.support import files

if TYPE_CHECKING:
    from dicespec.drivers.page.driver import PageDriver


def _page() -> "type[PageDriver]":
    from dicespec.games.pebble_pair.page.driver import PebblePairPage

    return PebblePairPage


def _turn(op: str, *faces: str, player: str = "Ari", round: int = 1) -> dict[str, object]:
    return {"op": op, "player": player, "round": round, "faces": faces}


_BAD_TEXTS = (
    *("7", "0", "-1", "12", "", "  ", "NaN", "Infinity", "1.0", "2.5", "1e0", "+3", "03", "0x3"),
    *("x", "3x", "3 4", "3\n4", "３", "٣", "²"),
)
_BAD_PAIRS = [pair for text in _BAD_TEXTS for pair in ((text, "4"), ("4", text))]
# Each follows an Add for Ari's round 1.
_BAD_TURNS = (
    *(_turn("add", *pair, player="Bea") for pair in _BAD_PAIRS),
    *(_turn("correct", *pair) for pair in _BAD_PAIRS),
    *(_turn("add", "3", "4", round=round) for round in (0, -1, 4)),
    _turn("add", "3", "4", player="Dan"),
    _turn("correct", "3", "4", round=4),
    _turn("add", "3", "4"),
)

GAME = Game(
    id=GAME_ID,
    title="Pebble Pair",
    engine=PebblePairEngine,
    reference="pebble_pair.py:PebblePair",
    heart=("score-sum", "score-bonus", "totals", "winner"),
    smoke=SmokeTest(
        play=(
            {"op": "new"},
            _turn("add", "3", "4"),
            _turn("correct", "5", "6"),
            {"op": "undo"},
            {"op": "reset"},
        ),
        bad_input=[({"op": "new"}, _turn("add", "5", "6"), turn) for turn in _BAD_TURNS],
        bad_input_checks=(
            "pebble-pair.face-rejected/",
            "pebble-pair.no-overwrite/",
            "pebble-pair.slots/no-other-slot",
            "pebble-pair.slots/not-by-correction",
            "pebble-pair.completion/corrections-are-not-turns",
        ),
        optional=("can_undo", "can_reset"),
        hints={
            "pebble-pair.start/after-another-game": (
                "new must discard the last game, and its history"
            )
        },
    ),
    introduction=introduction,
    starter=lambda language: files.read_text(Path(__file__).parent / f"starters/{language}.txt"),
    search=SEARCH,
    page=_page,
)
