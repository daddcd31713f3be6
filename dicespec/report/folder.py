"""Which files go into a folder of reports."""

from collections.abc import Callable, Iterable
from pathlib import Path

from dicespec.report import badge, ctrf, feedback, html, junit, markdown, matrix_formats, stored
from dicespec.report.changes import Changes
from dicespec.report.matrix import Matrix
from dicespec.report.model import Report
from dicespec.report.ownership import is_ours, own_screenshots, refuse_others, screenshots_in
from dicespec.support import files
from dicespec.verdicts import CannotJudge

WRITERS: dict[str, Callable[[Report], str]] = {
    "report.json": stored.render,
    "junit.xml": junit.render,
    "ctrf.json": ctrf.render,
    "summary.md": markdown.render,
    "feedback.txt": feedback.render,
    "badge.svg": badge.render,
    "report.html": html.render,
}
MATRIX_FILES = ("index.html", "matrix.csv", "summary.md")
OWN_NAMES = frozenset({*WRITERS, *MATRIX_FILES, "screenshots", stored.RERUN})


def require_room_for_report(folder: Path) -> None:
    pictures = folder / "screenshots"
    paths = [*(folder / name for name in WRITERS), *screenshots_in(folder)]
    refuse_others([*paths, *[pictures] * pictures.is_file()], own_screenshots(folder))


def require_room_for_matrix(folder: Path) -> None:
    refuse_others(folder / name for name in MATRIX_FILES)


def write_report(report: Report, folder: Path) -> None:
    require_room_for_report(folder)
    _remove(own_screenshots(folder))
    for name, render in WRITERS.items():
        files.write_atomically(folder / name, render(report))
    # After report.json, which is what makes them ours.
    for check in report.checks:
        if check.screenshot and check.screenshot_png:
            files.write_atomically(folder / check.screenshot, check.screenshot_png)


def write_matrix(matrix: Matrix, changes: Changes | None = None) -> None:
    matrix.tell_namesakes_apart()
    folder = matrix.folder
    require_room_for_matrix(folder)
    files.write_atomically(folder / "matrix.csv", matrix_formats.as_csv(matrix))
    files.write_atomically(folder / "index.html", matrix_formats.as_html(matrix, changes))
    if not is_ours(folder / "report.json"):  # A report has a summary.md of its own.
        files.write_atomically(folder / "summary.md", matrix_formats.as_markdown(matrix, changes))


def clear(folder: Path) -> None:
    """Removes an earlier report or matrix here, so that it is not read as this run's."""
    named = (folder / name for name in (*WRITERS, *MATRIX_FILES))
    _remove([*own_screenshots(folder), *filter(is_ours, named)])


def _remove(paths: Iterable[Path]) -> None:
    for path in paths:
        try:
            path.unlink(missing_ok=True)
        except OSError as error:
            raise CannotJudge(f"cannot remove {path}: {error.strerror}") from None
