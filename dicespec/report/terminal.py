"""The summary on the terminal, and progress while a run lasts."""

import os
import shutil
import time
from collections import Counter
from collections.abc import Iterator
from typing import TextIO

from dicespec.games import GAMES
from dicespec.report.model import CheckResult, Report, RuleResult, count
from dicespec.text import clip, counted, inert

FAILURES_IN_FULL = 2
TRACE_LENGTH = 12
LOG_LINES = 6
LABELS = {
    "passed": ("passed", "32"),
    "failed": ("FAILED", "1;31"),
    "partly_tested": ("partly tested", "33"),
    "not_tested": ("not tested", "33"),
}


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


def print_summary(report: Report, stream: TextIO) -> None:
    coloured = is_terminal(stream) and not os.environ.get("NO_COLOR")
    for text, colour in _lines(report):
        line = inert(text)
        print(f"\x1b[{colour}m{line}\x1b[0m" if coloured and colour else line, file=stream)


def tally(counts: dict[str, int]) -> str:
    return ", ".join(f"{number} {status.replace('_', ' ')}" for status, number in counts.items())


def _lines(report: Report) -> Iterator[tuple[str, str]]:
    about = report.implementation
    yield " ".join(filter(None, (about["name"], about["version"], f"({about['adapter']})"))), "1"
    for game, title in GAMES.items():
        rules = [rule for rule in report.rules if rule.game == game]
        if rules:
            yield from (("", ""), (title, "1"))
        for rule in rules:
            if rule.layer in report.layers:
                yield from _rule_lines(rule)
        beyond = Counter(rule.layer for rule in rules if rule.layer not in report.layers)
        for layer, number in beyond.items():
            needs = "a person" if layer == "manual" else "a page in a browser"
            yield f"  {'not tested':<14}{counted(number, f'{layer} rule')}, for {needs}", "2"
    for rule in report.rules:
        if rule.status == "failed":
            yield from (("", ""), (f"FAILED {rule.id}: {rule.title}", "1;31"))
            yield from ((line, "") for line in _failure_lines(rule))
    rules_by_status: Counter[str] = Counter(rule.status for rule in report.rules)
    yield "", ""
    if not report.complete:
        yield "The run was cut short; what it did not reach is not tested.", "33"
    yield "Rules: " + tally({s: rules_by_status[s] for s in LABELS if rules_by_status[s]}), "1"
    yield f"Checks: {tally(report.summary)} ({counted(report.actions, 'action')})", "1"


def _rule_lines(rule: RuleResult) -> Iterator[tuple[str, str]]:
    label, colour = LABELS[rule.status]
    yield f"  {label:<14}{rule.id:<34}{count(rule.checks)['passed']}/{len(rule.checks)}", colour
    reasons = dict.fromkeys(check.reason for check in rule.checks if check.status == "not_tested")
    if reasons and rule.status != "failed":
        yield f"  {'':<14}  {clip(next(iter(reasons)), 200)}", "2"


def _failure_lines(rule: RuleResult) -> Iterator[str]:
    failures = [check for check in rule.checks if check.status == "failed"]
    with_counterexample = [check for check in failures if check.counterexample][:1]
    written = [check for check in failures if not check.counterexample]
    in_full = written[: FAILURES_IN_FULL - len(with_counterexample)] + with_counterexample
    for check in in_full:
        yield f"  {check.title}"
        yield from (f"    {line}" for line in _check_lines(check))
    if len(failures) > len(in_full):
        yield f"  ... and {len(failures) - len(in_full)} more in the report"


def _check_lines(check: CheckResult) -> Iterator[str]:
    if check.step:
        yield f"step:   {check.step}"
    yield f"cause:  {clip(check.reason, 600)}"
    if check.trace:
        skipped = "... " if len(check.trace) > TRACE_LENGTH else ""
        yield f"after:  {skipped}{'; '.join(check.trace[-TRACE_LENGTH:])}"
    for line in check.log[-LOG_LINES:]:
        yield f"log:    | {line}"
    if check.counterexample:
        yield "counterexample (save it, and replay it with --feature FILE):"
        yield from (f"  {line}" for line in check.counterexample["gherkin"].splitlines())
    if check.screenshot:
        yield f"image:  {check.screenshot}"
    yield f"rerun:  {check.rerun}"
