"""One target's part in a run: its verdicts, held against a review and a baseline."""

import contextlib
import os
import shlex
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from dicespec.report.folder import write_report
from dicespec.report.model import Report
from dicespec.report.stored import RERUN
from dicespec.runner import ADAPTERS, blank_report, judge, reuse, review
from dicespec.runner.baseline import Baseline
from dicespec.runner.review import Review
from dicespec.runner.session import describe_fault
from dicespec.runner.submissions import listing
from dicespec.runner.target_list import Listed
from dicespec.settings import Settings
from dicespec.support.text import clip
from dicespec.targets import Target

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
UNFINISHED = "the run did not finish"


@dataclass(frozen=True)
class Gate:
    """What is applied to the verdicts once they are in."""

    baseline: Baseline | None = None
    review: Review | None = None
    strict: bool = False


@dataclass(frozen=True)
class Job:
    entry: Listed
    settings: Settings
    folder: Path
    is_one_of_several: bool = False
    may_reuse: bool = False

    def unjudged(self, cause: str) -> Report:
        target = self.entry.target
        adapter = "unknown" if isinstance(target, str) else ADAPTERS[target.kind]
        report = blank_report(self.entry.name, adapter, self.settings)
        report.error = cause
        return self._placed(report)

    def claim_folder(self, cause: str = UNFINISHED) -> None:
        """Done first, so that an unwritable folder is known at once and no old report survives."""
        if not self._reusable():
            write_report(self.unjudged(cause), self.folder)

    def run(self, gate: Gate, progress: Callable[[str], None] = lambda text: None) -> Report:
        if isinstance(self.entry.target, str):
            return self.unjudged(self.entry.target)
        try:
            report = self._placed(self._reusable() or self._judged(self.entry.target, progress))
        except Exception as error:
            return self.unjudged(describe_fault(error))
        report.strict = gate.strict
        if gate.review:
            gate.review.apply(report)
        if gate.baseline and report.rules:
            gate.baseline.apply(report)
        return report

    def _reusable(self) -> Report | None:
        report = self.may_reuse and reuse.current_report(self.entry, self.settings, self.folder)
        if not report:
            return None
        review.withdraw(report)
        report.baseline = None
        for check in report.checks:
            check.known = False
        return report

    def _judged(self, target: Target, progress: Callable[[str], None]) -> Report:
        """Of a submission's pages, the first that turns out to be a game."""
        tried = {}
        for page, candidate in (self.entry.pages or {"": target}).items():
            tried[page] = judge(candidate, self.settings, progress)
            if tried[page].interrupted or not tried[page].error:
                break
        else:
            page = next((name for name in tried if tried[name].rules), next(iter(tried)))
        report = tried[page]
        if others := [name for name in self.entry.pages if name != page]:
            if report.rules:
                _note(report, f"Judged {clip(page)}, and not {listing(others)}.")
            elif not report.interrupted:
                own = {name: each.error or "" for name, each in tried.items()}
                causes = (
                    clip(f"{name}: {error.removeprefix(f'{Path(name).name}: ')}", 200)
                    for name, error in own.items()
                )
                report.error = f"none of its pages could be judged. {'. '.join(causes)}"
        for check in report.checks:
            if check.rerun:
                check.rerun += " " + shlex.join(["--out", _as_a_word(self.folder / RERUN)])
        reuse.stamp(report, self.entry, page, self.settings)
        return report

    def _placed(self, report: Report) -> Report:
        report.target, report.folder = self.entry.given, os.path.relpath(self.folder)
        if self.is_one_of_several:
            report.matrix_link = f"{'../' * len(Path(self.entry.place).parts)}index.html"
        for note in self.entry.notes:
            _note(report, note)
        return report


def _note(report: Report, text: str) -> None:
    about = report.implementation
    about["notes"] = list(dict.fromkeys([*about.get("notes", ()), text]))


def _as_a_word(path: Path) -> str:
    return f"./{path}" if str(path).startswith("-") else str(path)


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
