"""All that was done to a page since each load, with its answers, as a tree.

The page's clock and random numbers are ours, so the same input after a fresh load gives the same
answers. Play that another check has made is therefore not made again, and a lost browser is
brought back to where it was. A page that is ever seen to answer differently shares nothing more.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from dicespec.drivers.page.page_log import PageLog
from dicespec.drivers.page.window import BrowserLost, Operation, Window
from dicespec.verdicts import StartAgain, TargetFault

BROWSER_TRIES = 4
# Of answers kept, in characters. Past it, new play is still made and can still be recovered.
MOST_KEPT = 64_000_000


@dataclass(eq=False)
class Moment:
    before: "Moment | None"
    operation: Operation
    answer: Any = None
    log: PageLog = field(default_factory=PageLog)
    fault: TargetFault | None = None
    is_kept: bool = True
    following: dict[Operation, "Moment"] = field(default_factory=dict)


class Journal:
    def __init__(self, window: Window) -> None:
        self.shares = False
        self.has_shared = False  # since it was last cleared, an answer came from earlier play
        self._window = window
        self._is_repeatable = True
        self._root = self.now = Moment(None, ())
        self._live: Moment | None = None  # where the window really stands
        self._kept = 0

    @property
    def log(self) -> PageLog:
        return self.now.log

    @property
    def has_a_page(self) -> bool:
        """It has none after a hang or a crash."""
        return self._live is not None

    def do(self, operation: Operation, *, shared: bool = True) -> Any:
        if operation[0] == "visit":
            self.now = self._root
        known = self.now.following.get(operation) if shared else None
        if known and known.fault:
            self._live = None
            raise replace(known.fault)
        if known and self.shares and self._is_repeatable:
            self.now, self.has_shared = known, True
            return known.answer
        moment = Moment(self.now, operation, is_kept=shared and self.now.is_kept)
        try:
            moment.answer, moment.log = self._perform(operation), self._window.log
        except TargetFault as fault:
            moment.fault = fault
            self._keep(moment)
            raise
        if known and known.answer == moment.answer:
            known.log, moment = moment.log, known
        else:
            self._is_repeatable &= known is None
            self._keep(moment)
        self.now = self._live = moment
        return moment.answer

    def _keep(self, moment: Moment) -> None:
        moment.is_kept &= self._is_repeatable and self._kept < MOST_KEPT
        if moment.is_kept:
            self._kept += len(moment.answer or "")
            self.now.following[moment.operation] = moment

    def _perform(self, operation: Operation) -> Any:
        """A hang or a crash is the page's only if it comes again in a new browser."""
        faults = losses = 0
        while True:
            try:
                self._catch_up()
                self._live = None
                return self._window.perform(operation)
            except TargetFault:
                if (faults := faults + 1) == 2:
                    raise
            except BrowserLost:
                if (losses := losses + 1) == BROWSER_TRIES:
                    raise

    def _catch_up(self) -> None:
        missed, moment = [], self.now
        while moment.before and moment is not self._live:
            missed.append(moment)
            moment = moment.before
        self._live = None
        for moment in reversed(missed):
            answer = self._window.perform(moment.operation)
            if not isinstance(answer, str) or answer == moment.answer:
                continue
            self._window.perform(("call", '[["forget"]]'))  # The next look must be whole.
            if moment.is_kept and self._is_repeatable:
                self._is_repeatable = False
                if self.has_shared:
                    raise StartAgain
