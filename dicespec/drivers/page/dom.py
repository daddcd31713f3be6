"""One look at a page: its visible elements and text, as a tree that can be searched."""

import copy
import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

_PLAIN_ID = re.compile(r"[A-Za-z][\w-]*", re.ASCII)
_WRITTEN_ID = re.compile(r"([A-Za-z_-]+)\d{0,3}")
_CELL_ROLES = ("cell", "gridcell", "rowheader", "columnheader")
_SPLIT_DECIMAL = re.compile(r"(?<=\d)\x00?\.\x00?(?=\d)")  # A null parts the pieces of a line.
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
    def __init__(self, raw: list[Any], parent: "Node | None", view: "View") -> None:
        nodes = view.nodes
        self.view = view
        self.tag: str = raw[0]
        self.position: int = raw[1]
        self.attributes: dict[str, Any] = raw[2]
        self.parent = parent
        self.index = len(nodes)  # how the page's side knows it
        self.memo: dict[object, Any] = {}  # what readers have worked out about it
        nodes.append(self)
        self.content: list[Node | str] = [
            item if type(item) is str else Node(item, self, view) for item in raw[3:]
        ]
        self.end = len(nodes)
        # A custom element is inline unless it says otherwise, whatever blocks it holds.
        if "inline" in self.attributes and self.end > self.index + 1 and self._holds_a_block():
            del self.attributes["inline"]

    def _holds_a_block(self) -> bool:
        return any(
            not {"inline", "offscreen", "control"} & child.attributes.keys() and child.text
            for child in self.children
        )

    def get(self, attribute: str) -> Any:
        return self.attributes.get(attribute, "")

    @once
    def key(self) -> str:
        """A CSS selector, and the element's identity from one look to the next."""
        if self.parent is None:
            return "body"
        own = self.get("id")
        # Each shadow root has ids of its own, so one may be on the page many times.
        if own and _PLAIN_ID.fullmatch(own) and self.view.ids[own] == 1:
            return f"#{own}"
        return f"{self.parent.key} > {self.tag}:nth-of-type({self.position})"

    @once
    def own_id(self) -> str:
        return _words_in(self._id)

    @once
    def stem(self) -> str:
        """Its id without any number, unless that looks made up for this load alone."""
        return match[1] if (match := _WRITTEN_ID.fullmatch(self._id)) else ""

    @property
    def _id(self) -> str:
        """Its own, or that of the one inline element that holds its text."""
        is_wrapper = len(self.children) == 1 and "inline" in self.children[0].attributes
        return str(self.get("id") or (self.children[0].get("id") if is_wrapper else ""))

    @once
    def is_offscreen(self) -> bool:
        """There for screen readers alone."""
        return "offscreen" in self.attributes or bool(self.parent and self.parent.is_offscreen)

    @once
    def path(self) -> str:
        """The blocks that it is nested in, which no new sibling and no wrapped word can change."""
        outer = self.parent.path if self.parent else ""
        return outer if "inline" in self.attributes else f"{outer}/{self.tag}"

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
        return _words_in(" ".join([self.get("id"), self.get("class"), *data]))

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
        return found

    @once
    def line(self) -> str:
        """Its own and its inline children's text. A newline stands for any break in it."""
        joined = _SPLIT_DECIMAL.sub(".", "\0".join(text for _, text in self.pieces))
        joined = joined.replace("\0", " ")
        return "\n".join(filter(None, map(tidy, joined.split("\n"))))

    @once
    def runs(self) -> list[tuple["Node | str", str]]:
        """Its line as the blocks inside it divide it, each part with the item that begins it."""
        found: list[tuple[Node | str, str]] = []
        for is_inline, group in itertools.groupby(self.content, _is_in_line):
            items = list(group)
            text = " ".join(item if isinstance(item, str) else item.line for item in items)
            found += [(items[0], tidy(text))] if is_inline and text.strip() else []
        return found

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
        return self.view.nodes[self.index : self.end]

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


def _is_in_line(item: Node | str) -> bool:
    return isinstance(item, str) or (
        "inline" in item.attributes and item.get("control") != "button"
    )


class Event(NamedTuple):
    kind: str  # alert, confirm, prompt, invalid, random, request, restart or leaving
    text: str


class View:
    def __init__(self, seen: dict[str, Any], map_keys: Mapping[str, str] | None = None) -> None:
        self.map_keys = map_keys or {}  # what the target file names, with its selector
        self.is_busy: bool = seen.get("busy", False)  # timers or animations are still to come
        self.nodes: list[Node] = []
        self.tree: list[Any] = seen["tree"]
        self.root = Node(self.tree, None, self)
        self.title: str = seen.get("title", "")
        self.events = [Event(*event) for event in seen.get("events", ())]
        self.glimpses = [View({"tree": tree}) for tree in seen.get("glimpses", ())]

    @once
    def by_key(self) -> dict[str, Node]:
        return {node.key: node for node in reversed(self.nodes)}

    @once
    def ids(self) -> Counter[str]:
        return Counter(node.attributes.get("id", "") for node in self.nodes)

    @once
    def by_path(self) -> dict[str, list[Node]]:
        found: dict[str, list[Node]] = {}
        for node in self.nodes:
            found.setdefault(node.path, []).append(node)
        return found

    @once
    def has_blind_spot(self) -> bool:
        """Whether it shows something that cannot be read."""
        return any(node.tag in ("canvas", "iframe", "object", "embed") for node in self.nodes)

    @once
    def controls(self) -> list[Node]:
        return [node for node in self.nodes if "control" in node.attributes]

    @once
    def lines(self) -> list[Node]:
        """Every element that has a line of text."""
        return [n for n in self.nodes if n.content and "inline" not in n.attributes and n.line]

    def mapped(self, key: str) -> list[Node]:
        return [node for node in self.nodes if key in node.attributes.get("mapped", ())]

    def telling(self, events: Iterable[Event] = (), glimpses: Iterable["View"] = ()) -> "View":
        """The same page, with this account of what happened on the way to it."""
        same = copy.copy(self)
        same.events, same.glimpses = list(events), list(glimpses)
        return same

    def said(self, *kinds: str) -> list[str]:
        return [event.text for event in self.events if event.kind in kinds]


@lru_cache(maxsize=4096)
def _words_in(names: str) -> str:
    return " ".join(re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", names)).lower()


def is_prose(sentence: str) -> bool:
    return sentence.endswith((".", "!")) or len(re.findall(r"[^\W\d]{2,}", sentence)) > 12


def shape(text: str) -> str:
    """Text with its numbers masked: messages of one shape come from one template."""
    return re.sub(r"\d+", "#", text)


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])(?<!\.\.\.)\s+|\n", text) if part]
