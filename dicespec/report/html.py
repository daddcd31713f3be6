"""report.html: the verdict, the failures, and the specification with each scenario's status."""

import base64
import re
from collections.abc import Mapping
from functools import cache
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

import jinja2
from markupsafe import Markup, escape

from dicespec.report import causes, reviewed, rule_views, wording
from dicespec.report.model import Report
from dicespec.spec import catalogue
from dicespec.spec.catalogue import Check
from dicespec.support.text import counted, inert

TEMPLATES = Path(__file__).with_name("templates")
PICTURE_BYTES = 900_000  # in one report, which then stays under 2 MB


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
    environment.globals |= {
        "wording": wording,
        "counted": counted,
        "asset": _asset,
        "views": rule_views,
        "causes": causes,
        "reviewed": reviewed,
    }
    environment.filters |= {
        "filled": _with_values_marked,
        "coded": _with_code_marked,
    }
    environment.tests["wrong"] = lambda row: row.get("expected", row["value"]) != row["value"]
    return environment


@cache
def _asset(name: str) -> Markup:
    return Markup((TEMPLATES / name).read_text("utf-8"))


def _with_values_marked(text: str, row: Mapping[str, str]) -> Markup:
    """An outline's text for one row of its examples."""
    parts = catalogue.PLACEHOLDER.split(inert(text))
    marked = (
        Markup("<var>{}</var>").format(inert(row[part])) if part in row else f"<{part}>"
        for part in parts[1::2]
    )
    return Markup().join(chain.from_iterable(zip_longest(parts[::2], marked, fillvalue="")))


def _with_code_marked(text: str) -> Markup:
    return Markup(re.sub(r"`([^`]+)`", r"<code>\1</code>", str(escape(text))))


def fill(template: str, **values: Any) -> str:
    return _environment().get_template(template).render(values)


def render(report: Report) -> str:
    checks = _catalogue_checks(report)
    results = {result.id: result for result in report.checks}
    games = rule_views.outline((checks[check_id] for check_id in results), results)
    rules = {rule.id: rule for rule in report.rules}
    values = {"games": games, "checks": checks, "verdicts": rules, "suite": report.suite}
    return fill("report.html.jinja", report=report, pictures=_embedded(report), **values)


def _embedded(report: Report) -> dict[str, Markup]:
    """The pictures that there is room for, as addresses: first those of each cause."""
    found, room, addresses = causes.among(report.rules), PICTURE_BYTES, {}
    for _, check in filter(None, chain.from_iterable(zip_longest(*found))):
        for name, picture in check.pictures.items():
            if len(picture) <= room:
                room -= len(picture)
                content = base64.b64encode(picture).decode()
                addresses[name] = Markup(f"data:image/{Path(name).suffix[1:]};base64,{content}")
    return addresses


def _catalogue_checks(report: Report) -> dict[str, Check]:
    if not report.rules:
        return {}  # A feature file may be the very thing that could not be read.
    features = report.suite.features(*report.selection.paths)
    return {check.id: check for check in catalogue.checks_of(features)}
