"""One target's part in a run: its verdicts, held against the baseline and `--strict`."""

import contextlib
import shlex
import signal
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from dicespec.report.folder import RERUN, write_report
from dicespec.report.model import Report
from dicespec.runner import ADAPTERS, blank_report, judge
from dicespec.runner.baseline import Baseline
from dicespec.runner.session import describe_fault
from dicespec.runner.target_list import Listed
from dicespec.settings import Settings

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
UNFINISHED = "the run did not finish"


@dataclass(frozen=True)
class Job:
    entry: Listed
    settings: Settings
    folder: Path
    strict: bool
    is_one_of_several: bool = False

    @property
    def _matrix_link(self) -> str | None:
        depth = len(Path(self.entry.place).parts)
        return f"{'../' * depth}index.html" if self.is_one_of_several else None

    def unjudged(self, cause: str) -> Report:
        target = self.entry.target
        adapter = "unknown" if isinstance(target, str) else ADAPTERS[target.kind]
        report = blank_report(self.entry.name, adapter, self.settings)
        report.target, report.error = self.entry.given, cause
        report.matrix_link = self._matrix_link
        return report

    def claim_folder(self, cause: str = UNFINISHED) -> None:
        """Done first, so that an unwritable folder is known at once and no old report survives."""
        write_report(self.unjudged(cause), self.folder)

    def run(
        self, baseline: Baseline | None, progress: Callable[[str], None] = lambda text: None
    ) -> Report:
        if isinstance(self.entry.target, str):
            return self.unjudged(self.entry.target)
        try:
            report = judge(self.entry.target, self.settings, progress)
        except Exception as error:
            return self.unjudged(describe_fault(error))
        report.target, report.strict = self.entry.given, self.strict
        report.matrix_link = self._matrix_link
        for check in report.checks:
            if check.rerun:
                check.rerun += " " + shlex.join(["--out", _as_a_word(self.folder / RERUN)])
        if baseline and report.rules:
            baseline.apply(report)
        return report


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
