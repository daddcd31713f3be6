"""The features themselves, run by pytest-bdd against the reference engine."""

from dicespec.runner.plugin import suite_tests

globals().update(suite_tests())
