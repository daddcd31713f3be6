"""A run replaces and removes only what dicespec wrote."""

import json
import shlex
import shutil

import pytest

from dicespec.report import folder
from tests.support.judging import ROOT
from tests.support.reporting import FEW_RULES, SAMPLES, WINS_LATE, engine, made_report, read_json

SCREENSHOTS = ("screenshots/check-1.png", "screenshots/check-in.png", "screenshots")
NAMES = sorted({*folder.WRITERS, *folder.MATRIX_FILES, *SCREENSHOTS})
MINE = "## ✓ My own notes\n"


def put(path):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(MINE, "utf-8")
    return path


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize(
    ("command", "place", "needed"),
    [
        ("run absent.html", ".", {*folder.WRITERS, "screenshots", SCREENSHOTS[0]}),
        ("run absent.html gone.html", ".", set(folder.MATRIX_FILES)),
        ("run absent.html gone.html", "gone", {*folder.WRITERS, "screenshots", SCREENSHOTS[0]}),
        ("compare earlier", ".", set(folder.MATRIX_FILES)),
    ],
    ids=["one", "several", "one of several", "compare"],
)
def test_a_users_file_is_left_intact(command, place, needed, name, dicespec, tmp_path):
    shutil.copytree(ROOT / "reports" / "reference-engine", tmp_path / "earlier")
    mine = put(tmp_path / "out" / place / name)
    run = dicespec(*command.split(), "--out", "out")
    assert mine.read_text("utf-8") == MINE
    is_refused = f"would overwrite {mine.relative_to(tmp_path)}," in run.stderr
    assert is_refused == (name in needed), run.stderr
    if is_refused:
        assert run.code == 2
        assert [path for path in run.out.rglob("*") if path.is_file()] == [mine]


def test_a_file_that_took_the_place_of_ours_is_left_intact(dicespec):
    out = dicespec("run", "absent.html").out
    mine = put(out / "report.html")
    assert "would overwrite" in dicespec("run", "absent.html").stderr
    dicespec("run", "absent.html", "gone.html")
    assert (mine.read_text("utf-8"), (out / "report.json").exists()) == (MINE, False)


def test_a_link_is_never_ours(dicespec, tmp_path):
    earlier = dicespec("run", "absent.html", "--out", "earlier").out
    (tmp_path / "report.json").symlink_to(earlier / "report.json")
    assert "would overwrite" in dicespec("run", "absent.html", "--out", ".").stderr


def test_only_the_screenshots_that_a_report_lists_are_removed(tmp_path):
    report = made_report({"bank-it.bust/x": "failed"})
    report.checks[0].screenshot, report.checks[0].screenshot_png = SCREENSHOTS[0], b"PNG"
    mine = put(tmp_path / SCREENSHOTS[1])
    report.rules, listed = [], report.checks
    (tmp_path / SCREENSHOTS[0]).write_bytes(b"PNG")
    written = {"format": 1, "implementation": {}, "checks": [listed[0].to_json()]}
    (tmp_path / "report.json").write_text(json.dumps(written))
    folder.write_report(report, tmp_path)
    assert list((tmp_path / "screenshots").iterdir()) == [mine]


@pytest.mark.parametrize("targets", [["absent.html"], ["absent.html", "gone.html"]])
def test_a_folder_of_the_first_release_is_ours(targets, dicespec, tmp_path):
    shutil.unpack_archive(SAMPLES / "folder-1.tar.xz", tmp_path / "out")
    run = dicespec("run", *targets, "--out", "out" if targets[1:] else "out/absent")
    assert "would overwrite" not in run.stderr
    assert "no such file" in read_json(tmp_path / "out/absent/report.json")["error"]


def test_one_target_judged_into_a_class_keeps_the_matrix(dicespec):
    out = dicespec("run", "absent.html", "gone.html").out
    before = [(out / name).read_bytes() for name in ("index.html", "matrix.csv")]
    assert "no such file" in dicespec("run", "absent.html").report["error"]
    assert [(out / name).read_bytes() for name in ("index.html", "matrix.csv")] == before


def test_a_rerun_leaves_the_report_that_it_came_from(dicespec, tmp_path):
    first = dicespec("run", *engine(tmp_path, WINS_LATE), *FEW_RULES)
    before = first.report
    again = dicespec(*shlex.split(first.checks("failed")[0]["rerun"])[1:])
    assert (len(again.report["checks"]), first.report) == (1, before)
    assert "1 implementation:" in dicespec("compare", first.out, "--out", "all").stdout
