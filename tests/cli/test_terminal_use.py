"""Progress and colour on a terminal, and neither in a pipe."""

import contextlib
import json
import os
import platform
import pty
import re
import shlex
import subprocess

import pytest

from dicespec import cli
from tests.support.command import DICESPEC
from tests.support.judging import FEW_CHECKS, engine

COLOUR = re.compile(r"\x1b\[[0-9;]*m")
PROGRESS = "\r\x1b[K"


def shown_on_a_terminal(folder, **variables):
    environment = {key: value for key, value in os.environ.items() if key != "NO_COLOR"}
    ours, theirs = pty.openpty()
    with subprocess.Popen(
        [*DICESPEC, "run", *FEW_CHECKS],
        cwd=folder,
        env=environment | {"TERM": "xterm"} | variables,
        stdout=theirs,
        stderr=theirs,
    ):
        os.close(theirs)
        shown = b""
        with contextlib.suppress(OSError):  # Linux ends a terminal's output with an error.
            while chunk := os.read(ours, 4096):
                shown += chunk
    os.close(ours)
    return shown.decode()


def test_a_terminal_gets_progress_that_is_wiped_and_then_colour(tmp_path):
    progress, _, summary = shown_on_a_terminal(tmp_path).rpartition(PROGRESS)
    assert "starting reference" in progress
    assert "\n" not in progress[progress.index(PROGRESS) :]
    assert COLOUR.search(summary)


def test_no_color_is_respected(tmp_path):
    shown = shown_on_a_terminal(tmp_path, NO_COLOR="1")
    assert "No broken rule found" in shown
    assert not COLOUR.search(shown)


def test_a_pipe_gets_plain_text_and_a_rerun_command_that_works(dicespec):
    run = dicespec("run", "--cmd", engine("sends_text_for_0"), *FEW_CHECKS)
    assert (run.stderr, "\x1b" in run.stdout) == ("", False)
    first = run.checks("failed")[0]["id"]
    _, *arguments = shlex.split(re.search(r"rerun: +(.*)", run.stdout)[1])
    again = dicespec(*arguments)
    assert [(check["id"], check["status"]) for check in again.report["checks"]] == [
        (first, "failed")
    ]


@pytest.mark.parametrize("count", [1, 2])
def test_a_closed_pipe_loses_no_result(count, tmp_path):
    reader, writer = os.pipe()
    os.close(reader)
    engines = [word for n in range(count) for word in ("--cmd", engine("sends_text_for_0", n))]
    command = [*DICESPEC, "run", *engines, *FEW_CHECKS]
    done = subprocess.run(command, cwd=tmp_path, stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (done.returncode, done.stderr) == (1, b"")
    reports = [json.loads(path.read_text()) for path in tmp_path.rglob("report.json")]
    assert [report["complete"] for report in reports] == [True] * count


def test_windows_is_pointed_to_wsl(monkeypatch, capsys):
    monkeypatch.setattr(platform, "system", lambda: "Windows")
    assert cli.main(["run"]) == 2
    assert re.fullmatch(r"dicespec: .*WSL.*\n", capsys.readouterr().err)
