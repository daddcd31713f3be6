"""report.html: the verdict, its causes, and each rule with the status of every scenario."""

import base64
from itertools import chain, zip_longest
from pathlib import Path

from dicespec.report import causes, rule_views
from dicespec.report.model import Report
from dicespec.report.templating import fill
from dicespec.spec.catalogue import checks_of

PICTURE_BYTES = 900_000  # in one report, which then stays under 2 MB


def render(report: Report) -> str:
    # With no rules, a feature file may be the very thing that could not be read.
    features = report.suite.features(*report.selection.paths) if report.rules else ()
    checks = {check.id: check for check in checks_of(features)}
    results = {result.id: result for result in report.checks}
    games = rule_views.outline((checks[check_id] for check_id in results), results)
    rules = {rule.id: rule for rule in report.rules}
    values = {"games": games, "checks": checks, "verdicts": rules, "suite": report.suite}
    return fill("report.html", report=report, pictures=_embedded(report), **values)


def _embedded(report: Report) -> dict[str, str]:
    """The pictures that there is room for, as addresses: first those of each cause."""
    found, room, addresses = causes.among(report.rules), PICTURE_BYTES, {}
    for _, check in filter(None, chain.from_iterable(zip_longest(*found))):
        for name, picture in check.pictures.items():
            if len(picture) <= room:
                room -= len(picture)
                content = base64.b64encode(picture).decode()
                addresses[name] = f"data:image/{Path(name).suffix[1:]};base64,{content}"
    return addresses
