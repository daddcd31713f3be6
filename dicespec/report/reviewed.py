"""What in a report a person has decided, and what still waits for one."""

from dataclasses import replace
from typing import NamedTuple, cast

from dicespec.report import wording
from dicespec.report.model import CheckResult, Report, Status, status_of
from dicespec.support.text import inert


class Verdict(NamedTuple):
    id: str  # of a rule or of a check, as the review file has it
    rule: str
    status: str
    by: str
    reason: str
    found: str  # by the machine


def verdicts_in(report: Report) -> list[Verdict]:
    entries: dict[str, list[CheckResult]] = {}
    for check in report.reviewed:
        # Earlier releases did not note the entry.
        usual = check.rule if check.layer == "manual" else check.id
        entries.setdefault((check.review or {}).get("entry", usual), []).append(check)
    return [_verdict(id, checks) for id, checks in entries.items()]


def questions_in(report: Report) -> dict[str, str]:
    """By manual rule, what a person should check."""
    manual = (as_found(check) for check in report.checks if check.layer == "manual")
    return {check.rule: inert(check.reason.partition("should check ")[2]) for check in manual}


def as_found(check: CheckResult) -> CheckResult:
    """With the machine's own verdict."""
    if not (review := check.review):
        return check
    status = cast(Status, review["was"])
    return replace(check, status=status, reason=review.get("was_reason", ""), review=None)


def _verdict(id: str, checks: list[CheckResult]) -> Verdict:
    first, before = checks[0], list(map(as_found, checks))
    failure = next((f": {check.reason}" for check in before if check.status == "failed"), "")
    said = ((first.review or {}).get(key, "") for key in ("by", "reason"))
    found = wording.label(status_of(before)) + failure[:300]
    return Verdict(id, first.rule, first.status, *map(inert, (*said, found)))
