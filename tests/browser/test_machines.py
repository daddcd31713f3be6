"""Finding and starting a browser on other people's machines, and leaving nothing there."""

import os
import subprocess
import time
from pathlib import Path

import psutil
import pytest

from dicespec import suite
from dicespec.drivers.page import browser
from dicespec.support.processes import descendants
from tests.support.command import DICESPEC, is_alive, processes_under

REFERENCE = suite.ROOT / "reference_engine" / "pages" / "bank-it.html"


def program(path, script):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{script}\n")
    path.chmod(0o755)
    return str(path)


@pytest.mark.parametrize(
    "other", ["google-chrome", "Applications/Google Chrome.app/Contents/MacOS/Google Chrome"]
)
def test_a_snap_is_the_last_choice(other, tmp_path, monkeypatch):
    monkeypatch.delenv(browser.SETTING, raising=False)
    for name in ("PATH", "HOME", "PLAYWRIGHT_BROWSERS_PATH"):
        monkeypatch.setenv(name, str(tmp_path))
    snap = program(tmp_path / "chromium-browser", 'exec /snap/bin/chromium "$@"')
    assert browser.find_browser() == snap
    assert program(tmp_path / other, "") == browser.find_browser()


def test_a_browser_that_will_not_start_is_quoted(dicespec, tmp_path):
    broken = program(tmp_path / "broken", "echo 'libnss3.so: cannot open' >&2; exit 127")
    run = dicespec("run", REFERENCE, env={**os.environ, browser.SETTING: broken})
    assert run.code == 2
    assert "would not start: libnss3.so: cannot open" in run.stderr


def test_a_long_tmpdir_serves_and_the_report_tells_of_the_sandbox(dicespec, tmp_path):
    long = tmp_path / ("x" * 80)
    long.mkdir()
    run = dicespec("run", REFERENCE, "--only", "*.title", env={**os.environ, "TMPDIR": str(long)})
    assert (run.code, list(long.iterdir())) == (0, [])
    state = "on" if run.report["implementation"]["sandbox"] else "off"
    assert f"| browser sandbox | {state} |" in (run.out / "summary.md").read_text("utf-8")
    assert state == "off" or os.geteuid() != 0


def test_a_killed_run_leaves_no_folder_and_no_process(tmp_path):
    with subprocess.Popen([*DICESPEC, "run", REFERENCE], cwd=tmp_path) as run:
        folders = set()
        while len(folders) < 2:  # The browser's, and then pytest's.
            assert run.poll() is None
            time.sleep(0.1)
            family = descendants(run.pid)
            commands = processes_under(run.pid, psutil.Process.cmdline).values()
            folders = {Path(words[-1]) for words in commands if "dicespec-tidy" in words}
        assert all(folder.is_dir() for folder in folders)
        run.kill()
    left = family
    for _ in range(400):
        if not (left := list(filter(is_alive, left))):
            break
        time.sleep(0.1)
    assert (left, [folder for folder in folders if folder.exists()]) == ([], [])


def test_back_is_not_tested_in_a_browser_that_restores_nothing(dicespec, tmp_path):
    script = f'exec "{browser.find_browser()}" --disable-back-forward-cache "$@"'
    env = {**os.environ, browser.SETTING: program(tmp_path / "forgetful", script)}
    run = dicespec("run", REFERENCE.with_name("pebble-pair.html"), "--only", "*.page-show", env=env)
    [check] = run.checks("not_tested")
    assert "did not restore it" in check["reason"]
