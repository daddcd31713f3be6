"""One module a subcommand, each with add_arguments and execute; and what they share."""

import argparse
import math
from pathlib import Path

from dicespec.settings import Settings
from dicespec.spec import catalogue, schemas, suites
from dicespec.targets import VARIANT_KEYS
from dicespec.verdicts import CannotJudge

LONGEST_TIMEOUT = 86_400
PLAIN_SETTINGS = ("game", "depth", "seed", "libraries", "timeout", "start_timeout", "fail_fast")


def settings_in(arguments: argparse.Namespace) -> Settings:
    """What a command has no option for keeps its default."""
    given, suite = vars(arguments), suites.named(arguments.suite)
    if (game := given.get("game")) not in (None, *suite.games):
        choices = ", ".join(suite.games)
        raise CannotJudge(f"--game: invalid choice: {game!r} (choose from {choices})")
    if (libraries := given.get("libraries")) and not libraries.is_dir():
        raise CannotJudge(f"{libraries}: no such folder")
    return Settings(
        suite=suite,
        only=tuple(given.get("only", ())),
        features=tuple(dict.fromkeys(given.get("feature", ()))),
        added_features=catalogue.files_in(given.get("add_feature", ())),
        variant={key: given[key] for key in VARIANT_KEYS if given.get(key)},
        **{name: given[name] for name in PLAIN_SETTINGS if name in given},
    )


def seconds(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = math.nan
    if not 0 < value <= LONGEST_TIMEOUT:
        raise argparse.ArgumentTypeError(f"expected seconds above 0 and within a day, saw {text!r}")
    return value


def positive(text: str) -> int:
    if not (text.isascii() and text.isdigit() and int(text) > 0):
        raise argparse.ArgumentTypeError(f"expected a whole number of 1 or more, saw {text!r}")
    return int(text)


def add_repeatable(
    parser: argparse.ArgumentParser, usage: str, help: str, type: type = str
) -> None:
    """`usage` is the flag and what follows it, as in `--only GLOB`."""
    flag, metavar = usage.split()
    parser.add_argument(flag, type=type, action="append", default=[], metavar=metavar, help=help)


def add_out_option(parser: argparse.ArgumentParser, metavar: str, default: str) -> None:
    where = f"where to write (default: {default})"
    parser.add_argument("--out", type=Path, default=Path(default), metavar=metavar, help=where)


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    command = "a program that speaks the protocol; quoted as in a shell, but run without one"
    add_repeatable(parser, "--cmd COMMAND", command)
    add_repeatable(parser, "--python FILE:CLASS", "a Python class; also package.module:Class")


def add_suite_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--suite",
        metavar="DIR",
        help="these games in place of the built-in ones: a folder, or an installed suite's name; "
        "this runs the suite's code",
    )


def add_game_option(parser: argparse.ArgumentParser) -> None:
    add_suite_option(parser)
    parser.add_argument(
        "--game", type=str.lower, metavar="ID", help="default: whatever the target offers"
    )


def add_variant_options(parser: argparse.ArgumentParser) -> None:
    variants = "for every target that does not say otherwise"
    dice = schemas.load("target")["properties"]["dice"]["enum"]
    parser.add_argument("--dice", type=str.lower, choices=dice, help=variants)
    parser.add_argument("--winning-score", type=_winning_score, metavar="N", help=variants)
    parser.add_argument(
        "--libraries", type=Path, metavar="DIR", help="local copies of libraries that pages load"
    )


def _winning_score(text: str) -> int:
    if problem := schemas.problem("target", {"winning_score": positive(text)}):
        raise argparse.ArgumentTypeError(problem.message)
    return int(text)


def add_timeout_options(parser: argparse.ArgumentParser) -> None:
    for flag, default, what in (
        ("--timeout", Settings.timeout, "for one action"),
        ("--start-timeout", Settings.start_timeout, "for the target to start"),
    ):
        about = f"{what} (default: {default:g})"
        parser.add_argument(flag, type=seconds, default=default, metavar="S", help=about)
