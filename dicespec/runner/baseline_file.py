"""The baseline as a file: read as people save it, and rewritten with their comments kept."""

import re
import sys
import unicodedata
from collections.abc import Iterator
from pathlib import Path

import yaml

from dicespec.spec import documents
from dicespec.support import files, limits, yaml_files
from dicespec.support.text import clip, inert
from dicespec.verdicts import CannotJudge

LISTS = ("failed", "not_tested")
HEADER = "# Known results, by target name and check id. `--update-baseline` keeps your comments."

Entries = dict[str, set[str]]  # a status, and the ids of the checks known to have it
Place = tuple[str, ...]  # the keys that lead to a line


def target_key(name: object) -> str:
    text = unicodedata.normalize("NFC", str(name))
    return clip(inert(text).strip().removeprefix("./"), 300)


def read(path: Path) -> dict[str, Entries]:
    data = documents.read(path, "baseline", target_key)
    return {
        name: {status: {id.strip() for id in entries.get(status, ())} for status in LISTS}
        for name, entries in data.get("targets", {}).items()
    }


def write(path: Path, targets: dict[str, Entries]) -> None:
    above, beside = _comments(yaml_files.cleaned_text(path) if path.exists() else HEADER)
    if not beside:  # Comments in a file with nothing else in it are its heading.
        above = {("format",): above[()]}
    lines = []
    for place, line in _lines(targets):
        indent = line[: len(line) - len(line.lstrip())]
        lines += [indent + comment for comment in above.get(place, ())]
        lines.append(f"{line}  {beside.get(place, '')}".rstrip())
    text = "\n".join([*lines, *above.get((), ())]) + "\n"
    if len(text.encode()) > limits.INPUT_BYTES:
        raise CannotJudge(
            f"{path} was left as it is, because it would pass the limit of 1 MiB; "
            "keep a baseline for each group of targets"
        )
    files.write_atomically(path.resolve() if path.is_symlink() else path, text)


def _lines(targets: dict[str, Entries]) -> Iterator[tuple[Place, str]]:
    yield ("format",), f"format: {documents.FORMAT}"
    yield ("targets",), "targets:" if targets else "targets: {}"
    for name, entries in sorted(targets.items()):
        yield ("targets", name), f"  {_scalar(name)}:{'' if any(entries.values()) else ' {}'}"
        for status in LISTS:
            if entries[status]:
                yield ("targets", name, status), f"    {status}:"
            for id in sorted(entries[status]):
                yield ("targets", name, id), f"      - {_scalar(id)}"


def _scalar(text: str) -> str:
    return yaml.safe_dump([text], allow_unicode=True, width=sys.maxsize)[2:].strip()


def _comments(text: str) -> tuple[dict[Place, list[str]], dict[Place, str]]:
    """The comment lines above each place, and the comment that ends its line.

    ruamel.yaml hangs a comment on the entry before it, and deletes it with that entry.
    """
    root = yaml.compose(text, yaml.SafeLoader)
    places = {node.end_mark.line: (place, node.end_mark.column) for place, node in _places(root)}
    above: dict[Place, list[str]] = {}
    beside: dict[Place, str] = {}
    waiting: list[str] = []
    for number, line in enumerate(text.splitlines()):
        if number in places:
            place, column = places[number]
            comment = re.search(r"\s(#.*)", line[column:])
            above[place], beside[place], waiting = waiting, comment[1] if comment else "", []
        elif line.lstrip().startswith("#"):
            waiting.append(line.lstrip())
    return above | {(): waiting}, beside


def _places(node: yaml.Node | None, place: Place = ()) -> Iterator[tuple[Place, yaml.Node]]:
    if isinstance(node, yaml.MappingNode):
        for key, value in node.value:
            word = len(place) != 1 and documents.spelt_as(key.value, ("format", "targets", *LISTS))
            inner = (*place, word or target_key(key.value))
            yield inner, key
            yield from _places(value, inner)
    elif isinstance(node, yaml.SequenceNode):
        yield from (((*place[:2], str(item.value).strip()), item) for item in node.value)
