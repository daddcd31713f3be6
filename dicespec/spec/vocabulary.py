"""The closed set of step phrases: declared once, for a run, the lint and `dicespec steps`."""

import inspect
import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, Literal, TypeVar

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

    def values_in(self, text: str) -> dict[str, Any]:
        match = self.pattern.fullmatch(text)
        written = match.groupdict() if match else {}
        return {name: self.converters[name](value) for name, value in written.items()}

    def perform(self, run: object, text: str, table: Table) -> None:
        wanted = inspect.signature(self.function).parameters
        offered = {"run": run, "datatable": table}
        self.function(**{k: v for k, v in offered.items() if k in wanted}, **self.values_in(text))


class Vocabulary:
    """Decorators that declare one module's steps. `{name}` in a phrase is a placeholder."""

    def __init__(
        self, game: str | None, placeholders: Mapping[str, Placeholder], *, needs_page: bool = False
    ) -> None:
        self.phrases: list[Phrase] = []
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
            self.phrases.append(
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
            return function

        return declare


class Phrasebook:
    """A suite's phrases. `load` is told whether those that need a page are wanted too."""

    def __init__(self, titles: Mapping[str, str], load: Callable[[bool], Iterable[Phrase]]) -> None:
        self.titles = titles  # of its games, by id
        # A copy of the built-in suite has the shared phrases twice.
        self._load = cache(lambda pages: [*{(p.game, p.text): p for p in load(pages)}.values()])
        self.matching = cache(self._matching)

    def phrases(self, *, for_pages: bool = True) -> list[Phrase]:
        return self._load(for_pages)

    def _matching(self, text: str, game: str = "", *, for_pages: bool = True) -> list[Phrase]:
        """A game's own phrases come before all others."""
        found = [phrase for phrase in self._load(for_pages) if phrase.pattern.fullmatch(text)]
        own = [phrase for phrase in found if phrase.game == game]
        return own or [phrase for phrase in found if game and not phrase.game] or found
