"""The file that answers an address: one of the page's own, or a local copy of a library."""

import hashlib
import itertools
import os
import unicodedata
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from urllib.parse import quote, unquote, urlsplit

from dicespec.support import files, limits
from dicespec.verdicts import CannotJudge

# Never resolved, because the proxy answers for it. Browsers treat it as a secure origin.
HOST = "page.localhost"
# A page below its root is served under this, which tells `../app.js` from `/app.js`.
ROOT = "~/"
MOST_FOLDERS_SEARCHED = 500


def address_of(page: Path, root: Path | None) -> str:
    name = f"{ROOT}{page.relative_to(root)}" if root and root != page.parent else page.name
    return f"http://{HOST}/{quote(name, errors='surrogateescape')}"


def locate(url: str, page: Path, root: Path | None) -> tuple[str, Path]:
    """The name that an address asks for, and the folder that it starts from."""
    name = unquote(urlsplit(url).path, errors="surrogateescape").lstrip("/")
    if root and root != page.parent and name.startswith(ROOT):
        return name.removeprefix(ROOT), root
    return name, page.parent


def file_for(url: str, page: Path | None, root: Path | None, libraries: Path | None) -> Path | None:
    """`root` holds all that the page may load. With none, that is the page's own folder."""
    wanted = PurePosixPath(unquote(urlsplit(url).path))
    if urlsplit(url).netloc == HOST:
        own = page and next(filter(None, _own_files(url, page, root or page.parent)), None)
        if own or "node_modules" not in wanted.parts:
            return own
    folders = dict.fromkeys(filter(None, (page and page.parent, root, libraries)))
    return next(filter(None, (_copy_in(folder.resolve(), wanted.name) for folder in folders)), None)


def _own_files(url: str, page: Path, root: Path) -> Iterator[Path | None]:
    name, start = locate(url, page, root)
    # An author's server may have had its root anywhere from the page's folder up.
    for folder in (above for above in (start, *start.parents) if above.is_relative_to(root)):
        for form in (name, unicodedata.normalize("NFC", name), unicodedata.normalize("NFD", name)):
            yield page if folder / form == page else file_within(root, folder / form)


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
    wanted = (plain(name), f"{plain(name)}.js")
    copy = next((path for path in files_searched(folder) if plain(path.name) in wanted), None)
    return copy and (file_within(folder, copy.parent / name) or file_within(folder, copy))


def files_searched(folder: Path) -> Iterator[Path]:
    for parent, folders, names in itertools.islice(os.walk(folder), MOST_FOLDERS_SEARCHED):
        folders[:] = sorted(each for each in folders if not each.startswith("."))
        yield from (Path(parent, name) for name in sorted(names))
