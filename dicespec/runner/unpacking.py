"""Copies one student's files into a folder of their own, with archives opened, within limits."""

import posixpath
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from dicespec.support import archives, limits
from dicespec.support.archives import Entry
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge


@dataclass
class Allowance:
    """Shared by an archive and the archives inside it."""

    whose: str
    most_bytes: int
    most_entries: int
    bytes: int = 0
    entries: int = 0

    def spend(self, entries: Sequence[Entry]) -> None:
        size = self.bytes + sum(entry.size for entry in entries)
        if size > self.most_bytes:
            most = self.most_bytes // limits.MIB
            raise CannotJudge(f"{self.whose} unpacks to more than the limit of {most:,} MiB")
        if self.entries + len(entries) > self.most_entries:
            raise CannotJudge(
                f"{self.whose} has more than the limit of {self.most_entries:,} files"
            )
        self.bytes, self.entries = size, self.entries + len(entries)

    def listed(self, entries: Iterable[Entry]) -> list[Entry]:
        """Enough to be refused by, with room for a folder each: a tar may go on for ever."""
        found = list(islice(entries, 2 * self.most_entries + 1))
        if len(found) > 2 * self.most_entries:
            raise ValueError(f"it has more than the limit of {self.most_entries:,} files")
        return found


class Unpacking:
    """What is wrong with the submission is among its refusals. Only a class too large raises."""

    def __init__(
        self, folder: Path | None, is_class_packed: bool, of_the_class: Allowance | None = None
    ) -> None:
        """With no folder, it only measures the files against the class's allowance."""
        self.refusals: list[str] = []
        self._folder = folder
        self._own = Allowance("the submission", limits.SUBMISSION_BYTES, limits.SUBMISSION_ENTRIES)
        self._of_the_class = of_the_class
        self._is_class_packed = is_class_packed

    def add(self, entries: Sequence[Entry], place: str = "", depth: int = 0) -> None:
        is_packed, kept = depth > 0 or self._is_class_packed, []
        for entry in entries:
            if why := entry.refusal or _too_large(entry, is_packed):
                self._refuse(posixpath.join(place, entry.name), why)
            elif entry.open:
                kept.append(entry)
        try:
            self._own.spend([e for e in kept if depth or not archives.SUFFIX.search(e.name)])
        except CannotJudge as error:
            self.refusals.append(f"Refused: {error}.")
            return
        if is_packed and self._of_the_class:
            self._of_the_class.spend(kept)
        for entry in kept:
            name = posixpath.join(place, entry.name)
            try:
                self._add_file(entry, name, depth, is_alone=len(kept) == 1)
            except archives.DAMAGE as error:
                self._refuse(name, f"it cannot be opened ({archives.cause(error)})")

    def _add_file(self, entry: Entry, name: str, depth: int, *, is_alone: bool) -> None:
        assert entry.open
        if not archives.SUFFIX.search(name):
            if self._folder:
                with entry.open() as file:
                    content = file.read()
                (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
                (self._folder / name).write_bytes(content)
        elif depth == limits.ZIP_DEPTH:
            self._refuse(name, f"it is past the limit of {limits.ZIP_DEPTH} archives deep")
        else:
            place = posixpath.dirname(name) if is_alone else archives.SUFFIX.sub("", name)
            with archives.in_entry(entry) as inside:
                self.add(self._own.listed(inside), place, depth + 1)

    def _refuse(self, name: str, why: str) -> None:
        self.refusals.append(f"Refused {clip(name)}: {why}.")


def _too_large(entry: Entry, is_packed: bool) -> str | None:
    """No page could load a larger file, so a video costs its author nothing."""
    is_archive = archives.SUFFIX.search(entry.name)
    most = limits.SUBMISSION_BYTES if is_archive else limits.PAGE_BYTES
    if entry.size > most and (is_packed or not is_archive):
        return f"it is larger than the limit of {most // limits.MIB} MiB"
    return None
