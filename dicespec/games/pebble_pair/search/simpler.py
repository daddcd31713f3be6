"""Smaller games of Pebble Pair that might go wrong in the same way."""

from collections.abc import Iterator

from dicespec.games.pebble_pair.rules import read_faces
from dicespec.games.pebble_pair.search.history import History
from dicespec.games.pebble_pair.search.moves import filled
from dicespec.search.model import NEW, Move, Script, Terms
from dicespec.search.shrinking import gaps
from dicespec.variant import Variant


def simpler_games(terms: Terms[Variant], game: Script) -> Iterator[Script]:
    history = History()
    for index, move in enumerate(game):
        # Plain Adds can stand in for however the sheet came about.
        if index >= len(game) - 4:
            yield (*filled(history.sheet), *game[index + (move == NEW) :])
        history.follow(move)
    yield filled(history.sheet)
    for start, end in gaps(len(game)):
        yield game[:start] + game[end:]
    for slot in dict.fromkeys(move.arguments[0] for move in game if move.arguments):
        yield tuple(move for move in game if move.arguments[:1] != (slot,))
        yield tuple(move for move in game if move.arguments[:1] in ((), (slot,)))
    yield tuple(map(_unpadded, game))
    if game[-1].arguments:
        yield NEW, game[-1]._replace(op="add")


def _unpadded(move: Move) -> Move:
    faces = read_faces(move.arguments[1]) if move.arguments else None
    return Move(move.op, (move.arguments[0], tuple(map(str, faces)))) if faces else move
