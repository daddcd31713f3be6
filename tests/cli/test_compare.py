"""`dicespec compare`: what it accepts, what it refuses, and what it says changed."""

import argparse
import json
import sys

import pytest

from dicespec.commands import compare
from dicespec.report import changes, stored
from dicespec.verdicts import CannotJudge
from tests.support.reporting import SAMPLES, made_report

MINIMAL = (SAMPLES / "report-1-minimal.json").read_text("utf-8")
P, F, N = "passed", "failed", "not_tested"


def test_a_report_with_only_the_required_fields_is_accepted(dicespec):
    reports = [SAMPLES / "report-1-minimal.json", SAMPLES / "report-1.json"]
    run = dicespec("compare", *reports, "--out", "matrix")
    assert run.code == 0
    assert "Fixed: 1 check\n  bank-it.hold-zero" in run.stdout
    for name in ("index.html", "matrix.csv", "summary.md"):
        assert "my-game" in (run.out / name).read_text("utf-8")
    assert "Fixed" in (run.out / "index.html").read_text("utf-8")


def test_only_a_pass_counts_as_a_fix():
    pairs = {"a": (F, P), "b": (P, F), "c": (F, N), "d": (N, F), "e": (P, N), "f": (F, F)}
    before, after = ({f"bank-it.bust/{k}": pair[i] for k, pair in pairs.items()} for i in (0, 1))
    found = changes.between(made_report(before | {"bank-it.bust/g": F}), made_report(after))
    assert {heading: [change.id[-1] for change in found[heading]] for heading in found} == {
        "Regressed": ["b"],
        "Failing, and not tested before": ["d"],
        "Fixed": ["a"],
        "Was failing, and no longer tested": ["c", "g"],
        "Was passing, and no longer tested": ["e"],
    }


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (MINIMAL[:200], "truncated"),
        ("", "truncated"),
        ('{"reportFormat": "CTRF"}', "not a dicespec report"),
        ("[1]", "not a dicespec report"),
        ('{"format": 1}', "is a required property"),
        (MINIMAL.replace('"format": 1', '"format": 2'), "format 2 is newer"),
        (MINIMAL.replace('"status": "failed"', '"status": "skipped"'), "checks.0.status"),
        ("[" * 100_000, "limit of 64"),
        (MINIMAL + " " * 2**20, "limit of 1 MiB"),
    ],
    ids=["cut", "empty", "foreign", "list", "bare", "newer", "status", "deep", "large"],
)
def test_a_bad_report_is_refused_by_name(tmp_path, text, cause):
    (tmp_path / "bad.json").write_text(text)
    with pytest.raises(CannotJudge, match=f"bad.json: .*{cause}"):
        stored.read(tmp_path / "bad.json")


def test_every_refusal_is_named_and_no_partial_matrix_is_written(dicespec, tmp_path):
    (tmp_path / "cut.json").write_text(MINIMAL[:200])
    run = dicespec("compare", "cut.json", SAMPLES / "report-1.json", "absent.json", "--out", "m")
    assert run.code == 2
    assert "cut.json" in run.stderr
    assert "absent.json" in run.stderr
    assert not run.out.exists()


def test_a_page_that_is_not_a_matrix_is_never_overwritten(dicespec, tmp_path):
    (tmp_path / "index.html").write_text("my game")
    run = dicespec("compare", SAMPLES / "report-1.json", "--out", ".")
    assert (run.code, (tmp_path / "index.html").read_text()) == (2, "my game")


def test_work_and_size_grow_in_proportion_to_the_reports(tmp_path):
    """Counts function calls, which unlike a time do not depend on the machine."""

    def cost(count):
        folder = tmp_path / str(count)
        for number in range(count):
            (folder / str(number)).mkdir(parents=True)
            report = made_report(
                {f"bank-it.rule-{n}/a": F if n == number % 9 else P for n in range(9)}
            )
            (folder / str(number) / "report.json").write_text(json.dumps(report.to_json()))
        calls = 0

        def count_call(*_):
            nonlocal calls
            calls += 1

        sys.setprofile(count_call)
        try:
            compare.execute(
                argparse.Namespace(targets=[str(folder)], out=folder / "matrix", groups=True)
            )
        finally:
            sys.setprofile(None)
        return calls, (folder / "matrix" / "index.html").stat().st_size

    cost(1)  # Templates are compiled once.
    for few, many in zip(cost(50), cost(500), strict=True):
        assert many <= 10.5 * few
