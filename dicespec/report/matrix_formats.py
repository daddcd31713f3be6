"""The matrix as index.html, matrix.csv and summary.md."""

import csv
import io
import itertools
from collections import Counter
from dataclasses import astuple

from dicespec.report import html, markdown, wording
from dicespec.report.changes import Changes
from dicespec.report.matrix import TONES, Matrix
from dicespec.support.text import counted, inert

SIDE_BY_SIDE = 8  # With more implementations than this, they become the rows.
RANKED = 15  # The rest of the ranking is folded away.
SUMMARY_ROWS = 500  # A job summary may be 1 MiB at most.
CSV_COLUMNS = (
    *("name", "version", "report", "verdict", "exit_code"),
    *("passed", "failed", "not_tested", "broken_rules", "error"),
    *("score", "play", "page", "ceiling", "selection", "reviewed", "notes", "score_note"),
)


def as_html(matrix: Matrix, changes: Changes | None) -> str:
    return html.fill(
        "matrix.html.jinja",
        matrix=matrix,
        changes=changes,
        tones=TONES,
        marks=wording.MARKS,
        ranked=RANKED,
        side_by_side=SIDE_BY_SIDE,
        product=itertools.product,
    )


def as_csv(matrix: Matrix) -> str:
    sheet = io.StringIO()
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    for entry in matrix.entries:
        writer.writerow(
            [
                *map(cell, (entry.label, entry.version, entry.place, entry.headline)),
                *(entry.exit_code, *entry.summary.values()),
                *map(cell, (" ".join(entry.broken), entry.error)),
                *(astuple(entry.score) if entry.score else [None] * 4),
                cell(entry.terms["selections"]),
                entry.reviewed,
                cell(" ".join(note for note in entry.notes if note != entry.error)),
                cell(entry.score_note),
            ]
        )
    # The byte order mark is what makes Excel read UTF-8.
    return f"\ufeff{','.join(CSV_COLUMNS)}\r\n{sheet.getvalue()}"


def cell(text: str) -> str:
    """A spreadsheet would run a cell that starts like a formula."""
    shown = inert(text)
    return f"'{shown}" if shown.lstrip().startswith(("=", "+", "-", "@")) else shown


def as_markdown(matrix: Matrix, changes: Changes | None) -> str:
    blocks = [f"## {counted(len(matrix.entries), 'implementation')}: {matrix.overview}"]
    blocks += [f"> {markdown.text(warning)}" for warning in matrix.warnings()]
    for heading, found in (changes or {}).items():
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
