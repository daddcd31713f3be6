"""Write a starter adapter to fill in, and a target file that runs it."""

import argparse
import os
import shlex
from pathlib import Path
from typing import NamedTuple

from dicespec import commands
from dicespec.support import files
from dicespec.support.text import inert
from dicespec.targets import DEFAULT_TARGET_FILE
from dicespec.verdicts import CannotJudge

NAME = "init"
STARTERS = Path(__file__).parents[1] / "starters"  # the part that speaks the protocol


class Language(NamedTuple):
    command: str
    adapter: str
    build_files: tuple[tuple[str, str], ...] = ()  # each one's name, and its source in STARTERS


LANGUAGES = {
    "python": Language("python3 adapter.py", "adapter.py"),
    # .mjs is a module whatever the project's package.json says.
    "node": Language("node adapter.mjs", "adapter.mjs"),
    "java": Language("java Adapter.java", "Adapter.java"),
    "rust": Language("cargo run --quiet", "src/main.rs", (("Cargo.toml", "cargo.txt"),)),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    default = "default: %(default)s"
    option("folder", nargs="?", type=Path, default=Path(), help="default: the current one")
    option("--language", type=str.lower, choices=LANGUAGES, default="python", help=default)
    option("--game", type=str.lower, metavar="ID", help="default: the suite's first")
    commands.add_suite_option(parser)


def execute(arguments: argparse.Namespace) -> int:
    language = LANGUAGES[arguments.language]
    adapter, target = arguments.folder / language.adapter, arguments.folder / DEFAULT_TARGET_FILE
    build = {arguments.folder / name: STARTERS / source for name, source in language.build_files}
    if taken := [path for path in (adapter, *build, target) if os.path.lexists(path)]:
        raise CannotJudge(
            f"{taken[0]} already exists, so nothing was written; "
            "name another folder: dicespec init FOLDER"
        )
    suite = commands.suite_in(arguments)
    game = suite.games[arguments.game or next(iter(suite.games))]
    protocol = files.read_text(STARTERS / f"{arguments.language}.txt")
    files.write_atomically(adapter, game.starter(arguments.language) + protocol)
    for path, source in build.items():
        files.write_atomically(path, files.read_text(source))
    files.write_atomically(target, f"cmd: {language.command}\n")
    others = " and ".join(map(str, (*build, target)))
    print(inert(f"Wrote {adapter}, a {game.title} adapter, with {others}."))
    print("Fill in the parts marked TODO. To see what is left at any time:")
    print(inert(f"  dicespec smoke {shlex.join([str(target), *suite.arguments])}"))
    return 0
