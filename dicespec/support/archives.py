"""Unpacks a stranger's zip: nothing leaves its folder, and nothing passes a limit."""

import lzma
import shutil
import stat
import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path, PurePosixPath

from dicespec.support import limits
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge

_DAMAGE = (
    OSError,
    EOFError,
    RuntimeError,
    ValueError,
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
)


@dataclass
class Allowance:
    """Shared by a zip and the zips inside it."""

    most_bytes: int
    most_entries: int
    bytes: int = 0
    entries: int = 0


def is_litter(name: str) -> bool:
    return name.startswith(".") or name.lower() in ("__macosx", "thumbs.db", "desktop.ini")


def unpack(path: Path, folder: Path, allowance: Allowance) -> dict[str, str]:
    """Returns why each refused entry was refused. Raises if the whole zip is."""
    try:
        with zipfile.ZipFile(path) as archive:
            refused = {
                _name(entry): why for entry in archive.infolist() if (why := _objection(entry))
            }
            kept = [
                entry
                for entry in archive.infolist()
                if _name(entry) not in refused
                and not any(map(is_litter, PurePosixPath(_name(entry)).parts))
            ]
            _spend(allowance, kept, path.name)
            folder.mkdir(parents=True, exist_ok=True)
            for entry in kept:
                try:
                    _extract(archive, entry, folder / _name(entry))
                except _DAMAGE as error:
                    refused[_name(entry)] = f"it cannot be unpacked ({_cause(error)})"
            return refused
    except _DAMAGE as error:
        raise CannotJudge(f"{path.name} cannot be opened as a zip ({_cause(error)})") from None


def _name(entry: zipfile.ZipInfo) -> str:
    return entry.filename.replace("\\", "/")


def _cause(error: Exception) -> str:
    if "encrypted" in str(error):
        return "it needs a password"
    return clip(error.strerror or "" if isinstance(error, OSError) else str(error))


def _objection(entry: zipfile.ZipInfo) -> str | None:
    name = PurePosixPath(_name(entry))
    if name.is_absolute() or ".." in name.parts or str(name)[1:3] == ":/":
        return "it leads outside the zip"
    if stat.S_ISLNK(entry.external_attr >> 16):
        return "it is a link"
    if len(name.parts) > limits.NESTING:
        return f"it is nested deeper than the limit of {limits.NESTING}"
    if entry.file_size > limits.SUBMISSION_BYTES:
        return f"it is larger than the limit of {limits.SUBMISSION_BYTES // limits.MIB} MiB"
    return None


def _spend(allowance: Allowance, entries: list[zipfile.ZipInfo], name: str) -> None:
    # zipfile reads no more of an entry than its declared size.
    size = allowance.bytes + sum(entry.file_size for entry in entries)
    if size > allowance.most_bytes:
        most = allowance.most_bytes // limits.MIB
        raise CannotJudge(f"{name} unpacks to more than the limit of {most:,} MiB")
    if allowance.entries + len(entries) > allowance.most_entries:
        raise CannotJudge(f"{name} has more than the limit of {allowance.most_entries:,} entries")
    allowance.bytes, allowance.entries = size, allowance.entries + len(entries)


def _extract(archive: zipfile.ZipFile, entry: zipfile.ZipInfo, path: Path) -> None:
    if _name(entry).endswith("/"):
        path.mkdir(parents=True, exist_ok=True)
        return
    path.parent.mkdir(parents=True, exist_ok=True)
    with archive.open(entry) as packed, path.open("wb") as unpacked:
        try:
            shutil.copyfileobj(packed, unpacked)
        except _DAMAGE:
            path.unlink()
            raise
