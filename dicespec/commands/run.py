"""Judge engines or pages; with no target, the reference engine."""

import argparse
import itertools
import re
import sys
from collections.abc import Sequence
from pathlib import Path

from dicespec import commands
from dicespec.report import folder, terminal
from dicespec.report.model import EXIT_NO_JUDGEMENT, EXIT_PASSED, Report
from dicespec.runner import batch, pool, selection, target_list
from dicespec.runner.baseline import Baseline
from dicespec.runner.job import Job, uninterrupted
from dicespec.runner.target_list import Listed
from dicespec.settings import DEPTHS, Settings
from dicespec.support.text import counted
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
    listed = target_list.gather(arguments.cmd, arguments.python, arguments.targets)
    named = len(arguments.cmd) + len(arguments.python) + len(arguments.targets)
    if named > 1 or arguments.shard or any(map(target_list.is_folder, arguments.targets)):
        return _run_several(listed, arguments)
    job = Job(listed[0], _settings(arguments, 1), arguments.out, arguments.strict)
    return _run_one(job, arguments)


def _settings(arguments: argparse.Namespace, targets: int) -> Settings:
    return Settings(
        game=arguments.game,
        only=tuple(arguments.only),
        depth=arguments.depth,
        seed=arguments.seed,
        features=tuple(dict.fromkeys(arguments.feature)),
        timeout=arguments.timeout,
        start_timeout=arguments.start_timeout,
        jobs=(arguments.jobs or 1) if targets == 1 else 1,
    )


def _baseline(arguments: argparse.Namespace) -> Baseline | None:
    if arguments.baseline:
        return Baseline(arguments.baseline, updating=arguments.update_baseline)
    if arguments.update_baseline:
        raise CannotJudge("--update-baseline needs --baseline FILE")
    return None


def _run_one(job: Job, arguments: argparse.Namespace) -> int:
    job.claim_folder()
    progress = terminal.Progress(sys.stderr)
    try:
        baseline = _baseline(arguments)
    except CannotJudge as error:
        job.claim_folder(str(error))
        raise
    report = job.run(baseline, progress.show)
    with uninterrupted():
        progress.clear()
        said = None
        try:
            if baseline:
                baseline.record(report)
                said = baseline.hint(report) or _save(baseline, 1)
        except CannotJudge as error:
            report.error = str(error)
        folder.write_report(report, job.folder)
    lines = list(terminal.summary(report)) if report.rules else []
    lines += [(said, "")] if said else []
    lines += [(f"Report: {job.folder / 'report.html'}", "")] if report.rules else []
    terminal.show(lines, sys.stdout)
    if report.error or report.interrupted:
        commands.complain("interrupted" if report.interrupted else str(report.error))
    return report.exit_code


def _run_several(listed: Sequence[Listed], arguments: argparse.Namespace) -> int:
    mine = listed[arguments.shard or slice(None)]
    out, settings = arguments.out, _settings(arguments, len(mine))
    jobs = [Job(entry, settings, out / entry.place, arguments.strict, True) for entry in mine]
    folder.require_room_for_matrix(out)
    for job in jobs:
        folder.require_room_for_report(job.folder)
    folder.clear(out)
    try:
        baseline = _baseline(arguments)
        selection.wanted(settings)  # A bad selection is said once, and by an empty shard too.
    except CannotJudge as error:
        for job in jobs:
            job.claim_folder(str(error))
        raise
    with uninterrupted():
        for job in jobs:
            job.claim_folder()
    numbers = itertools.count(1)

    def announce(job: Job, report: Report) -> None:
        position = f"[{next(numbers)}/{len(jobs)}]"
        terminal.show(terminal.one_of_several(position, report), sys.stdout)
        if report.exit_code == EXIT_NO_JUDGEMENT:
            given, cause = job.entry.given, str(report.error)
            commands.complain(cause if cause.startswith(given) else f"{given}: {cause}")

    try:
        batch.judge_all(jobs, baseline, arguments.jobs or pool.cores(), announce)
    finally:
        matrix = batch.write_matrix_of(jobs, out)
        terminal.show(terminal.matrix_summary(matrix), sys.stdout)
        if baseline and (said := _save(baseline, len(jobs), target_list.shared_names(listed))):
            terminal.show([(said, "")], sys.stdout)
    return max((entry.exit_code for entry in matrix.entries), default=EXIT_PASSED)


def _save(baseline: Baseline, targets: int, shared: frozenset[str] = frozenset()) -> str | None:
    if not baseline.updating:
        return None
    recorded = baseline.save(shared)
    said = f"Updated {baseline.path}" if recorded else f"Left {baseline.path} as it was"
    if recorded < targets:
        said += f"; not recorded: {counted(targets - recorded, 'target')} not judged in full"
    return said
