"""What every game's engine driver shares: one request an action, and the state that came back."""

import json
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from dicespec.drivers import Outcome
from dicespec.drivers.engine.protocol import Connection, Message, QuickParse
from dicespec.drivers.engine.written.apprentice import Apprentice
from dicespec.support.limits import Timeouts
from dicespec.support.text import clip
from dicespec.variant import Variant
from dicespec.verdicts import NotObserved, Unseen

ACCEPTED = Outcome()


class RunningEngine(Protocol):
    actions: int
    variant: Variant
    apprentice: Apprentice | None  # who speaks for an engine that knows no protocol

    @property
    def settings(self) -> Timeouts: ...

    def connection(self) -> Connection: ...


@cache
def omitted(field: str) -> Unseen:
    return Unseen(f"the engine's state omits the optional field {field!r}")


def optional(state: Message, field: str) -> Any:
    value = state.get(field)
    return omitted(field) if value is None else value


def outcome_of(reply: Message) -> Outcome:
    refusal = reply.get("refused")
    # Some languages write an unset text as "", which beside a state is no sign of a refusal.
    if refusal is None or (refusal == "" and reply.get("state")):
        return ACCEPTED
    return Outcome(True, clip(refusal.strip(), 300))


State = TypeVar("State")


class EngineDriver(ABC, Generic[State]):
    game: ClassVar[str]
    schema: ClassVar[str] = "game-reply"
    # By op, the request's own fields. A Python class takes them as keyword arguments.
    arguments: ClassVar[Mapping[str, Sequence[str]]] = {}
    parse_quickly: QuickParse | None = None

    def __init__(self, engine: RunningEngine) -> None:
        self.engine = engine
        self.can_send_ahead = not engine.apprentice
        self._state: State | None = None

    @abstractmethod
    def read_state(self, state: Message) -> State: ...

    def request(self, op: str, *arguments: Any) -> Message:
        """The request for a call of the Driver's method of this name. None leaves a field out."""
        fields = zip(self.arguments.get(op, ()), arguments, strict=False)
        game = {"game": self.game} if op == "new" else {}
        return {"op": op, **game, **{name: value for name, value in fields if value is not None}}

    def new(self) -> Outcome:
        return self._act("new")

    def reset(self) -> Outcome:
        return self._act("reset")

    def state(self) -> State:
        if self._state is None:
            raise NotObserved("no game is in progress: none was started, or it was refused")
        return self._state

    def receive(self, connection: Connection, op: str) -> tuple[Outcome, State | None]:
        """The next reply. A `new` that was refused has no state."""
        timeout = self.engine.settings.timeout
        reply = connection.receive(op, self.schema, timeout, self.parse_quickly)
        if reply.get("unsupported"):
            raise NotObserved(f"the engine does not support {op!r}")
        outcome = outcome_of(reply)
        return outcome, None if op == "new" and outcome.refused else self.read_state(reply["state"])

    def _act(self, op: str, *arguments: Any) -> Outcome:
        if op == "new":
            self._state = None
        else:
            self.state()
        request, connection = self.request(op, *arguments), self.engine.connection()
        self.engine.actions += 1
        if self.engine.apprentice:
            outcome, self._state = self.engine.apprentice.answer(request)
        else:
            connection.send([json.dumps(request).encode()])
            outcome, self._state = self.receive(connection, op)
        return outcome
