"""A mistake in a suite names its file and line, and is never a target's fault."""

import os
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from dicespec.suite import ROOT
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge


class SuiteMistake(CannotJudge):
    def __str__(self) -> str:
        return f"a mistake in the suite: {super().__str__()}"


def place(path: str | Path, line: int | None) -> str:
    is_near = Path(path).is_relative_to(Path.cwd())
    return f"{os.path.relpath(path) if is_near else path}:{line}"


def mistake_in(folder: Path, error: BaseException) -> SuiteMistake | None:
    """The error as a mistake at the last line of this outside suite that led to it, if one did."""
    if isinstance(error, SuiteMistake):
        return error
    lines = [(frame.filename, frame.lineno) for frame in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        lines.append((error.filename, error.lineno))
    own = [line for line in lines if Path(line[0]).is_relative_to(folder / "steps")]
    if folder == ROOT or not own:
        return None
    return SuiteMistake(f"{place(*own[-1])}: {type(error).__name__}: {clip(str(error), 300)}")


@contextmanager
def blaming_the_suite(folder: Path) -> Iterator[None]:
    try:
        yield
    except (Exception, SystemExit) as error:
        if mistake := mistake_in(folder, error):
            raise mistake from None
        raise
