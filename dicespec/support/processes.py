"""Makes sure that no child process outlives a run."""

import contextlib
import ctypes
import os
import sys
from collections.abc import Iterable, Iterator

import psutil

_PR_SET_CHILD_SUBREAPER = 36


def descendants(pid: int) -> list[psutil.Process]:
    try:
        return psutil.Process(pid).children(recursive=True)
    except psutil.Error:
        return []


def kill(processes: Iterable[psutil.Process]) -> None:
    for process in processes:
        with contextlib.suppress(psutil.Error):
            process.kill()


@contextlib.contextmanager
def kill_descendants(pid: int) -> Iterator[None]:
    """Notes the process's descendants now, while they can be traced, and ends them on exit."""
    found = descendants(pid)
    try:
        yield
    finally:
        kill(found)


@contextlib.contextmanager
def leaving_no_children() -> Iterator[None]:
    """On Linux this also catches a daemon whose parent has died: orphans are adopted."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(_PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    earlier = set(descendants(os.getpid()))
    try:
        yield
    finally:
        left = [process for process in descendants(os.getpid()) if process not in earlier]
        kill(left)
        psutil.wait_procs(left, timeout=2)
