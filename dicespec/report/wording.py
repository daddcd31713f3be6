"""What every human format says about a report, so that they cannot disagree."""

import shlex
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from dicespec.report.model import CheckResult, Report, RuleResult
from dicespec.support.text import clip, counted, log_excerpt, shown

RULE_STATUSES = ("passed", "failed", "partly_tested", "not_tested")
LAYERS = {"engine": "play", "page": "page", "manual": "for a person"}
MOSTLY_UNTESTED = "Most of play was not tested"
DOUBTS = "These looked wrong, but were not proved to be readouts. They change no verdict."
MARKS = {"passed": "✓", "failed": "✕", "partly_tested": "◐", "not_tested": "○"}


def label(status: str) -> str:
    return status.replace("_", " ")


def tally(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{number} {label(status)}" for status, number in counts.items())


def rule_counts(report: Report) -> dict[str, int]:
    return Counter(sorted((rule.status for rule in report.rules), key=RULE_STATUSES.index))


def title(report: Report) -> str:
    return " ".join(filter(None, (report.name, report.implementation["version"])))


def tone(report: Report) -> str:
    """One rule status that stands for the whole report."""
    if report.error or report.interrupted:
        return "not_tested"
    if report.summary["failed"]:
        return "failed"
    if not report.summary["passed"]:
        return "not_tested"
    return "partly_tested" if report.gaps or not report.complete else "passed"


def headline(report: Report) -> str:
    if report.interrupted:
        return "Interrupted"
    if tone(report) == "not_tested":
        return "No judgement"
    broken = report.broken_rules
    if _most_play_is_untested(report):
        found = f"; {counted(len(broken), 'rule')} broken" if broken else ""
        return f"{MOSTLY_UNTESTED}{found}"
    aside = sum(rule.brief_only for rule in broken)
    if aside:
        return f"{_about_play(report)}; {counted(aside, 'rule')} of the brief not met"
    if broken:
        return f"{counted(len(broken), 'rule')} broken"
    if report.gaps:
        return f"No broken rule found, with {counted(len(report.gaps), 'check')} out of reach"
    return "No broken rule found"


def _most_play_is_untested(report: Report) -> bool:
    """Where a broken rule of play is the cause, that is the news."""
    play = [rule.status for rule in report.applicable_rules if rule.layer == "engine"]
    return "failed" not in play and play.count("not_tested") * 2 > len(play)


def score(report: Report) -> str | None:
    if not (found := report.score):
        return None
    parts = {"play": found.play, "page": found.page, "ceiling": found.ceiling}
    detail = ", ".join(f"{name} {value:.1f}" for name, value in parts.items() if value is not None)
    return " ".join(filter(None, [f"{found.overall:.1f}", score_note(report), f"({detail})"]))


def score_note(report: Report) -> str:
    """What must stand beside the score, wherever it is shown."""
    failed = [rule for rule in report.broken_rules if rule.layer == "manual"]
    by_a_person = f"but a person failed {counted(len(failed), 'manual rule')}"
    return ", ".join(filter(None, [narrowing(report), by_a_person * bool(failed)]))


def narrowing(report: Report) -> str:
    limits = {
        "on a selection of rules": report.selection.is_narrow,
        "without generated games": report.depth == "examples",
        "in a partial run": report.is_partial,
        "in a run cut short": not (report.complete or report.is_partial),
    }
    return ", ".join(words for words, holds in limits.items() if holds)


def obstacle(checks: Sequence[CheckResult]) -> str:
    """Why these checks were not tested: the commonest reason, and a moot one only if all are."""
    telling = [check for check in checks if check.applies] or checks
    return Counter(check.reason for check in telling).most_common(1)[0][0]


def doubts(report: Report) -> list[str]:
    return [
        f'{doubt.what}: expected {shown(doubt.expected)}, saw {shown(doubt.seen)} in "{doubt.text}"'
        for doubt in report.doubts
    ]


def selection(report: Report) -> str:
    chosen = report.shown_selection
    words = [
        *(["--game", chosen.game] if chosen.game else []),
        *(word for pattern in chosen.only for word in ("--only", pattern)),
        *(word for path in chosen.features for word in ("--feature", path)),
        *(word for path in chosen.added_features for word in ("--add-feature", path)),
        *["--last-failed"] * bool(chosen.last_failed),
        *["--fail-fast"] * (chosen.fail_fast and report.is_partial),
    ]
    return shlex.join(words) or "the whole suite"


def _about_play(report: Report) -> str:
    statuses = [rule.status for rule in report.rules if not rule.brief_only]
    if "failed" in statuses:
        return f"{counted(statuses.count('failed'), 'rule')} of play broken"
    return "No broken play found" if set(statuses) - {"not_tested"} else "Play was not tested"


def broken_groups(report: Report) -> dict[str, list[RuleResult]]:
    """By heading."""
    of_play = "Broken play" if report.implementation.get("variant") else "Broken rules"
    groups: dict[str, list[RuleResult]] = {}
    for rule in sorted(report.broken_rules, key=lambda rule: rule.brief_only):
        heading = "Asked for only by the brief" if rule.brief_only else of_play
        groups.setdefault(heading, []).append(rule)
    return groups


def telling_failures(rule: RuleResult, limit: int) -> list[CheckResult]:
    """The failures to show in full: new ones if there are any, and at most one counterexample."""
    failures = [check for check in rule.failures if not check.known] or rule.failures
    generated = [check for check in failures if check.counterexample][:1]
    written = [check for check in failures if not check.counterexample]
    return written[: max(1, limit - len(generated))] + generated


def variant_statement(report: Report) -> str | None:
    declared = report.implementation.get("variant") or {}
    games = report.suite.games.values() if declared else ()
    return next(filter(None, (game.variant.of(declared).statement() for game in games)), None)


def notes(report: Report) -> list[str]:
    """What a reader must know about the target before trusting any verdict."""
    own = report.implementation.get("notes", ())
    partial = f"This is a partial run ({selection(report)})." * report.is_partial
    people = ", ".join(sorted({check.review["by"] for check in report.checks if check.review}))
    review = f"A person's verdict stands for {counted(len(report.reviewed), 'check')}: {people}."
    ours = filter(None, [partial, variant_statement(report), people and review])
    return [*ours, *own, *report.review_notes]


def gate_notes(report: Report) -> Iterator[str]:
    """Why the exit code is not simply "did a check fail"."""
    if report.rules and report.layers and not report.complete:
        never = " A baseline never excuses that." if report.baseline else ""
        yield f"The run was cut short; what it did not reach is not tested.{never}"
    if report.baseline and not (report.error or report.interrupted):
        new = len(report.new_failures)
        known = report.summary["failed"] - new
        yield (
            f"Baseline {report.baseline.file}: {counted(known, 'known failure')}, {new} new, "
            f"{len(report.baseline.stale)} stale."
        )
        if known and not (new or report.summary["passed"]):
            yield "No check passed, and a baseline never excuses that."
    if report.strict and (refused := sum(not gap.known for gap in report.gaps)):
        yield f"--strict refuses {counted(refused, 'check')} that could not be tested."


def coverage(report: Report) -> list[tuple[str, str]]:
    return [(report.title_of(game), _counts(counts)) for game, counts in report.coverage.items()]


def _counts(value: Any) -> str:
    if not isinstance(value, dict):
        return f"{value:,}" if type(value) is int else str(value)
    if value.keys() == {"observed", "of"}:
        return f"{_counts(value['observed'])} of {_counts(value['of'])}"
    return ", ".join(
        f"{label(key)} ({_counts(item)})"
        if isinstance(item, dict) and "of" not in item
        else f"{label(key)} {_counts(item)}"
        for key, item in value.items()
    )


def started(report: Report) -> datetime:
    return datetime.fromtimestamp(report.started, UTC)


def facts(report: Report) -> dict[str, str]:
    """What was judged, and how."""
    about = report.implementation
    found = {
        "implementation": title(report),
        "target": report.target,
        "adapter": about["adapter"],
        "variant": variant_statement(report),
        "browser": about.get("browser"),
        "browser sandbox": {True: "on", False: "off"}.get(about.get("sandbox", "")),
        "sha256 of the work": about.get("sha256"),
        "selection": selection(report),
        "extent": "a partial run" * report.is_partial,
        "score": score(report),
        "depth": report.depth,
        "seed": str(report.seed),
        "actions": f"{report.actions:,}",
        "dicespec": report.versions.get("dicespec"),
        "suite": report.versions.get("suite"),
        "started": f"{started(report):%Y-%m-%d %H:%M:%S} UTC",
        "exit code": str(report.exit_code),
    }
    return {name: str(value) for name, value in found.items() if value}


def failure_lines(check: CheckResult, trace_length: int, log_lines: int) -> Iterator[str]:
    if check.known:
        yield "known:  listed in the baseline"
    if check.step:
        yield f"step:   {check.step}"
    yield f"cause:  {clip(check.reason, 600)}"
    if check.trace:
        skipped = "... " if len(check.trace) > trace_length else ""
        yield f"after:  {skipped}{'; '.join(check.trace[-trace_length:])}"
    for line in log_excerpt(check.log, log_lines):
        yield f"log:    | {line}"
    if check.counterexample:
        yield "counterexample (save it, and replay it with --feature FILE):"
        yield from (f"  {line}" for line in check.counterexample["gherkin"].splitlines())
    if check.screenshot:
        yield f"image:  {check.screenshot}"
    if check.rerun:
        yield f"rerun:  {check.rerun}"


def no_judgement(report: Report) -> str | None:
    return "the run was interrupted" if report.interrupted else report.error
