"""feedback.txt: what to mend, for a target's author or for a model that is asked to repair it."""

import itertools
from collections.abc import Iterator

from dicespec.report import wording
from dicespec.report.model import CheckResult, Report, RuleResult
from dicespec.support.text import clip, counted, inert, log_excerpt

TRACE_LENGTH = 8  # in runs of one action
Case = tuple[RuleResult, CheckResult]


def render(report: Report) -> str:
    lines = [f"dicespec feedback on {clip(report.name, 80)}: {wording.headline(report)}"]
    lines += [clip(text, 400) for text in (report.error, *wording.notes(report)) if text]
    if report.rules and report.layers and (narrowing := wording.narrowing(report)):
        lines.append(f"It was judged {narrowing}, so there may be more to mend.")
    cases = sorted(map(_shortest, report.broken_rules), key=_order)
    by_cause: dict[object, list[Case]] = {}
    for rule, check in cases:
        by_cause.setdefault(_cause(check), []).append((rule, check))
    for number, ((rule, check), *others) in enumerate(by_cause.values()):
        lines += ["", *_entry(rule, check, is_first=number == 0)]
        if others:
            lines.append(f"  also breaks: {', '.join(_short(other) for other, _ in others)}")
    gaps = [gap for gap in report.gaps if not cases]
    if gaps and not report.error:
        reason = wording.obstacle(gaps)
        lines += ["", f"{counted(len(gaps), 'check')} not tested, most often: {clip(reason, 300)}"]
    if doubts := wording.doubts(report):
        lines += ["", f"Doubts. {wording.DOUBTS}", *(f"  {doubt}" for doubt in doubts)]
    return "\n".join(map(inert, lines)) + "\n"


def _shortest(rule: RuleResult) -> Case:
    return rule, min(rule.failures, key=lambda check: (not _actions(check), len(_actions(check))))


def _order(case: Case) -> tuple[object, ...]:
    """A crash explains most. After that, what goes wrong soonest spoils what comes later."""
    rule, check = case
    has_crashed = bool(check.script_error or check.fault)
    return rule.brief_only, not has_crashed, rule.layer != "engine", len(_actions(check))


def _cause(check: CheckResult) -> object:
    if check.review:
        return check.id
    return check.script_error or (check.fault and check.reason) or (*_actions(check), check.reason)


def _actions(check: CheckResult) -> list[str]:
    if check.counterexample:
        steps = map(str.strip, check.counterexample["gherkin"].split("Then ")[0].splitlines())
        return [s.partition(" ")[2] for s in steps if s.startswith(("Given ", "When ", "And "))]
    return check.trace


def _entry(rule: RuleResult, check: CheckResult, *, is_first: bool) -> Iterator[str]:
    if check.script_error:
        yield f"{'Root cause' if is_first else 'Cause'}: a script error. {check.script_error}"
    lead = "Start here. " * (is_first and not check.script_error)
    yield f"{lead}{rule.id}: {rule.title}"
    runs = [
        (clip(action, 70), len(list(run))) for action, run in itertools.groupby(_actions(check))
    ]
    told = [f"{action} x{count}" if count > 1 else action for action, count in runs]
    if len(told) > TRACE_LENGTH:
        told[1 : 1 - TRACE_LENGTH] = ["..."]
    if told:
        yield f"  do: {'; '.join(told)}"
    reason = check.reason.removeprefix(f"script error: {check.script_error}; ")
    yield f"  {clip(reason, 300 if is_first else 160)}"
    if check.fault and is_first:
        yield from (f"  log: {clip(line, 160)}" for line in log_excerpt(check.log, 2))


def _short(rule: RuleResult) -> str:
    return rule.id.removeprefix(f"{rule.game}.")
