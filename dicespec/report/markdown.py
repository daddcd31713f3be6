"""summary.md, for a CI job summary or a comment."""

import html
import re
from collections.abc import Iterable, Iterator, Sequence

from dicespec.report import wording
from dicespec.report.model import Report, RuleResult
from dicespec.support.text import clip, inert

# Markup, maths, mentions, emoji codes, and the starts of addresses that would become links.
_MARKUP = re.compile(r"[\\`*_\[\]|~#$@]|:(?=\S)|(?<=www)\.|^[-+=]", re.IGNORECASE)
STALE_SHOWN = 50


def text(value: object) -> str:
    """One line that Markdown shows as it is."""
    escaped = _MARKUP.sub(r"\\\g<0>", inert(str(value)).strip())
    return html.escape(escaped, quote=False)


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *([text(cell) for cell in row] for row in rows)]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)


def render(report: Report) -> str:
    return "\n\n".join(_blocks(report)) + "\n"


def _blocks(report: Report) -> Iterator[str]:
    mark = wording.MARKS[wording.tone(report)]
    yield f"## {mark} {text(wording.title(report))}: {wording.headline(report)}"
    if report.error:
        yield from (f"> {text(line)}" for line in report.error.split("\n"))
    yield from (f"> {text(note)}" for note in wording.notes(report))
    if score := wording.score(report):
        yield f"**Score:** {score}"
    yield f"**Checks:** {wording.tally(report.summary)}"
    if report.rules:
        yield f"**Rules:** {wording.tally(wording.rule_counts(report))}"
    yield from map(text, wording.gate_notes(report))
    if report.baseline and report.baseline.stale:
        stale = list(report.baseline.stale.items())[:STALE_SHOWN]
        yield table(["Stale baseline entry", "Why"], stale)
    for group in wording.broken_groups(report):
        yield f"### {group.heading}"
        yield table(["Rule", "Failed", "First cause"], map(_broken_row, group.rules))
        lines = [line for rule in group.rules for line in _failure_lines(rule)]
        yield _folded("Steps, traces and commands to rerun", _preformatted(lines))
    if doubts := wording.doubts(report):
        yield from ("### Doubts", wording.DOUBTS, _preformatted(doubts))
    if reviewed := {c.rule: (c.rule, wording.label(c.status), c.reason) for c in report.reviewed}:
        yield _folded("A person's verdicts", table(["Rule", "Verdict", "Why"], reviewed.values()))
    untested = [rule for rule in report.rules if rule.counts["not_tested"]]
    if untested:
        rows = map(_untested_row, untested)
        yield _folded("What was not tested", table(["Rule", "Not tested", "Why"], rows))
    about = [*wording.facts(report).items()]
    about += [(f"coverage of {game}", counts) for game, counts in wording.coverage(report)]
    yield _folded("About this run", table(["Item", "Value"], about))


def _broken_row(rule: RuleResult) -> tuple[str, str, str]:
    known = sum(check.known for check in rule.failures)
    failed = f"{len(rule.failures)} of {len(rule.checks)}" + (f" ({known} known)" if known else "")
    return (
        f"{rule.id}: {rule.title}",
        failed,
        clip(wording.telling_failures(rule, 1)[0].reason, 200),
    )


def _untested_row(rule: RuleResult) -> tuple[str, str, str]:
    gaps = [check for check in rule.checks if check.status == "not_tested"]
    return rule.id, f"{len(gaps)} of {len(rule.checks)}", clip(wording.obstacle(gaps), 300)


def _failure_lines(rule: RuleResult) -> Iterator[str]:
    for check in wording.telling_failures(rule, 1):
        yield f"{rule.id}: {check.title}"
        yield from (f"  {line}" for line in wording.failure_lines(check, 12, 4))
        yield ""


def _preformatted(lines: Sequence[str]) -> str:
    body = html.escape("\n".join(map(inert, lines)).rstrip(), quote=False)
    return f"<pre>\n{body}\n</pre>"


def _folded(summary: str, body: str) -> str:
    return f"<details><summary>{summary}</summary>\n\n{body}\n\n</details>"
