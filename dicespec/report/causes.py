"""Sorts broken rules by their likely cause. It orders what is said, and changes no verdict."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from dicespec.report.model import CheckResult, RuleResult

SHOWN_IN_FULL = 3  # the causes that a report opens with


class Case(NamedTuple):
    rule: RuleResult
    check: CheckResult  # its shortest failure

    @property
    def actions(self) -> list[str]:
        if not (example := self.check.counterexample):
            return self.check.trace
        steps = map(str.strip, example["gherkin"].split("Then ")[0].splitlines())
        return [s.partition(" ")[2] for s in steps if s.startswith(("Given ", "When ", "And "))]

    @property
    def crash(self) -> str:
        """Without the values that it quotes, so that it is the same for either player."""
        said = self.check.script_error or (self.check.reason if self.check.fault else "")
        return re.sub(r"(?<=[ (])'[^']*'", "", said)

    @property
    def symptoms(self) -> set[tuple[str, str]]:
        """The kind of action, and what was wrong after it, whoever's it was."""
        return {
            ("".join(check.trace[-1:]).partition(" ")[0], re.sub(r"\b[A-Z\d]\S*", "", d["field"]))
            for check in self.rule.failures
            for d in check.differences
        }

    def repeats(self, other: "Case") -> bool:
        if self.crash or other.crash:
            return self.crash == other.crash
        return (self.actions, self.check.reason) == (other.actions, other.check.reason)


def among(rules: Iterable[RuleResult]) -> list[list[Case]]:
    """For each cause, the rule that shows it soonest, and then those that seem to follow."""
    causes: list[list[Case]] = []
    for case in sorted((_shortest(rule) for rule in rules if rule.failures), key=_order):
        if cause := next((cause for cause in causes if _follows(case, cause)), None):
            cause.append(case)
        else:
            causes.append([case])
    return causes


def _shortest(rule: RuleResult) -> Case:
    return min((Case(rule, check) for check in rule.failures), key=_order)


def _order(case: Case) -> tuple[object, ...]:
    """A crash explains most. After that, what goes wrong soonest spoils what comes later."""
    rule, check = case
    lesser = rule.brief_only, check.known, not case.crash, rule.layer != "engine", not check.trace
    return *lesser, len(case.actions)


def _follows(case: Case, cause: list[Case]) -> bool:
    lead = cause[0]
    if case.check.review or lead.check.review or case.rule.brief_only != lead.rule.brief_only:
        return False
    if case.crash or lead.crash or case.repeats(lead):
        return case.repeats(lead)
    known = {symptom for earlier in cause for symptom in earlier.symptoms}
    if case.rule.layer != "engine":
        return bool(case.symptoms & known)
    # Generated games blame one rule at a time, so one that they spare has only met the bug.
    blamed = [any(check.counterexample for check in it.rule.failures) for it in (lead, case)]
    is_in_doubt = blamed == [True, False] or not case.check.trace
    if is_in_doubt and {field for _, field in case.symptoms} & {field for _, field in known}:
        return True
    # A rule that is one worked example meets any bug in a kind of move that it makes.
    moves = {action.partition(" ")[0] for action in case.actions if len(case.rule.checks) == 1}
    return bool(case.symptoms & known or moves & {action for action, _ in lead.symptoms})
