"""The summary on the terminal, and progress while a run lasts."""

import os
import re
import shutil
import sys
import time
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TextIO

from dicespec.games import GAMES
from dicespec.report import wording
from dicespec.report.changes import Changes
from dicespec.report.matrix import Matrix
from dicespec.report.model import Report, RuleResult
from dicespec.support.text import clip, counted, inert

FAILURES_IN_FULL = 2
TRACE_LENGTH = 12
LOG_LINES = 6
LISTED = 10
LABELS = {
    "passed": ("passed", "32"),
    "failed": ("FAILED", "1;31"),
    "partly_tested": ("partly tested", "33"),
    "not_tested": ("not tested", "33"),
}
# A CI runner takes a line with these in it for a command of its own.
_RUNNER_COMMAND = re.compile(r"^\s*:(?=:)|#(?=#\w*\[)")

Line = tuple[str, str]  # its text, and its colour


def is_terminal(stream: TextIO) -> bool:
    return stream.isatty() and os.environ.get("TERM") != "dumb"


class Progress:
    """One line that rewrites itself on a terminal, and nothing in a pipe."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream if is_terminal(stream) else None
        self._shown_at = 0.0

    def show(self, text: str) -> None:
        if self._stream and time.monotonic() - self._shown_at > 0.1:
            self._shown_at = time.monotonic()
            width = max(20, shutil.get_terminal_size().columns - 1)
            print(f"\r\x1b[K{clip(inert(text), width)}", end="", file=self._stream, flush=True)

    def clear(self) -> None:
        if self._stream:
            print("\r\x1b[K", end="", file=self._stream, flush=True)


def show(lines: Iterable[Line], stream: TextIO) -> None:
    coloured = is_terminal(stream) and not os.environ.get("NO_COLOR")
    for text, colour in lines:
        line = _RUNNER_COMMAND.sub(r"\g<0> ", inert(text))
        print(f"\x1b[{colour}m{line}\x1b[0m" if coloured and colour else line, file=stream)
    stream.flush()


def say(text: str) -> None:
    show([(text, "")], sys.stdout)


def complain(message: str) -> None:
    show(((line, "") for line in f"dicespec: {message}".split("\n")), sys.stderr)


def summary(report: Report) -> Iterator[Line]:
    yield f"{wording.title(report)} ({report.implementation['adapter']})", "1"
    yield from ((note, "33") for note in wording.notes(report))
    for game, title in ((game.id, game.title) for game in GAMES.values()):
        rules = [rule for rule in report.rules if rule.game == game]
        if rules:
            yield from (("", ""), (title, "1"))
        shown = [
            rule for rule in rules if rule.layer in report.layers or rule.status != "not_tested"
        ]
        yield from (line for rule in shown if not rule.brief_only for line in _rule_lines(rule))
        if aside := [rule for rule in shown if rule.brief_only]:
            yield from (("", ""), (f"{title}: asked for only by the brief", "1"))
            yield from (line for rule in aside for line in _rule_lines(rule))
        beyond = Counter(rule.layer for rule in rules if rule not in shown)
        for layer, number in beyond.items():
            needs = "a person" if layer == "manual" else "a page in a browser"
            yield f"  {'not tested':<14}{counted(number, f'{layer} rule')}, for {needs}", "2"
    is_variant = bool(report.implementation.get("variant"))
    for group in wording.broken_groups(report):
        if is_variant:
            yield from (("", ""), (group.heading, "1"))
        for rule in group.rules:
            yield from _failure_lines(rule)
    if doubts := wording.doubts(report):
        yield from (("", ""), (f"Doubts. {wording.DOUBTS}", "1"))
        yield from ((f"  {doubt}", "33") for doubt in doubts)
    yield "", ""
    yield from _gate_lines(report)
    yield from ((f"Coverage of {game}: {counts}", "") for game, counts in wording.coverage(report))
    if is_variant:
        yield f"As a variant: {wording.headline(report)}", "1"
    elif wording.headline(report).startswith(wording.MOSTLY_UNTESTED):
        yield wording.headline(report), "1;33"
    if score := wording.score(report):
        yield f"Score: {score}{', as judged earlier' * report.reused}", "1"
    yield f"Rules: {wording.tally(wording.rule_counts(report))}", "1"
    yield f"Checks: {wording.tally(report.summary)} ({counted(report.actions, 'action')})", "1"


def one_of_several(position: str, report: Report) -> Iterator[Line]:
    named = report.target if report.target == report.name else f"{report.target} ({report.name})"
    counts = f" ({wording.tally(report.summary)})" if report.rules else ""
    colour = LABELS[wording.tone(report)][1]
    yield f"{position} {named}: {wording.headline(report)}{counts}", colour
    if score := wording.score(report):
        yield f"  Score: {score}{', reused' * report.reused}", ""
    yield from ((f"  {note}", "33") for note in wording.notes(report))
    for group in wording.broken_groups(report):
        ids = ", ".join(rule.id for rule in group.rules)
        yield f"  {group.heading}: {clip(ids, 300)}", ""
    if report.doubts:
        yield f"  {counted(len(report.doubts), 'doubt')}, quoted in its report", "33"
    yield from ((f"  {text}", colour) for text, colour in _gate_lines(report))


def matrix_summary(matrix: Matrix, changes: Changes | None = None) -> Iterator[Line]:
    if changes is not None:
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
    yield "", ""
    yield from ((warning, "33") for warning in matrix.warnings())
    yield f"{counted(len(matrix.entries), 'implementation')}: {matrix.overview}", "1"
    yield f"Matrix: {matrix.folder / 'index.html'}", ""


def _rule_lines(rule: RuleResult) -> Iterator[Line]:
    label, colour = LABELS[rule.status]
    yield f"  {label:<14}{rule.id:<34}{rule.counts['passed']}/{len(rule.checks)}", colour
    reasons = dict.fromkeys(
        check.reason for check in rule.checks if check.status == "not_tested" or check.review
    )
    if reasons and rule.status != "failed":
        yield f"  {'':<14}  {clip(next(iter(reasons)), 200)}", "2"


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
