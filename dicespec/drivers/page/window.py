"""The browser's window on one page. It does what it is told at once, and remembers no play."""

import contextlib
import itertools
import json
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import urldefrag, urlsplit
from urllib.request import url2pathname

from playwright.sync_api import Dialog, Error, Request, Route, ViewportSize

from dicespec.drivers.page.browser import Chromium
from dicespec.drivers.page.page_files import file_within
from dicespec.drivers.page.page_log import PageLog
from dicespec.settings import Settings
from dicespec.support import limits
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge, FaultKind, NotObserved, TargetFault

VIEWPORT = ViewportSize(width=1100, height=900)
AGENT_PARTS = ("side_effects", "snapshot", "names", "drawings", "layout", "calls")
# A renderer grows by a megabyte or two with each load, so it is replaced from time to time.
LOADS_A_CONTEXT = 50
MOST_NAMES = 400
LOADING = frozenset({"visit", "reload", "follow", "leave_and_return", "start", "visible_text"})
_LEFT_MID_CALL = ("navigated or closed", "context was destroyed", "Cannot find")

Operation = tuple[Any, ...]  # the name of a Window's method, and its arguments


class BrowserLost(CannotJudge):
    """The browser went away, which is no fault of the page's."""


class TooLarge(NotObserved):
    pass


@dataclass(frozen=True)
class Visit:
    """What is the same at every load."""

    url: str
    selectors: Mapping[str, str] = field(default_factory=dict)
    answers: tuple[str, ...] = ()  # for its prompts
    goal: int | None = None  # the answer to a prompt for the winning score
    libraries: Callable[[str], tuple[str, bytes] | None] | None = None  # answers other hosts
    options: Mapping[str, Any] = field(default_factory=dict)  # of the browser's context
    root: Path | None = None  # of the files that it may load; with none, its own folder


@cache
def _agent_source(*, in_real_time: bool) -> str:
    folder = Path(__file__).with_name("agent")
    parts = ("built_ins", "frames", "real_time" if in_real_time else "clock", *AGENT_PARTS)
    return "\n".join((folder / f"{part}.js").read_text("utf-8") for part in parts)


class Window:
    _has_agent: bool
    _has_touch: bool
    _is_drawn: bool
    _width: int

    def __init__(self, chromium: Chromium, visit: Visit, settings: Settings) -> None:
        self.log = PageLog()
        self._chromium = chromium
        self._visit = visit
        self._settings = settings
        self._is_open = False
        self._in_real_time = False
        self._needs_frames = False
        self._names: dict[str, str] = {}
        self._loads = itertools.count(1)
        self._last_input = "load"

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
        except Exception as error:
            if isinstance(error, Error) or self._chromium.has_lost_its_driver:
                raise self._explained(error, seconds) from None
            raise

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
            self._send("Storage.clearDataForOrigin", origin=origin, storageTypes="all")
        if "#" in url:
            self._page.goto("about:blank")  # Going to the same fragment would not load anything.
        if has_touch != self._has_touch:
            self._has_touch = has_touch
            self._send("Emulation.setTouchEmulationEnabled", enabled=has_touch)
        if width != self._width:
            self._width = width
            self.draw()
            self._page.set_viewport_size({**VIEWPORT, "width": width})
        self.draw(self._needs_frames or in_real_time or width != VIEWPORT["width"])
        self.log = PageLog()
        response = self._page.goto(url)
        self._has_agent = self._visit.options.get("java_script_enabled", True)
        if response and not response.ok:
            raise TargetFault(f"the page's address answered with HTTP status {response.status}")

    def reload(self) -> None:
        self._page.reload()

    def follow(self, url: str) -> None:
        if urldefrag(url).url == urldefrag(self._page.url).url:
            self._page.reload()
        else:
            self._page.goto(url)

    def leave_and_return(self) -> None:
        self._page.goto("data:text/html,elsewhere")
        self._page.go_back(wait_until="commit")

    def pause(self) -> None:
        self._page.wait_for_timeout(200)

    def start(self, unfolds: bool, wait_ms: int) -> str:
        names = list(self._names.items())[-MOST_NAMES:]
        return self._ask([("learnNames", names), ("start", unfolds, wait_ms)])

    def call(self, batch: str) -> str:
        return self._ask(json.loads(batch))

    def mouse(self, method: str, *point: float) -> None:
        self._last_input = "a click"
        getattr(self._page.mouse, method)(*point)

    def keyboard(self, method: str, text: str) -> None:
        self._last_input = "typing" if method in ("type", "insert_text") else f"the {text} key"
        getattr(self._page.keyboard, method)(text)

    def touch(self, *point: float) -> None:
        """Puts a finger down at this point, or lifts it if there is none."""
        self._last_input = "a tap"
        points = [{"x": point[0], "y": point[1]}] if point else []
        kind = "touchStart" if point else "touchEnd"
        self._send("Input.dispatchTouchEvent", type=kind, touchPoints=points)

    def visible_text(self) -> str:
        """For a window with scripts off, where the driver's own side cannot run."""
        return self._page.locator(":root").inner_text()

    def screenshot(self, options: str) -> bytes:
        self.draw()
        return self._page.screenshot(**json.loads(options))

    def draw(self, is_drawn: bool = True) -> None:
        """Nobody is watching, so the window is minimized unless frames or pixels are needed."""
        if is_drawn != self._is_drawn:
            bounds = {"windowState": "normal" if is_drawn else "minimized"}
            window = self._send("Browser.getWindowForTarget")
            self._send("Browser.setWindowBounds", windowId=window["windowId"], bounds=bounds)
            self._is_drawn = is_drawn

    def _send(self, method: str, **parameters: Any) -> dict[str, Any]:
        return self._session.send(method, parameters)

    def _ask(self, batch: list[Any]) -> str:
        """The last call's result, as JSON. It is null if the page left in the meantime."""
        expression = f"window.__dicespec?.(...{json.dumps([self._is_drawn, *batch])})"
        try:
            reply = self._send("Runtime.evaluate", expression=expression, awaitPromise=True)
        except Error as error:
            if any(sign in error.message for sign in _LEFT_MID_CALL):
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
                self.log = self.log.with_request(text)
            elif kind != "random":
                self.log = self.log.with_line(f"{kind}: {text}")
        if aside.get("obstacle") == "too large":
            raise TooLarge(
                f"the page shows more than the limit of {limits.PAGE_ELEMENTS:,} elements"
            )
        if aside.get("obstacle") == "needs frames":
            self._needs_frames |= batch[-1][0] != "linger"
            self.draw()
            return self._ask(batch[-1:])
        return answer

    def _open(self, in_real_time: bool) -> None:
        visit = self._visit
        options = {"service_workers": "block", "accept_downloads": False, **visit.options}
        context = self._chromium.running().new_context(viewport=VIEWPORT, locale="en-US", **options)
        context.set_default_timeout(0)  # The watchdog keeps time.
        config = {
            "selectors": visit.selectors,
            "answers": visit.answers,
            "goal": visit.goal,
            "mostElements": limits.PAGE_ELEMENTS,
        }
        agent = _agent_source(in_real_time=in_real_time)
        context.add_init_script(
            f"((config) => {{ if (window !== top) return;\n{agent}\n}})({json.dumps(config)});"
        )
        if visit.url.startswith("file:"):
            context.route("**/*", self._keep_to_folder)
        elif visit.libraries:
            own = re.escape("{}://{}/".format(*urlsplit(visit.url)))
            context.route(re.compile(f"^(?!{own})"), self._answer_from_a_copy)
        context.on("request", self._note_request)
        context.on("dialog", self._answer)
        self._page = context.new_page()
        self._page.on("websocket", lambda socket: self._note_socket(socket.url))
        self._page.on("pageerror", lambda error: self._note_error(error))
        self._session = context.new_cdp_session(self._page)
        self._is_open, self._in_real_time, self._has_agent = True, in_real_time, False
        self._is_drawn, self._has_touch, self._width = True, False, VIEWPORT["width"]

    def _close(self) -> None:
        if self._is_open:
            self._is_open = False
            self._page.context.close()

    def _explained(self, error: Exception, seconds: float) -> Exception:
        self._is_open = False
        self._chromium.kill()
        what, cause = self._last_input, clip(str(error).partition("\n")[0], 200)
        # A page's hang ends with its browser. A wait that outlasted that was the driver's.
        if self._chromium.overdue and not self._chromium.has_lost_its_driver:
            cause = f"the page hung: no response within {seconds:g} s of {what} (a loop?)"
            return TargetFault(cause, FaultKind.TIMED_OUT, self.log.lines)
        if "crash" in cause.lower() or "net::" in cause:
            return TargetFault(f"the page failed during {what}: {cause}", log=self.log.lines)
        return BrowserLost(f"the browser failed during {what}: {cause}")

    def _keep_to_folder(self, route: Route) -> None:
        page = Path(url2pathname(urlsplit(self._visit.url).path))
        wanted = urlsplit(route.request.url)
        path = Path(url2pathname(wanted.path))
        root = self._visit.root or page.parent
        if wanted.scheme == "file" and (path == page or file_within(root, path)):
            route.continue_()
        else:
            route.abort()

    def _answer_from_a_copy(self, route: Route) -> None:
        if found := self._visit.libraries and self._visit.libraries(route.request.url):
            headers = {"Content-Type": found[0], "Access-Control-Allow-Origin": "*"}
            route.fulfill(body=found[1], headers=headers)
        else:
            route.abort()

    def _answer(self, dialog: Dialog) -> None:
        # Only a frame's dialogs get here; the page's own are answered on its side.
        self.log = self.log.with_line(f"{dialog.type}: {dialog.message}")
        with contextlib.suppress(Error):
            dialog.accept()

    def _note_request(self, request: Request) -> None:
        is_own = urlsplit(request.url)[:2] == urlsplit(self._visit.url)[:2]
        is_the_page = is_own and request.is_navigation_request() and not request.frame.parent_frame
        is_favicon = request.resource_type == "other" and "icon" in request.url
        if not (is_the_page or is_favicon):
            self.log = self.log.with_request(
                request.url, is_script=request.resource_type == "script"
            )

    def _note_socket(self, address: str) -> None:
        self.log = self.log.with_request(address)

    def _note_error(self, error: Error) -> None:
        message = f"{error.name or 'Error'}: {error.message}"
        self.log = self.log.with_error(message, error.stack or "")
