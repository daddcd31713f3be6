"""Reads the values that steps and their tables hold. A ValueError says what to write instead."""

import json
import re
from collections.abc import Callable, Collection, Mapping
from typing import Any

from dicespec.spec.schemas import suggest
from dicespec.spec.vocabulary import Placeholder, Table

QUOTED = r'"(?:[^"\\]|\\.)*"'
MOST_REPEATS = 1000


def unquote(text: str) -> str:
    """Quoted text takes JSON's escapes; anything else is taken as it stands."""
    if not text.startswith('"'):
        return text
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        raise ValueError(f"{text} has a bad escape; write a backslash as two") from None


def number(text: str) -> int:
    if not re.fullmatch(r"-?[0-9]{1,9}", text):
        raise ValueError(f"expected a whole number, saw {text!r}")
    return int(text)


def repeats(text: str) -> int:
    if not 1 <= number(text) <= MOST_REPEATS:
        raise ValueError(f"a count is from 1 to the limit of {MOST_REPEATS}, not {text}")
    return number(text)


def number_or_none(text: str) -> int | None:
    return None if text.lower() == "none" else number(text)


def word_from(words: Mapping[str, Any]) -> Callable[[str], Any]:
    def read(text: str) -> Any:
        for word, value in words.items():
            if word.lower() == text.lower():
                return value
        raise ValueError(f"expected {' or '.join(words)}, saw {text!r}")

    return read


yes_or_no = word_from({"yes": True, "no": False})
COUNT = Placeholder(r"\d+", repeats)
TEXT = Placeholder(QUOTED, unquote)


def rows(table: Table, columns: Collection[str]) -> list[dict[str, str]]:
    """The rows under the header, keyed by the columns' own spelling."""
    known = {column.lower(): column for column in columns}
    header = []
    for written in table[0]:
        name = " ".join(written.lower().split())
        if name not in known:
            hint = suggest(written, columns) or f"; the columns are {', '.join(columns)}"
            raise ValueError(f"unknown column {written!r}{hint}")
        if known[name] in header:
            raise ValueError(f"the column {written!r} is given twice")
        header.append(known[name])
    if len(table) < 2:
        raise ValueError("the table has a header and no rows")
    return [dict(zip(header, row, strict=True)) for row in table[1:]]


def only_row(table: Table, columns: Collection[str]) -> dict[str, str]:
    first, *others = rows(table, columns)
    if others:
        raise ValueError("this table takes one row under its header")
    return first


def alternatives(
    row: Mapping[str, str], readers: Mapping[str, Callable[[str], Any]]
) -> dict[str, list[Any]]:
    """Each column's permitted values: a cell may hold several, as in `A or none`."""
    return {
        column: [readers[column](option.strip()) for option in cell.split(" or ")]
        for column, cell in row.items()
    }
