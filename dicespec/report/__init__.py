"""One report model, and a writer for each format."""

import json
from pathlib import Path

from dicespec import files
from dicespec.report.model import Report


def write_all(report: Report, folder: Path) -> None:
    for stale in (folder / "screenshots").glob("check-*.png"):
        stale.unlink()
    for check in report.checks:
        if check.screenshot and check.screenshot_png:
            files.write_atomically(folder / check.screenshot, check.screenshot_png)
    files.write_atomically(folder / "report.json", json.dumps(report.to_json(), indent=1) + "\n")
