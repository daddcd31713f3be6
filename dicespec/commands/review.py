"""Write a review file to fill in: each rule that needs a person, and the verdicts so far."""

import argparse
from pathlib import Path

from dicespec import commands
from dicespec.report import stored
from dicespec.report.matrix import Matrix
from dicespec.report.templating import fill
from dicespec.report.terminal import say
from dicespec.runner.baseline_file import target_key
from dicespec.support import files


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("targets", nargs="+", metavar="REPORT", help="a report.json, or a folder")
    commands.add_out_option(parser, "FILE", "review.yaml")


def execute(arguments: argparse.Namespace) -> int:
    matrix = Matrix(arguments.out.parent)
    for path in (path for word in arguments.targets for path in stored.found_in(Path(word))):
        matrix.add(stored.read(path), path, "")
    entries = {target_key(entry.name): entry for entry in matrix.entries}.values()
    files.create({arguments.out: fill("review.yaml", matrix=matrix, entries=entries)})
    say(f"Wrote {arguments.out}. Fill it in, and repeat the run with --review and --reuse.")
    return 0
