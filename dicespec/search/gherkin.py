"""Writes a breach as a feature in the suite's own steps, ready for `--feature`."""

from collections.abc import Sequence

from dicespec.search.model import Breach, Steps
from dicespec.spec.catalogue import Rule
from dicespec.support.text import counted
from dicespec.verdicts import Counterexample

WATCH = "a referee is watching"
VERDICT = "the referee finds no fault"


def counterexample(rule: Rule, told: Steps, breach: Breach) -> Counterexample:
    """Expected values are literals, unless correct implementations could differ on them."""
    set_up, actions, outcomes, own_tags = told
    if outcomes is None:
        set_up, outcomes = [WATCH, *set_up], [VERDICT]
    tags = " ".join(f"@{tag}" for tag in (rule.id, rule.layer, *own_tags))
    steps = [*_steps("Given", set_up), *_steps("When", actions), *_steps("Then", outcomes)]
    lines = [
        "Feature: A counterexample",
        f"  {tags}",
        f"  Rule: {rule.title}",
        "    @id:counterexample",
        f"    Scenario: Broken in {counted(breach.actions, 'action')}",
        *(f"      {line}" for step in steps for line in step.split("\n")),
    ]
    return Counterexample(breach.actions, "\n".join(lines) + "\n")


def with_table(step: str, rows: Sequence[Sequence[str]]) -> str:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    cells = (" | ".join(map(str.ljust, row, widths)) for row in rows)
    return "\n".join([step, *(f"  | {line} |" for line in cells)])


def _steps(keyword: str, texts: Sequence[str]) -> list[str]:
    return [f"{'And' if index else keyword} {text}" for index, text in enumerate(texts)]
