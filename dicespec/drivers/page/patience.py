"""Before a page is failed for a value that may only be late, it is given more time."""

import contextlib
from collections.abc import Callable, Iterator

from dicespec.drivers.page.discovery import Discovery
from dicespec.drivers.page.tab import PATIENT, REAL_TIME, USUAL, Pace, Tab
from dicespec.verdicts import CannotJudge, NotObserved, TargetFault

# Real time is spent on this many failures, and on the rest only if it has cleared one.
FAILURES_IN_REAL_TIME = 2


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
        for pace in (PATIENT, REAL_TIME) if self._is_late(found) else ():
            with contextlib.suppress(CannotJudge, NotObserved, TargetFault), self._at(pace):
                slower = discover()
                if slower.is_on_course or (found.unreadable and not slower.unreadable):
                    self.was_needed, found = True, slower
            if self.was_needed:
                tab.pace = pace
                break
        return found

    def try_slower(self, is_cleared: Callable[[], bool]) -> None:
        """Calls it at each pace at which the check that has just failed deserves another try."""
        tab = self._tab
        if tab.was_timed or tab.pace.in_real_time:
            return
        self._failures += 1
        paces = [PATIENT] * (tab.pace == USUAL and tab.was_busy)
        with contextlib.suppress(NotObserved, TargetFault):
            if self.was_needed or self._failures <= FAILURES_IN_REAL_TIME:
                paces += [REAL_TIME] * tab.goes_on(wait_ms=0)
        for pace in paces:
            with self._at(pace):
                if is_cleared():
                    self.was_needed = True
                    return

    def _is_late(self, discovery: Discovery) -> bool:
        """Whether a first action goes on changing the page, as its load does not."""
        with contextlib.suppress(NotObserved, TargetFault):
            discovery.act_once()
            if self._tab.goes_on(PATIENT.wait_ms):
                discovery.entrance.fresh()
                return bool(discovery.unreadable) or not self._tab.goes_on(PATIENT.wait_ms)
        return False

    @contextlib.contextmanager
    def _at(self, pace: Pace) -> Iterator[None]:
        earlier, self._tab.pace = self._tab.pace, pace
        try:
            yield
        finally:
            self._tab.pace = earlier
