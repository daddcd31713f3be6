"""The targets that a command line names, each with a folder of its own for its report."""

import os
import re
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain
from pathlib import Path

from dicespec import targets
from dicespec.report.folder import OWN_NAMES
from dicespec.report.ownership import is_ours
from dicespec.support.archives import is_litter
from dicespec.support.text import slug
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge

LONGEST_SLUG = 60


@dataclass(frozen=True)
class Listed:
    given: str  # as the command line names it
    place: str  # its report's folder, below --out
    target: Target | str  # or why it cannot be judged
    pages: Mapping[str, Target] = field(default_factory=dict)  # a submission's, likeliest first
    notes: tuple[str, ...] = ()
    submission: str | None = None  # the digest of its files, if it is one
    aliases: tuple[str, ...] = ()  # other names that a review may know it by

    @property
    def name(self) -> str:
        """The best name to be had before the target has started."""
        if isinstance(self.target, str):
            return self.given
        return self.target.name or self.target.source or self.given

    @property
    def is_a_page(self) -> bool:
        return isinstance(self.target, Target) and self.target.kind == "page"

    @property
    def file(self) -> str | None:
        """The page or the engine's source, from the current folder. A submission's is scratch."""
        target = self.target
        if isinstance(target, str) or self.pages or target.kind in ("cmd", "reference"):
            return None
        name = target.source.rpartition(":")[0] if target.kind == "python" else target.source
        path = os.path.relpath(target.folder / name)
        return path if os.path.isfile(path) else None  # noqa: PTH113


def gather(
    commands: Sequence[str], classes: Sequence[str], words: Sequence[str], games: Collection[str]
) -> list[Listed]:
    """In an order that is the same on every machine, so that shards agree."""
    listed = [
        *(Listed(s, _slug(s), targets.from_option("cmd", s)) for s in dict.fromkeys(commands)),
        *(Listed(s, _slug(s), targets.from_option("python", s)) for s in dict.fromkeys(classes)),
    ]
    outside = [Path(os.path.abspath(w)).parent for w in words if _is_outside(w)]  # noqa: PTH100
    outer_root = os.path.commonpath(outside) if outside else ""
    seen = set()
    for given in chain.from_iterable(map(_expand, words)):
        is_url = targets.is_url(given)
        identity = given if is_url else os.path.abspath(given)  # noqa: PTH100
        if identity not in seen:
            seen.add(identity)
            root = outer_root if _is_outside(given) else "."
            place = _slug(given.partition("//")[2]) if is_url else _place(identity, root)
            listed.append(Listed(given, place, _target(given, games)))
    return with_distinct_places(listed or [Listed("reference", "reference", targets.reference())])


def with_root(entry: Listed, root: Path) -> Listed:
    target = entry.target
    if isinstance(target, str) or not target.is_a_local_page:
        return entry
    if not target.path.is_relative_to(root.resolve()):
        raise CannotJudge(f"{entry.given} is not inside --root {root}")
    arguments = (*target.arguments, "--root", targets.as_a_word(root))
    return replace(entry, target=replace(target, root=root.resolve(), arguments=arguments))


def is_folder(word: str) -> bool:
    # Unlike Path, this takes "" for no folder, so an unset variable never judges the whole tree.
    return os.path.isdir(word)  # noqa: PTH112


def _expand(word: str) -> list[str]:
    """A folder's pages, with any folder in it that cannot be read. Or else the word itself."""
    found: list[str] = []
    for parent, folders, names in os.walk(word, onerror=lambda e: found.append(e.filename)):
        folders[:] = [f for f in folders if not is_litter(f)]
        for path in (Path(parent, name) for name in names if not is_litter(name)):
            if path.suffix.lower() in targets.PAGE_SUFFIXES and not is_ours(path):
                found.append(str(path))
    return sorted(found) or [word]


def _target(word: str, games: Collection[str]) -> Target | str:
    try:
        if is_folder(word):
            os.scandir(word).close()  # It raises if the folder cannot be read.
            return f"{word}: no page (.html) in this folder; name each target file to judge those"
        return targets.from_argument(word, games) if word else "a target's name is empty"
    except CannotJudge as error:
        return str(error)
    except OSError as error:
        return f"{word}: {error.strerror}"


def _is_outside(word: str) -> bool:
    return not targets.is_url(word) and Path(os.path.relpath(word or ".")).parts[:1] == ("..",)


def _slug(text: str) -> str:
    # Folders in a command are mostly where an interpreter lives, and say nothing of the target.
    short = re.sub(r"(?<!\S)/\S*/", "", text)
    return slug(short)[-LONGEST_SLUG:].strip("-") or "target"


def _place(path: str, root: str) -> str:
    parts = list(Path(os.path.relpath(path, root)).parts) or ["target"]
    parts[-1] = Path(parts[-1]).stem[:200].strip(".") or "target"
    return "/".join(map(_apart_from_ours, parts))


def folder_name(name: str) -> str:
    """For a stranger's text, which may be too long or hold anything."""
    plain = "".join(character if character.isprintable() else "_" for character in name)
    short = plain.encode()[:200].decode(errors="ignore")
    return _apart_from_ours(short.strip(". ") or "submission")


def _apart_from_ours(name: str) -> str:
    return f"{name}_" if name.lower() in OWN_NAMES else name


def with_distinct_places(listed: Sequence[Listed]) -> list[Listed]:
    taken: dict[str, Listed] = {}
    for entry in listed:
        place, number = entry.place, 1
        while place.casefold() in taken:  # Some file systems ignore case.
            number += 1
            place = f"{entry.place}-{number}"
        taken[place.casefold()] = replace(entry, place=place)
    return list(taken.values())
