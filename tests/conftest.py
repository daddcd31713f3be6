import io
import json
import signal
import subprocess
import sys
from contextlib import chdir, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from pathlib import Path

import pytest

from dicespec import cli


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


@pytest.fixture
def dicespec(tmp_path):
    """Runs the command in a scratch folder. No use of it may end in a traceback of ours."""

    def run(*arguments, cwd=tmp_path, env=None, timeout=300):
        words = [str(argument) for argument in arguments]
        done = subprocess.run(
            [sys.executable, "-P", "-m", "dicespec", *words],
            cwd=cwd,
            env=env,
            capture_output=True,
            text=True,
            timeout=timeout,
        )
        assert not any(line.startswith("Traceback") for line in done.stderr.splitlines())
        assert "a fault in dicespec itself" not in done.stderr
        return Run(done.returncode, done.stdout, done.stderr, _out_folder(words, cwd))

    return run


@pytest.fixture
def dicespec_here(tmp_path):
    """The same within this process, which saves most of a second of imports."""

    def run(*arguments):
        words = [str(argument) for argument in arguments]
        stdout, stderr = io.StringIO(), io.StringIO()
        with chdir(tmp_path), redirect_stdout(stdout), redirect_stderr(stderr):
            try:
                code = cli.main(words)
            except SystemExit as ending:
                code = ending.code
        assert "a fault in dicespec itself" not in stderr.getvalue()
        return Run(code, stdout.getvalue(), stderr.getvalue(), _out_folder(words, tmp_path))

    handlers = {number: signal.getsignal(number) for number in (signal.SIGTERM, signal.SIGHUP)}
    yield run
    for number, handler in handlers.items():
        signal.signal(number, handler)


def _out_folder(words, cwd):
    return Path(cwd) / (words[words.index("--out") + 1] if "--out" in words else "reports/latest")
