"""Rules against implementations. It keeps the verdicts of each report, and none of the evidence."""

import os
import sys
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from dicespec.report import wording
from dicespec.report.changes import Changes
from dicespec.report.model import Report
from dicespec.report.reviewed import questions_in, verdicts_in
from dicespec.support.text import clip, inert

TONES = {
    "passed": "with no broken rule",
    "partly_tested": "with no broken rule but checks out of reach",
    "failed": "with broken rules",
    "not_tested": "with no judgement",
}


class CheckRow(NamedTuple):
    game: str
    rule: str
    id: str
    status: str
    reason: str


class Entry:
    def __init__(self, report: Report, place: str, link: str | None, group: str | None) -> None:
        self.place = place  # what tells it from another of the same name
        self.link = link  # its report.html, from the matrix
        self.group = group
        self.label = clip(report.name, 200)
        self.name = inert(report.target or report.name)  # in a review file
        self.version = report.implementation["version"]
        self.sha256 = report.implementation.get("sha256")
        self.tone, self.headline = wording.tone(report), wording.headline(report)
        self.error = clip((wording.no_judgement(report) or "").partition("\n")[0], 300)
        self.remarks = [*wording.notes(report), *wording.gate_notes(report)]
        self.notes = [*filter(None, [self.error]), *self.remarks]
        self.exit_code, self.summary, self.score = report.exit_code, report.summary, report.score
        self.overall = f"{self.score.overall:.1f}" if self.score else ""
        self.score_note = wording.score_note(report) if self.score else ""
        self.rules = {sys.intern(rule.id): rule.status for rule in report.rules}
        self.broken = [rule.id for rule in report.broken_rules]
        checks = ((c.game, c.rule, c.id, c.status, c.reason) for c in report.checks)
        self.checks = [CheckRow(*map(sys.intern, check)) for check in checks]
        self.games = list(dict.fromkeys(check.game for check in self.checks))
        self.reviewed, self.verdicts = len(report.reviewed), verdicts_in(report)
        decided = {verdict.rule for verdict in self.verdicts}
        self.waiting = [rule for rule in questions_in(report) if rule not in decided]
        self.is_narrow = report.selection.is_narrow or report.is_partial
        # What must be alike for two scores to compare.
        self.terms = {
            "selections": wording.selection(report),
            "depths": report.depth,
            "suites": report.versions.get("suite", ""),
            "score formulas": report.versions.get("score", "1"),
        }


@dataclass
class RuleTotals:
    id: str
    title: str
    game: str
    number: int  # from 0
    broken: int = 0
    tested: int = 0


class Matrix:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.entries: list[Entry] = []
        self.changes: Changes | None = None  # from the first to the second, if it is of a pair
        self.questions: dict[str, str] = {}  # by manual rule
        self.titles: dict[str, str] = {}  # of the games
        self.rules: dict[str, RuleTotals] = {}

    def add(self, report: Report, path: Path, place: str, group: str | None = None) -> None:
        """`path` is the report.json that `report` came from."""
        for rule in report.rules:
            self.titles[rule.game] = report.title_of(rule.game)
            new = RuleTotals(rule.id, rule.title, rule.game, len(self.rules))
            totals, status = self.rules.setdefault(rule.id, new), rule.status
            totals.broken += status == "failed"
            totals.tested += status != "not_tested"
        self.questions |= questions_in(report)
        page = path.with_name("report.html")
        link = quote(os.fsencode(os.path.relpath(page.resolve(), self.folder.resolve())))
        self.entries.append(Entry(report, place, link if page.is_file() else None, group))

    def tell_namesakes_apart(self) -> None:
        uses = Counter(entry.label for entry in self.entries)
        for entry in self.entries:
            if uses[entry.label] > 1:
                entry.label = f"{entry.label} ({entry.place})"

    @property
    def overview(self) -> str:
        tones = Counter(entry.tone for entry in self.entries)
        found = (f"{tones[tone]} {words}" for tone, words in TONES.items() if tones[tone])
        return ", ".join(found) or "nothing was to be judged"

    def by_score(self) -> list[Entry]:
        """Of equal scores, that with fewer broken rules leads: a manual rule is in no score."""
        return sorted(self.entries, key=lambda e: (-float(e.overall or -1), len(e.broken)))

    def warnings(self) -> list[str]:
        judged, found = [entry for entry in self.entries if entry.rules], []
        for term in judged[0].terms if judged else ():
            if len(values := dict.fromkeys(entry.terms[term] for entry in judged)) > 1:
                listed = clip("; ".join(values), 300)
                found.append(f"Warning: the {term} differ ({listed}), so scores do not compare.")
        if narrow := next((entry for entry in judged if entry.is_narrow), None):
            found.append(f"Only a selection of rules was run: {clip(narrow.terms['selections'])}.")
        return found

    def most_broken(self) -> list[RuleTotals]:
        broken = (rule for rule in self.rules.values() if rule.broken)
        return sorted(broken, key=lambda rule: -rule.broken)
