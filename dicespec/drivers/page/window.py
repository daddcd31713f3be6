"""The browser's window on one page. It does what it is told at once, and remembers no play."""

import base64
import contextlib
import json
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from urllib.parse import urldefrag, urlsplit

from dicespec.drivers.page import devices
from dicespec.drivers.page.browser import Chromium
from dicespec.drivers.page.context import VIEWPORT, Context, Load
from dicespec.drivers.page.context import Visit as Visit
from dicespec.drivers.page.devtools import DevToolsError, Message, Overdue
from dicespec.drivers.page.page_files import HOST
from dicespec.drivers.page.page_log import PageLog
from dicespec.support import limits
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge, FaultKind, NotObserved, TargetFault

AGENT_PARTS = (
    "built_ins frames clock side_effects elements snapshot drawings canvas layout proof calls"
)
# A renderer grows by a megabyte or two with each load, so it is replaced from time to time.
LOADS_A_CONTEXT = 50
LOADING = frozenset({"visit", "reload", "follow", "leave_and_return", "start", "visible_text"})
# A caret blinks, so two pictures of the same page would differ.
HIDE_CARET = """document.adoptedStyleSheets.push(new CSSStyleSheet());
document.adoptedStyleSheets.at(-1).replaceSync("* { caret-color: transparent !important }")"""
_LEFT_MID_CALL = ("navigated or closed", "context was destroyed", "Cannot find")

Operation = tuple[Any, ...]  # the name of a Window's method, and its arguments


class BrowserLost(CannotJudge):
    """The browser went away, which is no fault of the page's."""


class Window:
    def __init__(self, chromium: Chromium, visit: Visit, timeouts: limits.Timeouts) -> None:
        self._chromium, self._visit, self._timeouts = chromium, visit, timeouts
        # The one in use, and one in which the next game is being loaded meanwhile. A server may
        # keep a game of its own.
        self._contexts: list[Context] = []
        self._loads_ahead = urlsplit(visit.url).netloc == HOST
        self._needs_frames = False
        self._last_input = "load"

    @property
    def log(self) -> PageLog:
        return self._context.log if self._contexts else PageLog()

    @property
    def _context(self) -> Context:
        return self._contexts[0]

    def perform(self, operation: Operation) -> Any:
        name, *arguments = operation
        seconds = self._timeouts.timeout
        if name in LOADING or name == "screenshot":
            self._last_input = "load" if name in LOADING else "a screenshot"
            seconds = max(seconds, min(self._timeouts.start_timeout, 15))
        self._chromium.running().allow(seconds)
        try:
            return getattr(self, name)(*arguments)
        except DevToolsError as error:
            raise self._explained(error, seconds) from None

    def close(self) -> None:
        with contextlib.suppress(DevToolsError):
            while self._contexts:
                self._contexts.pop().close()

    def visit(self, batch: str, width: int, has_touch: bool) -> str:
        """The page as on a first visit, and its answer to these calls."""
        usual = Load(_asking(batch, self._needs_frames), is_drawn=self._needs_frames)
        is_usual = (width, has_touch) == (usual.width, usual.has_touch)
        load = usual if is_usual else Load(_asking(batch, True), width, has_touch, is_drawn=True)
        if self._contexts[1:] and self._contexts[1].load == load:
            self._begin(0, load)
            self._contexts.reverse()
        else:
            if self._contexts and self._loads_ahead and is_usual:
                self._begin(1, load)
            self._begin(0, load)
        answer = self._answer(batch, self._context.finish)
        if (status := self._context.status) >= 400:
            raise TargetFault(f"the page's address answered with HTTP status {status}")
        return answer

    def reload(self) -> None:
        self._context.navigate("Page.reload")

    def follow(self, url: str) -> None:
        if urldefrag(url).url == urldefrag(self._value_of("location.href")).url:
            self.reload()
        else:
            self._context.navigate("Page.navigate", url=url)

    def leave_and_return(self) -> None:
        self.follow("data:text/html,elsewhere")
        left = self._context.call("Page.getNavigationHistory")["entries"][-2]
        self._context.navigate("Page.navigateToHistoryEntry", until="arrived", entryId=left["id"])

    def pause(self, seconds: float) -> None:
        time.sleep(seconds)

    def call(self, batch: str) -> str:
        """The last call's result, as JSON. It is null if the page left in the meantime."""
        context = self._context
        return self._answer(batch, lambda: context.evaluate(_asking(batch, context.is_drawn)))

    start = call  # with the time that a load is allowed

    def input(self, kind: str, *particulars: object) -> None:
        """Input keeps its order, so only the last event is waited for."""
        self._last_input = kind
        *earlier, (last, parameters) = devices.INPUTS[kind](*particulars)
        for method, event in earlier:
            self._context.send(method, **event)
        self._context.call(last, **parameters)

    def visible_text(self) -> str:
        """For a window with scripts off, where the driver's own side cannot run."""
        return self._value_of("document.documentElement.innerText")

    def screenshot(self, options: str) -> bytes:
        """Of the area `clip`, which is measured in the viewport, or in the `full_page`."""
        self.draw()
        wanted, sizes = json.loads(options), self._context.call("Page.getLayoutMetrics")
        area, view = wanted["clip"], sizes["cssVisualViewport"]
        shown = {**VIEWPORT, "x": view["pageX"], "y": view["pageY"], "width": view["clientWidth"]}
        whole = sizes["cssContentSize"] if wanted.get("full_page") else shown
        for start, size in (("x", "width"), ("y", "height")):
            area[size] = max(1, int(min(area[size], whole[size] - area[start])))
            area[start] += whole[start]
        self._context.call("Runtime.evaluate", expression=HIDE_CARET)
        picture = self._context.call(
            "Page.captureScreenshot",
            clip={**area, "scale": 1},
            captureBeyondViewport=whole != shown,
            optimizeForSpeed=whole == shown,
            **{key: wanted[key] for key in ("format", "quality") if key in wanted},
        )
        self._context.call("Runtime.evaluate", expression="document.adoptedStyleSheets.pop()")
        return base64.b64decode(picture["data"])

    def draw(self) -> None:
        self._context.draw(True)

    def _begin(self, place: int, load: Load) -> None:
        old = self._contexts[place : place + 1]
        if not old or place or old[0].loads >= LOADS_A_CONTEXT:
            new = Context(self._chromium.running(), self._visit, self._agent())
            self._contexts[place : place + 1] = [new]
            for context in old:
                context.close()
        self._contexts[place].begin(load)

    def _value_of(self, expression: str) -> str:
        return str(self._context.evaluate(expression)["result"]["value"])

    def _answer(self, batch: str, reply_to_it: Callable[[], Message]) -> str:
        try:
            result = reply_to_it()["result"]
        except DevToolsError as error:
            if any(sign in str(error) for sign in _LEFT_MID_CALL):
                return "null"
            raise
        if result.get("subtype") == "error":
            cause = result["description"].partition("\n")[0]
            raise NotObserved(f"the page could not be read: {clip(cause)}")
        answer, context = str(result.get("value", "null")), self._context
        if answer == "too large":
            limit = f"the limit of {limits.PAGE_ELEMENTS:,} elements"
            raise NotObserved(f"the page shows more than {limit}")
        if answer == "needs frames":
            self._needs_frames = True
            self.draw()
            return self.call(json.dumps(json.loads(batch)[-1:]))
        for kind, text in json.loads(answer)["events"] if answer.startswith('{"tree"') else ():
            if kind == "request":
                context.log = context.log.with_request(text)
            elif kind != "random":
                context.log = context.log.with_line(f"{kind}: {text}")
        return answer

    def _agent(self) -> str:
        folder, visit = Path(__file__).with_name("agent"), self._visit
        parts = ((folder / f"{part}.js").read_text("utf-8") for part in AGENT_PARTS.split())
        config = json.dumps([visit.selectors, visit.answers, visit.goal, limits.PAGE_ELEMENTS])
        return f"((selectors, answers, goal, mostElements) => {{{''.join(parts)}}})(...{config})"

    def _explained(self, error: Exception, seconds: float) -> Exception:
        lines, self._contexts = self.log.lines, []
        self._chromium.kill()
        what, cause = self._last_input, clip(str(error).partition("\n")[0], 200)
        if isinstance(error, Overdue):
            cause = f"the page hung: no response within {seconds:g} s of {what} (a loop?)"
            return TargetFault(cause, FaultKind.TIMED_OUT, lines)
        if "crash" in cause.lower() or "net::" in cause:
            return TargetFault(f"the page failed during {what}: {cause}", log=lines)
        return BrowserLost(f"the browser failed during {what}: {cause}")


def _asking(batch: str, is_drawn: bool) -> str:
    return f"window.__dicespec?.({json.dumps(is_drawn)}, ...{batch})"
