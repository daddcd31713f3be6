"""Opens a target as an implementation that steps can drive, without knowing its kind."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from dicespec.settings import Settings
from dicespec.targets import Target


@dataclass(frozen=True)
class Evidence:
    """What an implementation leaves behind for a failed check."""

    log: tuple[str, ...] = ()
    screenshot: bytes | None = None
    readings: Sequence[dict[str, Any]] = ()  # what was read off a page after each action


class Implementation(Protocol):
    identity: dict[str, Any]  # name, version, adapter, and whatever else says what was judged
    games: tuple[str, ...]
    layers: frozenset[str]  # the layers that this kind of target can show
    lacks: dict[str, str]  # a scenario tag that this target rules out, and why
    actions: int  # game actions sent so far
    winning_score: int | None  # a declared variant of Bank it

    def driver(self, game: str) -> Any:
        """The game's `Driver`, for one check. Nothing carries over from the check before."""

    def script_error(self) -> str | None:
        """The first error that the present check's actions raised in a page's script."""

    def evidence(self) -> Evidence: ...

    def close(self) -> None: ...


def open_target(target: Target, settings: Settings) -> Implementation:
    """Raises CannotJudge if it will not start. Imports are late: Playwright's is slow."""
    if target.kind == "page":
        from dicespec.drivers.page import Page

        return Page(target, settings)
    from dicespec.drivers.engine import Engine

    return Engine(target, settings)
