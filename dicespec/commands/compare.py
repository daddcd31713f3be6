"""Join earlier reports in a matrix; for two, show what was fixed and what regressed."""

import argparse
import os
from collections.abc import Sequence
from pathlib import Path

from dicespec import commands
from dicespec.report import changes, folder, ownership, stored, terminal
from dicespec.report.matrix import Matrix
from dicespec.report.model import EXIT_PASSED
from dicespec.verdicts import CannotJudge

REFUSALS_SHOWN = 20


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "targets",
        nargs="+",
        metavar="REPORT",
        help="a report.json, or a folder with some at any depth; of two, the earlier comes first",
    )
    parser.add_argument(
        "--groups", action="store_true", help="take each REPORT as a group, and compare the groups"
    )
    commands.add_out_option(parser, "DIR", "reports/latest/matrix")


def execute(arguments: argparse.Namespace) -> int:
    ownership.require_room(arguments.out, folder.MATRIX_FILES)
    given = list(map(Path, arguments.targets))
    names = _places([path.resolve() for path in given]) if arguments.groups else [None] * len(given)
    named = zip(given, names, strict=True)
    found = [(path, name) for each, name in named for path in stored.found_in(each)]
    paths = [path for path, _ in found]
    # Two reports that a folder happens to hold are not a before and an after.
    is_pair = len(paths) == len(given) == 2 and not arguments.groups
    matrix, pair, refusals = Matrix(arguments.out), [], []
    for (path, group), place in zip(found, _places(paths), strict=True):
        try:
            report = stored.read(path)
        except CannotJudge as error:
            refusals.append(str(error))
            continue
        matrix.add(report, path, place, group)
        pair += [report] * is_pair
    if refusals:
        more = len(refusals) - REFUSALS_SHOWN
        raise CannotJudge("\n".join(refusals[:REFUSALS_SHOWN] + [f"and {more} more"] * (more > 0)))
    matrix.changes = changes.between(*pair) if is_pair else None
    folder.write_matrix(matrix)
    terminal.show(terminal.matrix_summary(matrix))
    return EXIT_PASSED


def _places(paths: Sequence[Path]) -> list[str]:
    """The part of each path that the others do not share."""
    places = [(p.parent if p.name == "report.json" else p).absolute() for p in paths]
    shared = os.path.commonpath([place.parent for place in places])
    return [os.path.relpath(place, shared) for place in places]
