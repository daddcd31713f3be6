"""What every game's engine driver shares: one request an action, and the state that came back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from dicespec.drivers import Outcome
from dicespec.drivers.engine.protocol import Connection, Message
from dicespec.drivers.engine.written.apprentice import Apprentice
from dicespec.support.limits import Timeouts
from dicespec.support.text import clip
from dicespec.variant import Variant
from dicespec.verdicts import NotObserved, Unseen


class RunningEngine(Protocol):
    actions: int
    variant: Variant
    apprentice: Apprentice | None  # who speaks for an engine that knows no protocol

    @property
    def settings(self) -> Timeouts: ...

    def connection(self) -> Connection: ...


def omitted(field: str) -> Unseen:
    return Unseen(f"the engine's state omits the optional field {field!r}")


def optional(state: Message, field: str) -> Any:
    value = state.get(field)
    return omitted(field) if value is None else value


def unsupported(op: str) -> NotObserved:
    return NotObserved(f"the engine does not support {op!r}")


def outcome_of(reply: Message) -> Outcome:
    refusal = reply.get("refused")
    # Some languages write an unset text as "", which beside a state is no sign of a refusal.
    if refusal is None or (refusal == "" and reply.get("state")):
        return Outcome()
    return Outcome(True, clip(refusal.strip(), 300))


State = TypeVar("State")


class EngineDriver(ABC, Generic[State]):
    game: ClassVar[str]
    schema: ClassVar[str] = "game-reply"
    # By op, the request's fields that a Python class takes as keyword arguments.
    arguments: ClassVar[Mapping[str, Sequence[str]]] = {}

    def __init__(self, engine: RunningEngine) -> None:
        self.engine = engine
        self.can_send_ahead = not engine.apprentice
        self._state: State | None = None

    @abstractmethod
    def request(self, op: str, *arguments: Any) -> Message:
        """The request for a call of the Driver's method of this name."""

    @abstractmethod
    def read_state(self, state: Message) -> State: ...

    def quick_reader(self) -> Callable[[bytes, int], tuple[Outcome, State] | None] | None:
        """A short cut for one game's replies, from a line and its seq. It may decline any."""
        return None

    def reset(self) -> Outcome:
        return self._act("reset")

    def state(self) -> State:
        if self._state is None:
            raise NotObserved("no game is in progress: none was started, or it was refused")
        return self._state

    def _new(self, *arguments: Any) -> Outcome:
        self._state = None
        return self._ask(self.request("new", *arguments))

    def _act(self, op: str, *arguments: Any) -> Outcome:
        self.state()
        return self._ask(self.request(op, *arguments))

    def _ask(self, request: Message) -> Outcome:
        connection = self.engine.connection()
        self.engine.actions += 1
        if self.engine.apprentice:
            outcome, self._state = self.engine.apprentice.answer(request)
            return outcome
        reply = connection.ask(request, self.schema, self.engine.settings.timeout)
        if reply.get("unsupported"):
            raise unsupported(request["op"])
        outcome = outcome_of(reply)
        if request["op"] != "new" or not outcome.refused:
            self._state = self.read_state(reply["state"])
        return outcome
