"""Judges each target in a fresh process, so memory stays level and a bad one harms no other."""

import contextlib
import ctypes
import multiprocessing
import os
import signal
import sys
import time
from collections import deque
from collections.abc import Callable, Iterable, Sequence
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from typing import Any

import psutil

from dicespec.report.folder import WRITERS, write_report
from dicespec.runner.job import STOP_SIGNALS, Gate, Job
from dicespec.runner.session import describe_fault
from dicespec.support import processes
from dicespec.verdicts import CannotJudge

GRACE_SECONDS = 10  # for an interrupted worker to close its target and write its report
POLL_SECONDS = 0.5
_PR_SET_PDEATHSIG = 1


def cores() -> int:
    return len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1


def run_all(jobs: Sequence[Job], gate: Gate, workers: int, done: Callable[[Job], None]) -> None:
    """Calls `done` as each job's report is ready. After Ctrl-C, that is only those begun."""
    # A fork starts with the suite already imported and parsed; elsewhere forking is not safe.
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    for render in WRITERS.values() if jobs else ():
        render(jobs[0].unjudged(""))  # Or each forked worker would compile the templates.
    waiting = deque(jobs)
    running: dict[BaseProcess, Job] = {}

    def collect() -> None:
        # Polled as well, because a dead worker's own child can keep its sentinel open.
        wait([worker.sentinel for worker in running], POLL_SECONDS)
        for worker in [worker for worker in running if worker.exitcode is not None]:
            job = running.pop(worker)
            if worker.exitcode:
                _end_orphans(running)
                job.claim_folder(f"the process that judged it {_ending(worker.exitcode)}")
            worker.close()
            done(job)

    with processes.leaving_no_children():
        try:
            while waiting or running:
                while waiting and len(running) < workers:
                    job = waiting.popleft()
                    worker = context.Process(target=_work, args=(job, gate))
                    worker.start()
                    running[worker] = job
                collect()
        except KeyboardInterrupt:
            for begun in running:
                begun.terminate()
            deadline = time.monotonic() + GRACE_SECONDS
            while running and time.monotonic() < deadline:
                collect()
            raise


def _end_orphans(running: Iterable[BaseProcess]) -> None:
    """What a dead worker left would otherwise slow every later target."""
    if sys.platform == "linux":  # Only there are orphans adopted.
        alive = {worker.pid for worker in running}
        for orphan in psutil.Process().children():
            if orphan.pid not in alive and not processes.is_tidying(orphan):
                processes.kill([*processes.descendants(orphan.pid), orphan])


def _ending(code: int) -> str:
    return f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"


def _work(job: Job, gate: Gate) -> None:
    def stop_listening() -> None:
        for number in STOP_SIGNALS:
            signal.signal(number, signal.SIG_IGN)

    def interrupt_once(*_: object) -> None:
        stop_listening()
        raise KeyboardInterrupt

    try:
        # Out of the terminal's reach, so that Ctrl-C arrives once, from the parent.
        os.setsid()
        signal.signal(signal.SIGTERM, interrupt_once)
        if sys.platform == "linux":
            ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, signal.SIGTERM, 0, 0, 0)
        report = job.run(gate)
        stop_listening()
        write_report(report, job.folder)
    except KeyboardInterrupt:
        pass  # It came before or after the judging; the folder already says "did not finish".
    except Exception as error:
        cause = str(error) if isinstance(error, CannotJudge) else describe_fault(error)
        with contextlib.suppress(CannotJudge):
            job.claim_folder(cause)
