"""A run of one target, and of several: what is written, what is said, and the exit code."""

import itertools
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dicespec.report import annotations, folder, terminal
from dicespec.report.model import EXIT_NO_JUDGEMENT, EXIT_PASSED, Report
from dicespec.report.terminal import complain
from dicespec.runner import batch, pool, selection, target_list
from dicespec.runner.baseline import Baseline
from dicespec.runner.job import Gate, Job, uninterrupted
from dicespec.runner.review import Review
from dicespec.runner.target_list import Listed
from dicespec.settings import Settings
from dicespec.support.text import counted
from dicespec.verdicts import CannotJudge


@dataclass(frozen=True)
class Request:
    settings: Settings
    out: Path
    jobs: int | None
    shard: slice | None
    baseline: Path | None
    update_baseline: bool
    review: Path | None
    reuse: bool
    strict: bool


def run_one(entry: Listed, request: Request, its_class: Sequence[Listed] = ()) -> int:
    settings = replace(request.settings, jobs=request.jobs or 1)
    job = Job(entry, settings, request.out, may_reuse=request.reuse)
    job.claim_folder()
    progress = terminal.Progress(sys.stderr)
    gate = _gate(request, its_class or [entry], [job])
    report = job.run(gate, progress.show)
    with uninterrupted():
        progress.clear()
        said = None
        try:
            if gate.review and report.rules:
                gate.review.require_targets_among([report.name, *_names(its_class or [entry])])
            if baseline := gate.baseline:
                baseline.record(report)
                said = baseline.hint(report) or _save(baseline, 1)
        except CannotJudge as error:
            report.error = str(error)
        folder.write_report(report, job.folder)
    lines = list(terminal.summary(report)) if report.rules else []
    lines += [(said, "")] if said else []
    lines += [(f"Report: {job.folder / 'report.html'}", "")] if report.rules else []
    terminal.show(lines, sys.stdout)
    _annotate(job, report)
    if report.error or report.interrupted:
        complain("interrupted" if report.interrupted else str(report.error))
    return report.exit_code


def run_several(listed: Sequence[Listed], request: Request) -> int:
    mine, out = listed[request.shard or slice(None)], request.out
    settings = replace(request.settings, jobs=(request.jobs or 1) if len(mine) == 1 else 1)
    jobs = [Job(entry, settings, out / entry.place, True, request.reuse) for entry in mine]
    folder.require_room_for_matrix(out)
    for job in jobs:
        folder.require_room_for_report(job.folder)
    folder.clear(out)
    gate = _gate(request, listed, jobs)
    with uninterrupted():
        for job in jobs:
            job.claim_folder()
    numbers, names = itertools.count(1), _names(listed)

    def announce(job: Job, report: Report) -> None:
        names.add(report.name)
        position = f"[{next(numbers)}/{len(jobs)}]"
        terminal.show(terminal.one_of_several(position, report), sys.stdout)
        _annotate(job, report)
        if report.exit_code == EXIT_NO_JUDGEMENT:
            given, cause = job.entry.given, str(report.error)
            complain(cause if cause.startswith(given) else f"{given}: {cause}")

    try:
        batch.judge_all(jobs, gate, request.jobs or pool.cores(), announce)
    finally:
        matrix = batch.write_matrix_of(jobs, out)
        terminal.show(terminal.matrix_summary(matrix), sys.stdout)
        shared = target_list.shared_names(listed)
        if gate.baseline and (said := _save(gate.baseline, len(jobs), shared)):
            terminal.show([(said, "")], sys.stdout)
    if gate.review and not request.shard:
        gate.review.require_targets_among(names)
    return max((entry.exit_code for entry in matrix.entries), default=EXIT_PASSED)


def _gate(request: Request, listed: Sequence[Listed], jobs: Sequence[Job]) -> Gate:
    """A bad file or selection is said once, before any judging, and by an empty shard too."""
    try:
        if request.update_baseline and not request.baseline:
            raise CannotJudge("--update-baseline needs --baseline FILE")
        baseline = review = None
        if request.baseline:
            baseline = Baseline(request.baseline, updating=request.update_baseline)
        selection.wanted(request.settings)
        if request.review:
            review = Review(request.review, request.settings)
        # An engine's name is known only once it has answered.
        if review and all(getattr(entry.target, "kind", "page") == "page" for entry in listed):
            review.require_targets_among(_names(listed))
    except CannotJudge as error:
        for job in jobs:
            job.claim_folder(str(error))
        raise
    return Gate(baseline, review, request.strict)


def _names(listed: Sequence[Listed]) -> set[str]:
    return {name for entry in listed for name in (entry.given, entry.name)}


def _annotate(job: Job, report: Report) -> None:
    if os.environ.get("GITHUB_ACTIONS") == "true":
        file = None if job.entry.pages else target_list.file_of(job.entry)
        for line in annotations.lines(report, file):
            print(line, flush=True)


def _save(baseline: Baseline, targets: int, shared: frozenset[str] = frozenset()) -> str | None:
    if not baseline.updating:
        return None
    recorded = baseline.save(shared)
    said = f"Updated {baseline.path}" if recorded else f"Left {baseline.path} as it was"
    if recorded < targets:
        said += f"; not recorded: {counted(targets - recorded, 'target')} not judged in full"
    return said
