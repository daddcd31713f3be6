"""One page under test: loading it afresh, real input, and looking at the result."""

import itertools
import json
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from dicespec.drivers.page.browser import Chromium
from dicespec.drivers.page.context import VIEWPORT
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.journal import Journal
from dicespec.drivers.page.page_log import PageLog
from dicespec.drivers.page.window import Visit, Window
from dicespec.support.limits import Timeouts
from dicespec.verdicts import NotObserved, TargetFault

MOST_NAVIGATIONS = 10
REAL_TIME_LOOKS = 250  # in one run; each takes a second or more
STILL_SECONDS, MOST_REAL_PAUSES = 0.9, 4
KEPT_VIEWS = 200  # Checks that share play see the same page, and need not read it anew.

Call = tuple[Any, ...]  # the name of a function in agent/calls.js, and its arguments


class Pace(NamedTuple):
    """How long an action is given to show its result."""

    wait_ms: int
    in_real_time: bool = False  # it is also waited for until the page has been still for a while


# Long enough for a die to stop rolling, and shorter than the pause before a game restarts itself.
USUAL = Pace(4000)
PATIENT = Pace(20_000)
REAL_TIME = Pace(4000, in_real_time=True)


class Tab:
    def __init__(self, chromium: Chromium, visit: Visit, settings: Timeouts) -> None:
        self.url = visit.url
        self.file: Path | None = None  # None for a URL target
        self.errors_at_load = 0  # how many of the log's errors came before any input
        self.view = View({"tree": ["body", "{}", 1]}, {}, None)
        self.pace = USUAL
        self.has_touch = False  # from the next load on
        self.needs_touch = False  # from the next try at the check on
        self.was_busy = False  # since it was last cleared, a look left a timer or an animation
        self.was_timed = False  # and something was done whose timing is the point
        self.was_restored = False
        self._made_from = (chromium, visit, settings)
        self._window = Window(chromium, visit, settings)
        self.journal = Journal(self._window)
        self._start = ""  # the call that first reads a new document
        self._points: dict[int, list[float] | None] = {}
        self._real_time_looks = itertools.count()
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
        self._start, self._last = json.dumps([("start", unfolds, self.pace.wait_ms)]), None
        return self._arrive(self.send("visit", self._start, width, self.has_touch))

    def text_without_scripts(self) -> str:
        with closing(self.in_own_context(java_script_enabled=False)) as tab:
            tab.send("visit", "[]", VIEWPORT["width"], False)
            return str(tab.send("visible_text"))

    def reload(self) -> View:
        self.send("reload")
        return self._arrive(self._begin())

    def leave_and_return(self) -> View:
        """Back and forward, as the browser's own buttons do it: from its cache where it can."""
        self.was_restored = False
        self.send("leave_and_return", shared=False)
        return self._arrive(self._begin())

    def look(self, *before: Call, wait_ms: int | None = None, glimpse: bool = False) -> View:
        """Makes these calls, lets the page's time pass, and reads the page."""
        look = ("look", self.pace.wait_ms if wait_ms is None else wait_ms, glimpse)
        self._settle(self.send("call", json.dumps([*before, look])))
        self.was_busy |= self.view.is_busy and wait_ms is None
        for _ in range(MOST_REAL_PAUSES * (self.pace.in_real_time and wait_ms is None)):
            if not self.goes_on(self.pace.wait_ms):
                break
        return self.view

    def goes_on(self, wait_ms: int) -> bool:
        """Whether the page changes if it is left alone. A worker, for one, keeps the real time."""
        if next(self._real_time_looks) >= REAL_TIME_LOOKS:
            raise NotObserved(
                "the page can be followed only in real time, and the limit of "
                f"{REAL_TIME_LOOKS} such looks was reached; --only can narrow a run"
            )
        before = self.view
        self.send("draw")
        self.send("pause", STILL_SECONDS)
        after = self.look(wait_ms=wait_ms)
        after.events[:0], after.glimpses[:0] = before.events, before.glimpses
        return after.root.element.signature != before.root.element.signature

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
        return self._click_at(aimed or self.call(*before, ("aim", node.index)))

    def click_if_ready(self, node: Node, held: Mapping[Node, object]) -> bool:
        """With no look since the typing: only if each field holds this text, or has this choice."""
        due = [(field.index, value) for field, value in held.items()]
        is_plain = self.pace == USUAL and not node.get("disabled")
        return is_plain and self._click_at(
            self.call(("aimIfReady", node.index, due, USUAL.wait_ms))
        )

    def type_into(self, field: Node, text: str, *before: Call) -> None:
        if not self.call(*before, ("focus", field.index)):
            raise NotObserved("a field would not take the focus")
        self.send("input", "typing", text)

    def press(self, key: str) -> None:
        self.send("input", "a key", key, "down", "up")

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

    def _click_at(self, point: list[float] | None) -> bool:
        if point:
            self.send("input", "a click", *point, "down", "up")
        return bool(point)

    def _arrive(self, answer: str) -> View:
        self._settle(answer)
        self.errors_at_load = len(self.log.errors)
        self._points = {}  # The look may have been taken a while ago, and a font have come since.
        return self.view

    def _begin(self) -> str:
        self._last = None
        return str(self.send("start", self._start))

    def _parse(self, answer: str, earlier: View | None) -> tuple[Any, View | None]:
        seen = json.loads(answer)
        return seen, seen and View(seen, self._made_from[1].selectors, earlier)

    def _settle(self, answer: str) -> None:
        """Follows the page wherever it goes, and keeps what it said on the way."""
        events = []
        for _ in range(MOST_NAVIGATIONS):
            seen, self._last = self._recall(answer, self._last)
            if self._last is None:
                self.send("pause", 0.2, shared=False)
            else:
                events += self._last.events
                self.was_restored |= seen["isRestored"]
                if not seen["destination"]:
                    self.view = self._last.telling(events, self._last.glimpses)
                    self._points = dict(seen["points"])
                    return
                self.send("follow", seen["destination"])
            answer = self._begin()
        raise TargetFault("the page keeps leaving or reloading itself")
