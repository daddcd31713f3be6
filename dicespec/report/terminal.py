"""The summary on the terminal, and progress while a run lasts."""

import os
import re
import shutil
import sys
import time
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from typing import TextIO

from dicespec.report import groups, wording
from dicespec.report.matrix import Matrix
from dicespec.report.model import CheckResult, Report, RuleResult, count, status_of
from dicespec.spec.catalogue import Check
from dicespec.support.text import clip, counted, inert

FAILURES_IN_FULL = 2
TRACE_LENGTH = 12
LOG_LINES = 6
LISTED = 10
COLOURS = {"passed": "32", "failed": "1;31", "partly_tested": "33", "not_tested": "33"}
# A CI runner takes a line with these in it for a command of its own.
_RUNNER_COMMAND = re.compile(r"^\s*:(?=:)|#(?=#\w*\[)")

Line = tuple[str, str]  # its text, and its colour


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


class Live:
    """What is said during a run. Progress is one line that rewrites itself, and none in a pipe."""

    def __init__(self, had_failed: Collection[str]) -> None:
        self._had_failed = had_failed
        self._retried: list[CheckResult] = []
        self._stdout = sys.stdout  # While checks run, sys.stdout is pytest's.
        self._has_progress = is_terminal(sys.stderr)
        self._shown_at = 0.0
        self._broken: set[str] = set()

    def progress(self, text: str) -> None:
        if self._has_progress and time.monotonic() - self._shown_at > 0.1:
            self._shown_at = time.monotonic()
            width = max(20, shutil.get_terminal_size().columns - 1)
            print(f"\r\x1b[K{clip(inert(text), width)}", end="", file=sys.stderr, flush=True)

    def clear(self) -> None:
        if self._has_progress:
            print("\r\x1b[K", end="", file=sys.stderr, flush=True)

    def judged(self, alone: Report, check: Check, to_come: Sequence[Check]) -> None:
        if alone.new_failures and check.rule.id not in self._broken:
            self._broken.add(check.rule.id)
            self._say(f"Broken: {check.rule.id}: {check.rule.title}", "31")
            self._say(f"  {check.title}: {clip(alone.checks[0].reason, 300)}", "")
        if check.id in self._had_failed:
            self._retried += alone.checks
            depths = [each.depth for each in to_come if each.id in self._had_failed]
            if check.depth not in depths:  # Generated games are slow, so nothing waits for them.
                more = f"; {counted(len(depths), 'generated check')} to come" * bool(depths)
                text = f"Checks that had failed: {wording.tally(count(self._retried))}{more}"
                self._say(text, COLOURS[status_of(self._retried)])

    def _say(self, text: str, colour: str) -> None:
        self.clear()
        show([(text, colour)], self._stdout)


def show(lines: Iterable[Line], stream: TextIO | None = None) -> None:
    stream = stream or sys.stdout
    coloured = is_terminal(stream) and not os.environ.get("NO_COLOR")
    for text, colour in lines:
        line = _RUNNER_COMMAND.sub(r"\g<0> ", inert(text))
        print(f"\x1b[{colour}m{line}\x1b[0m" if coloured and colour else line, file=stream)
    stream.flush()


def say(text: str, colour: str = "") -> None:
    show([(text, colour)])


def complain(message: str) -> None:
    show(((line, "") for line in f"dicespec: {message}".split("\n")), sys.stderr)


def summary(report: Report, remarks: Sequence[str] = ()) -> Iterator[Line]:
    """What needs mending comes last, where a terminal leaves it on show. A pass is only counted."""
    yield f"{wording.title(report)} ({report.implementation['adapter']})", "1"
    yield from ((note, "33") for note in wording.notes(report))
    beyond = [r for r in report.rules if r.layer not in report.layers and r.status == "not_tested"]
    if report.complete or not report.selection.fail_fast:  # Else most were simply not reached.
        yield from (line for rule in report.rules if rule not in beyond for line in _gap(rule))
    for layer, number in Counter(rule.layer for rule in beyond).items():
        needs = "a person" if layer == "manual" else "a page in a browser"
        yield f"  {'not tested':<14}{counted(number, f'{layer} rule')}, for {needs}", "2"
    yield from ((f"Coverage of {game}: {counts}", "") for game, counts in wording.coverage(report))
    if doubts := wording.doubts(report):
        yield from (("", ""), (f"Doubts. {wording.DOUBTS}", "1"))
        yield from ((f"  {doubt}", "33") for doubt in doubts)
    is_variant = bool(report.implementation.get("variant"))
    for heading, broken in wording.broken_groups(report).items():
        if is_variant:
            yield from (("", ""), (heading, "1"))
        for rule in broken:
            yield from _failure_lines(rule)
    yield "", ""
    yield from _gate_lines(report)
    yield from ((remark, "") for remark in remarks)
    totals = f"{wording.headline(report)}. Checks: {wording.tally(report.summary)}."
    if score := wording.score(report):
        totals += f" Score: {score}{', as judged earlier' * report.reused}"
    yield "As a variant: " * is_variant + totals, COLOURS[wording.tone(report)]


def one_of_several(position: str, report: Report) -> Iterator[Line]:
    named = report.target if report.target == report.name else f"{report.target} ({report.name})"
    counts = f" ({wording.tally(report.summary)})" if report.rules else ""
    colour = COLOURS[wording.tone(report)]
    yield f"{position} {named}: {wording.headline(report)}{counts}", colour
    if score := wording.score(report):
        yield f"  Score: {score}{', reused' * report.reused}", ""
    yield from ((f"  {note}", "33") for note in wording.notes(report))
    for heading, broken in wording.broken_groups(report).items():
        ids = ", ".join(rule.id for rule in broken)
        yield f"  {heading}: {clip(ids, 300)}", ""
    if report.doubts:
        yield f"  {counted(len(report.doubts), 'doubt')}, quoted in its report", "33"
    yield from ((f"  {text}", colour) for text, colour in _gate_lines(report))


def matrix_summary(matrix: Matrix) -> Iterator[Line]:
    if (changes := matrix.changes) is not None:
        yield f"From {matrix.entries[0].label} to {matrix.entries[1].label}", "1"
        for heading, found in changes.items():
            yield f"{heading}: {counted(len(found), 'check')}", "1"
            by_rule = Counter(change.rule for change in found)
            yield from ((f"  {rule:<34}{number}", "") for rule, number in by_rule.items())
        if not changes:
            yield "No verdict changed.", ""
    elif ranking := matrix.most_broken()[:LISTED]:
        yield from (("", ""), ("Most often broken", "1"))
        yield from ((f"  {rule.id:<34}{rule.broken} of {rule.tested}", "") for rule in ranking)
    if scored := [entry for entry in matrix.by_score() if entry.score][:LISTED]:
        yield from (("", ""), ("Highest scores", "1"))
        for entry in scored:
            note = f" ({entry.score_note})" if entry.score_note else ""
            yield f"  {entry.overall:>5}  {entry.label}{note}", ""
    if batches := groups.of(matrix):
        yield from (("", ""), ("Groups", "1"), *((f"  {group}", "") for group in batches))
    yield "", ""
    yield from ((warning, "33") for warning in matrix.warnings())
    yield f"{counted(len(matrix.entries), 'implementation')}: {matrix.overview}", "1"
    yield f"Matrix: {matrix.folder / 'index.html'}", ""


def _gap(rule: RuleResult) -> Iterator[Line]:
    unseen = [check for check in rule.checks if check.status == "not_tested" or check.review]
    if unseen and rule.status != "failed":
        passed = f"{rule.counts['passed']}/{len(rule.checks)}"
        yield f"  {wording.label(rule.status):<14}{rule.id:<34}{passed}", COLOURS[rule.status]
        yield f"  {'':<14}  {clip(wording.obstacle(unseen), 200)}", "2"


def _failure_lines(rule: RuleResult) -> Iterator[Line]:
    yield "", ""
    if all(check.known for check in rule.failures):
        yield f"FAILED, as the baseline expects, {rule.id}: {rule.title}", "33"
        return
    yield f"FAILED {rule.id}: {rule.title}", "1;31"
    in_full = wording.telling_failures(rule, 1 if rule.brief_only else FAILURES_IN_FULL)
    for check in in_full:
        yield f"  {check.title}", ""
        lines = wording.failure_lines(check, TRACE_LENGTH, LOG_LINES)
        yield from ((f"    {line}", "") for line in lines)
    if len(rule.failures) > len(in_full):
        yield f"  ... and {len(rule.failures) - len(in_full)} more in the report", ""


def _gate_lines(report: Report) -> Iterator[Line]:
    yield from ((note, "33") for note in wording.gate_notes(report))
    stale = report.baseline.stale if report.baseline else {}
    yield from ((f"  stale: {id} {stale[id]}", "1;31") for id in list(stale)[:LISTED])
    if stale:
        yield "  Remove the stale entries, or run again with --update-baseline.", ""
