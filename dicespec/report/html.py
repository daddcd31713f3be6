"""report.html: the verdict, the failures, and the specification with each scenario's status."""

import base64
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from dicespec.report import wording
from dicespec.report.model import CheckResult, Report, RuleResult, RuleStatus, status_of
from dicespec.spec import catalogue
from dicespec.spec.catalogue import Check, Scenario
from dicespec.support.text import counted, inert

TEMPLATES = Path(__file__).with_name("templates")


@dataclass
class ScenarioView:
    scenario: Scenario
    runs: list[tuple[Check, CheckResult]]

    @property
    def status(self) -> RuleStatus:
        return status_of(result for _, result in self.runs)

    @property
    def columns(self) -> list[str]:
        return list(dict.fromkeys(column for row in self.scenario.examples for column in row))


@dataclass
class RuleView:
    result: RuleResult
    prose: str
    topic: str
    scenarios: list[ScenarioView]


def _shown_as_text(value: object) -> object:
    if isinstance(value, str) and not isinstance(value, Markup) and not value.isprintable():
        return "\n".join(map(inert, value.split("\n")))
    return value


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(TEMPLATES),
        autoescape=True,
        finalize=_shown_as_text,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    environment.globals |= {"wording": wording, "counted": counted, "asset": _asset}
    environment.filters |= {"data_url": _data_url, "outline": _with_placeholders_marked}
    return environment


@cache
def _asset(name: str) -> Markup:
    return Markup((TEMPLATES / name).read_text("utf-8"))


def _data_url(png: bytes) -> Markup:
    return Markup(f"data:image/png;base64,{base64.b64encode(png).decode()}")


def _with_placeholders_marked(text: str, columns: Sequence[str]) -> Markup:
    marked = str(escape(inert(text)))
    for column in map(escape, columns if "<" in text else ()):
        marked = marked.replace(f"&lt;{column}&gt;", f"<var>{column}</var>")
    return Markup(marked)


def fill(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def render(report: Report) -> str:
    checks = _catalogue_checks(report)
    views = list(_rule_views(report, checks))
    games: dict[str, dict[str, list[RuleView]]] = {}
    for view in views:
        games.setdefault(view.result.game, {}).setdefault(view.topic, []).append(view)
    return fill("report.html.jinja", report=report, games=games, checks=checks)


def _catalogue_checks(report: Report) -> dict[str, Check]:
    if not report.rules:
        return {}  # A feature file may be the very thing that could not be read.
    features = catalogue.load(tuple(map(Path, report.selection.features)))
    return {check.id: check for check in catalogue.checks_of(features)}


def _rule_views(report: Report, checks: dict[str, Check]) -> Iterator[RuleView]:
    for rule in report.rules:
        scenarios: dict[tuple[Path, int], ScenarioView] = {}
        for result in rule.checks:
            check = checks[result.id]
            place = (check.scenario.path, check.scenario.line)
            scenarios.setdefault(place, ScenarioView(check.scenario, [])).runs.append(
                (check, result)
            )
        written = checks[rule.checks[0].id].rule
        yield RuleView(rule, written.prose, written.topic, list(scenarios.values()))
