"""Smaller games of Bank it that might go wrong in the same way."""

from collections.abc import Iterator

from dicespec.games.bank_it.driver import is_face
from dicespec.games.bank_it.routes import route_to
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, SPARE_FACE, Play, Position
from dicespec.games.bank_it.search.moves import HOLD, ROLL, PigTerms, Stage, new, queue_of, walk
from dicespec.search.model import RESET, Script, gaps


def simpler_games(terms: PigTerms, game: Script) -> Iterator[Script]:
    stages = list(walk(game, terms.variant.winning_score))
    queue = queue_of(game[0])
    yield from _with_plainer_queue(game, stages)
    # Up to the first reset or refusal, a shortest route can stand in for what was played.
    plain = next((i for i, s in enumerate(stages[1:], 1) if not s.is_accepted), len(game) - 1)
    for index in (plain, plain - 1):
        if index > 0 and not stages[index].before.winner:
            for route in _routes_like(stages[index].before, terms.variant.winning_score):
                if entries := [*filter(None, route), *queue[stages[index].cursor :]]:
                    yield (new(entries), *(ROLL if play else HOLD for play in route), *game[index:])
    first_reset = game.index(RESET) if RESET in game else len(game)
    for start, end in gaps(len(game)):
        moves = game[1:start] + game[end:]
        used = {stage.cursor for stage in stages[start : min(end, first_reset)] if stage.face}
        yield (new([e for cursor, e in enumerate(queue) if cursor not in used] or queue), *moves)
        if end - start == 1:
            yield (game[0], *moves)


def _with_plainer_queue(game: Script, stages: list[Stage]) -> Iterator[Script]:
    queue = queue_of(game[0])
    reached = max((stage.cursor + 1 for stage in stages if stage.move == ROLL), default=0)
    if reached < len(DEFAULT_QUEUE):
        yield (new(), *game[1:])
    yield (new([*queue[:reached], SPARE_FACE]), *game[1:])
    for entry in queue:
        if not is_face(entry):
            yield (new([entry, SPARE_FACE]), *game[1:2])


def _routes_like(position: Position, winning_score: int) -> Iterator[list[Play]]:
    """To the position, to it with nothing banked, and to as much at stake in the first turn."""
    yield route_to(position.bank_a, position.bank_b, position.active, position.subtotal)
    yield route_to(0, 0, position.active, position.subtotal)
    yield route_to(0, 0, "A", position.stake)
    if position.stake > winning_score > 1:
        yield route_to(0, 0, "A", winning_score)


def on_default_queue(game: Script) -> Script | None:
    queue = queue_of(game[0])
    return (new(), *game[1:]) if queue != DEFAULT_QUEUE and all(map(is_face, queue)) else None
