"""Write a starter adapter to fill in, and a target file that runs it."""

import argparse
import shlex
from pathlib import Path

from dicespec import commands
from dicespec.report.terminal import say
from dicespec.support import files
from dicespec.targets import DEFAULT_TARGET_FILE

STARTERS = Path(__file__).parents[1] / "starters"  # the part that speaks the protocol


# For each, the command that runs its adapter, and the adapter's file.
LANGUAGES = {
    "python": ("python3 adapter.py", "adapter.py"),
    # .mjs is a module whatever the project's package.json says.
    "node": ("node adapter.mjs", "adapter.mjs"),
    "java": ("java Adapter.java", "Adapter.java"),
    "rust": ("cargo run --quiet", "src/main.rs"),
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    default = "default: %(default)s"
    option("folder", nargs="?", type=Path, default=Path(), help="default: the current one")
    option("--language", type=str.lower, choices=LANGUAGES, default="python", help=default)
    option("--game", type=str.lower, metavar="ID", help="default: the suite's first")
    commands.add_suite_option(parser)


def execute(arguments: argparse.Namespace) -> int:
    suite, language = commands.settings_in(arguments).suite, arguments.language
    game = suite.games[arguments.game or next(iter(suite.games))]
    command, source = LANGUAGES[language]
    texts = {source: game.starter(language) + files.read_text(STARTERS / f"{language}.txt")}
    if language == "rust":
        texts["Cargo.toml"] = files.read_text(STARTERS / "cargo.txt")
    texts[DEFAULT_TARGET_FILE] = f"cmd: {command}\n"
    files.create({arguments.folder / name: text for name, text in texts.items()})
    adapter, *others = (str(arguments.folder / name) for name in texts)
    say(f"Wrote {adapter}, a {game.title} adapter, with {' and '.join(others)}.")
    say("Fill in the parts marked TODO. To see what is left at any time:")
    say(f"  dicespec smoke {shlex.join([others[-1], *suite.arguments])}")
    return 0
