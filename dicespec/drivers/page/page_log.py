"""What a page did besides drawing, since its last fresh load."""

import re
from typing import NamedTuple
from urllib.parse import unquote

from dicespec.drivers.page.devtools import Message
from dicespec.support import limits
from dicespec.support.text import clip

MOST_REQUESTS = 100
_STACK_FRAME = re.compile(r"(?m)^ +at .*?/([^/?#\s]{0,80})(?:[?#]\S*)?:(\d+):\d+\)?$")


class PageLog(NamedTuple):
    requests: tuple[str, ...] = ()  # the page itself aside
    scripts: tuple[str, ...] = ()  # those of the requests that were for scripts
    errors: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()

    def with_line(self, line: str) -> "PageLog":
        return self._replace(lines=(*self.lines[1 - limits.LOG_LINES :], clip(line, 300)))

    def with_request(self, address: str, *, is_script: bool = False) -> "PageLog":
        harmless = address.startswith(("data:", "blob:", "about:")) or "/favicon.ico" in address
        if harmless or len(self.requests) >= MOST_REQUESTS:
            return self
        new = (clip(address, 200),)
        more = self._replace(requests=self.requests + new, scripts=self.scripts + new * is_script)
        return more.with_line(f"request: {address}")

    def with_error(self, details: Message) -> "PageLog":
        thrown = details.get("exception", {})
        stack = str(thrown.get("description", thrown.get("value", details["text"])))
        message, frame = stack.partition("\n    at ")[0], _STACK_FRAME.search(stack)
        error = clip(message if re.match(r"\w+: ", message) else f"Error: {message}", 200)
        error += f" (line {frame[2]} of {unquote(frame[1]) or 'the page'})" if frame else ""
        errors = (*self.errors, error)[: limits.LOG_LINES]
        return self._replace(errors=errors).with_line(f"script error: {error}")
