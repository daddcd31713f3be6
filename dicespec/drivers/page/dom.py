"""One look at a page: its visible elements and text, as a tree that can be searched."""

import copy
import json
import re
from collections import Counter
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import lru_cache
from typing import Any, Generic, NamedTuple, TypeVar

_PLAIN_ID = re.compile(r"[A-Za-z][\w-]*", re.ASCII)
_SPACE_BEFORE_MARK = re.compile(r" (?=[,.;:!?)]( |$)|['’]s\b)")

Value = TypeVar("Value")


class once(Generic[Value]):
    """`functools.cached_property` without its lock, which in Python 3.11 doubles a look's cost."""

    def __init__(self, compute: Callable[[Any], Value]) -> None:
        self._compute = compute

    def __get__(self, instance: Any, owner: type | None = None) -> Value:
        value = instance.__dict__[self._compute.__name__] = self._compute(instance)
        return value


@lru_cache(maxsize=8192)
def tidy(text: str) -> str:
    return _SPACE_BEFORE_MARK.sub("", " ".join(text.split()))


class Element:
    """What a node holds. Equal ones are shared by all looks, with all that is worked out."""

    def __init__(self, tag: str, attributes: str, position: object, *content: "Element | str"):
        self.tag, self.position, self.content = tag, position, content
        self.attributes: dict[str, Any] = json.loads(attributes)
        parts = (item if isinstance(item, str) else item.signature for item in content)
        self.signature: int = hash((tag, attributes, *parts))
        children = [item for item in self.content if isinstance(item, Element)]
        # Itself and all that is inside it, in the page's order.
        self.flat: list[Element] = [self, *(each for child in children for each in child.flat)]
        # A custom element is inline unless it says otherwise, whatever blocks it holds.
        if "inline" in self.attributes and any(
            not {"inline", "offscreen", "control"} & child.attributes.keys() and child.text
            for child in children
        ):
            del self.attributes["inline"]

    @once
    def text(self) -> str:
        return tidy(" ".join(item if isinstance(item, str) else item.text for item in self.content))

    @once
    def wording(self) -> str:
        """Its text without that of its buttons."""
        if self.attributes.get("control") == "button":
            return ""
        return tidy(" ".join(i if isinstance(i, str) else i.wording for i in self.content))


_shared = lru_cache(20_000)(Element)


def _element(raw: Any, earlier: "View | None") -> Any:
    if isinstance(raw, list):
        return _shared(*raw[:3], *(_element(item, earlier) for item in raw[3:]))
    return earlier.root.element.flat[raw] if earlier and isinstance(raw, int) else raw


class Node:
    """An element in its place. It is made only when asked for, since most of a page is prose."""

    def __init__(self, element: Element, parent: "Node | None", view: "View", index: int) -> None:
        self.element, self.parent, self.view = element, parent, view
        self.tag, self.attributes = element.tag, element.attributes
        self.index = index  # how the page's side knows it
        # Whether its text is part of its parent's line.
        self.is_in_line = "inline" in self.attributes and self.attributes.get("control") != "button"
        self.end = index + len(element.flat)

    def get(self, attribute: str) -> Any:
        return self.attributes.get(attribute, "")

    @property
    def text(self) -> str:
        return self.element.text

    @property
    def wording(self) -> str:
        return self.element.wording

    @once
    def content(self) -> list["Node | str"]:
        found: list[Node | str] = []
        index = self.index + 1
        for item in self.element.content:
            found.append(item if isinstance(item, str) else Node(item, self, self.view, index))
            index += 0 if isinstance(item, str) else len(item.flat)
        return found

    @once
    def children(self) -> list["Node"]:
        return [item for item in self.content if isinstance(item, Node)]

    @once
    def key(self) -> str:
        """A CSS selector, and the element's identity from one look to the next."""
        if self.parent is None:
            return "body"
        own = self.get("id")
        # Each shadow root has ids of its own, so one may be on the page many times.
        if own and _PLAIN_ID.fullmatch(own) and self.view.ids[own] == 1:
            return f"#{own}"
        return f"{self.parent.key} > {self.tag}:nth-of-type({self.element.position})"

    @property
    def is_offscreen(self) -> bool:
        """There for screen readers alone."""
        return any("offscreen" in level.attributes for level in self.lineage())

    @once
    def path(self) -> str:
        """The blocks that it is nested in, which no new sibling and no wrapped word can change."""
        outer = self.parent.path if self.parent else ""
        return outer if self.is_in_line else f"{outer}/{self.tag}"

    @once
    def pieces(self) -> list[tuple["Node", str]]:
        """The text of its line, each piece with the element that holds it."""
        found: list[tuple[Node, str]] = []
        for item in self.content:
            if isinstance(item, str):
                found.append((self, item))
            elif item.is_in_line:
                found += item.pieces if "offscreen" not in item.attributes else []
            elif "inline" not in item.attributes:
                found.append((self, "\n"))
        if self.get("control") == "field" and self.tag != "select" and self.get("type") != "radio":
            found.append((self, self.get("value")))
        return found

    @once
    def line(self) -> str:
        """Its own and its inline children's text. A newline stands for any break in it."""
        joined = " ".join(text for _, text in self.pieces)
        return "\n".join(filter(None, map(tidy, joined.split("\n"))))

    @once
    def mapped_as(self) -> tuple[str, ...]:
        return (*self.get("mapped"), *(self.parent.mapped_as if self.parent else ()))

    def lineage(self) -> tuple["Node", ...]:
        """Itself, and then outwards."""
        return (self, *self.parent.lineage()) if self.parent else (self,)

    def subtree(self) -> Sequence["Node"]:
        return [self, *(node for child in self.children for node in child.subtree())]

    def contains(self, other: "Node") -> bool:
        return self.index <= other.index < self.end

    def closest(self, *tags: str) -> "Node | None":
        return next((node for node in self.lineage() if node.tag in tags), None)

    def distance(self, other: "Node") -> tuple[int, int]:
        """For sorting: the size of the smallest element that holds both, then the gap."""
        common = next(node for node in self.lineage() if node.contains(other))
        return common.end - common.index, abs(self.index - other.index)


class Event(NamedTuple):
    kind: str  # alert, confirm, prompt, invalid, random, request, restart or leaving
    text: str


class View:
    def __init__(self, seen: Any, map_keys: Mapping[str, str], earlier: "View | None") -> None:
        """Where `seen` has a number for an element, it is the `earlier` look's of that index."""
        self.map_keys = map_keys  # what the target file names, with its selector
        self.is_busy: bool = seen.get("busy", False)  # timers or animations are still to come
        self.root = Node(_element(seen["tree"], earlier), None, self, 0)
        self.title: str = seen.get("title", "")
        self.events = [Event(*event) for event in seen.get("events", ())]
        self.glimpses = [View({"tree": tree}, map_keys, None) for tree in seen.get("glimpses", ())]
        self.memo: dict[object, Any] = {}  # what readers have worked out about it

    @once
    def nodes(self) -> Sequence[Node]:
        return self.root.subtree()

    @property
    def name(self) -> str:
        """Its title and its main headings."""
        return "\n".join([self.title, *(node.text for node in self.nodes if node.tag == "h1")])

    @once
    def ids(self) -> Counter[str]:
        return Counter(each.attributes.get("id", "") for each in self.root.element.flat)

    @once
    def has_blind_spot(self) -> bool:
        """Whether it shows something that may not be readable."""
        return any(e.tag in ("canvas", "iframe", "object", "embed") for e in self.root.element.flat)

    @once
    def controls(self) -> list[Node]:
        flat = self.root.element.flat
        return [self.at(index) for index, each in enumerate(flat) if "control" in each.attributes]

    @once
    def lines(self) -> list[Node]:
        """Every element that has a line of text."""
        return [n for n in self.nodes if "inline" not in n.attributes and n.line]

    def at(self, index: int) -> Node:
        node = self.root
        while node.index != index:
            node = next(child for child in node.children if index < child.end)
        return node

    def control(self, key: str) -> Node | None:
        return next((node for node in self.controls if node.key == key), None)

    def mapped(self, key: str) -> list[Node]:
        nodes = self.nodes if key in self.map_keys else ()
        return [node for node in nodes if key in node.get("mapped")]

    def telling(self, events: Iterable[Event] = (), glimpses: Iterable["View"] = ()) -> "View":
        """The same page, with this account of what happened on the way to it."""
        same = copy.copy(self)
        same.events, same.glimpses = list(events), list(glimpses)
        return same

    def said(self, *kinds: str) -> list[str]:
        return [event.text for event in self.events if event.kind in kinds]


def sentences(text: str) -> list[str]:
    return [part for part in re.split(r"(?<=[.!?])(?<!\.\.\.)\s+|\n", text) if part]


def words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_])(?:{pattern})(?![^\W_])", re.IGNORECASE)
