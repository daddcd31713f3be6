"""Runs pytest where nothing of the user's can reach it: no conftest, ini, plugin or variable."""

import contextlib
import io
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from unittest import mock

import pytest

from dicespec.runner import plugin
from dicespec.runner.session import Session
from dicespec.spec.catalogue import Check
from dicespec.support.processes import scratch_folder
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge

TEST_MODULE = "dicespec_checks"
# Each of these costs time on every check, or a collection of garbage at the end.
UNUSED_PLUGINS = (
    *("cacheprovider", "doctest", "faulthandler", "junitxml", "logging", "unittest"),
    *("threadexception", "unraisableexception"),
)


class _Run:
    """The plugin that gives pytest one session's checks."""

    def __init__(
        self, session: Session, checks: Sequence[Check], goes_on_after: Callable[[Check], bool]
    ) -> None:
        self._session, self._checks, self._goes_on_after = session, checks, goes_on_after

    def pytest_configure(self, config: pytest.Config) -> None:
        config.stash[plugin.SESSION] = self._session

    def pytest_collectstart(self, collector: pytest.Collector) -> None:
        if isinstance(collector, pytest.Module):
            # pytest-bdd cannot read a file as people save it, so it is given the cleaned text.
            texts = {check.scenario.path: check.scenario.source for check in self._checks}
            copies = {
                path: collector.path.with_name(f"{n}.feature") for n, path in enumerate(texts)
            }
            for path, copy in copies.items():
                copy.write_text(texts[path], "utf-8")
            vars(collector.obj).update(plugin.scenario_tests(self._checks, copies))

    def pytest_runtest_teardown(self, item: pytest.Item) -> None:
        check = item.stash[plugin.CHECK]
        if check.id in self._session.results and not self._goes_on_after(check):
            pytest.exit("stopped", pytest.ExitCode.TESTS_FAILED)


def run_pytest(
    session: Session, checks: Sequence[Check], goes_on_after: Callable[[Check], bool]
) -> None:
    with scratch_folder() as folder:
        module, ini = Path(folder, f"{TEST_MODULE}.py"), Path(folder, "pytest.ini")
        module.touch()
        ini.write_text("[pytest]\n")
        arguments = [
            *(str(module), "-c", str(ini), f"--rootdir={folder}", f"--confcutdir={folder}"),
            *("--disable-plugin-autoload", "-p", "pytest_bdd.plugin", "-p", plugin.__name__),
            *(f"-pno:{unused}" for unused in UNUSED_PLUGINS),
            *("--assert=plain", "--capture=no", "--import-mode=importlib", "--tb=no", "-qq"),
            *("-W", "ignore"),
        ]
        clean = {name: text for name, text in os.environ.items() if not name.startswith("PYTEST_")}
        with (
            mock.patch.dict(os.environ, clean, clear=True),
            contextlib.redirect_stdout(io.StringIO()) as output,
        ):
            code = pytest.main(arguments, plugins=[_Run(session, checks, goes_on_after)])
        sys.modules.pop(TEST_MODULE, None)
    if code == pytest.ExitCode.INTERRUPTED:
        raise KeyboardInterrupt
    if code not in (pytest.ExitCode.OK, pytest.ExitCode.TESTS_FAILED):
        last_line = clip(output.getvalue().strip().rpartition("\n")[2], 300)
        raise CannotJudge(f"a fault in dicespec itself: pytest gave {code} {last_line}")
