"""The features themselves, run by pytest-bdd against the reference engine."""

import pytest

from dicespec import targets
from dicespec.drivers.start import started
from dicespec.runner.plugin import SESSION, scenario_tests
from dicespec.runner.selection import wanted
from dicespec.runner.session import Session
from dicespec.settings import Settings

pytestmark = pytest.mark.xdist_group("features")  # Generated checks share one search.


@pytest.fixture(scope="module", autouse=True)
def reference(pytestconfig):
    with started(targets.reference(), Settings()) as engine:
        pytestconfig.stash[SESSION] = Session(targets.reference(), Settings(), engine)
        yield


globals().update(scenario_tests(wanted(Settings()), {}))
