"""A verdict depends on the page alone: not on its pace, nor on what befalls the run."""

import contextlib
import os
import random
import signal
import subprocess
import time

import psutil
import pytest

from dicespec.support import processes
from tests.support.command import DICESPEC, processes_under
from tests.support.generating import FULL
from tests.support.reporting import verdicts

WIRING = 'onClick("roll", roll);'
LATER = """
let isWaiting = false;
const later = (id, action, wait) => byId(id).addEventListener("click", () => {
  if (isWaiting) return;
  isWaiting = true;
  wait(() => { isWaiting = false; perform(action); });
});
const byTimer = (done) => setTimeout(done, 6000);
const byWorker = (done) => {
  const script = new Blob(["setTimeout(() => postMessage(0), 250)"]);
  new Worker(URL.createObjectURL(script)).onmessage = done;
};
"""


@pytest.mark.parametrize(
    ("action", "wait", "check"),
    [
        ("roll", "byTimer", "fixture-trace"),
        *[("reset", "byTimer", "reset/mid-turn/0_0_A_4")] * FULL,
        ("reset", "byWorker", "reset/mid-turn/0_0_A_4"),
        *[("roll", "byWorker", "fixture-early-hold")] * FULL,
    ],
)
def test_a_late_value_is_waited_for(action, wait, check, dicespec, edited):
    page = edited(
        f'onClick("{action}", {action});', f'{LATER} later("{action}", {action}, {wait});'
    )
    run = dicespec("run", page, "--only", f"bank-it.{check}", "--strict")
    assert run.code == 0, run.stdout + run.stderr
    assert "was given more time" in run.stdout


@pytest.mark.full
def test_a_page_that_is_late_and_wrong_fails_for_what_is_wrong(dicespec, edited):
    page = edited(WIRING, f'{LATER} later("roll", roll, byTimer);', ">= TARGET", "> TARGET")
    run = dicespec("run", page, "--only", "bank-it.fixture-*")
    assert run.rules("passed") >= {"bank-it.fixture-early-hold"}
    assert "winner: expected B" in run.checks("failed")[0]["reason"]


def test_a_blinking_caret_is_in_no_screenshot(tab, page_file):
    page_file.write_text("<input style='outline: none'>")
    field = tab.load().controls[0]
    area = {"x": 0, "y": 0, "width": 200, "height": 50}
    without = tab.screenshot(clip=area)
    assert tab.call(("showsCaret", field.index))
    assert tab.screenshot(clip=area) == without
    assert tab.call(("showsCaret", field.index))


def pause(run):
    """As Ctrl-Z does, for longer than the time-out."""
    os.killpg(run.pid, signal.SIGSTOP)
    time.sleep(3)
    os.killpg(run.pid, signal.SIGCONT)


def browsers_of(run):
    """Each with its status."""

    def status(process):
        command = " ".join(process.cmdline())
        return "--remote-debugging-pipe" in command and "--type" not in command and process.status()

    return processes_under(run.pid, status)


def kill_the_browser(run):
    processes.kill(browsers_of(run))


def freeze_the_browser(run):
    for process in browsers_of(run):
        with contextlib.suppress(psutil.NoSuchProcess):
            process.suspend()


@pytest.mark.parametrize("seed", range(10 if FULL else 1))
def test_a_pause_and_a_lost_browser_change_no_verdict(seed, edited, tmp_path):
    page = edited(">= TARGET", "> TARGET")
    options = [page, "--depth=examples", "--only=*.fixture-*", "--only=*.hold-*", "--timeout=2"]
    chance = random.Random(seed)
    command = [*DICESPEC, "run", *options, "--out", "upset"]
    with subprocess.Popen(command, cwd=tmp_path, start_new_session=True) as run:
        for upset in chance.sample([pause, kill_the_browser, freeze_the_browser], 3):
            # The next upset waits for a browser that the last one has not touched.
            while not {"sleeping", "running"} & set(browsers_of(run).values()):
                assert run.poll() is None
                time.sleep(0.1)
            time.sleep(chance.uniform(0, 0.3))
            upset(run)
    found = verdicts(tmp_path / "upset")
    assert (run.returncode, found.pop("bank-it.fixture-trace/action-by-action")) == (1, "failed")
    assert list(found.values()) == ["passed"] * 21
