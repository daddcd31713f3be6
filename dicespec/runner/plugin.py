"""The pytest plugin: binds scenarios to checks, and attaches each verdict to its test report.

With no plan, as under plain `pytest` in a checkout, it judges the reference engine.
"""

import pickle
from collections.abc import Generator, Mapping
from functools import partial
from pathlib import Path
from typing import Any

import pytest
import pytest_bdd
from pytest_bdd.parser import Step

from dicespec import targets
from dicespec.runner.session import Plan, Record, Session
from dicespec.settings import Settings
from dicespec.spec import catalogue
from dicespec.spec.catalogue import Check

SESSION = pytest.StashKey[Session]()
CHECK = pytest.StashKey[Check]()
STEP = pytest.StashKey[catalogue.Step]()
RECORD = pytest.StashKey[Record]()


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--dicespec-plan", help="what a worker is to judge (set by dicespec run)")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "dicespec_checks: the checks that a scenario stands for")


def _plan(config: pytest.Config) -> Plan:
    path = config.getoption("--dicespec-plan")
    return pickle.loads(Path(path).read_bytes()) if path else Plan(targets.reference(), Settings())


def session_of(config: pytest.Config) -> Session:
    if SESSION not in config.stash:
        config.stash[SESSION] = Session(_plan(config))
        config.add_cleanup(config.stash[SESSION].close)
    return config.stash[SESSION]


def scenario_tests(checks: list[Check], copies: Mapping[Path, Path]) -> dict[str, Any]:
    """A pytest-bdd test function for each scenario. `copies` maps features to clean copies."""
    by_scenario: dict[tuple[Path, str], list[Check]] = {}
    # Play comes first. Written scenarios lead, since they show whether a page needs more time.
    for check in sorted(checks, key=lambda c: (c.rule.layer != "engine", c.depth != "examples")):
        by_scenario.setdefault((check.scenario.path, check.scenario.name), []).append(check)
    tests = {}
    for (path, name), group in by_scenario.items():
        test = pytest_bdd.scenario(str(copies.get(path, path)), name)(lambda: None)
        stem = "/".join(group[0].id.split("/")[:2])
        if group[0].scenario.row is not None:
            stem = f"{group[0].game}/{stem.partition('/')[2]}"
        tests[f"test_{stem}"] = pytest.mark.dicespec_checks({c.row: c for c in group})(test)
    return tests


@pytest.hookimpl(tryfirst=True)
def pytest_bdd_apply_tag(function: Any) -> Any:
    # Tags are the catalogue's business; as marks, a user's @skip would silence a check.
    return function


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(config: pytest.Config, items: list[pytest.Item]) -> None:
    kept = []
    for item in items:
        if marker := item.get_closest_marker("dicespec_checks"):
            callspec = getattr(item, "callspec", None)
            check = marker.args[0].get(
                callspec.indices["_pytest_bdd_example"] if callspec else None
            )
            if check is None:
                continue
            item.stash[CHECK] = check
            if check.depth != "examples":
                # These share one search of a game, so one worker should have them all.
                item.add_marker(pytest.mark.xdist_group(check.game))
        kept.append(item)
    wanted = set(_plan(config).settings.first)
    first = [item for item in kept if CHECK in item.stash and item.stash[CHECK].id in wanted]
    first.sort(key=lambda item: item.stash[CHECK].depth != "examples")
    items[:] = dict.fromkeys([*first, *kept])


def pytest_bdd_before_step(request: pytest.FixtureRequest, step: Step) -> None:
    table = step.datatable.raw() if step.datatable else ()
    cells = tuple(tuple(map(str, row)) for row in table)
    request.node.stash[STEP] = catalogue.Step(
        step.keyword, step.type, step.name, cells, step.line_number
    )


@pytest_bdd.step(pytest_bdd.parsers.re(".*"))
def any_step(request: pytest.FixtureRequest) -> None:
    """The suite's phrasebook chooses the function, as it does for the lint."""
    session_of(request.config).take_step(request.node.stash[STEP])


@pytest.hookimpl(tryfirst=True)
def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> bool | None:
    check = pyfuncitem.stash.get(CHECK, None)
    if check is None:
        return None
    session = session_of(pyfuncitem.config)
    arguments = (pyfuncitem.funcargs[name] for name in ("request", "_pytest_bdd_example"))
    record = session.ruled_out(check) or session.judge(check, partial(pyfuncitem.obj, *arguments))
    pyfuncitem.stash[RECORD] = record
    if record.result.status == "failed" or record.harness_fault:
        pytest.fail(f"{record.result.step}: {record.result.reason}", pytrace=False)
    if record.result.status == "not_tested":
        pytest.skip(record.result.reason)
    return True


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    report = yield
    if call.when == "call" and RECORD in item.stash:
        # Pickled, because an implementation's text may hold what xdist's channel cannot.
        vars(report)["dicespec"] = pickle.dumps(item.stash[RECORD])
    return report
