"""What the specification says of a game before its rules, as plain data for a template."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple


class Cell(NamedTuple):
    text: str = ""
    dice: Sequence[int] = ()  # faces, drawn before the text
    share: float | None = None  # from 0 to 1, drawn as a bar


class Grid(NamedTuple):
    caption: str
    header: Sequence[str]
    rows: Sequence[Sequence[Cell]]


@dataclass(frozen=True)
class Introduction:
    paragraphs: Sequence[str]
    worked_game: Grid
    moral: str  # what the worked game shows
    draw_record: Callable[[str, Mapping[str, Any]], Grid] | None  # from its name and its fixture
    # For an engine's author. Backticks mark code.
    ops: Mapping[str, str]
    state: Mapping[str, str]
