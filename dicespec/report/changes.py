"""What changed between two reports. A failure that is no longer tested is not a fix."""

from dataclasses import replace

from dicespec.report.model import CheckResult, Report

# In the order shown. A check that a report lacks counts as not tested there.
HEADINGS = {
    ("passed", "failed"): "Regressed",
    ("not_tested", "failed"): "Failing, and not tested before",
    ("failed", "passed"): "Fixed",
    ("failed", "not_tested"): "Was failing, and no longer tested",
    ("passed", "not_tested"): "Was passing, and no longer tested",
    ("not_tested", "passed"): "Passing, and not tested before",
}
Changes = dict[str, list[CheckResult]]


def between(before: Report, after: Report) -> Changes:
    old, new = ({check.id: check for check in report.checks} for report in (before, after))
    found: Changes = {heading: [] for heading in HEADINGS.values()}
    for check in (old | new).values():
        was, now = (it[check.id].status if check.id in it else "not_tested" for it in (old, new))
        if was != now:
            gone = replace(check, reason="not in the later report")
            found[HEADINGS[was, now]].append(new.get(check.id, gone))
    return {heading: changes for heading, changes in found.items() if changes}
