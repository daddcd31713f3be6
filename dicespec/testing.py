"""The engine checks as tests in your own pytest run. This is dicespec's only Python API.

from dicespec.testing import conformance
from game import Game

test_game = conformance(Game)
"""

import os
from collections.abc import Callable, Iterable
from functools import cache, partial
from pathlib import Path

import pytest

from dicespec.drivers.engine.in_process import ClassEngine
from dicespec.report import wording
from dicespec.runner import selection
from dicespec.runner.session import Plan, Session
from dicespec.settings import Settings
from dicespec.spec import catalogue, schemas, suites
from dicespec.spec.catalogue import DEPTHS, Check
from dicespec.targets import reference

__all__ = ["conformance"]
TRACE_LENGTH = 30
_File = str | os.PathLike[str]


def conformance(
    game_class: type,
    *,
    depth: str = Settings.depth,
    seed: int = Settings.seed,
    winning_score: int | None = None,
    add_features: _File | Iterable[_File] = (),
    suite: _File | None = None,
) -> Callable[..., None]:
    """A test function with one case for each check. The options are those of `dicespec run`."""
    game, chosen = (
        getattr(game_class, "game", None),
        suites.named(None if suite is None else os.fspath(suite)),
    )
    if not (isinstance(game_class, type) and game in chosen.games and hasattr(game_class, "state")):
        known = " or ".join(map(repr, chosen.games))
        raise TypeError(f"{game_class!r} must be a class with a state() method, and game = {known}")
    if depth not in DEPTHS:
        raise ValueError(f"depth is one of {', '.join(DEPTHS)}, not {depth!r}")
    variant = {} if winning_score is None else {"winning_score": winning_score}
    for name, number in {"seed": seed, **variant}.items():
        if type(number) is not int:
            raise TypeError(f"{name} is a whole number, not {number!r}")
    if problem := schemas.problem("target", variant):
        raise ValueError(str(problem))
    if isinstance(add_features, str | os.PathLike):
        add_features = [add_features]
    settings = Settings(
        suite=chosen,
        game=game,
        depth=depth,
        seed=seed,
        added_features=catalogue.files_in([Path(path) for path in add_features]),
        variant=variant,
    )
    checks = [check for check in selection.wanted(settings) if check.rule.layer == "engine"]

    @cache
    def started() -> tuple[ClassEngine, Session]:
        engine = ClassEngine(game_class, settings)
        return engine, Session(Plan(reference(), settings), engine)

    @pytest.mark.parametrize("check", checks, ids=[check.id for check in checks])
    def test(check: Check) -> None:
        __tracebackhide__ = True
        engine, session = started()
        engine.crashes.clear()
        record = session.ruled_out(check) or session.judge(
            check, partial(session.take_steps, check)
        )
        result = record.result
        if result.status == "failed" or record.harness_fault:
            lines = [f"{check.rule.id}: {check.rule.title}", check.title]
            message = "\n".join([*lines, *wording.failure_lines(result, TRACE_LENGTH, 0)])
            if result.fault and engine.crashes:
                raise AssertionError(message) from engine.crashes[-1]
            pytest.fail(message, pytrace=False)
        if result.status == "not_tested":
            pytest.skip(result.reason)

    # Static, so that it may also stand in a test class.
    return staticmethod(test)
