"""An ordinary Pig game is judged as a variant of Bank it, with play set apart from the brief."""

from fnmatch import fnmatchcase

from dicespec.catalogue import Rule
from dicespec.report.model import Report

BRIEF_ONLY_IDS = ("bank-it.target", "bank-it.fixture-*", "bank-it.ledger-*")


def is_brief_only(rule: Rule) -> bool:
    """Whether a sound Pig game that was not written to the brief may lack this."""
    return (
        rule.layer != "engine"
        or any(fnmatchcase(rule.id, pattern) for pattern in BRIEF_ONLY_IDS)
        or all("queue" in scenario.tags for scenario in rule.scenarios)
    )


def statement(report: Report) -> str | None:
    variant = report.implementation.get("variant")
    if not variant:
        return None
    traits = []
    if variant.get("dice") == "math-random":
        traits.append("its dice come from Math.random")
    if variant.get("winning_score"):
        traits.append(f"its winning score is {variant['winning_score']}")
    how = f": {' and '.join(traits)}" if traits else ""
    return f"A variant was judged, not the game of the Bank it brief{how}."
