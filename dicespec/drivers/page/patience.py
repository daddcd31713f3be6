"""Before a page is failed for a value that may only be late, it is given more time."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import islice

from dicespec.drivers.page.discovery import Discovery
from dicespec.drivers.page.tab import PATIENT, REAL_TIME, USUAL, Pace, Tab
from dicespec.verdicts import CannotJudge, NotObserved, TargetFault

# Real time is spent on this many failures, and on the rest only if it has cleared one.
FAILURES_IN_REAL_TIME = 2


class Patience:
    def __init__(self, tab: Tab, note: Callable[[str], None]) -> None:
        self._tab, self._note, self._failures, self.was_needed = tab, note, 0, False

    def discover(self, discover: Callable[[], Discovery]) -> Discovery:
        """At the usual pace, unless a slower one shows something else that reads better."""
        found = discover()

        def reads_better() -> bool:
            nonlocal found
            with suppress(CannotJudge):
                slower = discover()
                if slower.is_on_course or (found.obstacle and not slower.obstacle):
                    found = slower
                    return True
            return False

        if not (found.is_on_course or found.fault) and self._is_late(found):
            self._tab.pace = self._first_that(reads_better, (PATIENT, REAL_TIME)) or USUAL
        return found

    def try_slower(self, is_cleared: Callable[[], bool]) -> None:
        """Calls it at each pace at which the check that has just failed deserves another try."""
        tab = self._tab
        if not (tab.was_timed or tab.pace.in_real_time):
            self._failures += 1
            paces = [PATIENT] * (tab.pace == USUAL and tab.was_busy)
            with suppress(NotObserved, TargetFault):
                if self.was_needed or self._failures <= FAILURES_IN_REAL_TIME:
                    paces += [REAL_TIME] * tab.goes_on(wait_ms=0)
            self._first_that(is_cleared, paces)

    def _first_that(self, helps: Callable[[], bool], paces: Sequence[Pace]) -> Pace | None:
        earlier = self._tab.pace
        try:
            for self._tab.pace in paces:
                if helps():
                    self.was_needed = True
                    self._note("The page is slow to show some results, and was given more time.")
                    return self._tab.pace
            return None
        finally:
            self._tab.pace = earlier

    def _is_late(self, discovery: Discovery) -> bool:
        """Whether a first action goes on changing the page, as its load does not."""
        with suppress(NotObserved, TargetFault):
            list(islice(next(discovery.games()), 2))
            if self._tab.goes_on(PATIENT.wait_ms):
                discovery.entrance.fresh()
                return bool(discovery.obstacle) or not self._tab.goes_on(PATIENT.wait_ms)
        return False
