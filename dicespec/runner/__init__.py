"""Judges one target: selects checks, runs them under pytest-bdd, and gathers a report."""

import hashlib
import shlex
import time
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache

from dicespec import __version__, suite
from dicespec.drivers import Implementation
from dicespec.drivers.start import open_target
from dicespec.report.model import CheckResult, Report, RuleResult, Selection
from dicespec.runner import selection
from dicespec.runner.isolated import Collector, run_pytest
from dicespec.runner.session import Plan, Session, result_for
from dicespec.settings import Settings
from dicespec.spec.catalogue import Check
from dicespec.support.processes import leaving_no_children
from dicespec.targets import Target
from dicespec.variant import Variant
from dicespec.verdicts import CannotJudge

MOST_FILES_NOTED = 500  # A page that asks for more is never reused.
ADAPTERS = {"reference": "python", "python": "python", "cmd": "process", "page": "page"}


def blank_report(name: str, adapter: str, settings: Settings) -> Report:
    """A report of nothing yet, which is also what a target that cannot be judged gets."""
    chosen = Selection(
        settings.game,
        list(settings.only),
        list(map(str, settings.features)),
        list(map(str, settings.added_features)),
    )
    about = {"name": name, "version": "", "adapter": adapter}
    report = Report(about, settings.seed, settings.depth, chosen, complete=False)
    report.started = time.time()
    report.versions = {"dicespec": __version__, "suite": suite_version()}
    return report


@cache
def suite_version() -> str:
    """A digest of the specification, which changes whenever a scenario or a record does."""
    digest = hashlib.sha256()
    for pattern in ("features/*/*.feature", "fixtures/*.yaml"):
        for path in sorted(suite.ROOT.glob(pattern)):
            digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()[:12]


def judge(
    target: Target, settings: Settings, progress: Callable[[str], None] = lambda text: None
) -> Report:
    """Never raises for a bad target or an interruption: the report says what happened."""
    settings = replace(settings, game=settings.game or target.game)
    target = replace(target, variant={**settings.variant, **target.variant})
    name = target.name or target.source or "reference"
    report = blank_report(name, ADAPTERS[target.kind], settings)
    checks: list[Check] = []
    collector, variant = Collector(progress), Variant()
    try:
        wanted = selection.wanted(settings)
        progress(f"starting {name}")
        with leaving_no_children(), closing(open_target(target, settings)) as implementation:
            report.implementation = implementation.identity
            report.layers = sorted(implementation.capabilities.layers)
            variant = implementation.variant
            checks = selection.for_implementation(wanted, implementation, settings)
            collector.expected = len(checks)
            plan = Plan(target, settings, frozenset(check.id for check in checks))
            session = Session(plan, implementation, progress)
            workers = _workers(implementation, settings)
            run_pytest(session, collector, workers)
            # What other workers' browsers loaded is not known.
            if workers == 1 and 0 < len(implementation.loaded) <= MOST_FILES_NOTED:
                report.inputs = {"files": dict(implementation.loaded)}
    except CannotJudge as error:
        report.error = str(error)
    except KeyboardInterrupt:
        report.interrupted = True
    _fill(report, checks, collector, variant)
    for result in report.checks:
        if result.status == "failed":
            result.rerun = rerun_command(target, settings, result.id)
    report.seconds = time.time() - report.started
    return report


def rerun_command(target: Target, settings: Settings, check_id: str) -> str:
    words = ["dicespec", "run", *target.arguments, "--only", check_id]
    for option in ("game", "depth", "seed", "timeout", "start_timeout"):
        if (value := getattr(settings, option)) != getattr(Settings(), option):
            words += [f"--{option.replace('_', '-')}", str(value)]
    for path in settings.features:
        words += ["--feature", str(path)]
    for path in settings.added_features:
        words += ["--add-feature", str(path)]
    for option, value in {**settings.variant, "libraries": settings.libraries}.items():
        words += [f"--{option.replace('_', '-')}", str(value)] if value else []
    return shlex.join(words)


def _workers(implementation: Implementation, settings: Settings) -> int:
    # An engine answers faster than a worker starts.
    return 1 if implementation.capabilities.is_quick else settings.jobs


def _fill(report: Report, checks: Sequence[Check], collector: Collector, variant: Variant) -> None:
    rules: dict[str, RuleResult] = {}
    for number, check in enumerate(checks, 1):
        result = collector.results.get(check.id) or result_for(
            check, "not_tested", "the run was cut short before this check"
        )
        if result.screenshot_png:
            result.screenshot = f"screenshots/check-{number}.png"
        rule = check.rule
        if rule.id not in rules:
            aside = variant.is_brief_only(rule)
            rules[rule.id] = RuleResult(rule.id, rule.title, rule.game, rule.layer, [], aside)
        rules[rule.id].checks.append(result)
    report.rules = list(rules.values())
    report.actions = collector.actions
    report.coverage = collector.coverage
    report.error = report.error or collector.harness_fault
    cut_short = collector.cut_short or len(collector.results) < len(checks)
    report.complete = not (cut_short or report.interrupted or report.error)
    if not (report.error or report.interrupted):
        report.error = _why_no_judgement(report, collector.cut_short)


def _why_no_judgement(report: Report, cut_short: str | None) -> str | None:
    if report.summary["failed"]:
        return None
    if not report.complete:
        return cut_short or "the run was cut short"
    results = report.checks
    if any(result.status == "passed" for result in results):
        return why_play_was_not_judged(results)
    return why_play_was_not_judged(results) or (
        f"no selected check could be tested: {_commonest_reason(results)}"
    )


def why_play_was_not_judged(results: Sequence[CheckResult]) -> str | None:
    play = [result for result in results if result.layer == "engine"]
    if not play or any(result.status != "not_tested" for result in play):
        return None
    return f"play was never judged: {_commonest_reason(play)}"


def _commonest_reason(results: Sequence[CheckResult]) -> str:
    return Counter(result.reason for result in results).most_common(1)[0][0]
