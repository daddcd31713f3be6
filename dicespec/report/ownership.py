"""Replaces only what dicespec wrote and nobody has changed, which it knows by digests."""

import contextlib
import hashlib
import itertools
import json
import os
import re
from collections.abc import Iterable, Mapping
from pathlib import Path

from dicespec.support import files
from dicespec.verdicts import CannotJudge

DIGESTS = ".dicespec-files.json"  # in each folder that is written to
REPLACED = "replaced"  # the folder for what is set aside
PICTURE = re.compile(r"screenshots/(check-[1-9][0-9]*\.png|step-[0-9a-f]{12}\.webp)")
HEAD_BYTES = 16_384
_PAGE = r'<!doctype html>\n.*?content="default-src \'none\'.*?<title>[^<]* · dicespec</title>'
_EDITED = "was changed after dicespec wrote it; rename it to keep it, or give another --out"
_FOREIGN = "dicespec did not write; give another --out"
# How each file begins, in any release.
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
    "checks.csv": r"\ufeffname,game,rule,id,status,reason\r\n(\"|$)",
    "groups.csv": r"\ufeffgroup,targets,unjudged,score,clean,clean_low,clean_high\r\n\"",
}


def is_ours(path: Path) -> bool:
    """Whether dicespec wrote it, whatever has been added since."""
    if path.is_symlink() or not path.is_file() or path.name not in BEGINNINGS:
        return False
    with contextlib.suppress(OSError), path.open("rb") as file:
        head = file.read(HEAD_BYTES).decode("utf-8", "replace")
        return bool(re.match(BEGINNINGS[path.name], head, re.DOTALL))
    return False


def screenshots_in(folder: Path) -> list[str]:
    """Every file with a name that a run might give to one."""
    found = (f"screenshots/{path.name}" for path in folder.glob("screenshots/*"))
    return sorted(filter(PICTURE.fullmatch, found))


def removable(folder: Path, names: Iterable[str]) -> list[str]:
    """Those that exist, and that a run may replace or set aside."""
    return [name for name, objection in _objections(folder, names).items() if not objection]


def require_room(folder: Path, names: Iterable[str]) -> list[Path]:
    """Raises if writing these would lose someone's work.

    Returns those to set aside first: they look like ours, but no digest shows them to be unedited.
    """
    if in_the_way := [p for p in (folder, *folder.parents) if p.exists() and not p.is_dir()]:
        raise CannotJudge(f"cannot write into {folder}: {in_the_way[0]} is not a folder")
    found, recorded = _objections(folder, names), _recorded(folder)
    for name in filter(found.get, found):
        raise CannotJudge(f"a report would overwrite {folder / name}, which {found[name]}")
    return [folder / name for name in found if name not in recorded]


def write(folder: Path, contents: Mapping[str, str | bytes | None]) -> None:
    """None removes a file."""
    new = {name: files.encoded(text) for name, text in contents.items() if text is not None}
    same = {name for name in new if _digest(new[name]) == _digest_of(folder / name)}
    set_aside(require_room(folder, [name for name in contents if name not in same]), folder)
    recorded = {name: old for name, old in _recorded(folder).items() if (folder / name).exists()}
    # First, and with the digest of what is there now, so that a run may be killed at any point.
    for name, content in new.items():
        recorded[name] = list(filter(None, [_digest(content), _digest_of(folder / name)]))
    files.write_atomically(folder / DIGESTS, json.dumps(recorded))
    for name, content in new.items():
        files.write_atomically(folder / name, content)
    for name in contents.keys() - new.keys():
        try:
            (folder / name).unlink(missing_ok=True)
        except OSError as error:
            raise CannotJudge(f"cannot remove {folder / name}: {error.strerror}") from None


def set_aside(paths: Iterable[Path], out: Path) -> None:
    """Moves them to REPLACED, under names that nothing takes for a report's."""
    for path in paths:
        place = out / REPLACED / path.relative_to(out)
        names = (f"{place}{f'.{number}' * bool(number)}.old" for number in itertools.count())
        try:
            place.parent.mkdir(parents=True, exist_ok=True)
            path.rename(next(itertools.filterfalse(os.path.lexists, names)))
        except OSError as error:
            raise CannotJudge(f"cannot move {path}: {error.strerror}") from None


def remove_if_empty(folder: Path) -> None:
    with contextlib.suppress(OSError):
        (folder / "screenshots").rmdir()
    with contextlib.suppress(OSError):
        if {path.name for path in folder.iterdir()} <= {DIGESTS}:
            (folder / DIGESTS).unlink(missing_ok=True)
            folder.rmdir()


def _objections(folder: Path, names: Iterable[str]) -> dict[str, str | None]:
    """For each that exists, why it must be left alone, if it must."""
    recorded = _recorded(folder)

    def objection(name: str) -> str | None:
        if name in recorded:
            return None if _digest_of(folder / name) in recorded[name] else _EDITED
        return None if is_ours(folder / name) or _is_a_listed_screenshot(folder, name) else _FOREIGN

    return {name: objection(name) for name in names if os.path.lexists(folder / name)}


def _recorded(folder: Path) -> dict[str, list[str]]:
    try:
        return {name: list(it) for name, it in json.loads((folder / DIGESTS).read_bytes()).items()}
    except (OSError, ValueError, TypeError, AttributeError):
        return {}


def _digest(content: bytes) -> str:
    return hashlib.sha256(content.replace(b"\r\n", b"\n")).hexdigest()  # git may change line ends


def _digest_of(path: Path) -> str | None:
    with contextlib.suppress(OSError):
        return _digest(path.read_bytes()) if path.is_file() and not path.is_symlink() else None
    return None


def _is_a_listed_screenshot(folder: Path, name: str) -> bool:
    report = folder / "report.json"
    return bool(PICTURE.match(name)) and is_ours(report) and name.encode() in report.read_bytes()
