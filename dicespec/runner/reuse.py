"""Keeps a page's earlier report, if nothing that decides its verdicts has changed."""

import hashlib
import json
import subprocess
from dataclasses import asdict, replace
from functools import cache
from pathlib import Path

from dicespec import suite
from dicespec.drivers.page.page_files import digest, file_for, read_within_limit
from dicespec.report import stored
from dicespec.report.model import Report
from dicespec.runner.target_list import Listed
from dicespec.settings import Settings
from dicespec.targets import Target, is_url
from dicespec.verdicts import CannotJudge

SOURCES = ("*.py", "*.js", "*.feature", "*.yaml")


def stamp(report: Report, entry: Listed, page: str, settings: Settings) -> None:
    """`page` says which of a submission's pages was judged."""
    if report.inputs and _is_a_local_page(entry):
        report.inputs |= {"page": page, "setting": _setting(entry, settings)}


def current_report(entry: Listed, settings: Settings, folder: Path) -> Report | None:
    if not (_is_a_local_page(entry) and (folder / "report.json").is_file()):
        return None
    try:
        report = stored.read(folder / "report.json")
        inputs = report.inputs
        if not report.complete or inputs.get("setting") != _setting(entry, settings):
            return None
        target = entry.pages.get(inputs["page"], entry.target)
        assert isinstance(target, Target)
        page = (target.folder / target.source).resolve()
        for url, known in inputs["files"].items():
            if digest(read_within_limit(file_for(url, page, settings.libraries))) != known:
                return None
        for check in report.checks:
            if check.screenshot and Path(check.screenshot).parent == Path("screenshots"):
                check.screenshot_png = (folder / check.screenshot).read_bytes()
    except (CannotJudge, OSError):
        return None
    report.reused = True
    return report


def _is_a_local_page(entry: Listed) -> bool:
    target = entry.target
    return isinstance(target, Target) and target.kind == "page" and not is_url(target.source)


def _setting(entry: Listed, settings: Settings) -> str:
    """A digest of all but the files that the page loads. No path of a scratch folder is in it."""
    assert isinstance(entry.target, Target)
    pages = {
        name: (
            asdict(replace(target, folder=Path(), arguments=())),
            digest(read_within_limit(target.folder / target.source)),
        )
        for name, target in (entry.pages or {"": entry.target}).items()
    }
    own_features = [
        digest(read_within_limit(p)) for p in settings.features + settings.added_features
    ]
    parts = [pages, entry.notes, asdict(replace(settings, jobs=1)), own_features, _judge()]
    return hashlib.sha256(json.dumps(parts, default=str).encode()).hexdigest()


@cache
def _judge() -> str:
    """The browser, and dicespec itself, which may change under one version number."""
    from dicespec.drivers.page.browser import find_browser  # Playwright is slow to import.

    whole = hashlib.sha256(
        subprocess.run([find_browser(), "--version"], capture_output=True).stdout
    )
    folders = [
        Path(__file__).parents[1],
        *(suite.ROOT / f for f in ("features", "fixtures", "steps")),
    ]
    for path in sorted(p for folder in folders for kind in SOURCES for p in folder.rglob(kind)):
        whole.update(path.read_bytes())
    return whole.hexdigest()
