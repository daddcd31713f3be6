"""Tells a file that dicespec wrote, in any release, from a user's file of the same name."""

import json
import re
from collections.abc import Iterable
from pathlib import Path

from dicespec.verdicts import CannotJudge

HEAD_BYTES = 16_384
_PAGE = r'<!doctype html>\n.*?content="default-src \'none\'.*?<title>[^<]* · dicespec</title>'
# How each file begins. A copy that a spreadsheet or an editor has reshaped is the user's.
BEGINNINGS = {
    "report.json": r'\{\s*"format": ?\d+,\s*"implementation": ?\{',
    "junit.xml": r'<\?xml [^>]*>\n<testsuites name="dicespec: ',
    "ctrf.json": r'\{"reportFormat": "CTRF", "specVersion": "[\d.]+", "generatedBy": "dicespec"',
    "summary.md": r"## [✓✕◐○] .*\n\*\*Checks:\*\* \d+ passed"
    r"|## \d+ implementations?: (\d+ with|nothing)",
    "trace.json": r'\{\s*"generatedBy": "dicespec"',
    "feedback.txt": r"dicespec feedback on ",
    "badge.svg": r"<svg [^>]*>\n<title>dicespec[: ]",
    "report.html": _PAGE,
    "index.html": _PAGE,
    "matrix.csv": r"\ufeffname,version,report,verdict,exit_code,[a-z_,]+\r\n(\"|$)",
}


def is_ours(path: Path) -> bool:
    if path.is_symlink() or not path.is_file() or path.name not in BEGINNINGS:
        return False
    try:
        with path.open("rb") as file:
            head = file.read(HEAD_BYTES).decode("utf-8", "replace")
    except OSError:
        return False
    return bool(re.match(BEGINNINGS[path.name], head, re.DOTALL))


def own_screenshots(folder: Path) -> list[Path]:
    """Those that the folder's report lists."""
    report = folder / "report.json"
    try:
        checks = json.loads(report.read_bytes())["checks"] if is_ours(report) else []
        listed = {check.get("screenshot") for check in checks}
    except (ValueError, LookupError):
        return []
    return [path for path in screenshots_in(folder) if f"screenshots/{path.name}" in listed]


def screenshots_in(folder: Path) -> list[Path]:
    """Every file with a name that a run might give to one."""
    found = (folder / "screenshots").glob("check-*.png")
    return sorted(path for path in found if re.fullmatch(r"check-[1-9][0-9]*", path.stem))


def refuse_others(paths: Iterable[Path], own: Iterable[Path] = ()) -> None:
    """Raises if writing these would touch a file that is not ours."""
    known = set(own)
    for path in paths:
        if (path.exists() or path.is_symlink()) and path not in known and not is_ours(path):
            raise CannotJudge(
                f"a report would overwrite {path}, which dicespec did not write; give another --out"
            )
