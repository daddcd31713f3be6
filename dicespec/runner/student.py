"""Judges a submission: which of its pages, and in a report that its author can be handed."""

from dataclasses import replace
from pathlib import Path

from dicespec.drivers.start import started
from dicespec.report.model import CheckResult, Report
from dicespec.runner import Hooks, judge, rerun_command, work
from dicespec.runner.downloads import has_a_script
from dicespec.runner.submissions import listing
from dicespec.runner.target_list import Listed
from dicespec.settings import Settings
from dicespec.spec import catalogue
from dicespec.spec.suites import Suite
from dicespec.support.text import clip
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge


def judge_submission(entry: Listed, settings: Settings, hooks: Hooks) -> tuple[str, Report]:
    """The first of its pages that can be judged, by name, with its report."""
    tried = {}
    for page, target in entry.pages.items():
        tried[page] = judge(target, settings, hooks)
        if tried[page].interrupted or not tried[page].error:
            break
    else:
        page = next((name for name in tried if tried[name].rules), next(iter(tried)))
    report, target = tried[page], entry.pages[page]
    causes = {
        name: clip(f"{name}: {(each.error or '').removeprefix(f'{Path(name).name}: ')}", 200)
        for name, each in tried.items()
    }
    if report.rules:
        report.implementation["page_sha256"] = report.implementation["sha256"]
    if len(entry.pages) > 1 and not report.interrupted:
        if report.rules:
            report.add_notes(_which_page(entry, page, tried, settings))
            report.add_notes(*(f"Could not judge {causes[n]}" for n in tried if n != page))
        else:
            report.error = f"none of its pages could be judged. {'. '.join(causes.values())}"
    for check in report.checks:
        _for_its_author(check, target, settings)
    return page, report


def _which_page(entry: Listed, page: str, tried: dict[str, Report], settings: Settings) -> str:
    judged = entry.pages[page]
    loaded = work.own_files(judged, tried[page].inputs.get("files", ()))
    others = [name for name, other in entry.pages.items() if other.path not in loaded]

    def is_another_game(name: str) -> bool:
        """A page that only leads to the judged one is the same game."""
        other = entry.pages[name]
        if name in tried:
            return bool(tried[name].rules)
        if not has_a_script(other.path.read_bytes()):
            return False
        try:
            other = replace(other, variant=settings.variant)
            with started(other, settings) as game:
                return judged.path not in work.own_files(other, list(game.loaded))
        except CannotJudge:
            return False

    if games := list(filter(is_another_game, others)):
        return f"It holds several games. Only {clip(page)} was judged, and not {listing(games)}."
    return f"Judged {clip(page)}{f', and not {listing(others)}' * bool(others)}."


def _for_its_author(check: CheckResult, target: Target, settings: Settings) -> None:
    """The author has no path of the teacher's, nor the scratch folder that their files were in."""

    def local(text: str) -> str:
        return text.replace(target.root.as_uri(), ".") if target.root else text

    check.reason, check.log = local(check.reason), list(map(local, check.log))
    check.differences = [{k: local(v) for k, v in found.items()} for found in check.differences]
    if check.rerun:
        features, added = (
            _holding(check, p, settings.suite) for p in (settings.features, settings.added_features)
        )
        suite = replace(settings.suite, name=settings.suite.name and Path(settings.suite.name).name)
        theirs = replace(
            settings, features=features, added_features=added, libraries=None, suite=suite
        )
        check.rerun = rerun_command(target, theirs, check.id)


def _holding(check: CheckResult, features: tuple[Path, ...], suite: Suite) -> tuple[Path, ...]:
    """The name of the teacher's feature file that has this check, if one does."""
    checks = catalogue.checks_of(catalogue.read(features, suite.phrasebook))
    return tuple(Path(each.scenario.path.name) for each in checks if each.id == check.id)
