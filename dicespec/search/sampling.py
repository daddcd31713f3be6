"""Draws from Hypothesis strategies so that the seed alone decides what is drawn.

Strategies must keep their integers under 100. Hypothesis mixes in larger constants from whatever
source files happen to be imported, which would make a seed mean different games in different runs.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from typing import TypeVar

import hypothesis
from hypothesis import HealthCheck, Phase, Verbosity
from hypothesis.configuration import set_hypothesis_home_dir
from hypothesis.strategies import SearchStrategy

from dicespec.support.processes import scratch_folder

Value = TypeVar("Value")


def sample(strategy: SearchStrategy[Value], count: int, seed: int) -> list[Value]:
    drawn: list[Value] = []

    # The first example is the simplest one whatever the seed, so one more is drawn.
    @hypothesis.seed(seed)
    @hypothesis.settings(_base_settings(), max_examples=count + 1)
    @hypothesis.given(strategy)
    def keep(value: Value) -> None:
        drawn.append(value)

    with _scratch_home():
        keep()
    return drawn[-count:]


@cache
def _base_settings() -> hypothesis.settings:
    # The parent is named because Hypothesis switches to another profile when it detects CI.
    return hypothesis.settings(
        hypothesis.settings.get_profile("default"),
        database=None,
        deadline=None,
        derandomize=False,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
        verbosity=Verbosity.quiet,
    )


@contextmanager
def _scratch_home() -> Iterator[None]:
    """Even with no database, Hypothesis keeps caches, by default in the current folder."""
    with scratch_folder() as folder:
        set_hypothesis_home_dir(folder)
        try:
            yield
        finally:
            set_hypothesis_home_dir(None)
