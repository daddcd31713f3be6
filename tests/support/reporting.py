"""What the tests of reports, baselines and many targets share."""

import csv
import json
import re
import shlex
import sys
from xml.etree import ElementTree

from dicespec.report.model import CheckResult, Report, RuleResult, Selection
from tests.support.judging import ROOT

SAMPLES = ROOT / "tests" / "cli" / "stored_formats"
FORMATS = {
    "report.json",
    "report.html",
    "junit.xml",
    "ctrf.json",
    "summary.md",
    "badge.svg",
    "feedback.txt",
}

# A few rules that tell the engines below apart, so that a run takes well under a second.
FEW_RULES = ["--depth", "examples"] + [
    word
    for rule in ("hold-zero", "target", "ledger-snapshots", "drawing")
    for word in ("--only", f"bank-it.{rule}")
]
WINS_LATE = ("self.banks[actor] >= TARGET", "self.banks[actor] > TARGET")
KEEPS_THE_TURN = (
    "else:\n            self._pass_turn()",
    "elif before['subtotal']:\n            self._pass_turn()",
)
HAS_NO_LEDGER = ('"ledger": list(self.ledger),', "")
HAS_NO_HOLD = ("def hold(", "def _hold(")
ALWAYS_CRASHES = ("self.queue = tuple(queue)", "raise RuntimeError('boom')")
HANGS_ON_HOLD = (
    "def hold(self) -> None:",
    "def hold(self):\n        import os, time\n"
    "        open(f'{os.getpid()}.hanging', 'w').close()\n        time.sleep(600)",
)
NASTY = "=1+1 <img src=x> ]]> | \x1b[31mred\x12 [a](b) `c` ##[error]"
NASTY_AS_TEXT = "=1+1 <img src=x> ]]> | \\u001b[31mred\\u0012 [a](b) `c` ##[error]"


def engine(folder, *edits, file="game.py"):
    """Writes the reference Bank it with these edits, and returns the options that name it."""
    source = (ROOT / "reference_engine" / "bank_it.py").read_text("utf-8")
    for old, new in edits:
        assert source.count(old) == 1
        source = source.replace(old, new)
    (folder / file).write_text(source, "utf-8")
    return ["--python", f"{file}:BankIt"]


def nasty_engine(folder):
    """Its name, version, log and refusals are all markup, and it refuses every Hold."""
    (folder / "nasty.py").write_text(
        "import json, sys\n"
        f"text = {NASTY!r}\n"
        "state = {'banks': {'A': 0, 'B': 0}, 'subtotal': 0, 'active': 'A', 'winner': None}\n"
        "for line in sys.stdin:\n"
        "    asked = json.loads(line)\n"
        "    print(text, flush=True)\n"
        "    hello = {'protocol': 1, 'name': text, 'version': text, 'games': ['bank-it']}\n"
        "    reply = {'hello': hello, 'hold': {'refused': text}}.get(asked['op'], {})\n"
        "    print(json.dumps({'seq': asked['seq'], 'state': state, **reply}), flush=True)\n"
    )
    return ["--cmd", shlex.join([sys.executable, "nasty.py"])]


def read_json(path):
    return json.loads(path.read_text("utf-8"))


def verdicts(folder):
    return {check["id"]: check["status"] for check in read_json(folder / "report.json")["checks"]}


def counts_in_every_format(folder):
    """Passed, failed and not tested, as a reader of each file would find them."""

    def in_words(name, before):
        text = (folder / name).read_text("utf-8")
        found = re.search(before + r"(\d+) passed, (\d+) failed, (\d+) not tested", text)
        return tuple(map(int, found.groups()))

    cases = list(ElementTree.parse(folder / "junit.xml").iter("testcase"))
    outcomes = [case[0].tag if len(case) else "passed" for case in cases]
    ctrf = read_json(folder / "ctrf.json")["results"]
    in_ctrf = [test["status"] for test in ctrf["tests"]]
    statuses = list(verdicts(folder).values())
    return {
        "summary": tuple(read_json(folder / "report.json")["summary"].values()),
        "checks": tuple(map(statuses.count, ("passed", "failed", "not_tested"))),
        "junit": tuple(map(outcomes.count, ("passed", "failure", "skipped"))),
        "ctrf tests": tuple(map(in_ctrf.count, ("passed", "failed", "skipped"))),
        "ctrf summary": tuple(ctrf["summary"][key] for key in ("passed", "failed", "skipped")),
        "html": in_words("report.html", "Checks: "),
        "markdown": in_words("summary.md", r"Checks:\*\* "),
        "badge": in_words("badge.svg", "dicespec[^:<]*: "),
    }


def made_report(statuses, name="my-game", **fields):
    """A finished report on an engine, from check ids and their statuses."""
    rules = {}
    for check_id, status in statuses.items():
        rule = check_id.partition("/")[0]
        game = rule.partition(".")[0]
        layer = {"bank-it.drawing": "manual", "bank-it.title": "page"}.get(rule, "engine")
        reason = "" if status == "passed" else "a reason"
        rules.setdefault(rule, RuleResult(rule, f"Title of {rule}", game, layer, []))
        rules[rule].checks.append(
            CheckResult(check_id, game, rule, layer, "A case", status, reason)
        )
    about = {"name": name, "version": "", "adapter": "process"}
    fields = {"selection": Selection(), "layers": ["engine"], "target": name, **fields}
    return Report(about, 0, "examples", rules=list(rules.values()), **fields)


def rows(out):
    with (out / "matrix.csv").open(encoding="utf-8-sig", newline="") as sheet:
        return {row["report"]: row for row in csv.DictReader(sheet)}
