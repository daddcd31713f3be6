"""Which files go into a folder of reports."""

import contextlib
import csv
from collections.abc import Callable
from pathlib import Path

from dicespec.report import ctrf, feedback, groups, html, matrix_formats, ownership, stored
from dicespec.report.matrix import Matrix
from dicespec.report.model import Report
from dicespec.report.templating import fill

WRITERS: dict[str, Callable[[Report], str]] = {
    "report.json": stored.render,
    "junit.xml": lambda report: fill("junit.xml", report=report),
    "ctrf.json": ctrf.render,
    "summary.md": lambda report: fill("summary.md", report=report),
    "feedback.txt": feedback.render,
    "badge.svg": lambda report: fill("badge.svg", report=report),
    "report.html": html.render,
}
MATRIX_FILES = ("index.html", "matrix.csv", "checks.csv", "summary.md")
GROUPS = "groups.csv"
OWN_NAMES = {*WRITERS, *MATRIX_FILES, GROUPS, "screenshots", stored.RERUN, ownership.REPLACED}


def report_files(folder: Path) -> list[str]:
    """Every name that writing a report here may touch."""
    in_the_way = ["screenshots"] * (folder / "screenshots").is_file()
    return [*WRITERS, *ownership.screenshots_in(folder), *in_the_way]


def write_report(report: Report, folder: Path) -> None:
    contents: dict[str, str | bytes | None] = dict.fromkeys(report_files(folder))
    contents |= {name: render(report) for name, render in WRITERS.items()}
    contents |= {name: it for check in report.checks for name, it in check.pictures.items()}
    ownership.write(folder, contents)


def write_matrix(matrix: Matrix) -> None:
    matrix.tell_namesakes_apart()
    contents: dict[str, str | None] = {
        "matrix.csv": matrix_formats.as_csv(matrix),
        "index.html": matrix_formats.as_html(matrix),
        "checks.csv": matrix_formats.checks_as_csv(matrix),
    }
    if any(entry.group for entry in matrix.entries):
        contents[GROUPS] = matrix_formats.groups_as_csv(matrix)
    elif ownership.removable(matrix.folder, [GROUPS]):
        contents[GROUPS] = None  # It would be read as this matrix's.
    if not ownership.is_ours(matrix.folder / "report.json"):  # It has a summary.md of its own.
        contents["summary.md"] = fill("matrix.md", matrix=matrix, groups=groups.of(matrix))
    ownership.write(matrix.folder, contents)


def rows_of_matrix(out: Path) -> list[Path]:
    """The folders below `out` whose reports are in the matrix there."""
    with (
        contextlib.suppress(OSError, ValueError, csv.Error),
        (out / "matrix.csv").open(encoding="utf-8-sig", newline="") as sheet,
    ):
        places = {row.get("report") for row in csv.DictReader(sheet)}
        folders = sorted(path.parent for path in out.glob("*/**/report.json"))
        return [f for f in folders if matrix_formats.cell(str(f.relative_to(out))) in places]
    return []
