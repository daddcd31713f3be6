"""Pebble Pair: a score sheet for three players, three rounds and two dice."""

from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from dicespec.authoring import Game, SmokeTest
from dicespec.games.pebble_pair.apprentice import PebblePairApprentice
from dicespec.games.pebble_pair.driver import GAME_ID
from dicespec.games.pebble_pair.engine import PebblePairEngine
from dicespec.games.pebble_pair.introduction import introduction
from dicespec.games.pebble_pair.search import SEARCH
from dicespec.support import files

_TURN = {"player": "Ari", "round": 1}
GAME = Game(
    id=GAME_ID,
    title="Pebble Pair",
    engine=PebblePairEngine,
    reference="pebble_pair.py:PebblePair",
    heart=("score-sum", "score-bonus", "totals", "winner"),
    smoke=SmokeTest(
        play=(
            {"op": "new"},
            {"op": "add", **_TURN, "faces": ["3", "4"]},
            {"op": "correct", **_TURN, "faces": ["5", "6"]},
            {"op": "undo"},
            {"op": "reset"},
        ),
        bad_input=(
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
    apprentice=PebblePairApprentice,
    page=partial(resolve_name, f"{__name__}.page.driver:PebblePairPage"),
)
