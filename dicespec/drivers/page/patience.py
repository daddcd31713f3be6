"""Before a page is failed for a value that may only be late, it is given more time."""

import contextlib
import re
from collections.abc import Callable, Iterator

from dicespec.drivers.page.discovery import Discovery
from dicespec.drivers.page.tab import PATIENT, REAL_TIME, USUAL, Pace, Tab
from dicespec.verdicts import CannotJudge, NotObserved, TargetFault

LINGER_MS = 900
# Real time is spent on this many failures, and on the rest only if it has cleared one.
FAILURES_IN_REAL_TIME = 2
_TIME_OF_DAY = re.compile(r"\d+:\d\d[\d:.]*\s?(?i:[ap]m)?")


class Patience:
    def __init__(self, tab: Tab) -> None:
        self.was_needed = False
        self._tab = tab
        self._failures = 0

    def discover(self, discover: Callable[[], Discovery]) -> Discovery:
        """At the usual pace, unless a slower one shows something else that reads better."""
        tab, found = self._tab, discover()
        if found.is_on_course or found.fault:
            return found
        usual = self._brief_play(found, USUAL)
        for pace in (PATIENT, REAL_TIME):
            if self._brief_play(found, pace) in (usual, None):
                continue
            with contextlib.suppress(CannotJudge, NotObserved, TargetFault), self._at(pace):
                slower = discover()
                if slower.is_on_course or (found.unreadable and not slower.unreadable):
                    self.was_needed, found = True, slower
                    break
        else:
            return found
        tab.pace = pace
        return found

    def try_slower(self, is_cleared: Callable[[], bool]) -> None:
        """Calls it at each pace at which the check that has just failed deserves another try."""
        tab = self._tab
        if tab.was_timed or tab.pace.in_real_time:
            return
        self._failures += 1
        affords_real_time = self.was_needed or self._failures <= FAILURES_IN_REAL_TIME
        try:
            cause = tab.call(
                ("linger", LINGER_MS * affords_real_time, PATIENT.wait_ms), shared=False
            )
        except (NotObserved, TargetFault):
            return
        paces = [PATIENT] * (tab.pace == USUAL and (cause == "the clock" or tab.was_busy))
        for pace in paces + [REAL_TIME] * bool(cause and affords_real_time):
            with self._at(pace):
                if is_cleared():
                    self.was_needed = True
                    return

    def _brief_play(self, discovery: Discovery, pace: Pace) -> list[str] | None:
        with contextlib.suppress(NotObserved, TargetFault), self._at(pace):
            return [_TIME_OF_DAY.sub("", view.root.text) for view in discovery.play_briefly()]
        return None

    @contextlib.contextmanager
    def _at(self, pace: Pace) -> Iterator[None]:
        earlier, self._tab.pace = self._tab.pace, pace
        try:
            yield
        finally:
            self._tab.pace = earlier
