"""The matrix as index.html, as spreadsheets and as summary.md."""

import csv
import io
from collections.abc import Iterable, Sequence
from dataclasses import astuple
from functools import lru_cache

from dicespec.report import groups, wording
from dicespec.report.matrix import TONES, CheckRow, Entry, Matrix
from dicespec.report.templating import fill
from dicespec.support.text import clip, inert

CSV_COLUMNS = (
    *("name", "version", "report", "verdict", "exit_code"),
    *("passed", "failed", "not_tested", "broken_rules", "error"),
    *("score", "play", "page", "ceiling", "selection", "reviewed", "notes", "score_note", "game"),
)
GROUP_COLUMNS = ("group", "targets", "unjudged", "score", "clean", "clean_low", "clean_high")


def as_html(matrix: Matrix) -> str:
    found = groups.of(matrix)
    rules = [{**vars(it), "question": matrix.questions.get(id)} for id, it in matrix.rules.items()]
    data = {"rules": rules, "targets": [_for_scripts(entry, matrix) for entry in matrix.entries]}
    values = {"groups": found, "contrasts": groups.contrasts(matrix, found), "data": data}
    values["numbers"] = {entry: number for number, entry in enumerate(matrix.entries)}
    return fill("matrix.html", matrix=matrix, tones=TONES, **values)


def _for_scripts(entry: Entry, matrix: Matrix) -> dict[str, object]:
    found: dict[str, str] = {}
    for _, rule, _, status, reason in sorted(entry.checks, key=lambda c: c.status != "failed"):
        if status != "passed" and rule not in matrix.questions:
            found.setdefault(rule, f"{wording.label(entry.rules[rule])}: {inert(clip(reason))}")
    return {
        **{key: getattr(entry, key) for key in ("name", "sha256", "link", "tone")},
        "label": inert(entry.label),
        "marks": "".join(wording.MARKS.get(entry.rules.get(id, ""), " ") for id in matrix.rules),
        "found": found,
        "verdicts": [verdict._asdict() for verdict in entry.verdicts],
    }


def as_csv(matrix: Matrix) -> str:
    rows = (
        (
            *(entry.label, entry.version, entry.place, entry.headline, entry.exit_code),
            *(*entry.summary.values(), " ".join(entry.broken), entry.error),
            *(astuple(entry.score) if entry.score else [None] * 4),
            *(entry.terms["selections"], entry.reviewed, " ".join(entry.remarks)),
            *(entry.score_note, " ".join(entry.games)),
        )
        for entry in matrix.entries
    )
    return _sheet(CSV_COLUMNS, rows)


def checks_as_csv(matrix: Matrix) -> str:
    rows = ((entry.label, *check) for entry in matrix.entries for check in entry.checks)
    return _sheet(("name", *CheckRow._fields), rows)


def groups_as_csv(matrix: Matrix) -> str:
    rows = (
        (group.name, len(group.entries), group.unjudged, group.score, *group.clean.percentages)
        for group in groups.of(matrix)
    )
    return _sheet(GROUP_COLUMNS, rows)


def _sheet(columns: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    sheet = io.StringIO()
    safe = ([cell(value) if isinstance(value, str) else value for value in row] for row in rows)
    csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC).writerows(safe)
    # The byte order mark is what makes Excel read UTF-8.
    return f"\ufeff{','.join(columns)}\r\n{sheet.getvalue()}"


@lru_cache(4096)  # Each report repeats the same ids.
def cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    shown = inert(text)
    return f"'{shown}" if shown.lstrip().startswith(("=", "+", "-", "@")) else shown
