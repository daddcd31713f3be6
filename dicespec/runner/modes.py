"""A run of one target, and of several: what is written, what is said, and the exit code."""

import itertools
import sys
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dicespec.report import annotations, folder, terminal
from dicespec.report.model import EXIT_NO_JUDGEMENT, EXIT_PASSED, Report
from dicespec.report.terminal import complain
from dicespec.runner import batch, out_folder, pool, selection, target_list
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
    gate = _gate(request, its_class or [entry])
    out_folder.prepare_for_one(request.out, has_review=bool(gate.review))
    job.claim_folder()
    progress = terminal.Progress(sys.stderr)
    report = job.run(gate, progress.show)
    with uninterrupted():
        progress.clear()
        said = None
        try:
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
    annotations.publish(_annotations(job, report))
    if report.error or report.interrupted:
        complain("interrupted" if report.interrupted else str(report.error))
    return report.exit_code


def run_several(listed: Sequence[Listed], request: Request) -> int:
    mine, out = listed[request.shard or slice(None)], request.out
    settings = replace(request.settings, jobs=(request.jobs or 1) if len(mine) == 1 else 1)
    jobs = [Job(entry, settings, out / entry.place, True, request.reuse) for entry in mine]
    gate = _gate(request, listed)
    with uninterrupted():
        out_folder.prepare_for_several(out, mine, listed, has_review=bool(gate.review))
        for job in jobs:
            job.claim_folder()
    numbers, annotated = itertools.count(1), []

    def announce(job: Job, report: Report) -> None:
        position = f"[{next(numbers)}/{len(jobs)}]"
        terminal.show(terminal.one_of_several(position, report), sys.stdout)
        annotated.extend(_annotations(job, report))
        if report.exit_code == EXIT_NO_JUDGEMENT:
            given, cause = job.entry.given, str(report.error)
            complain(cause if cause.startswith(given) else f"{given}: {cause}")

    try:
        batch.judge_all(jobs, gate, request.jobs or pool.cores(), announce)
    finally:
        annotations.publish(annotated)
        matrix = batch.write_matrix_of(jobs, out)
        terminal.show(terminal.matrix_summary(matrix), sys.stdout)
        shared = target_list.shared_names(listed)
        if gate.baseline and (said := _save(gate.baseline, len(jobs), shared)):
            terminal.say(said)
    return max((entry.exit_code for entry in matrix.entries), default=EXIT_PASSED)


def _gate(request: Request, listed: Sequence[Listed]) -> Gate:
    """A bad file or selection is said once, before anything is written, by an empty shard too."""
    if request.update_baseline and not request.baseline:
        raise CannotJudge("--update-baseline needs --baseline FILE")
    updating = request.update_baseline
    baseline = Baseline(request.baseline, updating=updating) if request.baseline else None
    selection.wanted(request.settings)
    review = Review(request.review, request.settings, listed) if request.review else None
    return Gate(baseline, review, request.strict)


def _annotations(job: Job, report: Report) -> list[annotations.Annotation]:
    return list(
        annotations.about(report, None if job.entry.pages else target_list.file_of(job.entry))
    )


def _save(baseline: Baseline, targets: int, shared: frozenset[str] = frozenset()) -> str | None:
    if not baseline.updating:
        return None
    recorded = baseline.save(shared)
    said = f"Updated {baseline.path}" if recorded else f"Left {baseline.path} as it was"
    if recorded < targets:
        said += f"; not recorded: {counted(targets - recorded, 'target')} not judged in full"
    return said
