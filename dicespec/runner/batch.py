"""Several targets: a report for each, then the matrix."""

import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from dicespec.report import stored
from dicespec.report.folder import WRITERS, write_matrix
from dicespec.report.matrix import Matrix
from dicespec.report.model import Report
from dicespec.runner import pool
from dicespec.runner.job import Gate, Job, uninterrupted
from dicespec.verdicts import CannotJudge

NO_LIMIT = 1 << 28  # on a report that this very run wrote


def judge_all(
    jobs: Sequence[Job], gate: Gate, workers: int, announce: Callable[[Job, Report], None]
) -> None:
    def done(job: Job) -> None:
        report = _read(job)
        if gate.baseline:
            gate.baseline.record(report)
        announce(job, report)

    for render in WRITERS.values() if jobs else ():
        render(jobs[0].unjudged(""))  # Or each forked worker would compile the templates.
    sys.stdout.flush()  # A forked worker would print again whatever is still buffered.
    pool.run_all(jobs, gate, workers, done)


def write_matrix_of(jobs: Sequence[Job], folder: Path) -> Matrix:
    matrix = Matrix(folder)
    with uninterrupted():
        for job in jobs:
            matrix.add(_read(job), job.folder / "report.json", job.entry.place)
        write_matrix(matrix)
    return matrix


def _read(job: Job) -> Report:
    try:
        return stored.read(job.folder / "report.json", NO_LIMIT)
    except CannotJudge as error:
        return job.unjudged(str(error))
