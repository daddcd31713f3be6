"""Write a small working suite for a game of your own, with its reference engine."""

import argparse
import os
import shlex
from pathlib import Path

from dicespec.report.terminal import say
from dicespec.support import files
from dicespec.targets import as_a_word
from dicespec.verdicts import CannotJudge

NAME = "new"
TEMPLATE = Path(__file__).parents[1] / "starters" / "suite"  # each file with .txt after its name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the suite goes")


def execute(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    sources = sorted(TEMPLATE.rglob("*.txt"))
    paths = [folder / source.relative_to(TEMPLATE).with_suffix("") for source in sources]
    if taken := [path for path in paths if os.path.lexists(path)]:
        raise CannotJudge(f"{taken[0]} already exists, so nothing was written")
    for path, source in zip(paths, sources, strict=True):
        files.write_atomically(path, files.read_text(source))
        say(f"Wrote {path}")
    say(f"Next: {shlex.join(['dicespec', 'run', '--suite', as_a_word(folder)])}")
    return 0
