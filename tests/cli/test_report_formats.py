"""Every format tells the same story, validly, whatever the implementation says."""

import csv
import json
import shlex
import shutil
import sys
from xml.etree import ElementTree

import jsonschema
import pytest
import xmlschema
from markdown_it import MarkdownIt

from dicespec.report import stored, terminal
from dicespec.report.folder import WRITERS
from dicespec.spec import schemas
from dicespec.support import limits
from tests.support.command import run_in
from tests.support.judging import ROOT
from tests.support.reporting import (
    ALWAYS_CRASHES,
    FEW_RULES,
    FORMATS,
    HAS_NO_HOLD,
    NASTY,
    NASTY_AS_TEXT,
    SAMPLES,
    WINS_LATE,
    counts_in_every_format,
    engine,
    made_report,
    nasty_engine,
    read_json,
    verdicts,
)

PUBLISHED = ROOT.parent / "shared" / "report-schemas"
ENGINES = {
    "passing": ([], 0),
    "failing": ([WINS_LATE], 1),
    "crashing": ([ALWAYS_CRASHES], 1),
    "untested": ([HAS_NO_HOLD], 0),
}
GREEN = "#1a7043"
REPORTS = [*ENGINES, "nasty", "unstartable"]


@pytest.fixture(scope="module")
def judged(tmp_path_factory):
    """A folder with a report for each of REPORTS, and what each run printed."""
    folder = tmp_path_factory.mktemp("formats")
    named = {name: engine(folder, *ENGINES[name][0], file=f"{name}.py") for name in ENGINES}
    named |= {"nasty": nasty_engine(folder), "unstartable": ["--cmd", "./absent"]}
    runs = {name: run_in(folder, "run", *named[name], *FEW_RULES, "--out", name) for name in named}
    return folder, runs


@pytest.mark.parametrize("name", ENGINES)
@pytest.mark.slow
def test_all_formats_and_both_job_counts_agree(judged, dicespec, name):
    folder, runs = judged
    target = ["--python", f"{name}.py:BankIt"]
    with_jobs = dicespec("run", *target, *FEW_RULES, "--jobs", 2, "--out", "jobs", cwd=folder)
    counts = counts_in_every_format(folder / name)
    assert len(set(counts.values())) == 1
    assert counts_in_every_format(with_jobs.out) == counts
    assert runs[name].code == with_jobs.code == with_jobs.report["exit_code"]
    assert with_jobs.code == ENGINES[name][1]
    passed, failed, untested = counts["summary"]
    assert f"{passed} passed, {failed} failed, {untested} not tested" in with_jobs.stdout
    expected = {"passing": passed > untested, "failing": passed and failed, "crashing": not passed}
    assert expected.get(name, untested > passed > 0)


@pytest.mark.slow
def test_targets_judged_together_get_the_verdicts_they_get_alone(judged, dicespec):
    folder, _ = judged
    targets = [word for name in ENGINES for word in ("--python", f"{name}.py:BankIt")]
    run = dicespec("run", *targets, *FEW_RULES, "--jobs", 2, "--out", "together", cwd=folder)
    assert run.code == 1
    for name in ENGINES:
        assert verdicts(run.out / f"{name}-py-bankit") == verdicts(folder / name)


@pytest.mark.parametrize("name", REPORTS)
def test_reports_fit_our_own_schema_and_read_back_unchanged(judged, name):
    out = judged[0] / name
    assert {path.name for path in out.glob("[!.]*")} == FORMATS
    jsonschema.validate(read_json(out / "report.json"), schemas.load("report"))
    assert stored.read(out / "report.json").to_json() == read_json(out / "report.json")
    assert ElementTree.parse(out / "badge.svg").getroot().tag.endswith("svg")


@pytest.mark.skipif(
    not PUBLISHED.is_dir(), reason="the published schemas are not beside this checkout"
)
@pytest.mark.parametrize("name", REPORTS)
def test_junit_and_ctrf_fit_their_published_schemas(judged, name):
    out = judged[0] / name
    xmlschema.validate(out / "junit.xml", PUBLISHED / "junit-10.xsd")
    jsonschema.validate(read_json(out / "ctrf.json"), read_json(PUBLISHED / "ctrf.schema.json"))


@pytest.mark.parametrize("name", REPORTS)
def test_junit_and_ctrf_totals_add_up(judged, name):
    root = ElementTree.parse(judged[0] / name / "junit.xml").getroot()
    tags = {"tests": "testcase", "failures": "failure", "errors": "error", "skipped": "skipped"}
    for node in (root, *root):
        for total in tags.keys() & node.attrib.keys():
            assert int(node.get(total)) == len(list(node.iter(tags[total])))
    results = read_json(judged[0] / name / "ctrf.json")["results"]
    parts = (results["summary"][s] for s in ("passed", "failed", "skipped", "pending", "other"))
    assert sum(parts) == results["summary"]["tests"] == len(results["tests"])


def test_a_target_that_will_not_start_is_green_in_no_format(judged):
    out = judged[0] / "unstartable"
    assert judged[1]["unstartable"].code == 2
    assert "./absent" in ElementTree.parse(out / "junit.xml").find(".//error").get("message")
    assert read_json(out / "ctrf.json")["results"]["summary"]["other"] == 1
    for name in ("report.html", "summary.md", "badge.svg"):
        assert "no judgement" in (out / name).read_text("utf-8").lower()


def test_each_report_records_what_was_judged_and_how(judged):
    out = judged[0] / "passing"
    report = read_json(out / "report.json")
    assert report["selection"]["only"][0] == "bank-it.hold-zero"
    for name in FORMATS - {"badge.svg", "feedback.txt"}:
        text = (out / name).read_text("utf-8")
        for fact in (*report["versions"].values(), "examples", "seed", "passing.py"):
            assert fact in text, (name, fact)


def test_a_mostly_untested_target_does_not_look_like_a_pass(judged):
    out = judged[0] / "untested"
    assert GREEN not in (out / "badge.svg").read_text()
    assert "not tested" in (out / "summary.md").read_text("utf-8").splitlines()[0]
    assert GREEN in (judged[0] / "passing" / "badge.svg").read_text()


def test_an_engines_text_stays_text(judged):
    folder, runs = judged
    out = folder / "nasty"
    assert read_json(out / "report.json")["implementation"]["name"] == NASTY
    for text in (runs["nasty"].stdout, *((out / name).read_text("utf-8") for name in FORMATS)):
        assert not {"\x1b", "\x12"} & set(text)
    assert "<img src=x> ]]> |" in runs["nasty"].stdout
    assert "##[" not in runs["nasty"].stdout
    assert NASTY_AS_TEXT in ElementTree.parse(out / "junit.xml").find(".//failure").text
    for name in ("report.html", "summary.md", "junit.xml", "badge.svg"):
        assert "<img" not in (out / name).read_text("utf-8")


def test_an_engines_text_stays_text_in_markdown_and_the_spreadsheet(judged, dicespec):
    matrix = dicespec("compare", "nasty", "--out", "matrix", cwd=judged[0]).out
    for path in (judged[0] / "nasty" / "summary.md", matrix / "summary.md"):
        blocks = MarkdownIt().enable("table").parse(path.read_text("utf-8"))
        spans = [span for block in blocks for span in block.children or ()]
        assert {span.type for span in spans} <= {"text", "strong_open", "strong_close"}
        assert any(NASTY_AS_TEXT in span.content for span in spans)
    with (matrix / "matrix.csv").open(encoding="utf-8-sig", newline="") as sheet:
        [row] = csv.DictReader(sheet)
    assert row["name"] == row["version"] == f"'{NASTY_AS_TEXT}"


def test_a_name_cannot_become_a_command_to_a_ci_runner(capsys):
    report = made_report({"bank-it.bust/a": "passed"}, name=" ::stop-commands::x")
    terminal.show(terminal.summary(report), sys.stdout)
    assert capsys.readouterr().out.startswith(" : :stop-commands")


def test_a_variant_is_named_and_its_play_set_apart():
    report = made_report({"bank-it.target/a": "failed", "bank-it.bust/a": "failed"})
    report.implementation["variant"] = {"dice": "math-random", "winning_score": 100}
    report.implementation["notes"] = ["A library was blocked."]
    report.rules[0].brief_only = True
    report.coverage = {"bank-it": {"generated_games": 1200}}
    for text in (
        WRITERS["summary.md"](report),
        "\n".join(line for line, _ in terminal.summary(report)),
    ):
        assert "A variant was judged" in text
        assert "winning score is 100" in text
        assert "A library was blocked." in text
        assert "1 rule of play broken; 1 rule of the brief not met" in text
        assert "generated games 1,200" in text
        play, brief = text.split("Broken play")[1].split("Asked for only by the brief")
        assert "bank-it.bust" in play
        assert "bank-it.target" in brief
        assert "bank-it.target" not in play


def test_a_variant_whose_play_was_not_tested_is_not_called_sound():
    report = made_report({"bank-it.title/a": "failed", "bank-it.bust/a": "not_tested"})
    report.rules[0].brief_only = True
    assert "Most of play was not tested; 1 rule broken" in WRITERS["summary.md"](report)


def test_a_report_of_a_very_talkative_target_can_still_be_opened(tmp_path):
    report = made_report({f"bank-it.bust/{number}": "failed" for number in range(400)})
    for check in report.checks:
        check.log = ["é" * 300] * limits.LOG_LINES
    (tmp_path / "report.json").write_text(stored.render(report))
    assert read_json(tmp_path / "report.json")["abridged"]
    assert stored.read(tmp_path / "report.json").summary["failed"] == 400


def test_a_report_stored_in_format_1_still_opens(tmp_path):
    report = stored.read(SAMPLES / "report-1.json")
    written = read_json(SAMPLES / "report-1.json")
    assert (report.summary, report.exit_code) == (written["summary"], 1)
    assert report.baseline.stale == {"bank-it.hold-zero/on-the-first-turn": "now passes"}
    assert [check.known for check in report.checks].count(True) == 1
    written["checks"][0]["a_later_field"] = written["a_later_field"] = 1
    (tmp_path / "later.json").write_text(json.dumps(written))
    assert stored.read(tmp_path / "later.json") == report


def test_the_rerun_command_fails_until_the_bug_is_fixed(judged, dicespec, tmp_path):
    shutil.copy(judged[0] / "failing.py", tmp_path)
    checks = read_json(judged[0] / "failing" / "report.json")["checks"]
    failure = next(check for check in checks if check["status"] == "failed")
    assert failure["differences"] == [{"field": "winner", "expected": "A", "seen": "none"}]
    words = shlex.split(failure["rerun"])[1:]
    assert [check["id"] for check in dicespec(*words).checks("failed")] == [failure["id"]]
    engine(tmp_path, file="failing.py")
    assert dicespec(*words).code == 0
