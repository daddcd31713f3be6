import json
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest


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
        out = words[words.index("--out") + 1] if "--out" in words else "reports/latest"
        return Run(done.returncode, done.stdout, done.stderr, Path(cwd) / out)

    return run
