"""The DevTools protocol over a browser's pipe: JSON messages, each ended by a zero byte."""

import itertools
import json
import socket
from collections.abc import Callable
from typing import Any

from dicespec.support.stopwatch import Stopwatch

Message = dict[str, Any]


class DevToolsError(Exception):
    """The browser refused a command, or has gone."""


class Overdue(DevToolsError):
    """A looping page answers nothing."""


class DevTools:
    """It has no thread: events reach the listeners while something is being waited for."""

    def __init__(self, pipe: socket.socket, seconds: float) -> None:
        self.listeners: list[Callable[[Message], None]] = []
        self._pipe, self._ids, self._unread = pipe, itertools.count(1), bytearray()
        self._replies: dict[int, Message] = {}
        pipe.settimeout(0.1)
        self.allow(seconds)

    def allow(self, seconds: float) -> None:
        """For all waiting from now on."""
        self._stopwatch, self._allowed = Stopwatch(), seconds

    def send(self, method: str, session: str = "", /, **parameters: Any) -> int:
        """Does not wait for the `reply`. With no session, it is for the browser."""
        number = next(self._ids)
        message = {"id": number, "sessionId": session, "method": method, "params": parameters}
        unsent = json.dumps(message).encode() + b"\0"
        while unsent:
            unsent = unsent[self._in_time(self._pipe.send, unsent) :]
        return number

    def reply(self, number: int) -> Message:
        while number not in self._replies:
            self.receive()
        if "error" in (reply := self._replies.pop(number)):
            raise DevToolsError(reply["error"]["message"])
        return dict(reply["result"])

    def call(self, method: str, session: str = "", /, **parameters: Any) -> Message:
        return self.reply(self.send(method, session, **parameters))

    def receive(self) -> None:
        while (end := self._unread.find(0)) < 0:
            self._unread += self._in_time(self._pipe.recv, 1 << 16)
        message: Message = json.loads(self._unread[:end].decode(errors="replace"))
        del self._unread[: end + 1]
        if "id" in message:
            self._replies[message["id"]] = message
        for listener in self.listeners if "method" in message else ():
            listener(message)

    def _in_time(self, transfer: Callable[[Any], Any], argument: object) -> Any:
        while self._stopwatch.read() < self._allowed:
            try:
                if transferred := transfer(argument):
                    return transferred
            except TimeoutError:
                continue
            except OSError:
                pass
            raise DevToolsError("the browser has closed")
        raise Overdue
