"""The browser's window on one page. It does what it is told at once, and remembers no play."""

import base64
import contextlib
import itertools
import json
import time
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urldefrag, urlsplit

from dicespec.drivers.page import devices
from dicespec.drivers.page.browser import Chromium
from dicespec.drivers.page.context import Context
from dicespec.drivers.page.context import Visit as Visit
from dicespec.drivers.page.devtools import DevToolsError, Message
from dicespec.drivers.page.page_log import PageLog
from dicespec.support import limits
from dicespec.support.limits import Timeouts
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge, FaultKind, NotObserved, TargetFault

VIEWPORT = {"width": 1100, "height": 900}
AGENT_PARTS = "side_effects elements snapshot names drawings canvas layout calls"
# A renderer grows by a megabyte or two with each load, so it is replaced from time to time.
LOADS_A_CONTEXT = 50
MOST_NAMES = 400
# In place of those of the person whose machine this is.
USUAL_PREFERENCES = [
    {"name": "prefers-color-scheme", "value": "light"},
    {"name": "prefers-reduced-motion", "value": "no-preference"},
    {"name": "prefers-contrast", "value": "no-preference"},
]
LOADING = frozenset({"visit", "reload", "follow", "leave_and_return", "start", "visible_text"})
# A caret blinks, so two pictures of the same page would differ.
HIDE_CARET = """document.adoptedStyleSheets.push(new CSSStyleSheet());
document.adoptedStyleSheets.at(-1).replaceSync("* { caret-color: transparent !important }")"""
_LEFT_MID_CALL = ("navigated or closed", "context was destroyed", "Cannot find")

Operation = tuple[Any, ...]  # the name of a Window's method, and its arguments


class BrowserLost(CannotJudge):
    """The browser went away, which is no fault of the page's."""


class TooLarge(NotObserved):
    pass


@cache
def _agent_source(*, in_real_time: bool) -> str:
    folder = Path(__file__).with_name("agent")
    parts = ("built_ins", "frames", "real_time" if in_real_time else "clock", *AGENT_PARTS.split())
    return "\n".join((folder / f"{part}.js").read_text("utf-8") for part in parts)


class Window:
    _context: Context
    _has_agent: bool
    _has_touch: bool
    _is_drawn: bool
    _width: int

    def __init__(self, chromium: Chromium, visit: Visit, settings: Timeouts) -> None:
        self._chromium = chromium
        self._visit = visit
        self._settings = settings
        self._is_open = False
        self._in_real_time = False
        self._needs_frames = False
        self._names: dict[str, str] = {}
        self._loads = itertools.count(1)
        self._last_input = "load"
        self._pointer = {"x": 0.0, "y": 0.0}
        self._held_key = ""

    @property
    def log(self) -> PageLog:
        return self._context.log if self._is_open else PageLog()

    def perform(self, operation: Operation) -> Any:
        name, *arguments = operation
        settings = self._settings
        seconds = settings.timeout + 6 * self._in_real_time
        if name in LOADING or name == "screenshot":
            self._last_input = "load" if name in LOADING else "a screenshot"
            seconds = max(seconds, min(settings.start_timeout, 15))
        self._chromium.running()
        try:
            with self._chromium.within(seconds):
                return getattr(self, name)(*arguments)
        except DevToolsError as error:
            raise self._explained(error, seconds) from None

    def close(self) -> None:
        with contextlib.suppress(TargetFault, BrowserLost):
            self.perform(("_close",))

    def visit(self, width: int, in_real_time: bool, has_touch: bool) -> None:
        """The page as on a first visit."""
        url = self._visit.url
        if next(self._loads) % LOADS_A_CONTEXT == 0 or in_real_time != self._in_real_time:
            self._close()
        if not self._is_open:
            self._open(in_real_time)
        elif self._has_agent and self._ask([("retire",)]) == "true":
            origin = "{}://{}".format(*urlsplit(url))
            self._context.call("Storage.clearDataForOrigin", origin=origin, storageTypes="all")
        if "#" in url:
            self._go_to("about:blank")  # Going to the same fragment would not load anything.
        if has_touch != self._has_touch:
            self._has_touch = has_touch
            self._context.call("Emulation.setTouchEmulationEnabled", enabled=has_touch)
        if width != self._width:
            self._width = width
            self.draw()
            size = {**VIEWPORT, "width": width, "deviceScaleFactor": 1, "mobile": False}
            screen = {"screenWidth": width, "screenHeight": VIEWPORT["height"]}
            self._context.call("Emulation.setDeviceMetricsOverride", **size, **screen)
        self.draw(self._needs_frames or in_real_time or width != VIEWPORT["width"])
        self._context.log, self._held_key = PageLog(), ""
        self._go_to(url)
        self._has_agent = self._visit.java_script_enabled
        if (status := self._context.status) >= 400:
            raise TargetFault(f"the page's address answered with HTTP status {status}")

    def reload(self) -> None:
        self._context.navigate("Page.reload")

    def follow(self, url: str) -> None:
        if urldefrag(url).url == urldefrag(self._value_of("location.href")).url:
            self.reload()
        else:
            self._go_to(url)

    def leave_and_return(self) -> None:
        self._go_to("data:text/html,elsewhere")
        left = self._context.call("Page.getNavigationHistory")["entries"][-2]
        self._context.navigate("Page.navigateToHistoryEntry", until="arrived", entryId=left["id"])

    def pause(self) -> None:
        time.sleep(0.2)

    def start(self, unfolds: bool, wait_ms: int) -> str:
        names = list(self._names.items())[-MOST_NAMES:]
        return self._ask([("learnNames", names), ("start", unfolds, wait_ms)])

    def call(self, batch: str) -> str:
        return self._ask(json.loads(batch))

    def mouse(self, method: str, *point: float) -> None:
        self._last_input = "a click"
        if point:
            self._pointer = {"x": point[0], "y": point[1]}
        steps = ("move", "down", "up") if method == "click" else (method,)
        self._input("Mouse", [{**devices.MOUSE[step], **self._pointer} for step in steps])

    def keyboard(self, method: str, text: str) -> None:
        self._last_input = "typing" if method in ("type", "insert_text") else f"the {text} key"
        if method == "insert_text" or (method == "type" and text not in devices.KEYS):
            self._context.call("Input.insertText", text=text)
        else:
            steps = (method,) if method in ("down", "up") else ("down", "up")
            is_repeat, self._held_key = text == self._held_key, text if method == "down" else ""
            self._input("Key", [devices.key_event(text, step, is_repeat) for step in steps])

    def touch(self, *point: float) -> None:
        """Puts a finger down at this point, or lifts it if there is none."""
        self._last_input = "a tap"
        points = [{"x": point[0], "y": point[1]}] if point else []
        kind = "touchStart" if point else "touchEnd"
        self._input("Touch", [{"type": kind, "touchPoints": points}])

    def visible_text(self) -> str:
        """For a window with scripts off, where the driver's own side cannot run."""
        return self._value_of("document.documentElement.innerText")

    def screenshot(self, options: str) -> bytes:
        """Of the area `clip`, which is measured in the viewport, or in the `full_page`."""
        self.draw()
        wanted, sizes = json.loads(options), self._context.call("Page.getLayoutMetrics")
        area, view = wanted["clip"], sizes["cssVisualViewport"]
        shown = {"x": view["pageX"], "y": view["pageY"], **VIEWPORT, "width": self._width}
        whole = sizes["cssContentSize"] if wanted.get("full_page") else shown
        for start, size in (("x", "width"), ("y", "height")):
            area[size] = max(1, int(min(area[size], whole[size] - area[start])))
            area[start] += whole[start]
        self._context.call("Runtime.evaluate", expression=HIDE_CARET)
        picture = self._context.call(
            "Page.captureScreenshot",
            clip={**area, "scale": 1},
            captureBeyondViewport=whole != shown,
        )
        self._context.call("Runtime.evaluate", expression="document.adoptedStyleSheets.pop()")
        return base64.b64decode(picture["data"])

    def draw(self, is_drawn: bool = True) -> None:
        """Nobody is watching, so the window is minimized unless frames or pixels are needed."""
        if is_drawn != self._is_drawn:
            bounds = {"windowState": "normal" if is_drawn else "minimized"}
            window = self._context.call("Browser.getWindowForTarget")
            self._context.call(
                "Browser.setWindowBounds", windowId=window["windowId"], bounds=bounds
            )
            # A page that is made to feel focused is drawn even when minimized.
            self._context.call("Emulation.setFocusEmulationEnabled", enabled=is_drawn)
            self._context.call("Page.bringToFront")
            self._is_drawn = is_drawn

    def _input(self, device: str, events: list[Message]) -> None:
        """Input keeps its order, so only the last event is waited for."""
        for event in events[:-1]:
            self._context.send(f"Input.dispatch{device}Event", **event)
        self._context.call(f"Input.dispatch{device}Event", **events[-1])

    def _go_to(self, url: str) -> None:
        self._context.navigate("Page.navigate", url=url)

    def _value_of(self, expression: str) -> str:
        return str(self._context.call("Runtime.evaluate", expression=expression)["result"]["value"])

    def _ask(self, batch: list[Any]) -> str:
        """The last call's result, as JSON. It is null if the page left in the meantime."""
        expression = f"window.__dicespec?.(...{json.dumps([self._is_drawn, *batch])})"
        try:
            reply = self._context.call("Runtime.evaluate", expression=expression, awaitPromise=True)
        except DevToolsError as error:
            if any(sign in str(error) for sign in _LEFT_MID_CALL):
                return "null"
            raise
        if "exceptionDetails" in reply:
            cause = reply["result"].get("description", "").partition("\n")[0]
            raise NotObserved(f"the page could not be read: {clip(cause)}")
        if "value" not in reply["result"]:
            return "null"
        answer, _, second_line = str(reply["result"]["value"]).partition("\n")
        aside = json.loads(second_line)
        self._names.update(aside["names"])
        for kind, text in aside["events"]:
            if kind == "request":
                self._context.log = self.log.with_request(text)
            elif kind != "random":
                self._context.log = self.log.with_line(f"{kind}: {text}")
        if aside.get("obstacle") == "too large":
            raise TooLarge(
                f"the page shows more than the limit of {limits.PAGE_ELEMENTS:,} elements"
            )
        if aside.get("obstacle") == "needs frames":
            self._needs_frames |= batch[-1][0] != "linger"
            self.draw()
            return self._ask(batch[-1:])
        return answer

    def _init_script(self, in_real_time: bool) -> str:
        visit, agent = self._visit, _agent_source(in_real_time=in_real_time)
        config = {
            "selectors": visit.selectors,
            "answers": visit.answers,
            "goal": visit.goal,
            "mostElements": limits.PAGE_ELEMENTS,
        }
        return f"((config) => {{\n{agent}\n}})({json.dumps(config)});"

    def _open(self, in_real_time: bool) -> None:
        source = self._init_script(in_real_time)
        self._context = context = Context(self._chromium.running(), self._visit)
        context.send("Page.addScriptToEvaluateOnNewDocument", source=source)
        context.send("Emulation.setFocusEmulationEnabled", enabled=True)
        context.send("Emulation.setLocaleOverride", locale="en-US")
        context.call("Emulation.setEmulatedMedia", features=USUAL_PREFERENCES)
        self._is_open, self._in_real_time, self._has_agent = True, in_real_time, False
        self._is_drawn, self._has_touch, self._width = True, False, 0

    def _close(self) -> None:
        if self._is_open:
            self._is_open = False
            self._context.close()

    def _explained(self, error: Exception, seconds: float) -> Exception:
        lines, self._is_open = self.log.lines, False
        self._chromium.kill()
        what, cause = self._last_input, clip(str(error).partition("\n")[0], 200)
        if self._chromium.overdue:
            cause = f"the page hung: no response within {seconds:g} s of {what} (a loop?)"
            return TargetFault(cause, FaultKind.TIMED_OUT, lines)
        if "crash" in cause.lower() or "net::" in cause:
            return TargetFault(f"the page failed during {what}: {cause}", log=lines)
        return BrowserLost(f"the browser failed during {what}: {cause}")
