"""A run of one target, and of several: what is written, what is said, and the exit code."""

import itertools
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from dicespec.report import annotations, folder, stored, terminal
from dicespec.report.matrix import Matrix
from dicespec.report.model import EXIT_NO_JUDGEMENT, EXIT_PASSED, Report
from dicespec.report.terminal import complain
from dicespec.runner import UNATTENDED, Hooks, out_folder, pool, selection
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
    last_failed: bool


def run_one(
    entry: Listed, request: Request, hooks: Hooks = UNATTENDED, its_class: Sequence[Listed] = ()
) -> Report:
    settings = request.settings
    gate = _gate(request, its_class or [entry])
    out, (job,) = _placed([Job(entry, settings, request.out, may_reuse=request.reuse)], request)
    out_folder.prepare_for_one(out, has_review=bool(gate.review))
    job.claim_folder()
    live = terminal.Live(frozenset(settings.first))
    report = job.run(gate, replace(hooks, progress=live.progress, judged=live.judged))
    live.clear()
    if hooks.is_outdated() and not report.interrupted:
        return report  # Its verdicts may be on two versions of the work.
    with uninterrupted():
        said = None
        try:
            if baseline := gate.baseline:
                baseline.record(report)
                said = baseline.hint(report) or _save(baseline, 1)
        except CannotJudge as error:
            report.error = str(error)
        folder.write_report(report, job.folder)
    annotations.publish([*annotations.about(report, entry.file)])
    last = [*filter(None, [said]), f"Report: {job.folder / 'report.html'}"]
    if report.rules:
        terminal.show(terminal.summary(report, last))
    elif said:
        terminal.say(said)
    if report.error or report.interrupted:
        complain("interrupted" if report.interrupted else str(report.error))
    return report


def run_several(listed: Sequence[Listed], request: Request) -> int:
    mine, out = listed[request.shard or slice(None)], request.out
    jobs = [Job(entry, request.settings, out / entry.place, True, request.reuse) for entry in mine]
    gate = _gate(request, listed)
    out, jobs = _placed(jobs, request)
    with uninterrupted():
        mine = [job.entry for job in jobs]
        out_folder.prepare_for_several(out, mine, listed, has_review=bool(gate.review))
        for job in jobs:
            job.claim_folder()
    matrix, numbers, annotated = Matrix(out), itertools.count(1), list[annotations.Annotation]()

    def done(job: Job) -> None:
        report = job.written_report()
        if gate.baseline:
            gate.baseline.record(report)
        position = f"[{next(numbers)}/{len(jobs)}]"
        terminal.show(terminal.one_of_several(position, report))
        annotated.extend(annotations.about(report, job.entry.file))
        if report.exit_code == EXIT_NO_JUDGEMENT:
            given, cause = job.entry.given, str(report.error)
            complain(cause if cause.startswith(given) else f"{given}: {cause}")

    try:
        pool.run_all(jobs, gate, request.jobs or pool.cores(), done)
    finally:
        annotations.publish(annotated)
        with uninterrupted():
            for job in jobs:
                matrix.add(job.written_report(), job.folder / "report.json", job.entry.place)
            folder.write_matrix(matrix)
        terminal.show(terminal.matrix_summary(matrix))
        shared = {name for name, uses in Counter(e.name for e in listed).items() if uses > 1}
        if gate.baseline and (said := _save(gate.baseline, len(jobs), shared)):
            terminal.say(said)
    return max((entry.exit_code for entry in matrix.entries), default=EXIT_PASSED)


def _placed(jobs: list[Job], request: Request) -> tuple[Path, list[Job]]:
    """The folder that the run writes to, and its jobs there. Nothing is touched yet."""
    out = request.out
    if request.last_failed and jobs:
        jobs = list(filter(None, map(_what_failed, jobs)))
        if not jobs:
            raise CannotJudge(f"--last-failed: no report under {out} has a failed check")
    if request.last_failed or request.settings.fail_fast:
        out = out_folder.for_a_partial_run(out)
        jobs = [replace(job, folder=out / job.folder.relative_to(request.out)) for job in jobs]
    out_folder.require_a_browser(job.folder for job in jobs if job.entry.is_a_page)
    return out, jobs


def _what_failed(job: Job) -> Job | None:
    if not ((report := stored.earlier_report(job.folder)) and (ids := report.unmended())):
        return None
    # A generated check is the same check only with the same seed.
    settings = replace(job.settings, last_failed=ids, seed=job.settings.seed or report.seed)
    selection.wanted(settings)  # It raises before anything is written.
    return replace(job, settings=settings)


def _gate(request: Request, listed: Sequence[Listed]) -> Gate:
    """A bad file or selection is said once, before anything is written, by an empty shard too."""
    if request.update_baseline and not request.baseline:
        raise CannotJudge("--update-baseline needs --baseline FILE")
    updating = request.update_baseline
    baseline = Baseline(request.baseline, updating=updating) if request.baseline else None
    selection.wanted(request.settings)
    review = Review(request.review, request.settings, listed) if request.review else None
    return Gate(baseline, review, request.strict)


def _save(baseline: Baseline, targets: int, shared: Collection[str] = ()) -> str | None:
    if not baseline.updating:
        return None
    recorded = baseline.save(shared)
    said = f"Updated {baseline.path}" if recorded else f"Left {baseline.path} as it was"
    if recorded < targets:
        said += f"; not recorded: {counted(targets - recorded, 'target')} not judged in full"
    return said
