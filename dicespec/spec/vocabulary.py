"""The closed set of step phrases: declared once, for pytest-bdd, the lint and `dicespec steps`."""

import importlib
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeVar

import pytest_bdd

from dicespec import suite

Kind = Literal["set-up", "action", "outcome"]
Table = list[list[str]]
StepFunction = TypeVar("StepFunction", bound=Callable[..., None])

# Any step may be part of a Given, where a mismatch means "out of reach" and not "failed".
KEYWORDS: dict[Kind, tuple[str, ...]] = {
    "set-up": ("given",),
    "action": ("given", "when"),
    "outcome": ("given", "then"),
}


@dataclass(frozen=True)
class Placeholder:
    pattern: str
    convert: Callable[[str], Any] = str  # raises ValueError, with advice, for a bad value


@dataclass(frozen=True)
class Phrase:
    text: str
    kind: Kind
    game: str | None  # None: it serves every game
    needs_page: bool
    help: str
    pattern: re.Pattern[str]
    converters: Mapping[str, Callable[[str], Any]]
    read_table: Callable[[Table], object] | None  # raises ValueError, with advice
    function: Callable[..., None]


_PHRASES: list[Phrase] = []


class Vocabulary:
    """Decorators that declare one module's steps. `{name}` in a phrase is a placeholder."""

    def __init__(
        self, game: str | None, placeholders: Mapping[str, Placeholder], *, needs_page: bool = False
    ) -> None:
        self._game = game
        self._placeholders = placeholders
        self._needs_page = needs_page

    def __call__(
        self, kind: Kind, text: str, table: Callable[[Table], object] | None = None
    ) -> Callable[[StepFunction], StepFunction]:
        parts = re.split(r"\{(\w+)\}", text)
        used = {name: self._placeholders[name] for name in parts[1::2]}
        pattern = "".join(
            f"(?P<{part}>{used[part].pattern})" if index % 2 else re.escape(part)
            for index, part in enumerate(parts)
        )
        converters = {name: placeholder.convert for name, placeholder in used.items()}

        def declare(function: StepFunction) -> StepFunction:
            summary = " ".join((function.__doc__ or "").split())
            _PHRASES.append(
                Phrase(
                    text=text,
                    kind=kind,
                    game=self._game,
                    needs_page=self._needs_page,
                    help=summary,
                    pattern=re.compile(pattern),
                    converters=converters,
                    read_table=table,
                    function=function,
                )
            )
            parser = pytest_bdd.parsers.re(pattern)
            pytest_bdd.step(parser, converters=converters, stacklevel=2)(function)
            return function

        return declare


def step_modules(*, for_pages: bool = True) -> list[str]:
    """An engine run leaves out the page steps, which are slow to import."""
    stems = sorted(path.stem for path in (suite.ROOT / "steps").glob("[!_]*.py"))
    return [f"dicespec.suite.steps.{s}" for s in stems if for_pages or not s.endswith("page")]


@cache
def phrases() -> tuple[Phrase, ...]:
    for module in step_modules():
        importlib.import_module(module)
    # In one order, whichever module happened to be imported first.
    return tuple(sorted(_PHRASES, key=lambda phrase: phrase.function.__module__))


@cache
def matching(text: str) -> tuple[Phrase, ...]:
    return tuple(phrase for phrase in phrases() if phrase.pattern.fullmatch(text))
