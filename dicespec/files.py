"""Reads files as people really save them, and writes them whole or not at all."""

import codecs
import os
import re
from pathlib import Path
from typing import Any

import yaml

from dicespec import limits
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
    content = read_bytes(path, limit)
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = content.decode("utf-16" if is_utf16 else "utf-8")
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise CannotJudge(f"{path}:{line}: not UTF-8 text; save the file as UTF-8") from None
    return re.sub(r"\r\n?", "\n", text.lstrip("\ufeff"))


def write_atomically(path: Path, content: str | bytes) -> None:
    # An implementation's text may hold lone surrogates, which UTF-8 cannot.
    data = content.encode("utf-8", "backslashreplace") if isinstance(content, str) else content
    draft = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_bytes(data)
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise CannotJudge(f"cannot write {path}: {error.strerror}") from None


class _PlainLoader(yaml.SafeLoader):
    """YAML without its surprises: `010`, `+3`, `on`, `1.10` and dates all stay text."""

    yaml_implicit_resolvers: dict[Any, Any] = {}  # noqa: RUF012

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> dict[Any, Any]:
        seen = set()
        for key, _ in node.value:
            if isinstance(key, yaml.ScalarNode):
                if key.value in seen:
                    problem = f"the key {key.value!r} is given twice"
                    raise yaml.MarkedYAMLError(problem=problem, problem_mark=key.start_mark)
                seen.add(key.value)
        return super().construct_mapping(node, deep)


for _tag, _pattern in {
    "null": "~|null|Null|NULL|",
    "bool": "true|True|TRUE|false|False|FALSE",
    "int": "0|-?[1-9][0-9]{0,17}",
    "merge": "<<",
}.items():
    _PlainLoader.add_implicit_resolver(
        f"tag:yaml.org,2002:{_tag}", re.compile(f"(?:{_pattern})\\Z"), None
    )


def _refuse_past_limits(path: Path, text: str) -> None:
    """Measures from parser events, so that nothing too large or too deep is ever built."""
    anchored: dict[str, tuple[int, int]] = {}
    open_nodes: list[tuple[str | None, int, int]] = []
    size = deepest = 0
    for event in yaml.parse(text, _PlainLoader):
        depth = len(open_nodes)
        if (tag := getattr(event, "tag", None)) and not tag.endswith(":str"):
            line = event.start_mark.line + 1 if event.start_mark else 1
            raise CannotJudge(f"{path}:{line}: YAML tags are not read; quote a value that has a !")
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append((event.anchor, size, deepest))
            size, deepest = size + 1, depth + 1
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, size_before, deepest_before = open_nodes.pop()
            if anchor:
                anchored[anchor] = (size - size_before, deepest - depth + 1)
            deepest = max(deepest, deepest_before)
        elif isinstance(event, yaml.ScalarEvent):
            size += len(event.value) + 1
            if event.anchor:
                anchored[event.anchor] = (len(event.value) + 1, 0)
        elif isinstance(event, yaml.AliasEvent):
            if any(anchor == event.anchor for anchor, _, _ in open_nodes):
                raise CannotJudge(f"{path}: the alias *{event.anchor} contains itself")
            added, height = anchored.get(event.anchor or "", (0, 0))
            size, deepest = size + added, max(deepest, depth + height)
        if size > limits.INPUT_BYTES:
            raise CannotJudge(f"{path}: larger than the limit of 1 MiB with its aliases expanded")
        if deepest > limits.NESTING:
            raise CannotJudge(f"{path}: nested deeper than the limit of {limits.NESTING}")


def without_fence(text: str) -> str:
    """Text copied out of Markdown may keep its code fence. Line numbers stay as they are."""
    first, _, rest = text.lstrip().partition("\n")
    if not (first.startswith("```") and rest.rstrip().endswith("\n```")):
        return text
    return "\n" * (text.count("\n", 0, text.index("```")) + 1) + rest.rstrip().removesuffix("```")


def read_yaml_text(path: Path) -> str:
    # Editors and pasting leave tabs and no-break spaces where YAML takes only plain spaces.
    text = re.sub(r"(?m)(?<![ \t\u00a0])[ \t\u00a0]+$", "", without_fence(read_text(path)))
    text = re.sub(r"(?m)^[ \u00a0-]+", lambda indent: indent[0].replace("\u00a0", " "), text)
    return re.sub(r"(?m)^([ -]*+[\w-]++:)[ ]*+[\t\u00a0][ \t\u00a0]*", r"\1 ", text)


def read_yaml(path: Path) -> Any:
    text = read_yaml_text(path)
    try:
        _refuse_past_limits(path, text)
        return yaml.load(text, _PlainLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = " (YAML takes spaces, not tabs)" if "\\t" in str(error.problem) else ""
        raise CannotJudge(f"{path}:{line}: not valid YAML: {error.problem}{hint}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise CannotJudge(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from None
