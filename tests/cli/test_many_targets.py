"""Several targets, folders and shards: names, exit codes, and what an interruption leaves."""

import os
import shutil
import signal
import subprocess
import time

import psutil
import pytest

from dicespec.runner import target_list
from tests.support.command import DICESPEC
from tests.support.judging import ROOT, SUITE
from tests.support.reporting import FEW_RULES, HANGS_ON_HOLD, WINS_LATE, engine, read_json, rows


@pytest.fixture
def places(tmp_path, monkeypatch):
    """Creates the files, and gives the report folder of each target that the words name."""
    monkeypatch.chdir(tmp_path)

    def gather(files, words):
        for name in files:
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_text("cmd: ./engine\n")
        return [entry.place for entry in target_list.gather([], [], words, SUITE.games)]

    return gather


def test_sixty_index_pages_do_not_collide(places):
    students = [f"class/student-{number:02}" for number in range(60)]
    found = places([f"{student}/index.html" for student in students], ["class/"])
    assert found == [f"{student}/index" for student in students]


def test_a_folder_means_its_pages_and_never_a_command(places):
    pages = ["in/a/b/GAME.HTM", "in/index.html"]
    others = ["in/target.yaml", "in/.git/a.html", "in/node_modules/a.html", "in/._index.html"]
    shutil.copytree(ROOT / "reports" / "reference-engine", "in/old")
    found = places([*pages, *others], ["in", "./in/index.html"])
    assert found == ["in/a/b/GAME", "in/index"]


def test_names_clash_neither_with_each_other_nor_with_our_files(places):
    files = ["game.html", "Game.yaml", "game.htm", "index.html.html"]
    assert places(files, files) == ["game", "Game-2", "game-3", "index.html_"]


def test_a_target_outside_the_current_folder_is_reported_inside_out(places, tmp_path):
    places(["far/a/x.html", "far/b/x.html", "here/keep"], [])
    os.chdir("here")
    assert places([], ["../far/a/x.html", str(tmp_path / "far/b/x.html")]) == ["a/x", "b/x"]
    assert not any(".." in place for place in places([], ["..", "http://127.0.0.1/../x"]))


def test_bad_targets_stay_in_the_matrix_and_stop_no_other(dicespec, tmp_path):
    # The folder proves that the parent is this test's own process, and not one that adopted it.
    kill = "judge = psutil.Process().parent(); judge.cwd() == os.getcwd() and judge.kill()"
    kills_its_judge = ("self.queue = tuple(queue)", f"import os, psutil; {kill}; os._exit(1)")
    (tmp_path / "broken.yaml").write_text("cmd: [")
    (tmp_path / "empty").mkdir()
    targets = [
        *engine(tmp_path, kills_its_judge, file="killer.py"),
        *engine(tmp_path, file="good.py"),
        *engine(tmp_path, WINS_LATE, file="late.py"),
        *("--cmd", "./absent", "broken.yaml", "empty"),
    ]
    run = dicespec("run", *targets, *FEW_RULES)
    assert run.code == 2
    found = rows(run.out)
    assert {place: row["exit_code"] for place, row in found.items()} == {
        **{"good-py-bankit": "0", "late-py-bankit": "1", "killer-py-bankit": "2"},
        **{"absent": "2", "broken": "2", "empty": "2"},
    }
    assert "ended by signal 9" in found["killer-py-bankit"]["error"]
    assert "broken.yaml:1: not valid YAML" in read_json(run.out / "broken/report.json")["error"]
    assert "no page" in run.stderr
    totals = read_json(run.out / "late-py-bankit/report.json")["summary"]
    assert {status: int(found["late-py-bankit"][status]) for status in totals} == totals


@pytest.mark.slow
def test_shards_split_the_targets_and_compare_joins_them(dicespec, tmp_path):
    targets = [*engine(tmp_path, file="a.py"), *engine(tmp_path, WINS_LATE, file="b.py")]
    shards = [
        dicespec("run", *targets, *FEW_RULES, "--shard", f"{k}/3", "--out", f"shards/{k}")
        for k in (1, 2, 3)
    ]
    assert [shard.code for shard in shards] == [0, 1, 0]
    assert [list(rows(shard.out)) for shard in shards] == [["a-py-bankit"], ["b-py-bankit"], []]
    joined = dicespec("compare", "shards", "--out", "all")
    assert [row["failed"] != "0" for row in rows(joined.out).values()] == [False, True]


@pytest.mark.parametrize("shard", ["0/2", "3/2", "1", "a/b"])
def test_a_shard_that_cannot_exist_is_bad_usage(dicespec, shard):
    run = dicespec("run", "--shard", shard)
    assert run.code == 2
    assert "K/N" in run.stderr


def test_no_earlier_report_is_left_to_be_read_as_this_runs(dicespec, tmp_path):
    targets = [*engine(tmp_path, file="a.py"), *engine(tmp_path, file="b.py")]
    assert dicespec("run", *targets[:2], *FEW_RULES).code == 0
    out = dicespec("run", *targets, *FEW_RULES).out
    assert not (out / "report.json").exists()
    (tmp_path / "a.py").unlink()
    assert dicespec("run", *targets, *FEW_RULES).code == 2
    assert read_json(out / "a-py-bankit/report.json")["checks"] == []


def test_a_page_is_never_overwritten_by_the_matrix(dicespec, tmp_path):
    (tmp_path / "index.html").write_text("my game")
    run = dicespec("run", ".", "--out", ".")
    assert run.code == 2
    assert "would overwrite" in run.stderr
    assert (tmp_path / "index.html").read_text() == "my game"


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
@pytest.mark.slow
def test_an_interruption_keeps_results_and_leaves_no_child(tmp_path, number):
    targets = [
        *engine(tmp_path, file="first.py"),
        *engine(tmp_path, HANGS_ON_HOLD, file="hangs.py"),
        *engine(tmp_path, file="last.py"),
    ]
    options = ["--jobs", "1", "--timeout", "600", "--out", "out"]
    with subprocess.Popen(
        [*DICESPEC, "run", *targets, *options, "--only", "bank-it.start", *FEW_RULES],
        cwd=tmp_path,
        stdout=subprocess.DEVNULL,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as run:
        while not list(tmp_path.glob("*.hanging")):
            assert run.poll() is None
            time.sleep(0.05)
        children = psutil.Process(run.pid).children(recursive=True)
        os.killpg(run.pid, number)
    assert run.returncode == 130
    assert children
    assert not [child for child in children if child.is_running()]
    assert [row["exit_code"] for row in rows(tmp_path / "out").values()] == ["0", "130", "2"]
    cut = read_json(tmp_path / "out/hangs-py-bankit/report.json")
    assert (cut["complete"], cut["summary"]["passed"] > 0) == (False, True)
