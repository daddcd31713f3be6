"""Judge engines or pages; with no target, ./dicespec.yaml, or else the reference engine."""

import argparse
import os
import re
from dataclasses import fields
from functools import partial
from pathlib import Path

from dicespec import commands
from dicespec.report.terminal import complain, say
from dicespec.runner import modes, submissions, target_list
from dicespec.runner.baseline_file import target_key
from dicespec.settings import Settings
from dicespec.spec import catalogue, schemas
from dicespec.spec.suites import Suite
from dicespec.support.processes import scratch_folder
from dicespec.targets import DEFAULT_TARGET_FILE
from dicespec.verdicts import CannotJudge


def add_arguments(parser: argparse.ArgumentParser) -> None:
    option, repeatable = parser.add_argument, partial(commands.add_repeatable, parser)
    option("targets", nargs="*", metavar="TARGET", help="a page, URL, target file or folder")
    option(
        "--submissions",
        type=Path,
        metavar="PATH",
        help="a class's download, as a folder, zip or tar: one row for each student",
    )
    option("--pick", metavar="NAME", help="judge this one of the submissions alone")
    option(
        "--root", type=Path, metavar="DIR", help="all that a page may load (default: its folder)"
    )
    commands.add_engine_options(parser)
    commands.add_game_option(parser)
    commands.add_out_option(parser, "DIR", "reports/latest")
    repeatable("--only GLOB", "rules whose id matches, or checks if it has a slash; repeatable")
    option("--depth", choices=catalogue.DEPTHS, default=Settings.depth, help="default: %(default)s")
    option("--seed", type=int, default=Settings.seed, metavar="N", help="for generated games")
    repeatable("--feature FILE", "run this Gherkin file in place of the suite", Path)
    repeatable("--add-feature PATH", "a Gherkin file or folder, beside the suite; repeatable", Path)
    commands.add_variant_options(parser)
    option("--review", type=Path, metavar="FILE", help="a person's verdicts; see `dicespec review`")
    option("--reuse", action="store_true", help="keep the report in --out of an unchanged page")
    option("--fail-fast", action="store_true", help="stop at the first confirmed failure")
    option("--last-failed", action="store_true", help="only what failed in the report under --out")
    option("--watch", action="store_true", help="judge again when a file that was used changes")
    option("--baseline", type=Path, metavar="FILE", help="known failures, which give exit 0")
    option("--update-baseline", action="store_true", help="write the baseline from this run")
    option("--strict", action="store_true", help="exit 1 for a check that could not be tested")
    option(
        "--jobs",
        type=commands.positive,
        metavar="N",
        help="targets to judge at a time (default: one a core)",
    )
    option("--shard", type=_shard, metavar="K/N", help="judge share K of N of the targets")
    commands.add_timeout_options(parser)


def _shard(text: str) -> slice:
    match = re.fullmatch(r"([0-9]{1,9})/([0-9]{1,9})", text)
    if not (match and 1 <= int(match[1]) <= int(match[2])):
        raise argparse.ArgumentTypeError(f"expected K/N with K from 1 to N, saw {text!r}")
    return slice(int(match[1]) - 1, None, int(match[2]))


def execute(arguments: argparse.Namespace) -> int:
    request = request_in(arguments)
    named = len(arguments.cmd) + len(arguments.python) + len(arguments.targets)
    is_several = named > 1 or arguments.shard or any(map(target_list.is_folder, arguments.targets))
    if arguments.watch and (is_several or arguments.submissions or arguments.update_baseline):
        raise CannotJudge("--watch takes one target, and no --submissions or --update-baseline")
    if arguments.submissions:
        if named or arguments.root:
            raise CannotJudge("--submissions takes the place of any other target, and of --root")
        with scratch_folder() as scratch:
            return _run_submissions(arguments.submissions, arguments.pick, request, scratch)
    if arguments.pick:
        raise CannotJudge("--pick needs --submissions PATH")
    words = arguments.targets if named else _default_target(request.settings.suite)
    if is_several:
        return modes.run_several(_listed(arguments, words), request)
    if arguments.watch:
        from dicespec.runner.watch import watch  # What it imports would slow every other run.

        return watch(lambda: (_only_target(arguments, words), request_in(arguments)))
    return modes.run_one(_only_target(arguments, words), request).exit_code


def _listed(arguments: argparse.Namespace, words: list[str]) -> list[target_list.Listed]:
    games = commands.settings_in(arguments).suite.games
    listed = target_list.gather(arguments.cmd, arguments.python, words, games)
    return [target_list.with_root(e, arguments.root) for e in listed] if arguments.root else listed


def _only_target(arguments: argparse.Namespace, words: list[str]) -> target_list.Listed:
    (entry,) = _listed(arguments, words)
    if isinstance(entry.target, str) and (arguments.watch or os.path.lexists(entry.given)):
        raise CannotJudge(entry.target)  # The mistake is the caller's, so --out stays as it is.
    return entry


def _default_target(suite: Suite) -> list[str]:
    for name in (DEFAULT_TARGET_FILE, DEFAULT_TARGET_FILE.replace(".yaml", ".yml")):
        if os.path.lexists(name):
            return [name]
    if not any(game.reference for game in suite.games.values()):
        raise CannotJudge("name a target, since no game of this suite has a `reference` engine")
    owner = "the suite" if suite.name else "dicespec"
    say(f"With no target and no {DEFAULT_TARGET_FILE}, this judges {owner}'s own reference engine.")
    return []


def _run_submissions(source: Path, pick: str | None, request: modes.Request, scratch: Path) -> int:
    if request.out.resolve() == source.resolve():
        raise CannotJudge(f"--out {request.out} would mix the reports with the submissions")
    own = (request.out, request.review, request.baseline, request.settings.libraries)
    listed, refusals = submissions.gather(source, scratch, list(filter(None, own)))
    for refusal in refusals:
        complain(f"{source}: {refusal}")
    if pick is None:
        return modes.run_several(listed, request)
    by_name = {target_key(entry.given): entry for entry in listed}
    if target_key(pick) not in by_name:
        raise CannotJudge(f"there is no submission {pick!r}{schemas.suggest(pick, by_name)}")
    return modes.run_one(by_name[target_key(pick)], request, its_class=listed).exit_code


def request_in(arguments: argparse.Namespace) -> modes.Request:
    options = (getattr(arguments, option.name) for option in fields(modes.Request)[1:])
    return modes.Request(commands.settings_in(arguments), *options)
