"""One module a subcommand, each with NAME, add_arguments and execute; and what they share."""

import argparse
import math

from dicespec.games import GAMES
from dicespec.settings import Settings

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


def add_game_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--game", type=str.lower, choices=GAMES, help="default: whatever the target offers"
    )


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
