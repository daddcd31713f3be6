"""One driver interface a game. Engines and pages both implement it."""

from typing import NamedTuple

from dicespec.verdicts import Seen

GAMES = {"bank-it": "Bank it", "pebble-pair": "Pebble Pair"}


class Outcome(NamedTuple):
    """How an action was received. What it did is judged from the state, not from this."""

    refused: bool = False
    message: Seen[str] = ""
