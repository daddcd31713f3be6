"""Opens a target as an implementation that steps can drive."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from dicespec.drivers import Implementation
from dicespec.drivers.engine.implementation import Engine
from dicespec.settings import Settings
from dicespec.support.processes import leaving_no_children
from dicespec.targets import Target


def open_target(target: Target, settings: Settings) -> Implementation:
    """Raises CannotJudge if it will not start."""
    if target.kind == "page":
        from dicespec.drivers.page.implementation import Page  # It is slow to import.

        return Page(target, settings)
    return Engine(target, settings)


@contextmanager
def started(target: Target, settings: Settings) -> Iterator[Implementation]:
    with leaving_no_children(), closing(open_target(target, settings)) as implementation:
        yield implementation
