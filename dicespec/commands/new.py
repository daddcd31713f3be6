"""Write a small working suite for a game of your own, with its reference engine."""

import argparse
import shlex
from pathlib import Path

from dicespec.report.terminal import say
from dicespec.support import files
from dicespec.targets import as_a_word

TEMPLATE = Path(__file__).parents[1] / "starters" / "suite"  # each file with .txt after its name


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the suite goes")


def execute(arguments: argparse.Namespace) -> int:
    folder: Path = arguments.folder
    texts = {
        folder / source.relative_to(TEMPLATE).with_suffix(""): files.read_text(source)
        for source in sorted(TEMPLATE.rglob("*.txt"))
    }
    files.create(texts)
    for path in texts:
        say(f"Wrote {path}")
    say(f"Next: {shlex.join(['dicespec', 'run', '--suite', as_a_word(folder)])}")
    return 0
