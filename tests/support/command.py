"""Runs the real command, and finds the processes of a run."""

import contextlib
import json
import multiprocessing
import os
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from tempfile import NamedTemporaryFile

import psutil
import pytest

from dicespec.support.processes import descendants
from tests.support import preloaded

DICESPEC = [sys.executable, "-P", "-m", "dicespec"]
FORKS = multiprocessing.get_context("forkserver")
FORKS.set_forkserver_preload(["tests.support.fork_server"])


@dataclass
class Run:
    """One use of the real command."""

    code: int
    stdout: str
    stderr: str
    out: Path

    @property
    def report(self):
        return json.loads((self.out / "report.json").read_text("utf-8"))

    def checks(self, status):
        return [check for check in self.report["checks"] if check["status"] == status]

    def rules(self, status):
        """Ids of the rules that have at least one check with this status."""
        return {check["rule"] for check in self.checks(status)}


def run_in(folder, *arguments, env=None, timeout=300, main=preloaded.run):
    """No use of the command may end in a traceback of ours."""
    words = [str(argument) for argument in arguments]
    # Python reads some of the environment only as it starts.
    done = _started(words, folder, env, timeout) if env else _forked(words, folder, timeout, main)
    assert not any(line.startswith("Traceback") for line in done.stderr.splitlines())
    assert "a fault in dicespec itself" not in done.stderr
    return done


def processes_under(pid, describe):
    """Each descendant of which `describe` says something, with that. Any may end meanwhile."""
    found = {}
    for process in descendants(pid):
        with contextlib.suppress(psutil.Error):
            if description := describe(process):
                found[process] = description
    return found


def is_alive(process):
    with contextlib.suppress(psutil.Error):
        return process.is_running() and process.status() != psutil.STATUS_ZOMBIE
    return False


def _started(words, cwd, env, timeout):
    done = subprocess.run(
        [*DICESPEC, *words], cwd=cwd, env=env, capture_output=True, text=True, timeout=timeout
    )
    return Run(done.returncode, done.stdout, done.stderr, _out_folder(words, cwd))


def _forked(words, cwd, timeout, main):
    with NamedTemporaryFile("r") as stdout, NamedTemporaryFile("r") as stderr:
        arguments = (words, cwd, dict(os.environ), stdout.name, stderr.name)
        process = FORKS.Process(target=main, args=arguments)
        process.start()
        process.join(timeout)
        if process.is_alive():
            process.terminate()
            pytest.fail(f"dicespec {' '.join(words)} did not end")
        return Run(process.exitcode, stdout.read(), stderr.read(), _out_folder(words, cwd))


def _out_folder(words, cwd):
    return Path(cwd) / (words[words.index("--out") + 1] if "--out" in words else "reports/latest")
