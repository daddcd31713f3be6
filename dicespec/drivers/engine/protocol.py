"""Version 1 of the engine protocol: numbered requests, and replies checked against schemas."""

import json
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NoReturn

from dicespec import limits, schemas
from dicespec.drivers.engine.process import LineProcess
from dicespec.text import clip
from dicespec.verdicts import TargetFault

VERSION = 1
Message = dict[str, Any]
USUAL_DEPTH = 8
_ONE_KIND_OF_BRACKET = bytes.maketrans(b"{}", b"[]")
_NOT_OUTLINE = bytes(set(range(256)) - set(b'{}[]"'))


def _not_json(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")


_decode = json.JSONDecoder(parse_constant=_not_json).decode


class Connection:
    """One life of an engine. After a TargetFault it is closed, and cannot be used again."""

    def __init__(self, command: Sequence[str], folder: Path) -> None:
        self.process = LineProcess(command, folder)
        self.is_open = True
        self.answered = 0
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
            yield self.read(self.next_line(request["op"], timeout), request["op"], schema)

    def send(self, requests: Sequence[bytes]) -> None:
        """Each is a JSON object, which is given its seq here."""
        numbered = enumerate(requests, self._sent + 1)
        self.process.send(b"".join([b'{"seq": %d, %b\n' % (n, text[1:]) for n, text in numbered]))
        self._sent += len(requests)

    def next_line(self, op: str, timeout: float) -> bytes:
        """The next reply, unread. Its seq should be `answered`."""
        try:
            line = self.process.next_reply(timeout)
        except TargetFault as fault:
            raise self._ended_by(fault, op) from None
        self.answered += 1
        return line

    def read(self, line: bytes, op: str, schema: str) -> Message:
        try:
            return self._checked(_parse(line), op, schema)
        except TargetFault as fault:
            raise self._ended_by(fault, op) from None

    def close(self, *, politely: bool = False) -> None:
        if self.is_open:
            self.is_open = False
            self.process.close(politely=politely)

    def _ended_by(self, fault: TargetFault, op: str) -> TargetFault:
        log = self.process.log()
        self.close()
        return TargetFault(f"{fault} (request: {op})", log, timed_out=fault.timed_out)

    def _checked(self, reply: Message, op: str, schema: str) -> Message:
        if reply.get("seq") != self.answered:
            seen = clip(json.dumps(reply["seq"])) if "seq" in reply else "none"
            raise TargetFault(f"malformed reply: seq: expected {self.answered}, saw {seen}")
        if problem := schemas.problem(schema, reply):
            raise TargetFault(f"malformed reply: {problem}")
        # The schema cannot know which request a reply answers.
        if op not in ("hello", "new") and not reply.get("state") and not reply.get("unsupported"):
            raise TargetFault("malformed reply: only a refused new may leave out the state")
        return reply


def _parse(line: bytes) -> Message:
    too_deep = TargetFault(f"malformed reply: nested deeper than the limit of {limits.NESTING}")
    try:
        reply: Message = _decode(line.decode("utf-8"))
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        shown = clip(line[:200].decode("utf-8", "replace").strip())
        cause = clip(str(error), 80)
        raise TargetFault(f"malformed reply: not JSON in UTF-8 ({cause}): {shown}") from None
    if not _is_plainly_shallow(line) and limits.nests_too_deep(reply):
        raise too_deep
    return reply


def _is_plainly_shallow(line: bytes) -> bool:
    """Settles most valid JSON from its brackets, far faster than a walk over its values."""
    if line.count(b"{") + line.count(b"[") <= limits.NESTING:
        return True
    if b'\\"' in line:
        return False
    # A text that holds a bracket keeps its quotes, and so never peels away to nothing.
    outline = line.translate(_ONE_KIND_OF_BRACKET, _NOT_OUTLINE).replace(b'""', b"")
    for _ in range(USUAL_DEPTH):
        outline = outline.replace(b"[]", b"")
    return not outline
