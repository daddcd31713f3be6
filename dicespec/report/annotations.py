"""For GitHub Actions: one annotation for each broken rule."""

from collections.abc import Iterator

from dicespec.report import wording
from dicespec.report.model import Report
from dicespec.support.text import inert


def lines(report: Report, file: str | None) -> Iterator[str]:
    for rule in report.broken_rules:
        check = wording.telling_failures(rule, 1)[0]
        body = [f"{report.name}: {check.title}", *wording.failure_lines(check, 12, 4)]
        about = {"file": file, "title": f"{rule.id}: {rule.title}"}
        given = ",".join(f"{key}={_property(value)}" for key, value in about.items() if value)
        level = "notice" if check.known else "error"
        yield f"::{level} {given}::{'%0A'.join(map(_data, body))}"


def _data(text: str) -> str:
    # A runner looks for its older kind of command anywhere in a line.
    return inert(text).replace("%", "%25").replace("##[", "# #[")


def _property(text: str) -> str:
    return _data(text).replace(":", "%3A").replace(",", "%2C")
