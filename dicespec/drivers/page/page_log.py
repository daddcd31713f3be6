"""What a page did besides drawing, since its last fresh load."""

import re
from dataclasses import dataclass, replace
from urllib.parse import unquote

from dicespec.support import limits
from dicespec.support.text import clip

MOST_REQUESTS = 100
_STACK_FRAME = re.compile(r"(?m)^ +at .*?/([^/?#\s]{0,80})(?:[?#]\S*)?:(\d+):\d+\)?$")


@dataclass(frozen=True)
class PageLog:
    requests: tuple[str, ...] = ()  # the page itself aside
    scripts: tuple[str, ...] = ()  # those of the requests that were for scripts
    errors: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()

    def with_line(self, line: str) -> "PageLog":
        return replace(self, lines=(*self.lines[1 - limits.LOG_LINES :], clip(line, 300)))

    def with_request(self, address: str, *, is_script: bool = False) -> "PageLog":
        harmless = address.startswith(("data:", "blob:", "about:")) or "/favicon.ico" in address
        if harmless or len(self.requests) >= MOST_REQUESTS:
            return self
        short = (clip(address, 200),)
        more = replace(
            self, requests=self.requests + short, scripts=self.scripts + short * is_script
        )
        return more.with_line(f"request: {address}")

    def with_error(self, message: str, stack: str) -> "PageLog":
        if len(self.errors) >= limits.LOG_LINES:
            return self
        frame = _STACK_FRAME.search(stack)
        where = f" (line {frame[2]} of {unquote(frame[1]) or 'the page'})" if frame else ""
        error = clip(message, 200) + where
        return replace(self, errors=(*self.errors, error)).with_line(f"script error: {error}")
