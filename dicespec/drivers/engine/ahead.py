"""Plays whole games with their requests sent ahead of the replies."""

import json
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Generic, TypeAlias, TypeVar

from dicespec.drivers import Outcome
from dicespec.drivers.engine.driver import EngineDriver, outcome_of, unsupported
from dicespec.verdicts import NotObserved

# Enough to keep both processes busy, and few enough to play again singly after a crash.
REQUESTS_IN_FLIGHT = 768
BATCH = 192

Call: TypeAlias = tuple[str, tuple[Any, ...]]  # a Driver's method, and its arguments
Replies: TypeAlias = list[tuple[Outcome, Any] | NotObserved]
Calls = TypeVar("Calls", bound=Sequence[Call])


class Pipeline(Generic[Calls]):
    def __init__(self, driver: EngineDriver[Any]) -> None:
        self.unanswered: deque[Calls] = deque()
        self.timeout = driver.engine.settings.timeout
        self._driver = driver
        self._connection = driver.engine.connection()
        self._encoded: dict[Call, bytes] = {}

    def play(self, games: Iterable[Calls]) -> Iterator[tuple[Calls, Replies]]:
        """Each game with its replies. Every game opens with a `new` that should be accepted.

        After a TargetFault, or NotObserved for a `new` that was not, `unanswered` holds the games
        that were sent and not handed back.
        """
        if not self._driver.can_send_ahead:
            raise NotObserved("each request depends on the reply before it")
        waiting, in_flight = iter(games), 0
        while True:
            if in_flight <= REQUESTS_IN_FLIGHT - BATCH:
                in_flight += self._send(waiting, REQUESTS_IN_FLIGHT - in_flight)
            if not self.unanswered:
                return
            replies = self._receive(self.unanswered[0])
            in_flight -= len(replies)
            yield self.unanswered.popleft(), replies

    def _send(self, games: Iterator[Calls], room: int) -> int:
        requests: list[bytes] = []
        for game in games:
            self.unanswered.append(game)
            requests.append(self._encode(game[0]))
            requests += [self._encoded.get(call) or self._remember(call) for call in game[1:]]
            if len(requests) >= room:
                break
        self._connection.send(requests)
        self._driver.engine.actions += len(requests)
        return len(requests)

    def _remember(self, call: Call) -> bytes:
        return self._encoded.setdefault(call, self._encode(call))

    def _encode(self, call: Call) -> bytes:
        return json.dumps(self._driver.request(call[0], *call[1])).encode()

    def _receive(self, game: Calls) -> Replies:
        connection, driver, timeout = self._connection, self._driver, self.timeout
        read_quickly, schema = driver.quick_reader(), driver.schema
        replies: Replies = []
        for op, _ in game:
            line = connection.next_line(op, timeout)
            if read_quickly and (quick := read_quickly(line, connection.answered)):
                replies.append(quick)
                continue
            reply = connection.read(line, op, schema)
            outcome = outcome_of(reply)
            if op == "new" and (outcome.refused or reply.get("unsupported")):
                connection.close()  # Requests that it should never have had are on their way.
                raise NotObserved("a new game was refused")
            is_supported = not reply.get("unsupported")
            replies.append(
                (outcome, driver.read_state(reply["state"])) if is_supported else unsupported(op)
            )
        return replies
