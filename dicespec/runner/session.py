"""Turns the way in which each check ended into its verdict."""

import contextlib
import re
import time
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from dicespec.check_run import AnyRun, CheckRun
from dicespec.drivers import Implementation
from dicespec.report.model import CheckResult, Status
from dicespec.settings import Settings
from dicespec.spec.catalogue import Check, Step
from dicespec.spec.mistakes import SuiteMistake, mistake_in
from dicespec.support import limits
from dicespec.support.text import clip, shown
from dicespec.targets import Target, is_url
from dicespec.verdicts import (
    CannotJudge,
    Difference,
    Doubt,
    Moot,
    NotObserved,
    RuleBroken,
    StartAgain,
    TargetFault,
)

TRACE_KEPT = 200
MOST_DOUBTS = 20
NOT_A_PAGE = "this rule is about a page in a browser, and the target is an engine"
DEV_CLIENT = re.compile(r"@vite/client|webpack|sockjs|live-?reload|browser-sync|\bhmr\b|\bws://")
JUDGE_THE_BUILD = "a dev server seems to add its own client to the page, so judge the build"


def result_for(check: Check, status: Status, reason: str = "", moot: bool = False) -> CheckResult:
    rule = check.rule
    return CheckResult(
        check.id, rule.game, rule.id, rule.layer, check.title, status, reason, moot=moot
    )


def _plain(doubt: Doubt) -> Doubt:
    """Short, and with only values that JSON has."""
    expected, seen = (
        value if value is None or isinstance(value, int) else clip(shown(value))
        for value in (doubt.expected, doubt.seen)
    )
    return Doubt(clip(doubt.what), clip(doubt.text, 200), expected, seen)


def describe_fault(error: BaseException) -> str:
    frame = traceback.extract_tb(error.__traceback__)[-1]
    where = f"{Path(frame.filename).name}:{frame.lineno}"
    return f"a fault in dicespec itself: {type(error).__name__}: {error} ({where})"


class Session:
    """The checks of one target, and what they mean for the run as a whole."""

    def __init__(
        self,
        target: Target,
        settings: Settings,
        implementation: Implementation,
        progress: Callable[[str], None] = lambda text: None,
    ) -> None:
        self.settings, self.implementation = settings, implementation
        self.results: dict[str, CheckResult] = {}
        self.replays: dict[str, Callable[[], list[bytes]]] = {}  # of each failure, for pictures
        self.coverage: dict[str, Any] = {}
        self.cut_short: str | None = None  # why
        self.harness_fault: str | None = None
        self.run: AnyRun | None = None
        self.step: str | None = None
        self.step_number = 0
        self._target, self._progress = target, progress
        self._shared: dict[str, Any] = {}
        self._timeouts: Counter[str] = Counter()
        self._stopped: str | None = None

    @property
    def doubts(self) -> list[Doubt]:
        return list(dict.fromkeys(map(_plain, self.implementation.doubts)))[:MOST_DOUBTS]

    def judge(self, check: Check, play: Callable[[], object]) -> CheckResult:
        """`play` runs the check's steps."""
        self.results[check.id] = self._ruled_out(check) or self._played(check, play)
        return self.results[check.id]

    def _ruled_out(self, check: Check) -> CheckResult | None:
        """The verdict of a check that is not to be run at all."""
        implementation = self.implementation
        if check.rule.layer == "page" and "page" not in implementation.capabilities.layers:
            return result_for(check, "not_tested", NOT_A_PAGE)
        for tag, reason in implementation.variant.ruled_out().items():
            if tag in check.scenario.tags:
                return result_for(check, "not_tested", reason, moot=True)
        stopped = self._stopped
        if self._timeouts[check.game] >= limits.TIMEOUTS_PER_GAME:
            stopped = f"the limit of {limits.TIMEOUTS_PER_GAME} time-outs in this game was reached"
        return self._cut_short(check, stopped) if stopped and check.rule.layer != "manual" else None

    def _cut_short(self, check: Check, cause: str) -> CheckResult:
        reason = f"the run was cut short: {cause}"
        self.cut_short = self.cut_short or reason
        return result_for(check, "not_tested", reason)

    def _played(self, check: Check, play: Callable[[], object]) -> CheckResult:
        """A broken rule must be seen in play of the check's own."""
        implementation, began = self.implementation, time.monotonic()
        self.run = CheckRun(check, implementation, self.settings, self._shared, self._progress)
        run, error = self.run, self._attempt(self.run, play)

        def again() -> None:
            nonlocal error
            error = self._attempt(run, play)

        if isinstance(error, RuleBroken):
            implementation.confirm(again)
        result = self._conclude(run, error)

        def is_cleared() -> bool:
            nonlocal result
            again()
            if error is None or self.step_number > (result.step_number or 0):
                result = self._conclude(run, error)
            return error is None

        if isinstance(error, RuleBroken) and (run.outcomes or error.counterexample):
            with contextlib.suppress(CannotJudge):
                implementation.try_slower(is_cleared, is_costly=check.depth != "examples")
        result.seconds = round(time.monotonic() - began, 3)
        self.coverage |= run.coverage
        return result

    def take_step(self, step: Step) -> None:
        assert self.run, "steps are taken by the `play` that `judge` is given"
        self.step, self.step_number = str(step), self.step_number + 1
        self.run.take(step)

    def take_steps(self, check: Check) -> None:
        for step in check.steps:
            self.take_step(step)

    def _attempt(self, run: AnyRun, play: Callable[[], object]) -> Exception | None:
        self.step, self.step_number = None, 0
        run.begin()
        try:
            play()
        except StartAgain:
            return self._attempt(run, play)
        except Exception as error:
            return error
        return None

    def _conclude(self, run: AnyRun, error: Exception | None) -> CheckResult:
        result = self._verdict(run, error)
        if error is not None:
            result.step, result.step_number = self.step, self.step_number
        if result.status != "passed" and (crash := self.implementation.script_error()):
            result.script_error = crash
            result.reason = f"script error: {crash}; {result.reason}"
        if result.status == "failed":
            result.trace = run.trace[-TRACE_KEPT:]
            evidence = self.implementation.evidence([Difference(**d) for d in result.differences])
            result.log = list(error.log if isinstance(error, TargetFault) else evidence.log)
            result.screenshot_png, result.readings = evidence.screenshot, list(evidence.readings)
            self.replays[result.id] = evidence.replay
            is_for_requests = any(found["field"] == "requests" for found in result.differences)
            has_a_client = DEV_CLIENT.search(" ".join([result.reason, *result.log]))
            if is_for_requests and has_a_client and is_url(self._target.source):
                result.reason = f"{JUDGE_THE_BUILD}; {result.reason}"
        return result

    def _verdict(self, run: AnyRun, error: Exception | None) -> CheckResult:
        untested = partial(result_for, run.check, "not_tested")
        hid_nothing = all(unseen.is_moot for unseen in run.unseen)
        match error:
            case None if run.unseen:
                reasons = dict.fromkeys(unseen.reason for unseen in run.unseen)
                return untested("; ".join(reasons), hid_nothing)
            case None:
                return result_for(run.check, "passed")
            case NotObserved():
                return untested(str(error), isinstance(error, Moot) and hid_nothing)
            case RuleBroken() if run.setting_up:
                return untested(f"another broken rule put a Given out of reach: {error}")
            case RuleBroken() | TargetFault():
                failure = result_for(run.check, "failed", str(error))
                if isinstance(error, TargetFault):
                    self._timeouts[run.check.game] += error.timed_out
                    failure.fault = error.kind.value
                else:
                    failure.differences = [asdict(found) for found in error.differences]
                if error.counterexample:
                    failure.counterexample = asdict(error.counterexample)
                return failure
            case CannotJudge() if not isinstance(error, SuiteMistake):
                self._stopped = f"after a restart, {str(error).splitlines()[0]}"
                return self._cut_short(run.check, self._stopped)
        fault = str(mistake_in(run.settings.suite.folder, error) or describe_fault(error))
        self.harness_fault = self.harness_fault or fault
        return untested(fault)
