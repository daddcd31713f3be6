"""Smaller games of Bank it that might go wrong in the same way."""

from collections.abc import Iterator
from itertools import product

from dicespec.games.bank_it.driver import SEATS, is_face
from dicespec.games.bank_it.routes import route_to
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, OTHER, SPARE_FACE, Position
from dicespec.games.bank_it.search.moves import HOLD, ROLL, PigTerms, Stage, new, queue_of, walk
from dicespec.search.model import RESET, Script, gaps

ONE_ROLL = 6


def simpler_games(terms: PigTerms, game: Script) -> Iterator[Script]:
    stages = list(walk(game, terms.variant.winning_score))
    queue = queue_of(game[0])
    yield from _with_plainer_queue(game, stages)
    # Up to the first reset or refusal, a shortest route can stand in for what was played.
    plain = next((i for i, s in enumerate(stages[1:], 1) if not s.is_accepted), len(game) - 1)
    for index in {plain, plain - 1, len(game) - 1 if RESET not in game else plain}:
        stage = stages[index]
        if index > 0 and not stage.before.winner:
            for position in _positions_like(stage.before, terms):
                yield from _by_shortest_route(position, queue[stage.cursor :], game[index:])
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


def _positions_like(position: Position, terms: PigTerms) -> list[Position]:
    subtotal, active = position.subtotal, position.active
    own, other = position.bank(active), position.bank(OTHER[active])
    stake = position.stake
    holdings = [(own, subtotal), (0, stake), (0, subtotal), (own, 0), (0, 0)]
    holdings += [(0, min(stake, terms.variant.winning_score)), (0, min(subtotal, ONE_ROLL))]
    holdings += [(min(own, ONE_ROLL), left) for left in (0, min(subtotal, ONE_ROLL))]
    return [
        Position(left, *((mine, theirs) if seat == "A" else (theirs, mine)), seat)
        for (mine, left), theirs, seat in product(holdings, (0, min(other, ONE_ROLL), other), SEATS)
        if left != 1
    ]


def _by_shortest_route(
    position: Position, entries: tuple[object, ...], moves: Script
) -> Iterator[Script]:
    route = route_to(position.bank_a, position.bank_b, position.active, position.subtotal)
    # A turn that banks nothing can end in a 1 or in a Hold, and one of them may be the fault.
    for plays in (route, [None if play == 1 else play for play in route]):
        if queue := [*(play for play in plays if play), *entries]:
            yield (new(queue), *(ROLL if play else HOLD for play in plays), *moves)


def on_default_queue(game: Script) -> Script | None:
    queue = queue_of(game[0])
    return (new(), *game[1:]) if queue != DEFAULT_QUEUE and all(map(is_face, queue)) else None
