"""A class: one row a student, each with one set of files, one root and one digest."""

import contextlib
import os
from collections.abc import Collection, Iterator
from functools import cache
from pathlib import Path

from dicespec import suite
from dicespec.report.ownership import is_ours
from dicespec.runner import downloads, work
from dicespec.runner.downloads import HandIn
from dicespec.runner.target_list import Listed, folder_name, with_distinct_places
from dicespec.runner.unpacking import Allowance, Unpacking
from dicespec.support import archives, limits
from dicespec.support.text import clip
from dicespec.targets import PAGE_SUFFIXES, Target, as_a_word
from dicespec.verdicts import CannotJudge

MOST_PAGES_TRIED = 6
NAMES_SHOWN = 6


def gather(
    source: Path, scratch: Path, skipped: Collection[Path] = ()
) -> tuple[list[Listed], list[str]]:
    """The rows, with their files in `scratch`; and what was refused outside any of them.

    `skipped` holds the run's own files and folders, which may lie among the submissions.
    """
    allowance = Allowance(str(source), limits.CLASS_BYTES, limits.CLASS_ENTRIES)
    rows = []
    with _opened(source, allowance, {path.resolve() for path in skipped}) as entries:
        stray = {e: None for e in entries if e.name.startswith(("/", "..")) or e.name[1:3] == ":/"}
        for number, hand_in in enumerate(downloads.hand_ins(e for e in entries if e not in stray)):
            folder = scratch.resolve() / str(number)
            unpacking = Unpacking(folder, allowance, is_class_packed=not source.is_dir())
            unpacking.add(hand_in.entries)
            if hand_in.is_from_canvas:
                downloads.restore_names(folder)
            rows.append(_row(hand_in, folder, unpacking.refusals))
    if not rows:
        raise CannotJudge(f"{source}: it holds no submission")
    rows.sort(key=lambda row: row.given)
    return list(with_distinct_places(rows)), [
        f"Refused {clip(e.name)}: {e.refusal}." for e in stray
    ]


@contextlib.contextmanager
def _opened(
    source: Path, allowance: Allowance, skipped: Collection[Path]
) -> Iterator[list[archives.Entry]]:
    if not source.exists():
        raise CannotJudge(f"{source}: no such folder or zip")
    with contextlib.ExitStack() as stack:
        try:
            if source.is_dir():
                entries = archives.in_folder(source, skipped)
            else:
                file = stack.enter_context(source.open("rb"))
                listing = stack.enter_context(archives.in_archive(file, source.name))
                entries = allowance.listed(listing)
        except archives.DAMAGE as error:
            raise CannotJudge(f"{source} cannot be opened ({archives.cause(error)})") from None
        yield entries


def _row(hand_in: HandIn, folder: Path, refusals: list[str]) -> Listed:
    files = {str(p.relative_to(folder)): p for p in sorted(folder.rglob("*")) if p.is_file()}
    root = Path(os.path.commonpath([path.parent for path in files.values()] or [folder]))
    more = len(refusals) - NAMES_SHOWN
    notes = [*hand_in.notes, *refusals[:NAMES_SHOWN], *[f"{more} more were refused."] * (more > 0)]
    ranks = {}
    for name, path in files.items():
        if path.suffix.lower() in PAGE_SUFFIXES and not is_ours(path):
            if _essence(content := path.read_bytes()) in _reference_pages():
                notes.append(f"{clip(name)} is a copy of dicespec's reference page: not judged.")
            else:
                ranks[name] = _unlikeliness(name, content)
    pages = {}
    for name in sorted(ranks, key=ranks.__getitem__)[:MOST_PAGES_TRIED]:
        path = files[name]
        above = ("--root", as_a_word(root.relative_to(folder))) if path.parent != root else ()
        arguments = (as_a_word(name), *above)  # as its author would run it
        pages[name] = Target("page", path.name, path.parent, arguments, hand_in.name, root=root)
    held = listing(list(files)) or "nothing usable"
    return Listed(
        hand_in.name,
        folder_name(hand_in.name),
        next(iter(pages.values()), f"no page (.html) of its own was found; it holds {held}"),
        pages,
        tuple(dict.fromkeys(notes)),
        work.digest_of(files.values(), root),
        tuple(hand_in.aliases),
    )


def _essence(page: bytes) -> bytes:
    """The same however an editor saved it."""
    return b"".join(page.removeprefix(b"\xef\xbb\xbf").split())


@cache
def _reference_pages() -> set[bytes]:
    return {_essence(p.read_bytes()) for p in suite.ROOT.glob("reference_engine/pages/*.html")}


def _unlikeliness(name: str, page: bytes) -> tuple[bool, bool, bool, int, str]:
    is_index, has_a_button = Path(name).stem.lower() == "index", b"<button" in page.lower()
    return not downloads.has_a_script(page), not is_index, not has_a_button, name.count("/"), name


def listing(names: list[str]) -> str:
    more = f" and {len(names) - NAMES_SHOWN} more" * (len(names) > NAMES_SHOWN)
    return ", ".join(clip(name, 60) for name in names[:NAMES_SHOWN]) + more
