"""Pebble Pair: a score sheet for three players, three rounds and two dice."""

from pathlib import Path
from typing import TYPE_CHECKING

from dicespec.drivers import Capabilities
from dicespec.games.pebble_pair.driver import GAME_ID
from dicespec.games.pebble_pair.engine import PebblePairEngine
from dicespec.games.pebble_pair.introduction import introduction
from dicespec.games.registration import Game, SmokeTest
from dicespec.variant import Variant

if TYPE_CHECKING:
    from dicespec.drivers.page.discovery import Discovery
    from dicespec.search.game import GameSearch


def _search(capabilities: Capabilities, variant: Variant) -> "GameSearch":
    from dicespec.games.pebble_pair.search import search_for

    return search_for(capabilities)


def _page() -> "type[Discovery]":
    from dicespec.games.pebble_pair.page.discovery import PebblePairDiscovery

    return PebblePairDiscovery


def _turn(op: str, *faces: str) -> dict[str, object]:
    return {"op": op, "player": "Ari", "round": 1, "faces": faces}


GAME = Game(
    id=GAME_ID,
    title="Pebble Pair",
    engine=PebblePairEngine,
    reference="pebble_pair.py:PebblePair",
    smoke=SmokeTest(
        play=(
            {"op": "new"},
            _turn("add", "3", "4"),
            _turn("correct", "5", "6"),
            {"op": "undo"},
            {"op": "reset"},
        ),
        bad_input=({"op": "new"}, _turn("add", "7", "4")),
        optional=("can_undo", "can_reset"),
        hints={
            "pebble-pair.start/after-another-game": (
                "new must discard the last game, and its history"
            )
        },
    ),
    introduction=introduction,
    starters=Path(__file__).with_name("starters"),
    search=_search,
    page=_page,
)
