"""One look at a page: its visible elements and text, as a tree that can be searched."""

import copy
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

_PLAIN_ID = re.compile(r"[A-Za-z][\w-]*", re.ASCII)
_CELL_ROLES = ("cell", "gridcell", "rowheader", "columnheader")
_SPACE_BEFORE_MARK = re.compile(r" (?=[,.;:!?)]( |$)|['’]s\b)")


Value = TypeVar("Value")


class once(Generic[Value]):
    """`functools.cached_property` without its lock, which in Python 3.11 doubles a look's cost."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute
        self.__doc__ = compute.__doc__

    def __get__(self, instance: Any, owner: type | None = None) -> Value:
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value


@lru_cache(maxsize=8192)
def tidy(text: str) -> str:
    return _SPACE_BEFORE_MARK.sub("", " ".join(text.split()))


class Node:
    def __init__(self, raw: list[Any], parent: "Node | None", nodes: list["Node"]) -> None:
        self.tag: str = raw[0]
        self.position: int = raw[1]
        self.attributes: dict[str, Any] = raw[2]
        self.parent = parent
        self.index = len(nodes)  # how the page's side knows it
        self.memo: dict[str, Any] = {}  # what readers have worked out about it
        self._raw = raw
        self._nodes = nodes
        nodes.append(self)
        self.content: list[Node | str] = [
            item if type(item) is str else Node(item, self, nodes) for item in raw[3:]
        ]
        self.end = len(nodes)

    def get(self, attribute: str) -> Any:
        return self.attributes.get(attribute, "")

    @once
    def key(self) -> str:
        """A CSS selector, and the element's identity from one look to the next."""
        if self.parent is None:
            return "body"
        if "id" in self.attributes and _PLAIN_ID.fullmatch(self.get("id")):
            return f"#{self.get('id')}"
        return f"{self.parent.key} > {self.tag}:nth-of-type({self.position})"

    @once
    def source(self) -> str:
        """Equal for two elements that are in the same place and look the same."""
        return f"{self.key} {self._raw}"

    @once
    def children(self) -> list["Node"]:
        return [item for item in self.content if isinstance(item, Node)]

    @once
    def text(self) -> str:
        return tidy(" ".join(item if isinstance(item, str) else item.text for item in self.content))

    @once
    def wording(self) -> str:
        """Its text without that of its buttons."""
        if self.get("control") == "button":
            return ""
        return tidy(" ".join(i if isinstance(i, str) else i.wording for i in self.content))

    @once
    def identifiers(self) -> str:
        """The words in its id, classes and data attributes: `bankA` gives `bank a`."""
        data = [f"{k[5:]} {v}" for k, v in self.attributes.items() if k.startswith("data-")]
        joined = " ".join([self.get("id"), self.get("class"), *data])
        return " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", joined)).lower()

    @once
    def in_button(self) -> bool:
        return self.tag == "button" or bool(self.parent and self.parent.in_button)

    @once
    def cell(self) -> "Node | None":
        """The table cell that it is, or is in."""
        if self.tag in ("td", "th") or self.get("role") in _CELL_ROLES:
            return self
        return self.parent.cell if self.parent else None

    @once
    def block(self) -> "Node":
        """The element whose line this one's text is part of."""
        return self.parent.block if self.parent and self.get("inline") else self

    @once
    def pieces(self) -> list[tuple["Node", str]]:
        """The text of its line, each piece with the element that holds it."""
        found: list[tuple[Node, str]] = []
        for item in self.content:
            if isinstance(item, str):
                found.append((self, item))
            elif item.get("control") == "button":
                continue
            else:
                found += item.pieces if item.get("inline") else [(self, "\n")]
        if self.get("control") == "field" and self.is_readout:
            found.append((self, self.get("value")))
        elif not found and self.get("aria-valuenow"):
            found.append((self, self.get("aria-valuenow")))
        return found

    @once
    def line(self) -> str:
        """Its own and its inline children's text. A newline stands for any break in it."""
        joined = " ".join(text for _, text in self.pieces)
        return "\n".join(filter(None, map(tidy, joined.split("\n"))))

    @property
    def is_readout(self) -> bool:
        """A field that cannot be typed in only shows a value."""
        fixed = self.get("readonly") or self.get("disabled")
        return bool(fixed) and self.tag != "select" and self.get("type") != "radio"

    def ancestors(self) -> Iterator["Node"]:
        node = self.parent
        while node:
            yield node
            node = node.parent

    def lineage(self) -> Iterator["Node"]:
        yield self
        yield from self.ancestors()

    def subtree(self) -> Sequence["Node"]:
        return self._nodes[self.index : self.end]

    def contains(self, other: "Node") -> bool:
        return self.index <= other.index < self.end

    def closest(self, *tags: str) -> "Node | None":
        return next((node for node in self.lineage() if node.tag in tags), None)

    def distance(self, other: "Node") -> tuple[int, int]:
        """For sorting: the size of the smallest element that holds both, then the gap."""
        common = next(node for node in self.lineage() if node.contains(other))
        return common.end - common.index, abs(self.index - other.index)

    def is_mapped(self, key: str) -> bool:
        return key in self._mapped_as

    @once
    def _mapped_as(self) -> tuple[str, ...]:
        return (*self.get("mapped"), *(self.parent._mapped_as if self.parent else ()))


class Event(NamedTuple):
    kind: str  # alert, confirm, prompt, invalid, random, request, restart or leaving
    text: str


class View:
    def __init__(self, seen: dict[str, Any], map_keys: Mapping[str, str] | None = None) -> None:
        self.map_keys = map_keys or {}  # what the target file names, with its selector
        self.is_busy: bool = seen.get("busy", False)  # timers or animations are still to come
        self.nodes: list[Node] = []
        self.root = Node(seen["tree"], None, self.nodes)
        self.title: str = seen.get("title", "")
        self.events = [Event(*event) for event in seen.get("events", ())]
        self.glimpses = [View({"tree": tree}) for tree in seen.get("glimpses", ())]

    @once
    def by_key(self) -> dict[str, Node]:
        return {node.key: node for node in reversed(self.nodes)}

    @once
    def controls(self) -> list[Node]:
        return [node for node in self.nodes if "control" in node.attributes]

    @once
    def lines(self) -> list[Node]:
        """Every element that has a line of text."""
        return [n for n in self.nodes if n.content and "inline" not in n.attributes and n.line]

    def mapped(self, key: str) -> list[Node]:
        return [node for node in self.nodes if key in node.attributes.get("mapped", ())]

    def without_events(self) -> "View":
        """The same page, after an action that could not be taken."""
        quiet = copy.copy(self)
        quiet.events, quiet.glimpses = [], []
        return quiet

    def said(self, *kinds: str) -> list[str]:
        return [event.text for event in self.events if event.kind in kinds]


def shape(text: str) -> str:
    """Text with its numbers masked: messages of one shape come from one template."""
    return re.sub(r"\d+", "#", text)


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])(?<!\.\.\.)\s+|\n", text) if part]
