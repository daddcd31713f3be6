"""One target's part in a run: its verdicts, held against a review and a baseline."""

import contextlib
import os
import shlex
import signal
from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass, replace
from pathlib import Path

from dicespec import runner
from dicespec.report import stored
from dicespec.report.folder import write_report
from dicespec.report.model import Report
from dicespec.runner import Hooks, reuse, student
from dicespec.runner.baseline import Baseline
from dicespec.runner.review import Review
from dicespec.runner.session import describe_fault
from dicespec.runner.target_list import Listed
from dicespec.settings import Settings
from dicespec.targets import Target, as_a_word
from dicespec.verdicts import CannotJudge

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
UNFINISHED = "the run did not finish"
NO_LIMIT = 1 << 28  # on a report that this very run wrote


@dataclass(frozen=True)
class Gate:
    """What is applied to the verdicts once they are in."""

    baseline: Baseline | None = None
    review: Review | None = None
    strict: bool = False

    def applied_to(self, report: Report) -> Report:
        report.strict = self.strict
        if self.review:
            self.review.apply(report)
        if self.baseline and report.layers and report.rules:
            self.baseline.apply(report)
        return report


@dataclass(frozen=True)
class Job:
    entry: Listed
    settings: Settings
    folder: Path
    is_one_of_several: bool = False
    may_reuse: bool = False

    def unjudged(self, cause: str) -> Report:
        target = self.entry.target
        adapter = "unknown" if isinstance(target, str) else runner.ADAPTERS[target.kind]
        report = runner.blank_report(self.entry.name, adapter, self.settings)
        report.error = cause
        return self._placed(report)

    def claim_folder(self, cause: str = UNFINISHED) -> None:
        """Done first, so that an unwritable folder is known at once and no old report survives."""
        if not self._reusable():
            write_report(self.unjudged(cause), self.folder)

    def run(self, gate: Gate, hooks: Hooks = runner.UNATTENDED) -> Report:
        hooks = replace(hooks, gated=lambda alone: gate.applied_to(self._placed(deepcopy(alone))))
        target = self.entry.target
        try:
            if isinstance(target, str):
                report = self.unjudged(target)
            else:
                report = self._placed(self._reusable() or self._judged(target, hooks))
        except Exception as error:
            report = self.unjudged(describe_fault(error))
        return gate.applied_to(report)

    def written_report(self) -> Report:
        try:
            return stored.read(self.folder / "report.json", NO_LIMIT)
        except CannotJudge as error:
            return self.unjudged(str(error))

    def _reusable(self) -> Report | None:
        if not self.may_reuse:
            return None
        return reuse.current_report(self.entry, self.settings, self.folder)

    def _judged(self, target: Target, hooks: Hooks) -> Report:
        if self.entry.pages:
            page, report = student.judge_submission(self.entry, self.settings, hooks)
        else:
            page, report = "", runner.judge(target, self.settings, hooks)
            out = shlex.join(["--out", as_a_word(self.folder / stored.RERUN)])
            for check in report.checks:
                check.rerun = check.rerun and f"{check.rerun} {out}"
        reuse.stamp(report, self.entry, page, self.settings)
        return report

    def _placed(self, report: Report) -> Report:
        report.target, report.suite = self.entry.given, self.settings.suite
        if self.entry.submission:
            # A stored report has its features' names alone.
            report.is_for_a_student, report.selection = True, runner.selection_of(self.settings)
            report.implementation["sha256"] = self.entry.submission
        else:
            report.folder = os.path.relpath(self.folder)
            if self.is_one_of_several:
                report.matrix_link = f"{'../' * len(Path(self.entry.place).parts)}index.html"
        report.add_notes(*self.entry.notes)
        return report


@contextlib.contextmanager
def uninterrupted() -> Iterator[None]:
    """Holds Ctrl-C back until results are safely written."""
    held: list[int] = []
    before = {s: signal.signal(s, lambda number, _: held.append(number)) for s in STOP_SIGNALS}
    try:
        yield
    finally:
        for number, handler in before.items():
            signal.signal(number, handler)
    if held:
        signal.raise_signal(held[0])
