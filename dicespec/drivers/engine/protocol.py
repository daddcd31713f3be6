"""Version 1 of the engine protocol: numbered requests, and replies checked against schemas."""

import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NoReturn, Protocol

import msgspec

from dicespec.spec import schemas
from dicespec.support.limits import NESTING, nests_too_deep
from dicespec.support.text import clip
from dicespec.verdicts import FaultKind, TargetFault

VERSION = 1
Message = dict[str, Any]
# Gives a reply that it knows to fit its schema, or None for it to be read in the usual way.
QuickParse = Callable[[bytes], Message | None]


def _not_json(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")


def _decode(line: bytes) -> Any:
    try:
        return msgspec.json.decode(line)
    except (ValueError, msgspec.DecodeError):
        # The slower parser also takes half a surrogate pair, and says more of what is wrong.
        return json.loads(line.decode("utf-8"), parse_constant=_not_json)


class Lines(Protocol):
    """What carries requests to an engine, and its replies back."""

    unfinished_line: bytearray

    def send(self, data: bytes) -> None: ...

    def next_reply(self, timeout: float) -> bytes: ...

    def log(self) -> tuple[str, ...]: ...

    def forget_log(self) -> None: ...

    def close(self, *, politely: bool = False) -> None: ...


class Connection:
    """One life of an engine. After a TargetFault it is closed, and cannot be used again."""

    def __init__(self, process: Lines) -> None:
        self.process = process
        self.is_open = True
        self._answered = 0
        self._sent = 0

    def hello(self, timeout: float) -> Message:
        return self.ask({"op": "hello", "protocol": VERSION}, "hello-reply", timeout)

    def ask(self, request: Mapping[str, Any], schema: str, timeout: float) -> Message:
        return next(self.ask_ahead([request], schema, timeout))

    def ask_ahead(
        self, requests: Sequence[Mapping[str, Any]], schema: str, timeout: float
    ) -> Iterator[Message]:
        """Sends every request at once. All the replies must be taken before the next call."""
        self.send([json.dumps(request).encode() for request in requests])
        for request in requests:
            yield self.receive(request["op"], schema, timeout)

    def send(self, requests: Sequence[bytes]) -> None:
        """Each is a JSON object, which is given its seq here."""
        numbered = enumerate(requests, self._sent + 1)
        self.process.send(b"".join([b'{"seq": %d, %b\n' % (n, text[1:]) for n, text in numbered]))
        self._sent += len(requests)

    def receive(
        self, op: str, schema: str, timeout: float, quickly: QuickParse | None = None
    ) -> Message:
        try:
            line = self.process.next_reply(timeout)
            self._answered += 1
            if quickly and (reply := quickly(line)) and reply["seq"] == self._answered:
                return reply
            return self._checked(parse(line), op, schema)
        except TargetFault as fault:
            log = self.process.log()
            self.close()
            raise TargetFault(f"{fault} (request: {op})", fault.kind, log) from None

    def close(self, *, politely: bool = False) -> None:
        if self.is_open:
            self.is_open = False
            self.process.close(politely=politely)

    def _checked(self, reply: Message, op: str, schema: str) -> Message:
        if reply.get("seq") != self._answered:
            raise _misnumbered(reply, self._answered)
        if problem := schemas.problem(schema, reply):
            raise _malformed(str(problem), _kind_of(problem))
        # The schema cannot know which request a reply answers.
        if op not in ("hello", "new") and not reply.get("state") and not reply.get("unsupported"):
            cause = "only a refused new may leave out the state"
            raise _malformed(cause, FaultKind.REFUSAL_WITHOUT_STATE)
        return reply


def _malformed(cause: str, kind: FaultKind) -> TargetFault:
    return TargetFault(f"malformed reply: {cause}", kind)


def _misnumbered(reply: Message, expected: int) -> TargetFault:
    if "seq" not in reply:
        return _malformed(f"seq: expected {expected}, saw none", FaultKind.NO_SEQ)
    kind = FaultKind.SEQ_AS_TEXT if isinstance(reply["seq"], str) else FaultKind.WRONG_SEQ
    return _malformed(f"seq: expected {expected}, saw {clip(json.dumps(reply['seq']))}", kind)


def _kind_of(problem: schemas.Problem) -> FaultKind:
    if "protocol" in (*problem.path[:1], *problem.missing):
        return FaultKind.WRONG_PROTOCOL
    if problem.path == ("refused",):
        return FaultKind.REFUSAL_NOT_TEXT
    if problem.missing:
        return FaultKind.NO_STATE if "state" in problem.missing else FaultKind.MISSING_FIELD
    wants_a_number = {"number", "integer"} & set(problem.types)
    is_quoted = wants_a_number and isinstance(problem.value, str)
    return FaultKind.NUMBER_AS_TEXT if is_quoted else FaultKind.WRONG_SHAPE


def _why_not_json(line: bytes, error: ValueError) -> FaultKind:
    if isinstance(error, UnicodeDecodeError):
        return FaultKind.NOT_UTF8
    if line.strip() == b"{":
        return FaultKind.SPLIT_OVER_LINES
    is_joined = isinstance(error, json.JSONDecodeError) and error.msg == "Extra data"
    return FaultKind.JOINED_ON_A_LINE if is_joined else FaultKind.NOT_JSON


def parse(line: bytes) -> Message:
    try:
        reply: Message = _decode(line)
        # Counting its brackets is far faster than a walk over its values.
        if line.count(b"{") + line.count(b"[") <= NESTING or not nests_too_deep(reply):
            return reply
    except RecursionError:
        pass
    except ValueError as error:
        shown = clip(line[:200].decode("utf-8", "replace").strip())
        cause = f"not JSON in UTF-8 ({clip(str(error), 80)}): {shown}"
        raise _malformed(cause, _why_not_json(line, error)) from None
    raise _malformed(f"nested deeper than the limit of {NESTING}", FaultKind.WRONG_SHAPE)
