"""Lists a stranger's folder, zip or tar, and says which entries are not safe to take."""

import contextlib
import lzma
import re
import shutil
import stat
import tarfile
import tempfile
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import takewhile
from pathlib import Path, PurePosixPath
from typing import IO, Any

from dicespec.support import limits
from dicespec.support.text import clip

SUFFIX = re.compile(r"(?i)(?<=[^/])\.(zip|tar|tar\.gz|tgz)$")
DAMAGE = (
    *(OSError, EOFError, RuntimeError, ValueError),
    *(zipfile.BadZipFile, tarfile.TarError, zlib.error, lzma.LZMAError),
)
_LITTER = ("__macosx", "thumbs.db", "desktop.ini", "node_modules")
_IS_UTF8 = 0x800
_A_LINK = "it is a link"


@dataclass(frozen=True)
class Entry:
    name: str
    size: int = 0
    open: Callable[[], Any] | None = None  # a folder has none
    refusal: str | None = None


def is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in _LITTER


def cause(error: Exception) -> str:
    if "encrypted" in str(error):
        return "it needs a password"
    return clip(getattr(error, "strerror", None) or str(error).partition("\n")[0])


def in_folder(folder: Path, skipped: Collection[Path]) -> list[Entry]:
    """`skipped` holds resolved paths. Raises OSError only for the folder itself."""

    def below(parent: Path, prefix: str) -> Iterator[Entry]:
        for path in sorted(parent.iterdir()):
            name = prefix + path.name
            if is_litter(path.name) or path in skipped:
                continue
            try:
                about = path.lstat()
                if stat.S_ISREG(about.st_mode):
                    yield Entry(name, about.st_size, partial(path.open, "rb"))
                elif not stat.S_ISDIR(about.st_mode):
                    yield Entry(name, refusal=_A_LINK)
                elif name.count("/") <= limits.NESTING:
                    if not any(each.is_relative_to(path) for each in skipped):
                        yield Entry(name)
                    yield from below(path, f"{name}/")
            except OSError as error:
                yield Entry(name, refusal=f"it cannot be read ({cause(error)})")

    return list(_vetted(below(folder.resolve(), "")))


@contextlib.contextmanager
def in_archive(file: IO[bytes], name: str) -> Iterator[Iterator[Entry]]:
    """Raises one of DAMAGE if it cannot be opened, or later if it cannot be listed."""
    if re.search(r"(?i)\.(tar|tar\.gz|tgz)$", name):
        with tarfile.open(fileobj=file) as tar:
            yield _vetted(_tar_entry(tar, member) for member in tar)
    else:
        with zipfile.ZipFile(file) as archive:
            yield _vetted(_zip_entry(archive, member) for member in archive.infolist())


@contextlib.contextmanager
def in_entry(archive: Entry) -> Iterator[Iterator[Entry]]:
    assert archive.open
    # A copy, because going back in a packed file means unpacking it again.
    with tempfile.TemporaryFile() as copy, archive.open() as packed:
        shutil.copyfileobj(packed, copy)
        copy.seek(0)
        with in_archive(copy, archive.name) as entries:
            yield entries


def _zip_entry(archive: zipfile.ZipFile, member: zipfile.ZipInfo) -> Entry:
    name = member.filename
    if not member.flag_bits & _IS_UTF8:
        with contextlib.suppress(UnicodeError):  # macOS writes UTF-8 and does not say so.
            name = name.encode("cp437").decode()
    name = name.replace("\\", "/")
    if stat.S_ISLNK(member.external_attr >> 16):
        return Entry(name, refusal=_A_LINK)
    if name.endswith("/"):
        return Entry(name)
    # zipfile reads no more of an entry than its declared size.
    return Entry(name, member.file_size, partial(archive.open, member))


def _tar_entry(tar: tarfile.TarFile, member: tarfile.TarInfo) -> Entry:
    # A tar has no index, so even what is passed over must be decompressed.
    if member.offset_data + member.size > limits.CLASS_BYTES:
        raise ValueError(f"it is past the limit of {limits.CLASS_BYTES // limits.MIB:,} MiB")
    if member.isfile():
        return Entry(member.name, member.size, partial(tar.extractfile, member))
    return Entry(member.name, refusal=None if member.isdir() else _A_LINK)


def _vetted(entries: Iterable[Entry]) -> Iterator[Entry]:
    """With names in one Unicode form. Of litter, only the folder that holds it is left."""
    folders = set()
    for entry in entries:
        path = PurePosixPath(unicodedata.normalize("NFC", entry.name))
        kept = "/".join(takewhile(lambda part: not is_litter(part), path.parts))
        if path.is_absolute() or ".." in path.parts or str(path)[1:3] == ":/":
            yield Entry(str(path), refusal="it leads outside the archive")
        elif kept.count("/") >= limits.NESTING:
            yield Entry(kept, refusal=f"it is nested deeper than the limit of {limits.NESTING}")
        elif kept == str(path) and (entry.open or entry.refusal):
            yield replace(entry, name=kept)
        elif kept and kept not in folders:
            folders.add(kept)
            yield Entry(kept)
