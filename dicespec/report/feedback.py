"""feedback.txt: what to mend, for a target's author or for a model that is asked to repair it."""

import itertools
from collections.abc import Iterator

from dicespec.report import causes, wording
from dicespec.report.model import Report
from dicespec.support.text import clip, counted, inert, log_excerpt

TRACE_LENGTH = 8  # in runs of one action


def render(report: Report) -> str:
    lines = [f"dicespec feedback on {clip(report.name, 80)}: {wording.headline(report)}"]
    lines += [clip(text, 400) for text in (report.error, *wording.notes(report)) if text]
    if report.rules and report.layers and (narrowing := wording.narrowing(report)):
        lines.append(f"It was judged {narrowing}, so there may be more to mend.")
    found = causes.among(report.rules)
    for number, (lead, *others) in enumerate(found):
        lines += ["", *_entry(lead, is_first=number == 0)]
        if repeats := [case.rule for case in others if case.repeats(lead)]:
            names = (rule.id.removeprefix(f"{rule.game}.") for rule in repeats)
            lines.append(f"  also breaks: {', '.join(names)}")
        for case in (case for case in others if not case.repeats(lead)):
            title, *rest = _entry(case, is_first=False)
            lines += [f"  probably also breaks {title}", *(f"  {line}" for line in rest)]
    if (gaps := report.gaps) and not (found or report.error):
        reason = wording.obstacle(gaps)
        lines += ["", f"{counted(len(gaps), 'check')} not tested, most often: {clip(reason, 300)}"]
    if doubts := wording.doubts(report):
        lines += ["", f"Doubts. {wording.DOUBTS}", *(f"  {doubt}" for doubt in doubts)]
    return "\n".join(map(inert, lines)) + "\n"


def _entry(case: causes.Case, *, is_first: bool) -> Iterator[str]:
    rule, check = case
    if check.script_error:
        yield f"{'Root cause' if is_first else 'Cause'}: a script error. {check.script_error}"
    lead = "Start here. " * (is_first and not check.script_error)
    yield f"{lead}{rule.id}: {rule.title}"
    runs = ((clip(action, 70), len(list(run))) for action, run in itertools.groupby(case.actions))
    told = [f"{action} x{count}" if count > 1 else action for action, count in runs]
    if len(told) > TRACE_LENGTH:
        told[1 : 1 - TRACE_LENGTH] = ["..."]
    if told:
        yield f"  do: {'; '.join(told)}"
    reason = check.reason.removeprefix(f"script error: {check.script_error}; ")
    yield f"  {clip(reason, 300 if is_first else 160)}"
    if check.fault and is_first:
        yield from (f"  log: {clip(line, 160)}" for line in log_excerpt(check.log, 2))
