"""summary.md, for a CI job summary or a comment."""

from dicespec.report.model import Report
from dicespec.report.templating import fill


def render(report: Report) -> str:
    return fill("summary.md", report=report)
