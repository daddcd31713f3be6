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


def _not_json(constant: str) -> NoReturn:
    raise ValueError(f"{constant} is not JSON")


_decode = json.JSONDecoder(parse_constant=_not_json).decode


class Connection:
    """One life of an engine. After a TargetFault it is closed, and cannot be used again."""

    def __init__(self, command: Sequence[str], folder: Path) -> None:
        self.process = LineProcess(command, folder)
        self.is_open = True
        self._sent = 0
        self._answered = 0

    def hello(self, timeout: float) -> Message:
        return self.ask({"op": "hello", "protocol": VERSION}, "hello-reply", timeout)

    def ask(self, request: Mapping[str, Any], schema: str, timeout: float) -> Message:
        return next(self.ask_ahead([request], schema, timeout))

    def ask_ahead(
        self, requests: Sequence[Mapping[str, Any]], schema: str, timeout: float
    ) -> Iterator[Message]:
        """Sends every request at once. All the replies must be taken before the next call."""
        numbered = enumerate(requests, self._sent + 1)
        lines = "".join(json.dumps({"seq": seq, **request}) + "\n" for seq, request in numbered)
        self._sent += len(requests)
        self.process.send(lines.encode())
        for request in requests:
            try:
                yield self._reply(request["op"], schema, timeout)
            except TargetFault as fault:
                log = self.process.log()
                self.close()
                cause = f"{fault} (request: {request['op']})"
                raise TargetFault(cause, log, timed_out=fault.timed_out) from None

    def close(self, *, politely: bool = False) -> None:
        if self.is_open:
            self.is_open = False
            self.process.close(politely=politely)

    def _reply(self, op: str, schema: str, timeout: float) -> Message:
        reply = _parse(self.process.next_reply(timeout))
        self._answered += 1
        if reply.get("seq") != self._answered:
            seen = clip(json.dumps(reply["seq"])) if "seq" in reply else "none"
            raise TargetFault(f"malformed reply: seq: expected {self._answered}, saw {seen}")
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
    could_be_deep = line.count(b"{") + line.count(b"[") > limits.NESTING
    if could_be_deep and limits.nests_too_deep(reply):
        raise too_deep
    return reply
