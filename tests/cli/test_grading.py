"""Scores, a person's verdicts and feedback, in every format."""

import codecs
import os
import re
from xml.etree import ElementTree

import pytest

from dicespec.drivers.engine.implementation import Engine
from dicespec.report import causes, folder, stored, terminal
from dicespec.runner.review import Review
from dicespec.runner.target_list import Listed
from dicespec.settings import Settings
from dicespec.verdicts import CannotJudge, Doubt
from tests.support.classes import contents
from tests.support.judging import ROOT, judge_class
from tests.support.reporting import (
    FEW_RULES,
    NASTY,
    WINS_LATE,
    engine,
    made_report,
    nasty_engine,
    rows,
)

KEEPS_THE_SUBTOTAL = ("self.subtotal\n        self.subtotal = 0", "self.subtotal")
BUSTS_FOR_NOTHING = ("            self.subtotal = 0\n", "")
REVIEW = """\
format: 1
targets:
  my-game:
    verdicts:
      bank-it.drawing: {status: passed, by: A reviewer, reason: Looked at it.}
"""


def test_the_score_is_the_same_everywhere(dicespec, tmp_path):
    games = [*engine(tmp_path, WINS_LATE, file="a.py"), *engine(tmp_path, file="b.py")]
    run = dicespec("run", *games, "absent.html", *FEW_RULES)
    assert [(row["score"], row["page"]) for row in rows(run.out).values()] == [
        *(("66.7", ""), ("100.0", ""), ("", ""))
    ]
    said = "66.7 on a selection of rules"
    assert said in run.stdout
    for name in ("report.html", "summary.md", "junit.xml", "ctrf.json"):
        assert said in (run.out / "a-py-bankit" / name).read_text("utf-8")
    matrix = (run.out / "index.html").read_text("utf-8")
    assert matrix.index("<b>100.0</b>") < matrix.index("<b>66.7</b>")
    dicespec("run", *games[:2], "--only", "bank-it.start", "--out", "other")
    compared = dicespec("compare", run.out, "other").stdout
    assert re.findall(r"Warning: the (\w+) differ", compared) == ["selections", "depths"]


def test_a_template_is_filled_in_and_marked_as_a_persons(dicespec, tmp_path):
    game = engine(tmp_path, WINS_LATE)
    first = dicespec("run", *game, *FEW_RULES)
    assert (first.code, dicespec("review", first.out).code, dicespec("review", first.out).code) == (
        1,
        0,
        2,
    )
    file = tmp_path / "review.yaml"
    text = file.read_text().replace("by:", "by: A reviewer")
    text = text.replace('"", reason: ""', 'passed, reason: "Looked, twice."')
    file.write_text(text + "      bank-it.target: {status: passed, reason: A house rule.}\n")
    run = dicespec("run", *game, *FEW_RULES, "--review", file)
    assert (run.code, run.report["score"]["overall"]) == (0, 100)
    reviewed = {c["rule"]: c["review"] for c in run.report["checks"] if "review" in c}
    assert reviewed["bank-it.drawing"].items() >= {"by": "A reviewer", "was": "not_tested"}.items()
    assert "(A reviewer): Looked, twice." in run.stdout
    for name in ("report.html", "summary.md", "junit.xml", "ctrf.json"):
        assert "(A reviewer): Looked, twice." in (run.out / name).read_text("utf-8"), name
    assert "reviewed" in (run.out / "badge.svg").read_text("utf-8")

    file.write_text(text.replace("status: passed", "status: failed"))
    assert "bank-it.drawing" in dicespec("run", *game, *FEW_RULES, "--review", file).rules("failed")
    file.write_text(REVIEW)
    before = contents(run.out)
    unknown = dicespec("run", *game, *FEW_RULES, "--review", file)
    assert (unknown.code, "has no target 'my-game'" in unknown.stderr) == (2, True)
    assert contents(run.out) == before
    file.write_text(REVIEW.replace("my-game", run.report["implementation"]["name"]))
    assert "A reviewer" in dicespec("run", *game, *FEW_RULES, "--review", file).stdout


def reviewed_status(content, tmp_path, sha256=""):
    (tmp_path / "review.yaml").write_bytes(
        content if isinstance(content, bytes) else content.encode()
    )
    report = made_report({"bank-it.drawing/review": "not_tested"})
    report.implementation["sha256"] = sha256
    Review(tmp_path / "review.yaml", Settings(), [Listed("my-game", "", "")]).apply(report)
    return report.checks[0].status, report.review_notes


@pytest.mark.parametrize(
    "saved",
    [
        codecs.BOM_UTF8 + REVIEW.replace("\n", " \t\r\n").encode(),
        REVIEW.encode("utf-16"),
        REVIEW.replace("status: passed", "Status: PASS").replace("bank-it.d", "Bank-It.D"),
        REVIEW.replace("  ", "\u00a0\u00a0").replace("format: 1", "Format: '1'"),
        f"```yaml\n{REVIEW}```\n",
        REVIEW + "      bank-it.source:\n      bank-it.content: {status: , reason: }\n",
        REVIEW.replace("Looked at it.", "Looked at it, and then, looked again"),
    ],
    ids=["Windows", "UTF-16", "letter case", "pasted", "fenced", "blank lines", "commas"],
)
def test_a_review_is_read_however_it_was_saved(saved, tmp_path):
    assert reviewed_status(saved, tmp_path) == ("passed", [])


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("drawing", "drawings", "no rule or check 'bank-it.drawings'; did you mean"),
        (", reason: Looked at it.", "", "needs `reason`"),
        ("by: A reviewer, ", "", "needs `by`"),
        ("passed", "good", 'expected "passed" or "failed" or "not_tested"'),
        ("format: 1", "format: 2", "format 2 is newer"),
    ],
)
def test_a_mistake_in_a_review_is_named(old, new, cause, tmp_path):
    with pytest.raises(CannotJudge, match=cause):
        reviewed_status(REVIEW.replace(old, new), tmp_path)


def test_a_review_of_an_earlier_page_is_not_applied(tmp_path):
    pinned = REVIEW.replace("    verdicts", "    sha256: 12345678AB\n    verdicts")
    assert reviewed_status(pinned, tmp_path, "12345678abcd") == ("passed", [])
    status, [note] = reviewed_status(pinned, tmp_path, "ffff")
    assert (status, "has changed" in note) == ("not_tested", True)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("edit", "lead"),
    [
        (WINS_LATE, "bank-it.target"),
        (("self.subtotal += face", "self.subtotl += face"), "no attribute 'subtotl'"),
    ],
)
def test_feedback_on_one_bug_is_short_and_leads_with_it(edit, lead, dicespec, tmp_path):
    run = dicespec("run", *engine(tmp_path, edit), "--depth=examples", "--only=bank-it.[brtw]*")
    text = (run.out / "feedback.txt").read_text("utf-8")
    assert len(text.encode()) < 2000
    assert lead in text.split("\n\n")[1]
    assert all(rule.partition(".")[2] in text for rule in run.rules("failed"))


@pytest.mark.parametrize(
    ("edits", "leads"),
    [
        ([KEEPS_THE_SUBTOTAL], ["hold-banks"]),
        ([KEEPS_THE_SUBTOTAL, BUSTS_FOR_NOTHING], ["bust", "hold-banks"]),
        ([("self.banks[actor] += ", "self.banks[actor * 2] += ")], ["hold-zero"]),
    ],
    ids=["one bug", "two bugs in one figure", "a crash that names either player"],
)
def test_each_bug_is_one_cause(edits, leads, tmp_path):
    engine(tmp_path, *edits)
    report = judge_class(f"{tmp_path}/game.py:BankIt", "bank-it.[bfh]*")
    found = causes.among(report.rules)
    assert sorted(cause[0].rule.id.removeprefix("bank-it.") for cause in found) == leads
    assert sum(map(len, found)) == len(report.broken_rules) > len(leads)


def test_doubts_are_quoted_once_and_as_text_and_change_no_verdict(monkeypatch, tmp_path):
    many = [Doubt("winners", NASTY, ("Ari", "Bea"), None)] * 2
    many += [Doubt("A's bank", f"Bank {number}", 0, number) for number in range(50)]
    monkeypatch.setattr(Engine, "doubts", many)
    report = judge_class(f"{ROOT}/reference_engine/bank_it.py:BankIt", "bank-it.bust")
    folder.write_report(report, tmp_path)
    written = stored.read(tmp_path / "report.json").to_json()
    assert (written["exit_code"], len(written["doubts"])) == (0, 20)
    assert written["doubts"][1] == {"what": "A's bank", "text": "Bank 0", "expected": 0, "seen": 0}
    texts = {n: (tmp_path / n).read_text() for n in ("report.html", "summary.md", "feedback.txt")}
    with (tmp_path / "terminal").open("w+") as stream:
        terminal.show(terminal.summary(report), stream)
    for name, text in {**texts, "terminal": (tmp_path / "terminal").read_text()}.items():
        assert (text.count("winners: expected Ari, Bea, saw none"), "\x1b" in text) == (1, False)
        assert ("<img src=x>" in text) == (name in ("feedback.txt", "terminal"))


def test_github_gets_one_annotation_for_each_broken_rule(dicespec, tmp_path):
    env = {**os.environ, "GITHUB_ACTIONS": "true"}
    run = dicespec(
        "run", *engine(tmp_path, WINS_LATE), *nasty_engine(tmp_path), *FEW_RULES, env=env
    )
    commands = [line for line in run.stdout.splitlines() if line.lstrip().startswith("::")]
    broken = [rule for row in rows(run.out).values() for rule in row["broken_rules"].split()]
    titled = [
        re.match(r"::error (file=game.py,)?title=([\w.-]+)%3A ", line)[2] for line in commands
    ]
    assert (sorted(titled), "##[" in run.stdout) == (sorted(broken), False)
    skipped = ElementTree.parse(run.out / "game-py-bankit" / "junit.xml").find(".//skipped")
    assert "a person should check" in skipped.text
