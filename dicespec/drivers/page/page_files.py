"""The file that answers an address: one in the page's folder, or a local copy of a library."""

import hashlib
import itertools
import os
from pathlib import Path, PurePosixPath
from urllib.parse import unquote, urlsplit

from dicespec.support import files, limits
from dicespec.verdicts import CannotJudge

# Never resolved, because the proxy answers for it. Browsers treat it as a secure origin.
HOST = "page.localhost"
MOST_FOLDERS_SEARCHED = 500


def file_for(url: str, page: Path | None, libraries: Path | None) -> Path | None:
    parts = urlsplit(url)
    name = unquote(parts.path, errors="surrogateescape").lstrip("/")
    if parts.netloc != HOST:
        folders = [folder for folder in (page and page.parent, libraries) if folder]
        copies = (_copy_in(folder.resolve(), PurePosixPath(name).name) for folder in folders)
        return next(filter(None, copies), None)
    if page is None:
        return None
    return page if page.parent / name == page else file_within(page.parent, page.parent / name)


def file_within(folder: Path, path: Path) -> Path | None:
    """The file, if it is in the folder once links are followed, and is not hidden."""
    try:
        resolved = path.resolve()
        parts = resolved.relative_to(folder).parts
        return resolved if resolved.is_file() and not any(p[0] == "." for p in parts) else None
    except (OSError, ValueError, RuntimeError):
        return None


def read_within_limit(path: Path | None) -> bytes | None:
    try:
        return files.read_bytes(path, limits.PAGE_BYTES) if path else None
    except CannotJudge:
        return None


def digest(content: bytes | None) -> str | None:
    return None if content is None else hashlib.sha256(content).hexdigest()


def _copy_in(folder: Path, name: str) -> Path | None:
    """By file name, at any depth. A minified file and a plain one stand in for each other."""

    def plain(text: str) -> str:
        return text.lower().replace(".min.", ".")

    # A package may be asked for by its bare name, or with a version.
    if "." in name and "@" not in name and not plain(name).endswith((".js", ".mjs", ".css")):
        return None
    for parent, folders, names in itertools.islice(os.walk(folder), MOST_FOLDERS_SEARCHED):
        folders[:] = sorted(each for each in folders if not each.startswith("."))
        for found in sorted(names, key=lambda each: (each != name, each)):
            if plain(found) in (plain(name), f"{plain(name)}.js"):
                return file_within(folder, Path(parent, found))
    return None
