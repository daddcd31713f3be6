"""Judges one target: selects checks, runs them under pytest-bdd, and gathers a report."""

import hashlib
import shlex
import time
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from functools import cache

from dicespec import __version__, suite
from dicespec.drivers import Implementation
from dicespec.drivers.start import open_target
from dicespec.games import GAMES
from dicespec.report import score
from dicespec.report.model import CheckResult, Report, RuleResult, Selection
from dicespec.runner import selection, work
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


def selection_of(settings: Settings) -> Selection:
    features, added = (
        list(map(str, paths)) for paths in (settings.features, settings.added_features)
    )
    return Selection(settings.game, list(settings.only), features, added)


def blank_report(name: str, adapter: str, settings: Settings) -> Report:
    """A report of nothing yet, which is also what a target that cannot be judged gets."""
    about = {"name": name, "version": "", "adapter": adapter}
    report = Report(about, settings.seed, settings.depth, selection_of(settings), complete=False)
    report.started = time.time()
    report.versions = {"dicespec": __version__, "suite": suite_version(), "score": score.FORMULA}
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
    collector, variant, loaded_at_start = Collector(progress), Variant(), []
    try:
        wanted = selection.wanted(settings)
        progress(f"starting {name}")
        with leaving_no_children(), closing(open_target(target, settings)) as implementation:
            report.implementation = implementation.identity
            # Before any check, so that the digest is the same for every selection.
            loaded_at_start = list(implementation.loaded)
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
    if target.is_a_local_page and (report.layers or target.path.is_file()):
        own = work.own_files(target, loaded_at_start)
        report.implementation["sha256"] = work.digest_of(own, target.path.parent)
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
    unreached = "the run was cut short before this check"
    report.rules = rule_results(checks, collector.results, unreached, variant)
    report.actions = collector.actions
    report.coverage = collector.coverage
    report.doubts = collector.doubts
    report.error = report.error or collector.harness_fault
    cut_short = collector.cut_short or len(collector.results) < len(checks)
    report.complete = not (cut_short or report.interrupted or report.error)
    if report.complete:
        report.error = why_no_judgement(report)
    elif not (report.error or report.interrupted or report.summary["failed"]):
        report.error = collector.cut_short or "the run was cut short"


def rule_results(
    checks: Sequence[Check], results: Mapping[str, CheckResult], unreached: str, variant: Variant
) -> list[RuleResult]:
    """`unreached` is the reason of a check that has no result."""
    rules: dict[str, RuleResult] = {}
    for number, check in enumerate(checks, 1):
        result = results.get(check.id) or result_for(check, "not_tested", unreached)
        if result.screenshot_png:
            result.screenshot = f"screenshots/check-{number}.png"
        rule = check.rule
        if rule.id not in rules:
            aside = variant.is_brief_only(rule)
            rules[rule.id] = RuleResult(rule.id, rule.title, rule.game, rule.layer, [], aside)
        rules[rule.id].checks.append(result)
    return list(rules.values())


def why_no_judgement(report: Report) -> str | None:
    """For a complete run, where it follows from the verdicts alone."""
    if report.summary["failed"]:
        return None
    if (why := why_play_was_not_judged(report)) or report.summary["passed"]:
        return why
    return f"no selected check could be tested: {_commonest_reason(report.checks)}"


def why_play_was_not_judged(report: Report) -> str | None:
    play = [result for result in report.checks if result.layer == "engine"]
    if play and all(result.status == "not_tested" for result in play):
        return f"play was never judged: {_commonest_reason(play)}"
    heart = {f"{game.id}.{rule}" for game in GAMES.values() for rule in game.heart}
    unjudged = {rule.id for rule in report.rules if rule.status == "not_tested"} & heart
    if missed := [result for result in play if result.rule in unjudged and result.applies]:
        rules = ", ".join(dict.fromkeys(result.rule for result in missed))
        return f"the heart of the game was not judged ({rules}): {_commonest_reason(missed)}"
    return None


def _commonest_reason(results: Sequence[CheckResult]) -> str:
    return Counter(result.reason for result in results).most_common(1)[0][0]
