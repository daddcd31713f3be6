"""Reads YAML as people really save it, within the limits and without its surprises."""

import re
from pathlib import Path
from typing import Any

import yaml

from dicespec.support import limits
from dicespec.support.files import read_text, without_fence
from dicespec.verdicts import CannotJudge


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


def cleaned_text(path: Path) -> str:
    # Editors and pasting leave tabs and no-break spaces where YAML takes only plain spaces.
    text = re.sub(r"(?m)(?<![ \t\u00a0])[ \t\u00a0]+$", "", without_fence(read_text(path)))
    text = re.sub(r"(?m)^[ \u00a0-]+", lambda indent: indent[0].replace("\u00a0", " "), text)
    return re.sub(r"(?m)^([ -]*+[\w-]++:)[ ]*+[\t\u00a0][ \t\u00a0]*", r"\1 ", text)


def read(path: Path) -> Any:
    text = cleaned_text(path)
    try:
        _refuse_past_limits(path, text)
        return yaml.load(text, _PlainLoader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 1
        hint = " (YAML takes spaces, not tabs)" if "\\t" in str(error.problem) else ""
        raise CannotJudge(f"{path}:{line}: not valid YAML: {error.problem}{hint}") from None
    except (yaml.YAMLError, ValueError) as error:
        raise CannotJudge(f"{path}: not valid YAML: {str(error).splitlines()[0]}") from None
