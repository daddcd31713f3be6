"""One digest for a piece of work, which changes when any of its files does."""

import hashlib
import json
import os
from collections.abc import Iterable
from pathlib import Path

from dicespec.drivers.page.page_files import digest, file_for, read_within_limit
from dicespec.targets import Target

# Which pictures and sounds have been fetched at a given moment is a matter of timing.
CODE = (".html", ".htm", ".js", ".mjs", ".css", ".json", ".wasm")


def digest_of(files: Iterable[Path], root: Path) -> str:
    """That of a single file is the file's own SHA-256."""
    found = {os.path.relpath(path, root): digest(read_within_limit(path)) for path in files}
    only = next(iter(found.values())) if len(found) == 1 else None
    return only or hashlib.sha256(json.dumps(found, sort_keys=True).encode()).hexdigest()


def own_files(target: Target, urls: Iterable[str]) -> set[Path]:
    """A local page, and the code of its own that these addresses gave it."""
    page = target.path
    found = filter(None, (file_for(url, page, target.root, None) for url in urls))
    return {page, *(path for path in found if path.suffix.lower() in CODE)}
