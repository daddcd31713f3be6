"""The features themselves, run by pytest-bdd against the reference engine."""

from dicespec.runner.plugin import scenario_tests
from dicespec.runner.selection import wanted
from dicespec.settings import Settings

globals().update(scenario_tests(wanted(Settings()), {}))
