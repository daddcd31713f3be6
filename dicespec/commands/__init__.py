"""One module a subcommand, each with NAME, add_arguments and execute; and what they share."""

import argparse
import math
from pathlib import Path
from typing import Any

from dicespec.settings import Settings
from dicespec.spec import schemas, suites
from dicespec.verdicts import CannotJudge

LONGEST_TIMEOUT = 86_400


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


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cmd",
        action="append",
        default=[],
        metavar="COMMAND",
        help="a program that speaks the protocol; quoted as in a shell, but run without one",
    )
    parser.add_argument(
        "--python",
        action="append",
        default=[],
        metavar="FILE:CLASS",
        help="a Python class; also package.module:Class",
    )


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


def suite_in(arguments: argparse.Namespace) -> suites.Suite:
    suite = suites.named(arguments.suite)
    if (game := getattr(arguments, "game", None)) not in (None, *suite.games):
        raise CannotJudge(
            f"--game: invalid choice: {game!r} (choose from {', '.join(suite.games)})"
        )
    return suite


def add_variant_options(parser: argparse.ArgumentParser) -> None:
    variants = "for every target that does not say otherwise"
    dice = schemas.load("target")["properties"]["dice"]["enum"]
    parser.add_argument("--dice", type=str.lower, choices=dice, help=variants)
    parser.add_argument("--winning-score", type=_winning_score, metavar="N", help=variants)
    parser.add_argument(
        "--libraries", type=Path, metavar="DIR", help="local copies of libraries that pages load"
    )


def variant_in(arguments: argparse.Namespace) -> dict[str, Any]:
    declared = {"dice": arguments.dice, "winning_score": arguments.winning_score}
    return {key: value for key, value in declared.items() if value}


def libraries_in(arguments: argparse.Namespace) -> Path | None:
    folder: Path | None = arguments.libraries
    if folder and not folder.is_dir():
        raise CannotJudge(f"{folder}: no such folder")
    return folder


def _winning_score(text: str) -> int:
    if problem := schemas.problem("target", {"winning_score": positive(text)}):
        raise argparse.ArgumentTypeError(problem.message)
    return int(text)


def add_timeout_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=Settings.timeout,
        metavar="S",
        help="for one action (default: %(default)g)",
    )
    parser.add_argument(
        "--start-timeout",
        type=seconds,
        default=Settings.start_timeout,
        metavar="S",
        help="for the target to start (default: %(default)g)",
    )
