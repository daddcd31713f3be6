"""The reports under reports/ are current, and the references pass all that a program can test."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.judging import ROOT
from tests.support.reporting import FORMATS, read_json, verdicts

CAN_SHOW = {
    "reference-engine": {"engine"},
    "bank-it-page": {"engine", "page"},
    "pebble-pair-page": {"engine", "page"},
}


# A group stays on one worker, so that each reference is judged once.
@pytest.fixture(
    scope="module",
    params=[pytest.param(name, marks=pytest.mark.xdist_group(name)) for name in CAN_SHOW],
)
def fresh(request, tmp_path_factory):
    """One full run of a reference, shared by the tests below."""
    out = tmp_path_factory.mktemp("fresh")
    tool = [sys.executable, ROOT / "tools" / "refresh_reports.py"]
    subprocess.run([*tool, "--only", request.param, "--out", out], check=False)
    return out / request.param


def test_a_reference_passes_every_check_that_it_can_show(fresh):
    report = read_json(fresh / "report.json")
    shown = [check for check in report["checks"] if check["layer"] in CAN_SHOW[fresh.name]]
    assert {check["id"]: check["reason"] for check in shown if check["status"] != "passed"} == {}
    assert {check["layer"] for check in shown} == CAN_SHOW[fresh.name]
    assert (report["exit_code"], report["complete"]) == (0, True)


def test_the_committed_verdicts_are_current(fresh):
    assert verdicts(ROOT / "reports" / fresh.name) == verdicts(fresh), "run `make reports`"


def test_no_report_holds_a_path_of_the_machine(fresh):
    paths = [f"{folder}/" for folder in (ROOT, Path.home(), fresh.parent, sys.prefix)]
    for folder in (fresh, ROOT / "reports" / fresh.name):
        for name in FORMATS:
            text = (folder / name).read_text("utf-8")
            assert not [path for path in paths if path in text and path != "//"], name
