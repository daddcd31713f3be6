"""dicespec in your own code: `test_game = conformance(Game)`, or `report = judge("game.html")`."""

import argparse
import glob
import inspect
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pytest

from dicespec import commands, targets
from dicespec.commands import run
from dicespec.drivers.engine.in_process import ClassEngine
from dicespec.drivers.start import started
from dicespec.report import stored, wording
from dicespec.report.model import CheckResult, Report
from dicespec.runner import selection, settled
from dicespec.runner.session import Session
from dicespec.runner.target_list import is_folder
from dicespec.settings import Settings
from dicespec.spec.catalogue import Check
from dicespec.verdicts import CannotJudge

__all__ = ["conformance", "judge"]
TRACE_LENGTH = 30
# The other options of `run` steer or gate a run as a whole, which in a test suite is pytest's job.
OPTIONS_OF_TESTS = (
    *("suite", "game", "only", "depth", "seed", "feature", "add_feature", "add_features"),
    *("dice", "winning_score", "libraries", "timeout", "start_timeout"),
)
_Target = str | os.PathLike[str] | type


def judge(target: _Target | None = None, **options: Any) -> dict[str, Any]:
    """The report.json of one target. The options are those of `dicespec run`."""
    return _report(_parsed(target, options)[0], Path.cwd(), options.get("out"))


def conformance(target: _Target, **options: Any) -> Callable[..., None]:
    """A test function with one case for each check that the target can show."""
    if others := sorted(options.keys() - OPTIONS_OF_TESTS):
        raise TypeError(f"conformance takes {', '.join(OPTIONS_OF_TESTS)}; not {others[0]}")
    test = _of_a_class(target, options) if isinstance(target, type) else _of_a_file(target, options)
    return staticmethod(test)  # So that it may also stand in a test class.


def _parsed(target: _Target | None, options: Mapping[str, Any]) -> tuple[list[str], Settings]:
    """As the words of a command line, and as `run` reads those."""
    if isinstance(target, type):
        return _parsed(None, {"python": f"{inspect.getfile(target)}:{target.__name__}", **options})
    words = [] if target is None else [targets.as_a_word(os.fspath(target))]
    for name, given in options.items():
        if name in ("seed", "winning_score") and isinstance(given, str | bool):
            raise TypeError(f"{name} is a whole number, not {given!r}")
        flag = f"--{name.replace('_', '-').replace('features', 'feature')}"
        values = given if isinstance(given, Iterable) and not isinstance(given, str) else [given]
        wanted = (value for value in values if value is not None and value is not False)
        words += [flag if value is True else f"{flag}={value}" for value in wanted]
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    run.add_arguments(parser)
    try:
        arguments, unknown = parser.parse_known_args(words)
        named = [*arguments.targets, *arguments.cmd, *arguments.python]
        is_class = arguments.submissions and not arguments.pick
        is_several = named[1:] or is_class or arguments.shard or any(map(is_folder, named))
        if unknown or is_several or arguments.watch:
            raise TypeError(f"not the options of a run of one target: {' '.join(unknown or words)}")
        return words, commands.settings_in(arguments)
    except argparse.ArgumentError as error:
        name = str(error.argument_name).removeprefix("--").replace("-", "_")
        raise ValueError(f"{name}: {error.message}") from None
    except CannotJudge as error:
        raise ValueError(str(error)) from None


def _report(words: Sequence[str], cwd: Path, out: str | None = None) -> dict[str, Any]:
    """From a process of its own, so that nothing of the caller's bears on a verdict."""
    with TemporaryDirectory() as scratch:
        file = cwd / (out or scratch) / "report.json"
        earlier = file.exists() and file.stat().st_mtime_ns
        command = [sys.executable, "-P", "-m", "dicespec", "run", *words, f"--out={out or scratch}"]
        done = subprocess.run(command, cwd=cwd, capture_output=True, text=True, errors="replace")
        if earlier == (file.exists() and file.stat().st_mtime_ns):
            raise ValueError(done.stderr.strip() or f"the run wrote no {file}")
        report: dict[str, Any] = json.loads(file.read_bytes())
    for check in () if out else report["checks"]:  # Nothing may point into the scratch folder.
        check.pop("screenshot", None)
        for reading in check.get("readings", ()):
            reading.pop("picture", None)
        if "rerun" in check:
            check["rerun"] = check["rerun"].partition(" --out ")[0]
    return report


def _of_a_class(game_class: type, options: Mapping[str, Any]) -> Callable[..., None]:
    """It runs in pytest's own process, where a debugger and coverage reach it."""
    try:
        (game,) = ClassEngine(game_class, _parsed(None, options)[1]).games
    except CannotJudge as error:
        raise TypeError(f"{game_class!r}: {error}") from None
    settings = _parsed(None, {**options, "game": game})[1]

    @cache
    def opened() -> tuple[ClassEngine, Session]:
        engine = ClassEngine(game_class, settings)
        return engine, Session(targets.reference(), settings, engine)

    def test(check: Check) -> None:
        __tracebackhide__ = True
        engine, session = opened()
        engine.crashes.clear()
        result = session.judge(check, partial(session.take_steps, check))
        if result.fault and engine.crashes:
            raise AssertionError(_failure(check, result)) from engine.crashes[-1]
        _end_as(check, result, result.reason if result.reason == session.harness_fault else None)

    return _for_each(test, [c for c in selection.wanted(settings) if c.rule.layer == "engine"])


def _of_a_file(name: str | os.PathLike[str], options: Mapping[str, Any]) -> Callable[..., None]:
    """Collecting only learns its game. The first test to run has all the selected ones judged."""
    cwd, settings = Path.cwd(), _parsed(name, options)[1]
    wanted, words = selection.wanted(settings), _parsed(name, {**options, "only": None})[0]
    try:
        target = targets.from_argument(os.fspath(name), settings.suite.games)
        with started(*settled(target, settings)) as opened:
            checks = selection.for_implementation(wanted, opened, settings)
            layers = opened.capabilities.layers
    except CannotJudge as error:
        cause = str(error)
        return lambda: pytest.fail(cause, pytrace=False)  # One test, so that the others still run.

    @cache
    def judged(session: pytest.Session) -> Report:
        cases = (item for item in session.items if isinstance(item, pytest.Function))
        chosen: list[Any] = [item.callspec.params["check"] for item in cases if item.obj is test]
        only = [f"--only={glob.escape(check.id)}" for check in chosen]
        return stored.from_json(_report([*words, *only], cwd))

    def test(check: Check, request: pytest.FixtureRequest) -> None:
        __tracebackhide__ = True
        report = judged(request.session)
        result = next((result for result in report.checks if result.id == check.id), None)
        if result is None:
            pytest.fail(str(wording.no_judgement(report)), pytrace=False)
        _end_as(check, result, wording.no_judgement(report))

    return _for_each(test, [check for check in checks if check.rule.layer in layers])


def _for_each(test: Callable[..., None], checks: Sequence[Check]) -> Callable[..., None]:
    checks = selection.in_order(checks)  # An engine may carry something from game to game.
    pytest.mark.parametrize("check", checks, ids=[check.id for check in checks])(test)
    return test


def _end_as(check: Check, result: CheckResult, no_judgement: str | None) -> None:
    """What went untested is a skip, unless that leaves the run with no judgement."""
    __tracebackhide__ = True
    if result.status == "failed":
        pytest.fail(_failure(check, result), pytrace=False)
    if result.status == "not_tested":
        if no_judgement and result.applies:
            pytest.fail(no_judgement, pytrace=False)
        pytest.skip(result.reason)


def _failure(check: Check, result: CheckResult) -> str:
    lines = wording.failure_lines(result, TRACE_LENGTH, 0)
    return "\n".join([f"{check.rule.id}: {check.rule.title}", check.title, *lines])
