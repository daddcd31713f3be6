"""Runs pytest where nothing of the user's can reach it: no conftest, ini, plugin or variable."""

import contextlib
import io
import os
import pickle
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import pytest

from dicespec.report.model import CheckResult
from dicespec.runner import plugin
from dicespec.runner.session import MOST_DOUBTS, Plan, Record, Session
from dicespec.spec import catalogue
from dicespec.support.processes import scratch_folder
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge, Doubt

TEST_MODULE = "dicespec_checks"
# Each of these costs time on every check, or a collection of garbage at the end.
UNUSED_PLUGINS = (
    *("cacheprovider", "doctest", "faulthandler", "junitxml", "logging", "unittest"),
    *("threadexception", "unraisableexception"),
)


class Collector:
    """Gathers verdicts as they come, from this process or from workers."""

    def __init__(
        self, progress: Callable[[str], None], goes_on_after: Callable[[CheckResult], bool]
    ) -> None:
        self.results: dict[str, CheckResult] = {}
        self.expected = 0
        self.actions = 0
        self.coverage: dict[str, Any] = {}
        self.doubts: list[Doubt] = []
        self.cut_short: str | None = None  # why
        self.harness_fault: str | None = None
        self._progress = progress
        self._goes_on_after = goes_on_after
        self._failed = 0

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        if not hasattr(report, "dicespec"):
            self._note_fault(report)
            return
        record: Record = pickle.loads(report.dicespec)
        self.results[record.result.id] = record.result
        self.actions += record.actions
        self.coverage |= record.coverage
        self.doubts = list(dict.fromkeys([*self.doubts, *record.doubts]))[:MOST_DOUBTS]
        if record.cut_short:
            self.cut_short = self.cut_short or record.result.reason
        self.harness_fault = self.harness_fault or record.harness_fault
        self._failed += record.result.status == "failed"
        done = f"{len(self.results)}/{self.expected} checks, {self._failed} failed"
        self._progress(f"{done}  {record.result.rule}")
        if not self._goes_on_after(record.result):
            pytest.exit("stopped", pytest.ExitCode.TESTS_FAILED)

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        self._note_fault(report)

    def _note_fault(self, report: pytest.TestReport | pytest.CollectReport) -> None:
        if report.failed and not self.harness_fault:
            lines = report.longreprtext.strip().splitlines() or ["no cause given"]
            self.harness_fault = f"a fault in dicespec itself: {clip(lines[-1], 300)}"


def planned_tests(folder: Path) -> dict[str, Any]:
    """Called by the test module, in this process or in a worker."""
    plan: Plan = pickle.loads((folder / "plan").read_bytes())
    checks = [
        c for c in catalogue.checks_of(plan.settings.read_features()) if c.id in plan.check_ids
    ]
    # pytest-bdd cannot read a file as people save it, so it is given the cleaned text.
    copies = {}
    for number, (path, text) in enumerate(
        {c.scenario.path: c.scenario.source for c in checks}.items()
    ):
        copies[path] = folder / f"{os.getpid()}-{number}.feature"
        copies[path].write_text(text, "utf-8")
    return plugin.scenario_tests(checks, copies)


def run_pytest(session: Session, collector: Collector, workers: int) -> None:
    class ShareSession:
        def pytest_configure(self, config: pytest.Config) -> None:
            config.stash[plugin.SESSION] = session

    with scratch_folder() as folder:
        name = str(folder)
        (folder / "plan").write_bytes(pickle.dumps(session.plan))
        (folder / "pytest.ini").write_text("[pytest]\n")
        (folder / f"{TEST_MODULE}.py").write_text(
            "from pathlib import Path\n"
            f"from {__name__} import planned_tests\n"
            "globals().update(planned_tests(Path(__file__).parent))\n"
        )
        arguments = [
            str(folder / f"{TEST_MODULE}.py"),
            *("-c", str(folder / "pytest.ini"), "--rootdir", name, "--confcutdir", name),
            *("--disable-plugin-autoload", "-p", "pytest_bdd.plugin", "-p", plugin.__name__),
            *(f"-pno:{unused}" for unused in UNUSED_PLUGINS),
            *("--assert=plain", "--capture=no", "--import-mode=importlib", "--tb=no", "-qq"),
            *("-W", "ignore", f"--dicespec-plan={folder / 'plan'}"),
        ]
        if workers > 1:
            arguments += ["-p", "xdist.plugin", f"-n{workers}", "--dist=loadgroup"]
        with _clean_environment(workers), contextlib.redirect_stdout(io.StringIO()) as output:
            code = pytest.main(arguments, plugins=[ShareSession(), collector])
        sys.modules.pop(TEST_MODULE, None)
    if code == pytest.ExitCode.INTERRUPTED and not collector.harness_fault:
        raise KeyboardInterrupt
    if code not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED, pytest.ExitCode.INTERRUPTED):
        last_line = output.getvalue().strip().rpartition("\n")[2]
        raise CannotJudge(
            collector.harness_fault or f"a fault in dicespec itself: pytest gave {code} {last_line}"
        )


@contextlib.contextmanager
def _clean_environment(workers: int) -> Iterator[None]:
    before = dict(os.environ)
    for name in before:
        if name.startswith("PYTEST_") or name == "PYTHONOPTIMIZE":
            del os.environ[name]
    if workers > 1:
        # A worker would otherwise import a random.py that lies in the user's folder.
        os.environ["PYTHONSAFEPATH"] = "1"
    try:
        yield
    finally:
        os.environ.clear()
        os.environ.update(before)
