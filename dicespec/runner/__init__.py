"""Judges one target: selects checks, runs them under pytest-bdd, and gathers a report."""

import shlex
import time
from collections.abc import Callable, Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, replace

from dicespec import __version__
from dicespec.drivers import Implementation
from dicespec.drivers.start import started
from dicespec.report import causes, score, wording
from dicespec.report.model import CheckResult, Report, RuleResult, Selection
from dicespec.runner import selection, work
from dicespec.runner.isolated import run_pytest
from dicespec.runner.session import Session, result_for
from dicespec.settings import Settings
from dicespec.spec.catalogue import Check
from dicespec.targets import Target
from dicespec.variant import Variant
from dicespec.verdicts import CannotJudge

MOST_FILES_NOTED = 500  # A page that asks for more is never reused.
ADAPTERS = dict.fromkeys(("reference", "python"), "python")
ADAPTERS |= {"cmd": "process", "engine": "module", "page": "page"}


@dataclass(frozen=True)
class Hooks:
    """How a caller follows the judging of one target, and steers it."""

    start: Callable[[Target, Settings], AbstractContextManager[Implementation]] = started
    progress: Callable[[str], None] = lambda text: None
    # These two get a report of one check. The first applies any review and baseline to a copy.
    gated: Callable[[Report], Report] = lambda report: report
    judged: Callable[[Report, Check, Sequence[Check]], None] = lambda report, check, to_come: None
    is_outdated: Callable[[], bool] = lambda: False  # so the run may as well stop


UNATTENDED = Hooks()


def selection_of(settings: Settings) -> Selection:
    features, added = list(map(str, settings.features)), list(map(str, settings.added_features))
    only, last_failed = list(settings.only), list(settings.last_failed)
    chosen = settings.game, only, features, added, last_failed, settings.fail_fast
    return Selection(*chosen, settings.suite.name)


def blank_report(name: str, adapter: str, settings: Settings) -> Report:
    """A report of nothing yet, which is also what a target that cannot be judged gets."""
    about = {"name": name, "version": "", "adapter": adapter}
    report = Report(about, settings.seed, settings.depth, selection_of(settings), complete=False)
    report.started, report.suite = round(time.time(), 3), settings.suite
    report.titles = {game.id: game.title for game in settings.suite.games.values()}
    report.versions = {
        "dicespec": __version__,
        "suite": report.suite.version,
        "score": score.FORMULA,
    }
    return report


def settled(target: Target, settings: Settings) -> tuple[Target, Settings]:
    """--game overrides the target's own, and the target's variant overrides the options."""
    target = replace(target, variant={**settings.variant, **target.variant})
    return target, replace(settings, game=settings.game or target.game)


def judge(target: Target, settings: Settings, hooks: Hooks = UNATTENDED) -> Report:
    """Never raises for a bad target or an interruption: the report says what happened."""
    target, settings = settled(target, settings)
    name = target.name or target.source or "reference"
    report = blank_report(name, ADAPTERS[target.kind], settings)
    _note_work(report, target, ())
    try:
        wanted = selection.wanted(settings)
        hooks.progress(f"starting {name}")
        with hooks.start(target, settings) as implementation:
            report.implementation = implementation.identity
            # Before any check, so that the digest is the same for every selection.
            _note_work(report, target, list(implementation.loaded))
            report.layers = sorted(implementation.capabilities.layers)
            checks = selection.for_implementation(wanted, implementation, settings)
            _run(report, Session(target, settings, implementation, hooks.progress), checks, hooks)
            if 0 < len(implementation.loaded) <= MOST_FILES_NOTED:
                report.inputs = {"files": dict(implementation.loaded)}
    except CannotJudge as error:
        report.error, report.complete = str(error), False
    except KeyboardInterrupt:
        report.interrupted, report.complete = True, False
    for result in report.checks:
        if result.status == "failed":
            result.rerun = rerun_command(target, settings, result.id)
    report.seconds = round(time.time() - report.started, 3)
    return report


def _note_work(report: Report, target: Target, loaded: Sequence[str]) -> None:
    if target.is_a_local_page and target.path.is_file():
        own = work.own_files(target, loaded)
        report.implementation["sha256"] = work.digest_of(own, target.path.parent)


def rerun_command(target: Target, settings: Settings, check_id: str) -> str:
    words = ["dicespec", "run", *target.arguments, *settings.suite.arguments, "--only", check_id]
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


def _run(report: Report, session: Session, checks: Sequence[Check], hooks: Hooks) -> None:
    """The report gets what was judged, however the run ends."""
    results, variant = session.results, session.implementation.variant

    def goes_on_after(check: Check) -> bool:
        failed = sum(result.status == "failed" for result in results.values())
        hooks.progress(f"{len(results)}/{len(checks)} checks, {failed} failed  {check.rule.id}")
        alone = replace(report, rules=rule_results([check], results, "", variant))
        alone = hooks.gated(alone) if results[check.id].status == "failed" else alone
        hooks.judged(alone, check, [each for each in checks if each.id not in results])
        return not (hooks.is_outdated() or (session.settings.fail_fast and alone.new_failures))

    if report.depth == "exhaustive" and all(check.depth != report.depth for check in checks):
        report.add_notes("No exhaustive check applies here, so none was run.")
    try:
        run_pytest(session, selection.in_order(checks, session.settings.first), goes_on_after)
    finally:
        unreached = "the run was cut short before this check"
        report.rules = rule_results(checks, results, unreached, variant)
        report.actions, report.error = session.implementation.actions, session.harness_fault
        report.coverage, report.doubts = session.coverage, session.doubts
    for (_, lead), *_ in causes.among(report.rules)[: causes.SHOWN_IN_FULL]:
        lead.illustrate([] if hooks.is_outdated() else session.replays.get(lead.id, list)())
    report.complete = not (session.cut_short or report.error or len(results) < len(checks))
    if report.complete:
        report.error = why_no_judgement(report)
    elif not (report.error or report.summary["failed"]):
        report.error = session.cut_short or "the run was cut short"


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
    return f"no selected check could be tested: {wording.obstacle(report.checks)}"


def why_play_was_not_judged(report: Report) -> str | None:
    play = [result for result in report.checks if result.layer == "engine"]
    if play and all(result.status == "not_tested" for result in play):
        return f"play was never judged: {wording.obstacle(play)}"
    heart = {f"{game.id}.{rule}" for game in report.suite.games.values() for rule in game.heart}
    unjudged = {rule.id for rule in report.rules if rule.status == "not_tested"} & heart
    if missed := [result for result in play if result.rule in unjudged and result.applies]:
        rules = ", ".join(dict.fromkeys(result.rule for result in missed))
        return f"the heart of the game was not judged ({rules}): {wording.obstacle(missed)}"
    return None
