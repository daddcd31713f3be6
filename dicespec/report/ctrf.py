"""ctrf.json, the Common Test Report Format, with `not_tested` as skipped."""

import json
from typing import Any

from dicespec import __version__
from dicespec.report import wording
from dicespec.report.model import CheckResult, Report
from dicespec.support.text import inert

STATUSES = {"passed": "passed", "failed": "failed", "not_tested": "skipped"}


def render(report: Report) -> str:
    tests = [_test(check) for check in report.checks]
    cause = wording.no_judgement(report)
    if cause is not None:
        name = "the target is judged"
        tests.append({"name": name, "status": "other", "duration": 0, "message": inert(cause)})
    start = round(report.started * 1000)
    results = {
        "tool": {"name": "dicespec", "version": __version__},
        "summary": {
            "tests": len(tests),
            **{STATUSES[status]: number for status, number in report.summary.items()},
            "pending": 0,
            "other": int(cause is not None),
            "start": start,
            "stop": start + round(report.seconds * 1000),
        },
        "tests": tests,
        "environment": {
            "appName": inert(report.name),
            "appVersion": inert(report.implementation["version"]),
            "extra": {name: inert(value) for name, value in wording.facts(report).items()},
        },
    }
    about = {"reportFormat": "CTRF", "specVersion": "0.0.0", "generatedBy": "dicespec"}
    return json.dumps({**about, "results": results}) + "\n"


def _test(check: CheckResult) -> dict[str, Any]:
    test: dict[str, Any] = {
        "name": f"{check.rule}: {inert(check.title)}",
        "testId": check.id,
        "status": STATUSES[check.status],
        "rawStatus": check.status,
        "duration": round(check.seconds * 1000),
        "suite": [check.game, check.rule],
        "tags": [check.layer, *["known"] * check.known, *["reviewed"] * bool(check.review)],
    }
    if check.reason:
        test["message"] = inert(check.reason)
    if check.status == "failed":
        lines = wording.failure_lines(check, trace_length=50, log_lines=20)
        test["trace"] = "\n".join(map(inert, lines))
    if check.screenshot:
        image = {"name": "screenshot", "contentType": "image/png", "path": check.screenshot}
        test["attachments"] = [image]
    return test
