"""badge.svg: the three counts, and none of the implementation's own text."""

from dicespec.report import wording
from dicespec.report.model import Report

COLOURS = {
    "passed": "#1a7043",
    "failed": "#b3261e",
    "partly_tested": "#8a5a00",
    "not_tested": "#62666d",
}
CHARACTER_WIDTH = 6.3
PADDING = 7


def render(report: Report) -> str:
    tone = wording.tone(report)
    marks = {
        "variant": report.implementation.get("variant"),
        "selection": report.selection.is_narrow,
        "partial": report.is_partial,
        "reviewed": report.reviewed,
    }
    said = ", ".join(mark for mark, holds in marks.items() if holds)
    label = f"dicespec ({said})" if said else "dicespec"
    unjudged = tone == "not_tested"
    message = wording.headline(report).lower() if unjudged else wording.tally(report.summary)
    left, right = (round(len(text) * CHARACTER_WIDTH) + 2 * PADDING for text in (label, message))
    return f"""\
<svg xmlns="http://www.w3.org/2000/svg" width="{left + right}" height="20" role="img">
<title>{label}: {message}</title>
<rect width="{left + right}" height="20" rx="3" fill="{COLOURS[tone]}"/>
<path d="M3 0H{left}V20H3a3 3 0 0 1-3-3V3a3 3 0 0 1 3-3" fill="#33363b"/>
<g fill="#fff" font-family="Verdana,DejaVu Sans,sans-serif" font-size="11">
<text x="{PADDING}" y="14" textLength="{left - 2 * PADDING}">{label}</text>
<text x="{left + PADDING}" y="14" textLength="{right - 2 * PADDING}">{message}</text>
</g>
</svg>
"""
