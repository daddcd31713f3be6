"""For GitHub Actions: an annotation for each broken rule, and for any other cause of a red job."""

import os
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from dicespec.report import wording
from dicespec.report.model import EXIT_FAILED, Report
from dicespec.support.text import clip, inert

MOST_OF_A_LEVEL = 10  # GitHub drops the rest of a step's.
NO_JUDGEMENT = "No judgement"
NAMED_IN_THE_LAST = 40


class Annotation(NamedTuple):
    level: str
    title: str
    body: Sequence[str]
    file: str | None = None


def about(report: Report, file: str | None) -> Iterator[Annotation]:
    if report.error:
        yield Annotation("error", NO_JUDGEMENT, f"{report.name}: {report.error}".split("\n"), file)
    elif report.exit_code == EXIT_FAILED and not report.new_failures:
        yield Annotation("error", "Not passed", [report.name, *wording.gate_notes(report)], file)
    for rule in report.broken_rules:
        check = wording.telling_failures(rule, 1)[0]
        body = [f"{report.name}: {check.title}", *wording.failure_lines(check, 12, 4)]
        yield Annotation(
            "notice" if check.known else "error", f"{rule.id}: {rule.title}", body, file
        )


def publish(annotations: Sequence[Annotation]) -> None:
    """All of a run's at once, since the last that GitHub keeps must name the others."""
    if os.environ.get("GITHUB_ACTIONS") != "true":
        return
    for level in ("error", "notice"):
        shown = [annotation for annotation in annotations if annotation.level == level]
        shown.sort(key=lambda annotation: annotation.title != NO_JUDGEMENT)
        if len(shown) > MOST_OF_A_LEVEL:
            rest = shown[MOST_OF_A_LEVEL - 1 :]
            body = [clip(f"{a.title} ({a.body[0]})", 90) for a in rest[:NAMED_IN_THE_LAST]]
            last = Annotation(level, f"{len(rest)} more, all in the report", body)
            shown[MOST_OF_A_LEVEL - 1 :] = [last]
        for annotation in shown:
            named = {"file": annotation.file, "title": annotation.title}
            given = ",".join(f"{key}={_property(value)}" for key, value in named.items() if value)
            print(f"::{level} {given}::{'%0A'.join(map(_data, annotation.body))}", flush=True)


def _data(text: str) -> str:
    # A runner looks for its older kind of command anywhere in a line.
    return inert(text).replace("%", "%25").replace("##[", "# #[")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
