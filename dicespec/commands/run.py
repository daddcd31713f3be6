"""Judge engines or pages; with no target, the reference engine."""

import argparse
import re
from pathlib import Path

from dicespec import commands
from dicespec.report.terminal import complain
from dicespec.runner import modes, submissions, target_list
from dicespec.settings import DEPTHS, Settings
from dicespec.spec import catalogue, schemas
from dicespec.support.processes import scratch_folder
from dicespec.verdicts import CannotJudge

NAME = "run"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option = parser.add_argument
    option(
        "targets",
        nargs="*",
        metavar="TARGET",
        help="a page, a URL, a target file, or a folder of pages",
    )
    option(
        "--submissions",
        type=Path,
        metavar="PATH",
        help="a folder or zip in which each folder, zip or file is one submission",
    )
    option("--pick", metavar="NAME", help="judge this one of the submissions alone")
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
    option(
        "--add-feature",
        type=Path,
        action="append",
        default=[],
        metavar="PATH",
        help="run this Gherkin file, or those in this folder, beside the suite; repeatable",
    )
    commands.add_variant_options(parser)
    option("--review", type=Path, metavar="FILE", help="a person's verdicts; see `dicespec review`")
    option("--reuse", action="store_true", help="keep the report in --out of an unchanged page")
    option("--baseline", type=Path, metavar="FILE", help="known failures, which give exit 0")
    option("--update-baseline", action="store_true", help="write the baseline from this run")
    option("--strict", action="store_true", help="exit 1 for a check that could not be tested")
    option(
        "--jobs",
        type=commands.positive,
        metavar="N",
        help="processes to judge with (default: 1 for one target, else one a core)",
    )
    option("--shard", type=_shard, metavar="K/N", help="judge share K of N of the targets")
    commands.add_timeout_options(parser)


def _shard(text: str) -> slice:
    match = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text)
    if not (match and 1 <= int(match[1]) <= int(match[2])):
        raise argparse.ArgumentTypeError(f"expected K/N with K from 1 to N, saw {text!r}")
    return slice(int(match[1]) - 1, None, int(match[2]))


def execute(arguments: argparse.Namespace) -> int:
    named = len(arguments.cmd) + len(arguments.python) + len(arguments.targets)
    if arguments.submissions:
        if named:
            raise CannotJudge("--submissions takes the place of any other target")
        with scratch_folder() as scratch:
            return _run_submissions(arguments, scratch)
    if arguments.pick:
        raise CannotJudge("--pick needs --submissions PATH")
    listed = target_list.gather(arguments.cmd, arguments.python, arguments.targets)
    if named > 1 or arguments.shard or any(map(target_list.is_folder, arguments.targets)):
        return modes.run_several(listed, _request(arguments))
    return modes.run_one(listed[0], _request(arguments))


def _run_submissions(arguments: argparse.Namespace, scratch: Path) -> int:
    listed, refusals = submissions.gather(arguments.submissions, scratch, arguments.out)
    for refusal in refusals:
        complain(f"{arguments.submissions}: {refusal}")
    if arguments.pick is None:
        return modes.run_several(listed, _request(arguments))
    by_name = {entry.given: entry for entry in listed}
    if arguments.pick not in by_name:
        hint = schemas.suggest(arguments.pick, by_name)
        raise CannotJudge(f"there is no submission {arguments.pick!r}{hint}")
    return modes.run_one(by_name[arguments.pick], _request(arguments), listed)


def _request(arguments: argparse.Namespace) -> modes.Request:
    settings = Settings(
        game=arguments.game,
        only=tuple(arguments.only),
        depth=arguments.depth,
        seed=arguments.seed,
        features=tuple(dict.fromkeys(arguments.feature)),
        added_features=catalogue.files_in(arguments.add_feature),
        variant=commands.variant_in(arguments),
        libraries=commands.libraries_in(arguments),
        timeout=arguments.timeout,
        start_timeout=arguments.start_timeout,
    )
    options = ("out", "jobs", "shard", "baseline", "update_baseline", "review", "reuse", "strict")
    return modes.Request(settings, **{name: getattr(arguments, name) for name in options})
