"""Whose each file of a class's download is, and what its author called it."""

import contextlib
import os
import re
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import islice
from pathlib import Path

from dicespec.support import archives, limits
from dicespec.support.archives import Entry
from dicespec.targets import PAGE_SUFFIXES

CODE_SUFFIXES = (".js", ".mjs", ".css")
CANVAS = re.compile(
    r"(?P<who>.+?)_(?P<late>(?i:late)_)?(?P<id>[1-9]\d*)_"
    r"((?P<upload>[1-9]\d*)_|(?=(text|link)\.html$))(?P<file>.+)"
)
BLACKBOARD = re.compile(r"(?P<who>.+?)_attempt_(?P<attempt>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)")
MOODLE = re.compile(r"(?P<who>.+?)_(?P<id>\d+)_assignsubmission_(?P<part>[a-z]+)_?(?P<file>.*)")

Things = Mapping[str, Sequence[Entry]]  # the files and folders at one level, with what they hold


@dataclass
class HandIn:
    name: str
    full_name: str  # for when another has that name
    entries: list[Entry] = field(default_factory=list)
    aliases: list[str] = field(default_factory=list)  # what the download calls its parts
    notes: list[str] = field(default_factory=list)
    is_from_canvas: bool = False


def hand_ins(entries: Iterable[Entry]) -> list[HandIn]:
    things = _things(entries)
    while (inner := _without_wrapper(things)) is not None:
        things = inner
    uploads = _uploads(things)
    attempts: dict[str, set[str]] = {}
    for upload in uploads.values():
        if upload.re is BLACKBOARD:
            attempts.setdefault(upload["who"], set()).add(upload["attempt"])
    # Blackboard starts every name with the task's.
    task = re.sub(r"[^_]*$", "", os.path.commonprefix(list(attempts)))  # noqa: RUF071
    pages = {_stem(name): name for name in things if name.lower().endswith(PAGE_SUFFIXES)}
    found: dict[str, HandIn] = {}
    for name, held in things.items():
        contents = _inside(held) or list(held)
        if not (match := uploads.get(name)):
            is_code = name.lower().endswith(CODE_SUFFIXES)
            key = pages.get(Path(name).stem, name) if is_code else name
            found.setdefault(key, HandIn(_stem(key), key)).entries += contents
            continue
        parts, who = match.groupdict(), match["who"]
        key = who if match.re is BLACKBOARD else f"{who}_{match['id']}"
        hand_in = found.setdefault(key, HandIn(who.removeprefix(task), key))
        hand_in.aliases.append(_stem(name))
        hand_in.is_from_canvas = match.re is CANVAS
        if parts.get("late"):
            hand_in.notes.append("It was handed in late.")
        if match.re is BLACKBOARD and match["attempt"] != max(attempts[who]):
            hand_in.notes.append(f"This is the last of {len(attempts[who])} attempts.")
        elif parts.get("part", "file") == "file" and match["file"] is not None:
            hand_in.entries += _inside(held) or [replace(held[0], name=_safe(match["file"]))]
    return _named_apart(list(found.values()))


def restore_names(folder: Path) -> None:
    """Canvas adds -1 to a file that is uploaded again. `dice-1.png` may be a real name."""
    paths = [path for path in folder.iterdir() if path.is_file()]
    plain = {path: re.sub(r"(?<=.)-\d{1,3}$", "", path.stem) + path.suffix for path in paths}
    code = [path for path in paths if path.suffix.lower() in (*PAGE_SUFFIXES, *CODE_SUFFIXES)]
    text, uses = b"".join(map(Path.read_bytes, code)), Counter(plain.values())
    for path, name in plain.items():
        if uses[name] == 1 and os.fsencode(path.name) not in text and not (folder / name).exists():
            path.rename(folder / name)


def _things(entries: Iterable[Entry]) -> Things:
    things: dict[str, list[Entry]] = {}
    for entry in entries:
        things.setdefault(entry.name.partition("/")[0], []).append(entry)
    return things


def _inside(held: Sequence[Entry]) -> list[Entry]:
    return [replace(e, name=e.name.partition("/")[2]) for e in held if "/" in e.name]


def _stem(name: str) -> str:
    return re.sub(r"(?i)(?<=.)\.html?$", "", archives.SUFFIX.sub("", name))


def _safe(name: str) -> str:
    """What is left of a name without its prefix may be `..`."""
    return name.lstrip(".") or "file"


def _uploads(things: Things) -> dict[str, re.Match[str]]:
    """The things that a platform named."""
    found = {
        name: match
        for name, held in things.items()
        for pattern in ((MOODLE,) if _inside(held) else (CANVAS, BLACKBOARD, MOODLE))
        if (match := pattern.fullmatch(name))
    }
    # Canvas numbers each upload, so `pig_2026_11_ann.html` beside `pig_2026_11_bob.html` is not it.
    numbers = [m.group("id", "upload") for m in found.values() if m.re is CANVAS and m["upload"]]
    is_canvas = len(set(numbers)) == len(numbers)
    return {name: match for name, match in found.items() if is_canvas or match.re is not CANVAS}


def _without_wrapper(things: Things) -> Things | None:
    """None unless one folder wraps the class. That of a class of one does not."""
    folders = [name for name, held in things.items() if _inside(held)]
    if len(folders) != 1 or folders[0] in _uploads(things):
        return None
    strays = [entry for name, held in things.items() if name != folders[0] for entry in held]
    for stray in strays:
        if not stray.open or stray.name != _stem(stray.name):
            return None  # A folder, an archive or a page is another student's.
    inner = _things(_inside(things[folders[0]]))
    others = {name: held for name, held in inner.items() if name.lower() != "index.html"}
    games = list(islice((n for n, held in others.items() if any(map(may_be_a_game, held))), 2))
    beside = (entry.name for name, held in others.items() if name not in games for entry in held)
    has_own_files = others != inner or any(n.lower().endswith(CODE_SUFFIXES) for n in beside)
    if len(games) > 1 or _uploads(inner) or not (strays or has_own_files):
        return _things([*_inside(things[folders[0]]), *strays])
    return None


def may_be_a_game(entry: Entry) -> bool:
    if entry.open and entry.name.lower().endswith(PAGE_SUFFIXES):
        with contextlib.suppress(*archives.DAMAGE), entry.open() as page:
            return has_a_script(page.read(limits.PAGE_BYTES))
    return bool(archives.SUFFIX.search(entry.name))


def has_a_script(page: bytes) -> bool:
    return b"<script" in page.lower().replace(b"\0", b"")  # Tags are ASCII, in UTF-16 too.


def _named_apart(found: list[HandIn]) -> list[HandIn]:
    uses = Counter(hand_in.name.strip() for hand_in in found)
    taken = set()
    for hand_in in sorted(found, key=lambda hand_in: hand_in.full_name):
        name = hand_in.name.strip()
        name = name if name and uses[name] == 1 else hand_in.full_name.strip()
        while not name or name in taken:
            name += "_"
        taken.add(name)
        hand_in.name = name
    return found
