"""Compares a ledger with the actions that it should record."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from dicespec.games.bank_it.driver import LedgerFigure, LedgerRow, Scores
from dicespec.games.bank_it.rules import FIELD_NAMES, Position
from dicespec.support.text import shown
from dicespec.verdicts import Difference, Finding, Seen, Unseen

# Of the table in the step `the ledger records`.
COLUMNS = ("actor", "action", "subtotal before", "banks before", "subtotal after", "banks after")
Numbers = tuple[int, int, int]  # as in Scores


class Entry(NamedTuple):
    """One accepted action. A Hold has no face."""

    before: Position
    face: int | None
    after: Position

    @property
    def optional(self) -> bool:
        return self.face is None and self.before.subtotal == 0

    def __str__(self) -> str:
        action = "Hold" if self.face is None else f"roll of {self.face}"
        return f"{self.before.active}'s {action}"


@lru_cache(maxsize=16384)
def exact_row(
    actor: str, action: str, face: int | None, before: Numbers, after: Numbers
) -> LedgerRow:
    """An engine's row, in which every figure has one meaning."""
    figures = _figures("before", before) + _figures("after", after)
    return LedgerRow(actor, action, () if face is None else (face,), figures)


@lru_cache(maxsize=16384)
def _figures(moment: str, numbers: Numbers) -> tuple[LedgerFigure, ...]:
    return tuple(
        LedgerFigure(value, (moment,), (score,))
        for score, value in zip(Scores._fields, numbers, strict=True)
    )


def compare(entries: Sequence[Entry], rows: Sequence[LedgerRow]) -> list[Finding]:
    """Everything that is wrong or unreadable; an empty list means a correct ledger."""
    findings: list[Finding] = []
    position = 0
    for number, row in enumerate(rows, 1):
        while position < len(entries) and _left_out(entries[position], row):
            position += 1
        if position == len(entries):
            return [*findings, Difference("ledger rows", str(number - 1), str(len(rows)))]
        merged = 1 if isinstance(row.faces, Unseen) else max(1, len(row.faces))
        findings += _compare_row(f"ledger row {number}", entries[position : position + merged], row)
        position += merged
    missing = next((entry for entry in entries[position:] if not entry.optional), None)
    if missing:
        findings.append(Difference(f"ledger row {len(rows) + 1}", str(missing), "no row"))
    return findings


def changes(was: Seen[Sequence[LedgerRow]], now: Seen[Sequence[LedgerRow]]) -> list[Difference]:
    """The first difference between two looks at a ledger, if it was seen both times."""
    if isinstance(was, Unseen) or isinstance(now, Unseen) or was == now:
        return []
    if len(was) != len(now):
        return [Difference("ledger rows", str(len(was)), str(len(now)))]
    return [
        Difference(f"ledger row {number}", describe(earlier), describe(later))
        for number, (earlier, later) in enumerate(zip(was, now, strict=True), 1)
        if content(earlier) != content(later)
    ][:1]


def content(row: LedgerRow) -> tuple[object, ...]:
    # What a page's labels are taken to mean can narrow as rows come; the row has not changed.
    parts = (None if isinstance(part, Unseen) else part for part in (row.actor, row.faces))
    return (*parts, *(figure.value for figure in row.figures))


def describe(row: LedgerRow) -> str:
    faces = () if isinstance(row.faces, Unseen) else row.faces
    words = [part for part in (row.actor, row.action) if isinstance(part, str)]
    figures = ", ".join(str(figure.value) for figure in row.figures)
    return " ".join([*words, *map(str, faces), *([f"with scores {figures}"] * bool(figures))])


def _left_out(entry: Entry, row: LedgerRow) -> bool:
    """Whether the row belongs to a later action than this Hold on 0, which needs no row."""
    other_actor = isinstance(row.actor, str) and row.actor != entry.before.active
    return entry.optional and (row.action == "roll" or other_actor)


def _compare_row(name: str, entries: Sequence[Entry], row: LedgerRow) -> Iterator[Finding]:
    before, after = entries[0].before, entries[-1].after
    faces = tuple(entry.face for entry in entries if entry.face is not None)
    if isinstance(row.actor, Unseen):
        yield row.actor
    elif row.actor != before.active:
        yield Difference(f"{name}, actor", before.active, row.actor)
    action = "roll" if faces else "hold"
    if not isinstance(row.action, Unseen) and row.action != action:
        yield Difference(f"{name}, action", action, row.action)
    elif not isinstance(row.faces, Unseen) and row.faces != faces:
        yield Difference(f"{name}, face", shown(faces), shown(row.faces))
    if not {("before",), ("after",)} <= {figure.moments for figure in row.figures}:
        yield Unseen("a ledger row's scores before and after could not both be read")
    for figure in row.figures:
        moments = {"before": before, "after": after}
        allowed = {getattr(moments[at], score) for at in figure.moments for score in figure.scores}
        if figure.value not in allowed:
            expected = " or ".join(map(str, sorted(allowed)))
            yield Difference(f"{name}, {_meaning(figure)}", expected, str(figure.value))


def _meaning(figure: LedgerFigure) -> str:
    scores = " or ".join(FIELD_NAMES[score] for score in figure.scores)
    return f"{scores} {' or '.join(figure.moments)}"
