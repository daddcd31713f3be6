"""A class: one row for each folder, zip or file at the top of a folder or a zip."""

import itertools
import os
import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from dicespec.drivers.page.page_files import read_within_limit
from dicespec.report.ownership import is_ours
from dicespec.runner.target_list import SKIPPED_FOLDERS, Listed, folder_name, with_distinct_places
from dicespec.support import archives, limits
from dicespec.support.text import clip
from dicespec.targets import PAGE_SUFFIXES, Target
from dicespec.verdicts import CannotJudge

MOST_PAGES_TRIED = 6
NAMES_SHOWN = 6


def gather(source: Path, scratch: Path, out: Path) -> tuple[list[Listed], list[str]]:
    """The rows, and what was refused outside any of them. Zips are unpacked into `scratch`."""
    if not source.exists():
        raise CannotJudge(f"{source}: no such folder or zip")
    top, refused = source, {}
    if not source.is_dir():
        top = scratch / "class"
        refused = archives.unpack(
            source, top, archives.Allowance(limits.CLASS_BYTES, limits.CLASS_ENTRIES)
        )
    root, things = top, _things_in(top, out)
    if len(things) == 1 and _wraps_the_class(things[0]):
        root, things = things[0], _things_in(things[0], out)
    by_thing, stray = _by_submission(refused, root.relative_to(top))
    paths = sorted({*things, *(root / name for name in by_thing)})
    if not paths:
        raise CannotJudge(f"{source}: it holds no submission")
    names = [re.sub(r"(?i)(?<=.)\.(zip|html?)$", "", path.name) for path in paths]
    rows = []
    for number, (path, name) in enumerate(zip(paths, names, strict=True)):
        reading = _Reading(scratch / str(number), by_thing.get(path.name, []))
        rows.append(reading.row(path, path.name if names.count(name) > 1 else name, source))
    return list(with_distinct_places(rows)), stray


def _things_in(folder: Path, out: Path) -> list[Path]:
    def holds_our_reports(path: Path) -> bool:
        is_out = out.resolve().is_relative_to(path.resolve())
        return is_out or is_ours(path) or is_ours(path / "matrix.csv")

    try:
        paths = [path for path in folder.iterdir() if not archives.is_litter(path.name)]
    except OSError as error:
        raise CannotJudge(f"{folder}: {error.strerror}") from None
    return [path for path in paths if path.is_symlink() or not holds_our_reports(path)]


def _wraps_the_class(path: Path) -> bool:
    """Unlike the folder of a class of one, which holds a page's own files."""
    if path.is_symlink() or not path.is_dir():
        return False
    names = {each.name.lower() for each in path.iterdir()}
    return not any(name == "index.html" or name.endswith((".js", ".css")) for name in names)


def _by_submission(
    refused: Mapping[str, str], root: Path
) -> tuple[dict[str, list[str]], list[str]]:
    owned: dict[str, list[str]] = {}
    stray = []
    for name, why in refused.items():
        said, path = f"Refused {clip(name)}: {why}.", Path(name)
        parts = path.relative_to(root).parts if path.is_relative_to(root) else ()
        if parts and parts[0] not in ("/", "..") and not archives.is_litter(parts[0]):
            owned.setdefault(parts[0], []).append(said)
        else:
            stray.append(said)
    return owned, stray


class _Reading:
    """Of one submission."""

    def __init__(self, scratch: Path, refusals: list[str]) -> None:
        self._folders = (scratch / str(number) for number in itertools.count())
        self._refusals = refusals
        self._allowance = archives.Allowance(limits.SUBMISSION_BYTES, limits.SUBMISSION_ENTRIES)

    def row(self, path: Path, name: str, source: Path) -> Listed:
        found = dict(self._files(path, "", 0))
        pages = sorted(
            (shown for shown, file in found.items() if file.suffix.lower() in PAGE_SUFFIXES),
            key=lambda shown: _unlikeliness(shown, found[shown]),
        )
        arguments = (f"--submissions={source}", f"--pick={name}")
        candidates = {
            shown: Target("page", found[shown].name, found[shown].parent, arguments, name)
            for shown in pages[:MOST_PAGES_TRIED]
        }
        more = len(self._refusals) - NAMES_SHOWN
        notes = self._refusals[:NAMES_SHOWN] + [f"{more} more were refused."] * (more > 0)
        nothing = f"no page (.html) was found; it holds {listing(list(found)) or 'nothing usable'}"
        first = next(iter(candidates.values()), nothing)
        return Listed(name, folder_name(name), first, candidates, tuple(notes))

    def _files(self, path: Path, shown: str, depth: int) -> Iterator[tuple[str, Path]]:
        """Each with the name that its author would know it by."""
        if path.is_symlink():
            self._refusals.append(f"Refused {clip(shown or path.name)}: it is a link.")
        elif path.is_dir():
            yield from self._files_below(path, shown, depth)
        elif path.suffix.lower() == ".zip" and path.is_file():
            yield from self._files_unpacked(path, shown, depth + 1)
        elif path.is_file() and not is_ours(path):
            yield shown or path.name, path

    def _files_below(self, folder: Path, shown: str, depth: int) -> Iterator[tuple[str, Path]]:
        for parent, folders, names in os.walk(folder):
            kept = sorted(
                f for f in folders if not archives.is_litter(f) and f not in SKIPPED_FOLDERS
            )
            links = [name for name in kept if Path(parent, name).is_symlink()]
            folders[:] = kept
            for name in (*links, *sorted(itertools.filterfalse(archives.is_litter, names))):
                path = Path(parent, name)
                yield from self._files(path, str(shown / path.relative_to(folder)), depth)

    def _files_unpacked(self, path: Path, shown: str, depth: int) -> Iterator[tuple[str, Path]]:
        folder = next(self._folders)
        try:
            if depth > limits.ZIP_DEPTH:
                raise CannotJudge(f"{path.name} is past the limit of {limits.ZIP_DEPTH} zips deep")
            refused = archives.unpack(path, folder, self._allowance)
        except CannotJudge as error:
            self._refusals.append(f"Refused: {error}.")
            return
        self._refusals += [f"Refused {clip(name)}: {why}." for name, why in refused.items()]
        yield from self._files_below(folder, shown, depth)


def _unlikeliness(shown: str, path: Path) -> tuple[object, ...]:
    text = (read_within_limit(path) or b"").lower().replace(b"\0", b"")
    is_index = path.stem.lower() == "index"
    return b"<script" not in text, not is_index, b"<button" not in text, shown.count("/"), shown


def listing(names: list[str]) -> str:
    more = f" and {len(names) - NAMES_SHOWN} more" * (len(names) > NAMES_SHOWN)
    return ", ".join(clip(name, 60) for name in names[:NAMES_SHOWN]) + more
