"""Judge an engine or a page; with no target, the reference engine."""

import argparse
import sys
from pathlib import Path

from dicespec import commands, targets
from dicespec.report import terminal, write_all
from dicespec.runner import blank_report, judge
from dicespec.settings import DEPTHS, Settings
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge

NAME = "run"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option("targets", nargs="*", metavar="TARGET", help="a page, a URL or a target file")
    commands.add_engine_options(parser)
    commands.add_game_option(parser)
    option(
        "--out",
        type=Path,
        default=Path("reports/latest"),
        metavar="DIR",
        help="where reports go (default: %(default)s)",
    )
    option(
        "--only",
        action="append",
        default=[],
        metavar="GLOB",
        help="rules whose id matches, or checks if it has a slash; repeatable",
    )
    option("--depth", choices=DEPTHS, default=Settings.depth, help="default: %(default)s")
    option("--seed", type=int, default=Settings.seed, metavar="N", help="for generated games")
    option(
        "--feature",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="run this Gherkin file in place of the suite",
    )
    option("--jobs", type=commands.positive, metavar="N", help="workers on this machine")
    commands.add_timeout_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    settings = Settings(
        game=arguments.game,
        only=tuple(arguments.only),
        depth=arguments.depth,
        seed=arguments.seed,
        features=tuple(dict.fromkeys(arguments.feature)),
        timeout=arguments.timeout,
        start_timeout=arguments.start_timeout,
        jobs=arguments.jobs or 1,
    )
    # Written first, so that an unwritable folder is known at once and no stale report survives.
    report = blank_report(" ".join(arguments.targets) or "target", "unknown", settings)
    report.error = "the run did not finish"
    write_all(report, arguments.out)
    progress = terminal.Progress(sys.stderr)
    try:
        report = judge(_target(arguments), settings, progress.show)
    except CannotJudge as error:
        report.error = str(error)
    progress.clear()
    write_all(report, arguments.out)
    if report.rules:
        terminal.print_summary(report, sys.stdout)
        print(f"Report: {arguments.out / 'report.json'}", flush=True)
    if report.error or report.interrupted:
        commands.complain(report.error or "interrupted")
    return report.exit_code


def _target(arguments: argparse.Namespace) -> Target:
    found = [
        *(targets.from_option("cmd", source) for source in arguments.cmd),
        *(targets.from_option("python", source) for source in arguments.python),
        *map(targets.from_argument, arguments.targets),
    ]
    if len(found) > 1:
        raise CannotJudge("give one target")
    return found[0] if found else targets.reference()
