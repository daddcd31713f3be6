"""Turns the way in which each check ended into its verdict, within one process."""

import contextlib
import re
import time
import traceback
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

from dicespec.check_run import AnyRun, CheckRun
from dicespec.drivers import Implementation
from dicespec.drivers.start import open_target
from dicespec.report.model import CheckResult, Status
from dicespec.settings import Settings
from dicespec.spec.catalogue import Check, Step
from dicespec.spec.mistakes import SuiteMistake, mistake_in
from dicespec.support import limits
from dicespec.support.text import clip, shown
from dicespec.targets import Target, is_url
from dicespec.verdicts import (
    CannotJudge,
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


@dataclass(frozen=True)
class Plan:
    target: Target
    settings: Settings
    check_ids: frozenset[str] = frozenset()


@dataclass
class Record:
    """A verdict, and what it means for the run as a whole."""

    result: CheckResult
    actions: int = 0
    cut_short: bool = False
    harness_fault: str | None = None
    coverage: dict[str, Any] = field(default_factory=dict)
    doubts: list[Doubt] = field(default_factory=list)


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
    def __init__(
        self,
        plan: Plan,
        implementation: Implementation | None = None,
        progress: Callable[[str], None] = lambda text: None,
    ) -> None:
        self.plan = plan
        self.run: AnyRun | None = None
        self.step: str | None = None
        self.step_number = 0
        self._implementation = implementation
        self._opened_here = implementation is None
        self._progress = progress
        self._shared: dict[str, Any] = {}
        self._timeouts: Counter[str] = Counter()
        self._stopped: str | None = None

    @property
    def implementation(self) -> Implementation:
        if self._implementation is None:
            self._implementation = open_target(self.plan.target, self.plan.settings)
        return self._implementation

    def close(self) -> None:
        if self._opened_here and self._implementation:
            self._implementation.close()

    def ruled_out(self, check: Check) -> Record | None:
        """The verdict of a check that is not to be run at all."""
        implementation = self.implementation
        if check.rule.layer == "page" and "page" not in implementation.capabilities.layers:
            return Record(result_for(check, "not_tested", NOT_A_PAGE))
        for tag, reason in implementation.variant.ruled_out().items():
            if tag in check.scenario.tags:
                return Record(result_for(check, "not_tested", reason, moot=True))
        stopped = self._stopped
        if self._timeouts[check.game] >= limits.TIMEOUTS_PER_GAME:
            stopped = f"the limit of {limits.TIMEOUTS_PER_GAME} time-outs in this game was reached"
        if stopped and check.rule.layer != "manual":
            reason = f"the run was cut short: {stopped}"
            return Record(result_for(check, "not_tested", reason), cut_short=True)
        return None

    def judge(self, check: Check, play: Callable[[], object]) -> Record:
        """`play` runs the check's steps. A broken rule must be seen in play of the check's own."""
        implementation = self.implementation
        began, actions = time.monotonic(), implementation.actions
        settings = self.plan.settings
        self.run = CheckRun(check, implementation, settings, self._shared, self._progress)
        run, error = self.run, self._attempt(self.run, play)

        def again() -> None:
            nonlocal error
            error = self._attempt(run, play)

        if isinstance(error, RuleBroken):
            implementation.confirm(again)
        record = self._conclude(run, error)

        def is_cleared() -> bool:
            nonlocal record
            first = record.result
            again()
            if error is None or self.step_number > (first.step_number or 0):
                record = self._conclude(run, error)
            return error is None

        if isinstance(error, RuleBroken) and (run.outcomes or error.counterexample):
            with contextlib.suppress(CannotJudge):
                implementation.try_slower(is_cleared, is_costly=check.depth != "examples")
        record.result.seconds = round(time.monotonic() - began, 3)
        record.actions = implementation.actions - actions
        record.coverage = run.coverage
        record.doubts = list(dict.fromkeys(map(_plain, implementation.doubts)))[:MOST_DOUBTS]
        return record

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

    def _conclude(self, run: AnyRun, error: Exception | None) -> Record:
        record = self._verdict(run, error)
        result = record.result
        if error is not None:
            result.step, result.step_number = self.step, self.step_number
        if result.status != "passed" and (crash := self.implementation.script_error()):
            result.script_error = crash
            result.reason = f"script error: {crash}; {result.reason}"
        if result.status == "failed":
            result.trace = run.trace[-TRACE_KEPT:]
            evidence = self.implementation.evidence()
            result.log = list(error.log if isinstance(error, TargetFault) else evidence.log)
            result.screenshot_png, result.readings = evidence.screenshot, list(evidence.readings)
            is_for_requests = any(found["field"] == "requests" for found in result.differences)
            has_a_client = DEV_CLIENT.search(" ".join([result.reason, *result.log]))
            if is_for_requests and has_a_client and is_url(self.plan.target.source):
                result.reason = f"{JUDGE_THE_BUILD}; {result.reason}"
        return record

    def _verdict(self, run: AnyRun, error: Exception | None) -> Record:
        def record(status: Status, reason: str, moot: bool = False, **consequences: Any) -> Record:
            return Record(result_for(run.check, status, reason, moot), **consequences)

        hid_nothing = all(unseen.is_moot for unseen in run.unseen)
        match error:
            case None if run.unseen:
                reasons = dict.fromkeys(unseen.reason for unseen in run.unseen)
                return record("not_tested", "; ".join(reasons), hid_nothing)
            case None:
                return record("passed", "")
            case NotObserved():
                return record("not_tested", str(error), isinstance(error, Moot) and hid_nothing)
            case RuleBroken() if run.setting_up:
                return record(
                    "not_tested", f"another broken rule put a Given out of reach: {error}"
                )
            case RuleBroken():
                failure = record("failed", str(error))
                failure.result.differences = [asdict(found) for found in error.differences]
                if error.counterexample:
                    failure.result.counterexample = asdict(error.counterexample)
                return failure
            case TargetFault():
                self._timeouts[run.check.game] += error.timed_out
                failure = record("failed", str(error))
                failure.result.fault = error.kind.value
                if error.counterexample:
                    failure.result.counterexample = asdict(error.counterexample)
                return failure
            case CannotJudge() if not isinstance(error, SuiteMistake):
                self._stopped = f"after a restart, {str(error).splitlines()[0]}"
                return record(
                    "not_tested", f"the run was cut short: {self._stopped}", cut_short=True
                )
        fault = str(mistake_in(run.settings.suite.folder, error) or describe_fault(error))
        return record("not_tested", fault, harness_fault=fault)
