"""One page under test: loading it afresh, real input, and looking at the result."""

import contextlib
import itertools
import json
import re
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit
from urllib.request import url2pathname

from playwright.sync_api import Dialog, Error, Request, Route, ViewportSize

from dicespec.drivers.page.browser import Chromium
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.site import file_within
from dicespec.settings import Settings
from dicespec.support import limits
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge, FaultKind, NotObserved, TargetFault

VIEWPORT = ViewportSize(width=1100, height=900)
# Long enough for a die to stop rolling, and shorter than the pause before a game restarts itself.
SETTLE_MS = 4000
AGENT_PARTS = ("clock", "side_effects", "snapshot", "names", "drawings", "layout", "calls")
# A renderer grows by a megabyte or two with each load, so it is replaced from time to time.
LOADS_A_CONTEXT = 50
NAVIGATION_RETRIES = 40
MOST_NAMES = 400
_LEFT_MID_CALL = ("navigated or closed", "context was destroyed", "Cannot find")
_STACK_FRAME = re.compile(r"(?m)^ +at .*?/([^/?#\s]{0,80})(?:[?#]\S*)?:(\d+):\d+\)?$")

Result = TypeVar("Result")


@cache
def _agent_source() -> str:
    folder = Path(__file__).with_name("agent")
    body = "\n".join((folder / f"{part}.js").read_text("utf-8") for part in AGENT_PARTS)
    return f"(() => {{ if (window !== top) return;\n{body}\n}})();"


class Tab:
    def __init__(
        self,
        chromium: Chromium,
        url: str,
        settings: Settings,
        selectors: Mapping[str, str],
        **context_options: Any,
    ) -> None:
        self.url = url
        self.requests: list[str] = []  # since the last fresh load, the page itself aside
        self.scripts: list[str] = []  # those of the requests that were for scripts
        self.file: Path | None = None  # None for a URL target
        self.errors: list[str] = []
        self.errors_at_load = 0  # how many of them came before any input
        self.log: list[str] = []
        self.on_arrival: Callable[[Tab], object] = lambda tab: None
        self.view = View({"tree": ["body", 1, {}]})
        self.is_open = False
        self._chromium = chromium
        self._settings = settings
        self._selectors = dict(selectors)
        self._options = context_options
        self._width = VIEWPORT["width"]
        self._unfolds = True
        self._names: dict[str, str] = {}
        self._loaded = False
        self._is_drawn = True
        self._needs_frames = False
        self._loads = itertools.count(1)
        self._points: dict[int, list[float] | None] = {}

    def in_own_context(self, url: str | None = None, **context_options: Any) -> "Tab":
        """The same page in a browser context of its own. The caller closes it."""
        arguments = (self._chromium, url or self.url, self._settings, self._selectors)
        other = Tab(*arguments, **context_options)
        other.on_arrival = self.on_arrival
        return other

    def load(self, *, width: int = VIEWPORT["width"], unfolds: bool = True) -> View:
        """The page as on a first visit. Unfolding shows every details element and tab panel."""
        self.visit(width)
        self._unfolds = unfolds
        return self._arrive()

    def visit(self, width: int = VIEWPORT["width"]) -> None:
        if next(self._loads) % LOADS_A_CONTEXT == 0:
            self.close()
        if not self.is_open:
            self._open()
        elif self._loaded and self.call(("retire",)):
            parts = urlsplit(self.url)
            origin = {"origin": f"{parts.scheme}://{parts.netloc}", "storageTypes": "all"}
            self._guard(lambda: self._session.send("Storage.clearDataForOrigin", origin), "load")
        if "#" in self.url:
            # Going to the same fragment again would not load anything.
            self._guard(lambda: self.page.goto("about:blank"), "load")
        self._loaded = False
        if width != self._width:
            self._width = width
            self.draw()
            self._guard(lambda: self.page.set_viewport_size({**VIEWPORT, "width": width}), "load")
        self.draw(self._needs_frames or width != VIEWPORT["width"])
        self.requests, self.scripts, self.errors, self.log = [], [], [], []
        response = self._guard(lambda: self.page.goto(self.url), "load")
        if response and not response.ok:
            raise TargetFault(f"the page's address answered with HTTP status {response.status}")
        self._loaded = True

    def reload(self) -> View:
        self._guard(self.page.reload, "load")
        return self._arrive()

    def leave_and_return(self) -> View:
        """Back and forward, as the browser's own buttons do it: from its cache where it can."""
        self._guard(lambda: self.page.goto("data:text/html,elsewhere"), "load")
        self._guard(lambda: self.page.go_back(wait_until="commit"), "load")
        return self._arrive()

    def look(
        self, *before: tuple[Any, ...], wait_ms: int = SETTLE_MS, glimpse: bool = False
    ) -> View:
        """Makes these calls, lets the page's time pass, and reads the page."""
        seen = self.call(*before, ("look", wait_ms, glimpse))
        return self._start() if seen is None else self._take(seen)

    def click(self, node: Node, *before: tuple[Any, ...]) -> bool:
        """False if something else covers it."""
        aimed = None if before else self._points.get(node.index)
        point = aimed or self.call(*before, ("aim", node.index))
        if point:
            self.input(lambda: self.page.mouse.click(*point), "a click")
        return bool(point)

    def type_into(self, field: Node, text: str, *before: tuple[Any, ...]) -> None:
        if not self.call(*before, ("focus", field.index)):
            raise NotObserved("a field would not take the focus")
        if not text:
            self.press("Backspace")
        elif len(text) == 1 and text.isdigit():
            self.input(lambda: self.page.keyboard.type(text), "typing")
        else:
            self.input(lambda: self.page.keyboard.insert_text(text), "typing")

    def press(self, key: str) -> None:
        self.input(lambda: self.page.keyboard.press(key), f"the {key} key")

    def touch(self, points: list[dict[str, float]]) -> None:
        """Puts a finger down at this point, or lifts it if there is none."""
        event = {"type": "touchStart" if points else "touchEnd", "touchPoints": points}
        self._session.send("Input.dispatchTouchEvent", event)

    def visible_text(self) -> str:
        """For a tab with scripts off, where the driver's own side cannot run."""
        return self._guard(lambda: self.page.locator(":root").inner_text(), "load")

    def input(self, action: Callable[[], Result], what: str) -> Result:
        self._last_input = what
        return self._guard(action, what)

    def call(self, *batch: tuple[Any, ...]) -> Any:
        """Calls the page's side of the driver. None if the page left in the meantime."""
        expression = f"window.__dicespec?.(...{json.dumps([self._is_drawn, *batch])})"
        request = {"expression": expression, "awaitPromise": True, "returnByValue": True}

        def send() -> Any:
            try:
                reply = self._session.send("Runtime.evaluate", request)
            except Error as error:
                if any(sign in error.message for sign in _LEFT_MID_CALL):
                    return None
                raise
            if "exceptionDetails" in reply:
                cause = reply["result"].get("description", "").partition("\n")[0]
                raise NotObserved(f"the page could not be read: {clip(cause)}")
            return json.loads(reply["result"].get("value", "null"))

        answer = self._guard(send, "load" if batch[0][0] == "start" else self._last_input)
        if answer != "needs frames" or self._is_drawn:
            return answer
        self._needs_frames = True
        self.draw()
        return self.call(batch[-1])

    def draw(self, is_drawn: bool = True) -> None:
        """Nobody is watching, so the window is minimized unless frames or pixels are needed."""

        def set_state() -> None:
            window = self._session.send("Browser.getWindowForTarget")
            bounds = {"windowState": "normal" if is_drawn else "minimized"}
            self._session.send("Browser.setWindowBounds", {**window, "bounds": bounds})

        if is_drawn != self._is_drawn:
            self._guard(set_state, "load")
            self._is_drawn = is_drawn

    def screenshot(self, **options: Any) -> bytes:
        self.draw()
        return self._guard(lambda: self.page.screenshot(**options), "a screenshot")

    def close(self) -> None:
        if self.is_open:
            with contextlib.suppress(TargetFault):
                self._guard(self.page.context.close, "closing")
            self.is_open = False

    def _open(self) -> None:
        browser = self._chromium.running()

        def open_page() -> None:
            options = {"service_workers": "block", "accept_downloads": False, **self._options}
            context = browser.new_context(viewport=VIEWPORT, locale="en-US", **options)
            context.set_default_timeout(0)  # The watchdog keeps time.
            context.add_init_script(_agent_source())
            if self.url.startswith("file:"):
                context.route("**/*", self._keep_to_folder)
            context.on("request", self._note_request)
            context.on("dialog", self._answer)
            self.page = context.new_page()
            self.page.on("websocket", lambda socket: self._note_address(socket.url))
            self.page.on("pageerror", lambda error: self._note_error(error))
            self._session = context.new_cdp_session(self.page)

        self._guard(open_page, "load")
        self.is_open, self._loaded, self._width = True, False, VIEWPORT["width"]
        self._is_drawn, self._last_input = True, "load"

    def _arrive(self) -> View:
        self._start()
        self.errors_at_load = len(self.errors)
        self.on_arrival(self)
        return self.view

    def _start(self) -> View:
        names = list(self._names.items())[-MOST_NAMES:]
        for _ in range(NAVIGATION_RETRIES):
            seen = self.call(("start", self._selectors, names, self._unfolds, SETTLE_MS))
            if seen is not None and not seen["isLeaving"]:
                return self._take(seen)
            self._guard(lambda: self.page.wait_for_timeout(50), "load")
        raise TargetFault("the page keeps leaving or reloading itself")

    def _take(self, seen: dict[str, Any]) -> View:
        view = self.view = View(seen, self._selectors)
        self._points = dict(seen["points"])
        self._names.update(seen["names"])
        for kind, text in view.events:
            if kind == "request":
                self._note_address(text)
            elif kind != "random":
                self._note(f"{kind}: {text}")
        if seen["isLeaving"]:
            self._start().events[:0] = view.events
        return self.view

    def _guard(self, action: Callable[[], Result], what: str) -> Result:
        self._points = {}  # Anything at all may move a button.
        settings = self._settings
        slow = what in ("load", "a screenshot")
        seconds = max(settings.timeout, min(settings.start_timeout, 15) * slow)
        try:
            with self._chromium.within(seconds):
                return action()
        except CannotJudge:
            raise
        except Error as error:
            self.is_open = False
            self._chromium.kill()
            if self._chromium.overdue:
                cause = f"the page hung: no response within {seconds:g} s of {what} (a loop?)"
                raise TargetFault(cause, FaultKind.TIMED_OUT, self.log) from None
            cause = clip(error.message.splitlines()[0], 200)
            raise TargetFault(f"the page failed during {what}: {cause}", log=self.log) from None

    def _keep_to_folder(self, route: Route) -> None:
        page = Path(url2pathname(urlsplit(self.url).path))
        wanted = urlsplit(route.request.url)
        path = Path(url2pathname(wanted.path))
        if wanted.scheme == "file" and (path == page or file_within(page.parent, path)):
            route.continue_()
        else:
            route.abort()

    def _answer(self, dialog: Dialog) -> None:
        # Only a frame's dialogs get here; the page's own are answered on its side.
        self._note(f"{dialog.type}: {dialog.message}")
        with contextlib.suppress(Error):
            dialog.accept()

    def _note_request(self, request: Request) -> None:
        is_own = urlsplit(request.url)[:2] == urlsplit(self.url)[:2] and request.method == "GET"
        is_the_page = is_own and request.is_navigation_request() and not request.frame.parent_frame
        is_favicon = request.resource_type == "other" and "icon" in request.url
        if not (is_the_page or is_favicon):
            self._note_address(request.url)
        if request.resource_type == "script" and request.url in self.requests:
            self.scripts.append(request.url)

    def _note_address(self, address: str) -> None:
        harmless = address.startswith(("data:", "blob:", "about:")) or "/favicon.ico" in address
        if not harmless and len(self.requests) < 100:
            self.requests.append(clip(address, 200))
            self._note(f"request: {address}")

    def _note_error(self, error: Error) -> None:
        if len(self.errors) < limits.LOG_LINES:
            frame = _STACK_FRAME.search(error.stack or "")
            where = f" (line {frame[2]} of {unquote(frame[1]) or 'the page'})" if frame else ""
            self.errors.append(clip(f"{error.name or 'Error'}: {error.message}", 200) + where)
            self._note(f"script error: {self.errors[-1]}")

    def _note(self, line: str) -> None:
        self.log = [*self.log[1 - limits.LOG_LINES :], clip(line, 300)]
