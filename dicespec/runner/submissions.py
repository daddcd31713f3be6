"""A class: one row a student, each with one set of files, one root and one digest."""

import contextlib
import os
from collections.abc import Collection
from dataclasses import replace
from functools import cache
from itertools import filterfalse
from pathlib import Path

from dicespec import suite
from dicespec.report.ownership import is_ours
from dicespec.runner import downloads, work
from dicespec.runner.downloads import HandIn
from dicespec.runner.target_list import Listed, folder_name, with_distinct_places
from dicespec.runner.unpacking import Allowance, Unpacking
from dicespec.support import archives, limits
from dicespec.support.archives import Entry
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
    with contextlib.ExitStack() as stack:
        entries = _listed(source, allowance, {path.resolve() for path in skipped}, stack)
        stray = [f"Refused {clip(e.name)}: {e.refusal}." for e in entries if _is_nobodys(e)]
        found = downloads.hand_ins(filterfalse(_is_nobodys, entries))
        if not found:
            raise CannotJudge(f"{source}: it holds no submission")
        wrapped = _class_inside(found, allowance, stack)
        found, is_packed = wrapped or found, bool(wrapped) or not source.is_dir()
        for hand_in in found:  # Measured first, so that a class too large is refused quickly.
            Unpacking(None, is_packed, allowance).add(hand_in.entries)
        rows = [_row(each, scratch.resolve() / str(n), is_packed) for n, each in enumerate(found)]
    return with_distinct_places(sorted(rows, key=lambda row: row.given)), stray


def _listed(
    source: Path, allowance: Allowance, skipped: Collection[Path], stack: contextlib.ExitStack
) -> list[Entry]:
    if not source.exists():
        raise CannotJudge(f"{source}: no such folder or zip")
    try:
        if source.is_dir():
            return archives.in_folder(source, skipped)
        file = stack.enter_context(source.open("rb"))
        return allowance.listed(stack.enter_context(archives.in_archive(file, source.name)))
    except archives.DAMAGE as error:
        raise CannotJudge(f"{source} cannot be opened ({archives.cause(error)})") from None


def _is_nobodys(entry: Entry) -> bool:
    return entry.name.startswith(("/", "..")) or entry.name[1:3] == ":/"


def _class_inside(
    found: list[HandIn], allowance: Allowance, stack: contextlib.ExitStack
) -> list[HandIn] | None:
    """The only thing handed in may be the download itself, still packed."""
    files = [entry for hand_in in found for entry in hand_in.entries if entry.open]
    if len(found) > 1 or found[0].aliases or len(files) != 1 or files[0].size > limits.CLASS_BYTES:
        return None
    with contextlib.suppress(*archives.DAMAGE):
        inside = allowance.listed(stack.enter_context(archives.in_entry(files[0])))
        wrapped = downloads.hand_ins(
            replace(e, name=f"class/{e.name}") for e in filterfalse(_is_nobodys, inside)
        )
        if sum(any(map(downloads.may_be_a_game, each.entries)) for each in wrapped) > 1:
            return wrapped
    return None


def _row(hand_in: HandIn, folder: Path, is_class_packed: bool) -> Listed:
    folder.mkdir(parents=True)
    unpacking = Unpacking(folder, is_class_packed)
    unpacking.add(hand_in.entries)
    refusals = unpacking.refusals
    if hand_in.is_from_canvas:
        downloads.restore_names(folder)
    files = {str(p.relative_to(folder)): p for p in sorted(folder.rglob("*")) if p.is_file()}
    root = Path(os.path.commonpath([path.parent for path in files.values()] or [folder]))
    more = len(refusals) - NAMES_SHOWN
    notes = [*hand_in.notes, *refusals[:NAMES_SHOWN], *[f"{more} more were refused."] * (more > 0)]
    digest, ranks = work.digest_of(files.values(), root), {}
    for name, path in files.items():
        if path.suffix.lower() in PAGE_SUFFIXES and not is_ours(path):
            if _essence(content := path.read_bytes()) in _reference_pages():
                notes.append(f"{clip(name)} is a copy of dicespec's reference page: not judged.")
                path.unlink()  # Nor may another page lead to it.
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
        digest,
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
