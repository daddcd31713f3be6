"""Opens a target as an implementation that steps can drive."""

from dicespec.drivers import Implementation
from dicespec.drivers.engine.implementation import Engine
from dicespec.settings import Settings
from dicespec.targets import Target


def open_target(target: Target, settings: Settings) -> Implementation:
    """Raises CannotJudge if it will not start."""
    if target.kind == "page":
        from dicespec.drivers.page.implementation import Page  # It is slow to import.

        return Page(target, settings)
    return Engine(target, settings)
