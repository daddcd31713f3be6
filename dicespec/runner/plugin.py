"""The pytest plugin: binds pytest-bdd's scenarios to checks, and has a session judge each."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

import pytest
import pytest_bdd
from pytest_bdd import parser

from dicespec.runner.session import Session
from dicespec.spec.catalogue import Check, Step

SESSION = pytest.StashKey[Session]()
CHECK = pytest.StashKey[Check]()
STEP = pytest.StashKey[Step]()


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "dicespec_checks: the checks that a scenario stands for")


def scenario_tests(checks: Sequence[Check], copies: Mapping[Path, Path]) -> dict[str, Any]:
    """A pytest-bdd test function for each scenario. `copies` maps features to clean copies."""
    by_scenario: dict[tuple[Path, str], list[Check]] = {}
    for check in checks:
        by_scenario.setdefault((check.scenario.path, check.scenario.name), []).append(check)
    tests = {}
    for (path, name), group in by_scenario.items():
        test = pytest_bdd.scenario(str(copies.get(path, path)), name)(lambda: None)
        rows = {check.row: (checks.index(check), check) for check in group}
        tests[f"test_{group[0].id}"] = pytest.mark.dicespec_checks(rows)(test)
    return tests


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_apply_tag(function: Any) -> Any:
    # Tags are the catalogue's business; as marks, a user's @skip would silence a check.
    return function


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Keeps the rows that were selected, in the order in which their checks were given."""
    places, others = {}, []
    for item in items:
        callspec = getattr(item, "callspec", None)
        if not (marker := item.get_closest_marker("dicespec_checks")):
            others.append(item)
        elif found := marker.args[0].get(callspec and callspec.indices["_pytest_bdd_example"]):
            places[item], item.stash[CHECK] = found
    items[:] = [*others, *sorted(places, key=places.__getitem__)]


def pytest_bdd_before_step(request: pytest.FixtureRequest, step: parser.Step) -> None:
    table = tuple(tuple(map(str, row)) for row in (step.datatable.raw() if step.datatable else ()))
    request.node.stash[STEP] = Step(step.keyword, step.type, step.name, table, step.line_number)


@pytest_bdd.step(pytest_bdd.parsers.re(".*"))
def any_step(request: pytest.FixtureRequest) -> None:
    """The suite's phrasebook chooses the function, as it does for the lint."""
    request.config.stash[SESSION].take_step(request.node.stash[STEP])


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> bool | None:
    if CHECK not in pyfuncitem.stash:
        return None
    session = pyfuncitem.config.stash[SESSION]
    arguments = (pyfuncitem.funcargs[name] for name in ("request", "_pytest_bdd_example"))
    result = session.judge(pyfuncitem.stash[CHECK], partial(pyfuncitem.obj, *arguments))
    if result.status == "failed" or result.reason == session.harness_fault:
        pytest.fail(f"{result.step}: {result.reason}", pytrace=False)
    if result.status == "not_tested":
        pytest.skip(result.reason)
    return True
