"""The registry: the only place outside a game's own package that names it."""

from importlib import import_module

from dicespec.games.registration import Game

_PACKAGES = (
    "bank_it",
    "pebble_pair",
)
GAMES: dict[str, Game] = {
    game.id: game for game in (import_module(f"{__name__}.{name}").GAME for name in _PACKAGES)
}
