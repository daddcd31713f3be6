"""Rules and scenarios as the HTML pages show them, with or without a run's results."""

import re
from collections.abc import Iterable, Mapping
from functools import cache
from typing import NamedTuple

from dicespec.report.model import CheckResult, RuleStatus, status_of
from dicespec.spec import fixtures
from dicespec.spec.catalogue import Check, Rule, Scenario, Step
from dicespec.spec.introduction import Grid, Introduction
from dicespec.spec.suites import Suite


class ScenarioView(NamedTuple):
    scenario: Scenario
    checks: list[Check]
    results: list[CheckResult]  # one for each check, or none

    @property
    def status(self) -> RuleStatus:
        return status_of(self.results)


class RuleView(NamedTuple):
    rule: Rule
    scenarios: list[ScenarioView]


Outline = dict[str, dict[str, list[RuleView]]]  # by game, and then by topic


def outline(checks: Iterable[Check], results: Mapping[str, CheckResult]) -> Outline:
    rules: dict[str, RuleView] = {}
    for check in checks:
        views = rules.setdefault(check.rule.id, RuleView(check.rule, [])).scenarios
        if not views or views[-1].scenario is not check.scenario:
            views.append(ScenarioView(check.scenario, [], []))
        views[-1].checks.append(check)
        views[-1].results.extend([results[check.id]] if results else [])
    games: Outline = {}
    for view in rules.values():
        games.setdefault(view.rule.game, {}).setdefault(view.rule.topic, []).append(view)
    return games


@cache
def introduction_of(suite: Suite, game: str) -> Introduction | None:
    introduce = suite.games[game].introduction
    return introduce() if introduce else None


def record_cited(suite: Suite, step: Step, game: str) -> Grid | None:
    cited = re.search(r'expected record "([^"]+)"', step.text)
    about = introduction_of(suite, game) if cited else None
    draw = about and about.draw_record
    record = fixtures.load(game)["records"].get(cited[1]) if cited and draw else None
    return draw(cited[1], record) if cited and draw and record else None
