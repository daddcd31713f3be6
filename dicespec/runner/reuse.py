"""Keeps a page's earlier report, if nothing that decides its verdicts has changed."""

import hashlib
import json
import subprocess
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from dicespec.drivers.page import browser
from dicespec.drivers.page.page_files import digest, file_for, files_searched, read_within_limit
from dicespec.report import ownership, stored
from dicespec.report.model import Report
from dicespec.report.reviewed import as_found
from dicespec.runner import why_no_judgement, work
from dicespec.runner.target_list import Listed
from dicespec.settings import Settings
from dicespec.spec.suites import Suite
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge

SOURCES = ("*.py", "*.js", "*.feature", "*.yaml")


def stamp(report: Report, entry: Listed, page: str, settings: Settings) -> None:
    """`page` says which of a submission's pages was judged."""
    if report.inputs and _is_a_local_page(entry):
        report.inputs |= {"page": page, "setting": _setting(entry, settings)}


def current_report(entry: Listed, settings: Settings, folder: Path) -> Report | None:
    """As it was before any review or baseline."""
    report = stored.earlier_report(folder) if _is_a_local_page(entry) else None
    if not (report and report.complete and "setting" in report.inputs):
        return None
    try:
        inputs = report.inputs
        if inputs["setting"] != _setting(entry, settings):
            return None
        target = entry.pages.get(inputs["page"], entry.target)
        assert isinstance(target, Target)
        for url, known in inputs["files"].items():
            path = file_for(url, target.path, target.root, settings.libraries)
            if digest(read_within_limit(path)) != known:
                return None
        pictures = {name: (folder / name).read_bytes() for name in ownership.screenshots_in(folder)}
        for check in report.checks:
            check.known = False
            check.screenshot_png = pictures[check.screenshot] if check.screenshot else None
            check.illustrate([pictures[r["picture"]] for r in check.readings if "picture" in r])
    except (CannotJudge, OSError, KeyError):
        return None
    for rule in report.rules:
        rule.checks = list(map(as_found, rule.checks))
    report.baseline, report.review_notes, report.error, report.reused = None, [], None, True
    return None if why_no_judgement(report) else report


def _is_a_local_page(entry: Listed) -> bool:
    return isinstance(entry.target, Target) and entry.target.is_a_local_page


def _setting(entry: Listed, settings: Settings) -> str:
    """A digest of all but the files that the page loads. No path of a scratch folder is in it."""
    assert isinstance(entry.target, Target)
    target = asdict(replace(entry.target, folder=Path(), root=None))
    own_features = [
        digest(read_within_limit(p)) for p in settings.features + settings.added_features
    ]
    # Which page is judged may turn on a library that only another page asks for.
    libraries = settings.libraries and len(entry.pages) > 1 and _all_of(settings.libraries)
    about = [entry.given, entry.submission, entry.notes, target, own_features, libraries]
    parts = [about, asdict(replace(settings, suite=Suite())), _judge(settings.suite.folder)]
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()


@cache
def _all_of(libraries: Path) -> str:
    return work.digest_of(files_searched(libraries), libraries)


@cache
def _judge(suite: Path) -> str:
    """The browser, and dicespec itself, which may change under one version number."""
    version = subprocess.run([browser.find_browser(), "--version"], capture_output=True).stdout
    whole = hashlib.sha256(version)
    folders = [
        Path(__file__).parents[1],
        *(root / f for root in (Suite().folder, suite) for f in ("features", "fixtures", "steps")),
    ]
    for path in sorted(p for folder in folders for kind in SOURCES for p in folder.rglob(kind)):
        whole.update(path.read_bytes())
    return whole.hexdigest()
