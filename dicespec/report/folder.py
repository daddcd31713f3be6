"""Which files go into a folder of reports."""

from collections.abc import Callable, Iterable
from pathlib import Path

from dicespec.report import badge, ctrf, html, junit, markdown, matrix_formats, stored
from dicespec.report.changes import Changes
from dicespec.report.matrix import Matrix
from dicespec.report.model import Report
from dicespec.support import files
from dicespec.verdicts import CannotJudge

WRITERS: dict[str, Callable[[Report], str]] = {
    "report.json": stored.render,
    "junit.xml": junit.render,
    "ctrf.json": ctrf.render,
    "summary.md": markdown.render,
    "badge.svg": badge.render,
    "report.html": html.render,
}
MATRIX_FILES = ("index.html", "matrix.csv", "summary.md")
OWN_NAMES = frozenset({*WRITERS, *MATRIX_FILES, "screenshots"})


def write_report(report: Report, folder: Path) -> None:
    _remove((folder / "screenshots").glob("check-*.png"))
    for check in report.checks:
        if check.screenshot and check.screenshot_png:
            files.write_atomically(folder / check.screenshot, check.screenshot_png)
    for name, render in WRITERS.items():
        files.write_atomically(folder / name, render(report))


def write_matrix(matrix: Matrix, changes: Changes | None = None) -> None:
    matrix.tell_namesakes_apart()
    folder = matrix.folder
    files.write_atomically(folder / "matrix.csv", matrix_formats.as_csv(matrix))
    files.write_atomically(folder / "index.html", matrix_formats.as_html(matrix, changes))
    if not _holds_report(folder):  # A report has a summary.md of its own.
        files.write_atomically(folder / "summary.md", matrix_formats.as_markdown(matrix, changes))


def remove_report(folder: Path) -> None:
    """Clears what a run of one target left here, so that it is not read as this run's."""
    if _holds_report(folder):
        _remove([*(folder / name for name in WRITERS), *folder.glob("screenshots/check-*.png")])


def remove_matrix(folder: Path) -> None:
    if _holds_matrix(folder):
        _remove(folder / name for name in MATRIX_FILES)


def is_own_page(path: Path) -> bool:
    """Whether an earlier run wrote this page, which is then no game to be judged."""
    if path.name == "report.html":
        return _holds_report(path.parent)
    return path.name == "index.html" and _holds_matrix(path.parent)


def _holds_report(folder: Path) -> bool:
    return all((folder / name).is_file() for name in ("report.json", "ctrf.json"))


def _holds_matrix(folder: Path) -> bool:
    try:
        with (folder / "matrix.csv").open(encoding="utf-8-sig", errors="replace") as sheet:
            return sheet.readline(200).strip() == ",".join(matrix_formats.CSV_COLUMNS)
    except OSError:
        return False


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise CannotJudge(f"cannot remove {path}: {error.strerror}") from None
