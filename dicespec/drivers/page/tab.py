"""One page under test: loading it afresh, real input, and looking at the result."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from dicespec.drivers.page.browser import Chromium
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.journal import Journal
from dicespec.drivers.page.page_log import PageLog
from dicespec.drivers.page.window import VIEWPORT, Visit, Window
from dicespec.support.limits import Timeouts
from dicespec.verdicts import NotObserved, TargetFault

MOST_NAVIGATIONS = 10
REAL_TIME_LOOKS = 250  # in one run; each takes a second or more
KEPT_VIEWS = 200  # Checks that share play see the same page, and need not read it anew.

Call = tuple[Any, ...]  # the name of a function in agent/calls.js, and its arguments


class Pace(NamedTuple):
    """How long an action is given to show its result."""

    wait_ms: int
    in_real_time: bool = False


# Long enough for a die to stop rolling, and shorter than the pause before a game restarts itself.
USUAL = Pace(4000)
PATIENT = Pace(20_000)
REAL_TIME = Pace(4000, in_real_time=True)


class Look(NamedTuple):
    view: View
    points: dict[int, list[float] | None]  # where to click its buttons
    destination: str | None  # if the page is leaving
    is_restored: bool


class Tab:
    def __init__(self, chromium: Chromium, visit: Visit, settings: Timeouts) -> None:
        self.url = visit.url
        self.file: Path | None = None  # None for a URL target
        self.errors_at_load = 0  # how many of the log's errors came before any input
        self.view = View({"tree": ["body", 1, {}]})
        self.pace = USUAL
        self.has_touch = False  # from the next load on
        self.needs_touch = False  # from the next try at the check on
        self.was_busy = False  # since it was last cleared, a look left a timer or an animation
        self.was_timed = False  # and something was done whose timing is the point
        self.was_restored = False
        self._made_from = (chromium, visit, settings)
        self._window = Window(chromium, visit, settings)
        self.journal = Journal(self._window)
        self._unfolds = True
        self._points: dict[int, list[float] | None] = {}
        self._real_time_looks = 0
        self._last: View | None = None  # the next look says only how it differs from this
        self._recall = lru_cache(KEPT_VIEWS)(self._parse)

    @property
    def log(self) -> PageLog:
        return self.journal.log

    def in_own_context(self, url: str | None = None, **options: Any) -> "Tab":
        """The same page in a browser context of its own. The caller closes it."""
        chromium, visit, settings = self._made_from
        other = Tab(chromium, replace(visit, url=url or self.url, **options), settings)
        other.pace = self.pace
        return other

    def load(self, *, width: int = VIEWPORT["width"], unfolds: bool = True) -> View:
        """The page as on a first visit. Unfolding shows every details element and tab panel."""
        self.visit(width)
        self._unfolds = unfolds
        return self._arrive()

    def visit(self, width: int = VIEWPORT["width"]) -> None:
        self._spend_real_time(0)
        self.send("visit", width, self.pace.in_real_time, self.has_touch)

    def reload(self) -> View:
        self.send("reload")
        return self._arrive()

    def leave_and_return(self) -> View:
        """Back and forward, as the browser's own buttons do it: from its cache where it can."""
        self.was_restored = False
        self.send("leave_and_return", shared=False)
        return self._arrive()

    def look(self, *before: Call, wait_ms: int | None = None, glimpse: bool = False) -> View:
        """Makes these calls, lets the page's time pass, and reads the page."""
        self._spend_real_time(1)
        look = ("look", self.pace.wait_ms if wait_ms is None else wait_ms, glimpse)
        seen = self._read(self.send("call", json.dumps([*before, look])))
        self.was_busy |= bool(seen and seen.view.is_busy and wait_ms is None)
        return self._settle(seen)

    @contextmanager
    def looking_ahead(self) -> Iterator[None]:
        """Whatever is done in the block is as if it had not been."""
        before = self.journal.now, self.view, self._last, self._points
        try:
            yield
        finally:
            self.journal.now, self.view, self._last, self._points = before

    def can_click(self, node: Node) -> bool:
        return bool(self._points.get(node.index) or self.call(("aim", node.index)))

    def click(self, node: Node, *before: Call) -> bool:
        """False if something else covers it."""
        aimed = None if before else self._points.get(node.index)
        point = aimed or self.call(*before, ("aim", node.index))
        if point:
            self.send("mouse", "click", *point)
        return bool(point)

    def type_into(self, field: Node, text: str, *before: Call) -> None:
        if not self.call(*before, ("focus", field.index)):
            raise NotObserved("a field would not take the focus")
        if not text:
            self.press("Backspace")
        else:
            self.send(
                "keyboard", "type" if len(text) == 1 and text.isdigit() else "insert_text", text
            )

    def press(self, key: str) -> None:
        self.send("keyboard", "press", key)

    def call(self, *batch: Call, shared: bool = True) -> Any:
        """Calls the page's side of the driver. None if the page left in the meantime."""
        return json.loads(self.send("call", json.dumps(batch), shared=shared))

    def screenshot(self, **options: Any) -> bytes:
        return bytes(self.send("screenshot", json.dumps(options), shared=False))

    def send(self, *operation: Any, shared: bool = True) -> Any:
        """Calls a method of the window. What is not `shared` is always done for real."""
        self._points = {}  # Anything at all may move a button.
        return self.journal.do(operation, shared=shared)

    def close(self) -> None:
        self._window.close()

    def _spend_real_time(self, looks: int) -> None:
        if self.pace.in_real_time:
            self._real_time_looks += looks
            if self._real_time_looks > REAL_TIME_LOOKS:
                raise NotObserved(
                    "the page can be followed only in real time, and the limit of "
                    f"{REAL_TIME_LOOKS} such looks was reached; --only can narrow a run"
                )

    def _arrive(self) -> View:
        self._settle(self._start())
        self.errors_at_load = len(self.log.errors)
        return self.view

    def _start(self) -> Look | None:
        self._last = None
        return self._read(self.send("start", self._unfolds, self.pace.wait_ms))

    def _read(self, answer: str) -> Look | None:
        seen = self._recall(answer, self._last)
        self._last = seen.view if seen else self._last
        return seen

    def _parse(self, answer: str, earlier: View | None) -> Look | None:
        if not (seen := json.loads(answer)):
            return None
        view = View(seen, self._made_from[1].selectors, earlier)
        return Look(view, dict(seen["points"]), seen["destination"], seen["isRestored"])

    def _settle(self, seen: Look | None) -> View:
        """Follows the page wherever it goes, and keeps what it said on the way."""
        events = []
        for _ in range(MOST_NAVIGATIONS):
            if seen is None:
                self.send("pause", shared=False)
            else:
                events += seen.view.events
                self.was_restored |= seen.is_restored
                if not seen.destination:
                    self.view = seen.view.telling(events, seen.view.glimpses)
                    self._points = seen.points
                    return self.view
                self.send("follow", seen.destination)
            seen = self._start()
        raise TargetFault("the page keeps leaving or reloading itself")
