"""The DevTools protocol over a browser's pipe: JSON messages, each ended by a zero byte."""

import itertools
import json
from collections.abc import Callable
from typing import IO, Any

Message = dict[str, Any]


class DevToolsError(Exception):
    """The browser refused a command, or has gone."""


class DevTools:
    """It has no thread: events reach the listeners while something is being waited for."""

    def __init__(self, to_browser: IO[bytes], from_browser: IO[bytes]) -> None:
        self.listeners: list[Callable[[Message], None]] = []
        self._to_browser, self._from_browser = to_browser, from_browser
        self._ids = itertools.count(1)
        self._unread = bytearray()

    def send(self, method: str, session: str = "", /, **parameters: Any) -> int:
        """Does not wait, so a refusal goes unnoticed. With no session, it is for the browser."""
        number = next(self._ids)
        message = {"id": number, "sessionId": session, "method": method, "params": parameters}
        unsent = json.dumps(message).encode() + b"\0"
        try:
            while unsent:
                unsent = unsent[self._to_browser.write(unsent) :]
        except (OSError, ValueError):
            raise DevToolsError("the browser has closed") from None
        return number

    def call(self, method: str, session: str = "", /, **parameters: Any) -> Message:
        number = self.send(method, session, **parameters)
        while (reply := self.receive()).get("id") != number:
            pass
        if "error" in reply:
            raise DevToolsError(f"{method}: {reply['error']['message']}")
        return dict(reply["result"])

    def receive(self) -> Message:
        while (end := self._unread.find(0)) < 0:
            if not (more := self._from_browser.read(1 << 16)):
                raise DevToolsError("the browser has closed")
            self._unread += more
        message: Message = json.loads(self._unread[:end].decode(errors="replace"))
        del self._unread[: end + 1]
        for listener in self.listeners if "method" in message else ():
            listener(message)
        return message
