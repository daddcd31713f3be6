"""What to judge: from a command-line argument or from a target file."""

import json
import re
import shlex
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from dicespec.spec import documents
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge

Kind = Literal["reference", "cmd", "python", "engine", "page"]
FILE_KINDS: tuple[Kind, ...] = ("cmd", "python", "engine", "page")
PAGE_SUFFIXES = (".html", ".htm")
NODE_SUFFIXES = (".js", ".mjs", ".cjs", ".ts")
ENGINE_SUFFIXES = (".py", *NODE_SUFFIXES)
DEFAULT_TARGET_FILE = "dicespec.yaml"
TARGET_FILE_SUFFIXES = (".yaml", ".yml")
VARIANT_KEYS = ("dice", "winning_score")
PAGE_KEYS = ("setup", "after_turn", "answers")


@dataclass(frozen=True)
class Target:
    kind: Kind
    source: str  # the command, the class, or the page's path or URL
    folder: Path  # where it runs, and what `source` is relative to
    arguments: tuple[str, ...] = ()  # what names it after `dicespec run`
    name: str | None = None
    game: str | None = None
    map: Mapping[str, Any] = field(default_factory=dict)
    setup: tuple[Mapping[str, Any], ...] = ()
    after_turn: tuple[Mapping[str, Any], ...] = ()
    answers: tuple[str, ...] = ()  # for a page's prompts, in order
    variant: Mapping[str, Any] = field(default_factory=dict)  # as declared; the game reads it
    root: Path | None = None  # resolved; it holds all that a page may load. With none, its folder

    @property
    def is_a_local_page(self) -> bool:
        return self.kind == "page" and not is_url(self.source)

    @property
    def is_for_node(self) -> bool:
        return self.kind == "engine" and self.source.lower().endswith(NODE_SUFFIXES)

    @property
    def path(self) -> Path:
        """Of a local page."""
        return (self.folder / self.source).resolve()


def as_a_word(path: str | Path) -> str:
    """A leading dash would turn the path into an option in the command that reruns a check."""
    return f"./{path}" if str(path).startswith("-") else str(path)


def is_url(source: str) -> bool:
    return source.lower().startswith(("http://", "https://"))


def reference() -> Target:
    return Target("reference", "", Path.cwd())


def from_option(kind: Kind, source: str) -> Target:
    return Target(kind, source, Path.cwd(), (f"--{kind}", source))


def from_argument(argument: str, games: Collection[str]) -> Target:
    """A page, a URL, an engine's file or a target file."""
    path = Path(argument)
    arguments = (as_a_word(argument),)
    if is_url(argument) or path.suffix.lower() in PAGE_SUFFIXES:
        return Target("page", argument, Path.cwd(), arguments)
    if path.suffix.lower() in TARGET_FILE_SUFFIXES:
        return replace(from_file(path, games), arguments=arguments)
    if not path.exists():
        raise CannotJudge(f"{argument}: no such file or folder")
    if path.suffix.lower() in ENGINE_SUFFIXES:
        return Target("engine", argument, Path.cwd(), arguments)
    raise CannotJudge(
        f"{argument}: not a page (.html), an engine ({', '.join(ENGINE_SUFFIXES)}) "
        "or a target file (.yaml); judge a program with --cmd"
    )


def from_file(path: Path, games: Collection[str]) -> Target:
    data = documents.read(
        path, "target", lambda key: re.sub(r"[\s-]+", "_", str(key).strip().lower())
    )
    game = documents.spelt_as(data.get("game", ""), games)
    if "game" in data and not game:
        known = " or ".join(map(json.dumps, games))
        raise CannotJudge(f"{path}: game: expected {known}, saw {clip(json.dumps(data['game']))}")
    kinds = [kind for kind in FILE_KINDS if kind in data]
    if len(kinds) != 1:
        found = " and ".join(kinds) or "none"
        raise CannotJudge(f"{path}: give exactly one of cmd, python, engine or page; found {found}")
    misplaced = [key for key in PAGE_KEYS if key in data]
    if misplaced and kinds != ["page"]:
        raise CannotJudge(f"{path}: {misplaced[0]} applies only to a page")
    source = data[kinds[0]]
    return Target(
        kinds[0],
        shlex.join(source) if isinstance(source, list) else source.strip(),
        path.absolute().parent,
        name=data.get("name"),
        game=game,
        map=data.get("map", {}),
        setup=tuple(data.get("setup", ())),
        after_turn=tuple(data.get("after_turn", ())),
        answers=tuple(map(str, data.get("answers", ()))),
        variant={key: data[key] for key in VARIANT_KEYS if key in data},
    )
