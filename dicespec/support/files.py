"""Reads files as people really save them, and writes them whole or not at all."""

import os
import re
from collections.abc import Mapping
from pathlib import Path

import webencodings

from dicespec.support import limits
from dicespec.verdicts import CannotJudge


def read_bytes(path: Path, limit: int = limits.INPUT_BYTES) -> bytes:
    try:
        if path.exists() and not path.is_file():
            raise CannotJudge(f"{path}: not a regular file")
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except OSError as error:
        raise CannotJudge(f"{path}: {error.strerror}") from None
    if len(content) > limit:
        raise CannotJudge(f"{path}: larger than the limit of {limit // limits.MIB} MiB")
    return content


def read_text(path: Path, limit: int = limits.INPUT_BYTES) -> str:
    """The file's text with no byte order mark, and every line ending as a newline."""
    try:
        text, _ = webencodings.decode(read_bytes(path, limit), "utf-8", errors="strict")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CannotJudge(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None
    return re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))


def encoded(content: str | bytes) -> bytes:
    # An implementation's text may hold lone surrogates, which UTF-8 cannot.
    return content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content


def write_atomically(path: Path, content: str | bytes) -> None:
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(encoded(content))
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CannotJudge(f"cannot write {path}: {error.strerror}") from None


def create(texts: Mapping[Path, str]) -> None:
    """Writes all of these new files, or none if one exists."""
    for path in filter(os.path.lexists, texts):
        raise CannotJudge(f"{path} already exists, so nothing was written; name another place")
    for path, text in texts.items():
        write_atomically(path, text)


def without_fence(text: str) -> str:
    """Text copied out of Markdown may keep its code fence. Line numbers stay as they are."""
    first, _, rest = text.lstrip().partition("\n")
    if not (first.startswith("```") and rest.rstrip().endswith("\n```")):
        return text
    return "\n" * (text.count("\n", 0, text.index("```")) + 1) + rest.rstrip().removesuffix("```")
