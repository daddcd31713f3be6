"""An interrupted run keeps its results, and no run leaves a process behind."""

import contextlib
import json
import signal
import subprocess
import sys
import time

import psutil
import pytest

from dicespec.support.processes import kill
from tests.support.command import DICESPEC, is_alive, processes_under
from tests.support.judging import FEW_CHECKS, engine
from tests.support.reporting import engine as python_engine

pytestmark = [
    pytest.mark.skipif(sys.platform != "linux", reason="only Linux can adopt a daemon"),
    pytest.mark.slow,
]


@pytest.fixture
def survivors(tmp_path):
    """Gives the engine's processes that still run, and ends them after the test."""

    def find():
        pids = [int(pid) for pid in (tmp_path / "pids").read_text().split()]
        assert len(pids) >= 2
        return [each for each in psutil.process_iter() if each.pid in pids and is_alive(each)]

    yield find
    kill(find())


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_an_interrupted_run_keeps_its_results(tmp_path, survivors, stop):
    options = ["--cmd", engine("leaves_a_daemon", "reset"), "--depth=examples", "--timeout=300"]
    with subprocess.Popen(
        [*DICESPEC, "run", *options],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts a background job with Ctrl-C ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while not (tmp_path / "hung").exists() and run.poll() is None:
            time.sleep(0.02)
        run.send_signal(stop)
        _, errors = run.communicate()
    assert (run.returncode, errors) == (130, "dicespec: interrupted\n")
    report = json.loads((tmp_path / "reports/latest/report.json").read_text())
    assert not report["complete"]
    assert report["summary"]["failed"] == 0
    assert report["checks"][0]["status"] == "passed"
    assert "cut short" in report["checks"][-1]["reason"]
    assert survivors() == []


@pytest.mark.parametrize(("hangs_on", "code"), [("nothing", 0), ("hold", 1)])
def test_no_process_outlives_a_run(dicespec, survivors, hangs_on, code):
    command = engine("leaves_a_daemon", hangs_on)
    timeout = "0.3" if code else "30"
    assert dicespec("run", "--cmd", command, "--timeout", timeout, *FEW_CHECKS).code == code
    assert survivors() == []


def test_no_process_outlives_smoke(dicespec, survivors):
    run = dicespec("smoke", "--cmd", engine("leaves_a_daemon"), "--timeout", "1")
    assert "it should exit when its input ends" in run.stdout
    assert survivors() == []


def test_a_killed_run_leaves_no_hung_engine(tmp_path):
    command = [*DICESPEC, "run", "--cmd", engine("loops_for_ever"), "--timeout=300", *FEW_CHECKS]
    with subprocess.Popen(command, cwd=tmp_path) as run:
        busy = []
        while not busy:
            assert run.poll() is None
            time.sleep(0.1)
            busy = list(processes_under(run.pid, lambda each: each.cpu_times().user > 0.5))
        run.kill()
    for _ in range(100):
        time.sleep(0.1 * is_alive(busy[0]))
    if is_alive(busy[0]):
        busy[0].kill()
        pytest.fail("the engine outlived the run")


def test_a_pause_is_no_time_out(tmp_path):
    slow = (
        "def hold(self) -> None:",
        "def hold(self):\n        import time; open('held', 'w'); time.sleep(0.5)",
    )
    options = [*python_engine(tmp_path, slow), "--only=bank-it.fixture-early-hold", "--timeout=2"]
    with subprocess.Popen([*DICESPEC, "run", *options], cwd=tmp_path) as run:
        while not (tmp_path / "held").exists() and run.poll() is None:
            time.sleep(0.01)
        # The engine is stopped too, as when a whole machine sleeps.
        paused = [psutil.Process(run.pid), *psutil.Process(run.pid).children()]
        for process in paused:
            process.suspend()
        time.sleep(3)
        for process in paused:
            with contextlib.suppress(psutil.NoSuchProcess):  # The run may have ended it.
                process.resume()
            time.sleep(0.2)
    assert run.returncode == 0
