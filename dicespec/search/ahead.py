"""Plays whole games with their requests sent ahead of the replies."""

import json
from collections import deque
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any, TypeAlias

from dicespec.drivers import Outcome
from dicespec.drivers.engine.driver import EngineDriver
from dicespec.search.model import Move, Script
from dicespec.verdicts import NotObserved

# Enough to keep both processes busy, and few enough to play again singly after a crash.
GAMES_IN_FLIGHT = 48
BATCH = 12

Replies: TypeAlias = list[tuple[Outcome, Any] | NotObserved]


def play_ahead(
    driver: EngineDriver[Any], games: Iterator[Script], in_flight: deque[Script]
) -> Iterator[tuple[Script, Replies]]:
    """Each game with its replies. Every game opens with a `new` that should be accepted.

    After a TargetFault, or NotObserved for a `new` that was not, `in_flight` holds the games that
    were sent and not handed back.
    """
    connection = driver.engine.connection()
    encode = lru_cache(lambda move: json.dumps(driver.request(move.op, *move.arguments)).encode())

    def reply_to(move: Move) -> tuple[Outcome, Any] | NotObserved:
        try:
            return driver.receive(connection, move.op)
        except NotObserved as unsupported:
            return unsupported

    while True:
        if len(in_flight) <= GAMES_IN_FLIGHT - BATCH:
            in_flight += (batch := list(islice(games, BATCH)))
            connection.send([encode(move) for game in batch for move in game])
            driver.engine.actions += sum(map(len, batch))
        if not in_flight:
            return
        new, *moves = in_flight[0]
        if isinstance(start := reply_to(new), NotObserved) or start[0].refused:
            connection.close()  # Requests that it should never have had are on their way.
            raise NotObserved("a new game was refused")
        replies = [start, *map(reply_to, moves)]
        yield in_flight.popleft(), replies
