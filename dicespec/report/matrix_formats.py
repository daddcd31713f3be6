"""The matrix as index.html, as spreadsheets and as summary.md."""

import csv
import io
import itertools
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import astuple

from dicespec.report import groups, html, markdown
from dicespec.report.matrix import TONES, CheckRow, Matrix
from dicespec.support.text import counted, inert

SUMMARY_ROWS = 500  # A job summary may be 1 MiB at most.
CSV_COLUMNS = (
    *("name", "version", "report", "verdict", "exit_code"),
    *("passed", "failed", "not_tested", "broken_rules", "error"),
    *("score", "play", "page", "ceiling", "selection", "reviewed", "notes", "score_note", "game"),
)
GROUP_COLUMNS = ("group", "targets", "unjudged", "score", "clean", "clean_low", "clean_high")


def as_html(matrix: Matrix) -> str:
    found = groups.of(matrix)
    return html.fill(
        "matrix.html.jinja",
        matrix=matrix,
        groups=found,
        contrasts=groups.contrasts(matrix, found),
        tones=TONES,
        product=itertools.product,
    )


def as_csv(matrix: Matrix) -> str:
    rows = (
        (
            *(entry.label, entry.version, entry.place, entry.headline, entry.exit_code),
            *(*entry.summary.values(), " ".join(entry.broken), entry.error),
            *(astuple(entry.score) if entry.score else [None] * 4),
            *(entry.terms["selections"], entry.reviewed),
            " ".join(note for note in entry.notes if note != entry.error),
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


def cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    shown = inert(text)
    return f"'{shown}" if shown.lstrip().startswith(("=", "+", "-", "@")) else shown


def as_markdown(matrix: Matrix) -> str:
    blocks = [f"## {counted(len(matrix.entries), 'implementation')}: {matrix.overview}"]
    blocks += [f"> {markdown.text(warning)}" for warning in matrix.warnings()]
    blocks += [f"- {markdown.text(group)}" for group in groups.of(matrix)]
    for heading, found in (matrix.changes or {}).items():
        by_rule = Counter(change.rule for change in found)
        blocks += [f"### {heading}", markdown.table(["Rule", "Checks"], by_rule.items())]
    if ranking := matrix.most_broken():
        ranks = [(f"{rule.id}: {rule.title}", rule.broken, rule.tested) for rule in ranking]
        header = ["Rule", "Broken in", "Tested in"]
        blocks += ["### Most often broken", markdown.table(header, ranks)]
    if matrix.entries:
        rows = [
            (
                entry.label,
                f"{entry.overall} {entry.score_note}",
                " ".join([f"{entry.headline}.", *entry.notes]),
                *entry.summary.values(),
            )
            for entry in matrix.by_score()[:SUMMARY_ROWS]
        ]
        header = ["Name", "Score", "Verdict", "Passed", "Failed", "Not tested"]
        blocks += ["### Implementations", markdown.table(header, rows)]
    if len(matrix.entries) > SUMMARY_ROWS:
        blocks.append(f"The other {len(matrix.entries) - SUMMARY_ROWS} are in matrix.csv.")
    return "\n\n".join(blocks) + "\n"
