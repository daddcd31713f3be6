"""Makes sure that no child process or temporary folder outlives a run."""

import contextlib
import ctypes
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

import psutil

_PR_SET_CHILD_SUBREAPER = 36
_TIDIER = "dicespec-tidy"
LONGEST_TMPDIR = 40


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
        tidying = [process for process in left if is_tidying(process)]
        kill(process for process in left if process not in tidying)
        kill(psutil.wait_procs(left, timeout=4)[1])


@contextlib.contextmanager
def after_our_death(script: str, *arguments: str) -> Iterator[None]:
    """Has a shell run the script if this process is killed before the block ends."""
    command = ["/bin/sh", "-c", f"read _; {script}", _TIDIER, *arguments]
    quiet: dict[str, Any] = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with subprocess.Popen(command, stdin=subprocess.PIPE, start_new_session=True, **quiet) as shell:
        try:
            yield
        finally:
            shell.kill()


def is_tidying(process: psutil.Process) -> bool:
    """Whether it is a shell of `after_our_death`, or one of that shell's commands."""
    with contextlib.suppress(psutil.Error):
        return any(_TIDIER in each.cmdline() for each in (process, *process.parents()[:1]))
    return False


@contextlib.contextmanager
def scratch_folder() -> Iterator[Path]:
    """Removed even if this process is killed. Its path is short enough to hold a socket."""
    is_long = len(tempfile.gettempdir()) > LONGEST_TMPDIR and os.access("/tmp", os.W_OK)
    folder = tempfile.TemporaryDirectory(
        prefix="dicespec-", dir="/tmp" if is_long else None, ignore_cleanup_errors=True
    )
    # The wait lets a browser end first.
    with folder, after_our_death('sleep 2; rm -rf "$1"', folder.name):
        yield Path(folder.name)
