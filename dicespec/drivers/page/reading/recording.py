"""What a page showed during a few short games, and which parts of it were live."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from dicespec.drivers.page.dom import Node, View, sentences, shape
from dicespec.drivers.page.labels import heading

Position = TypeVar("Position")
NEARBY_ELEMENTS = 120
Landmark = tuple[str, str, str, str, int]


class Shot(NamedTuple):
    """One look, and the action that led to it. `new` is a fresh load."""

    action: str
    arguments: list[Any]
    view: View


class Frame(NamedTuple, Generic[Position]):
    """A shot, with where a correct game would stand. That only tells readouts apart."""

    view: View
    position: Position
    is_new: bool


class Recording(Generic[Position]):
    def __init__(self, frames: Sequence[Frame[Position]]) -> None:
        self.frames = frames
        self.start = frames[0].view
        self.lists: list[Landmark] = []

    @cached_property
    def live_paths(self) -> set[str]:
        """Where anything changed, came or went."""

        def looks(nodes: Iterable[Node]) -> list[object]:
            return [(n.line, n.attributes, n.tag == "button" and n.key) for n in nodes]

        first = {path: looks(nodes) for path, nodes in self.start.by_path.items()}
        live: set[str] = set()
        for frame in self.frames[1:]:
            now = frame.view.by_path
            live |= first.keys() ^ now.keys()
            live |= {path for path in now.keys() - live if looks(now[path]) != first[path]}
        return live

    @cached_property
    def watched_paths(self) -> set[str]:
        """Live paths and all above them: a die changes when its pips do."""
        return {
            path[:end]
            for path in self.live_paths
            for end in (*(match.start() for match in re.finditer("/", path)), len(path))
        }

    def nodes(self, view: View, paths: Iterable[str], *, with_examples: bool = False) -> list[Node]:
        """The elements at these paths, apart from those in the lists and in worked examples."""
        if (self, with_examples) not in view.root.memo:
            closed = [node for mark in self.lists if (node := find(view, mark))]
            for path, texts in () if with_examples else self._examples.items():
                closed += [node for node in view.by_path.get(path, ()) if node.text in texts]
            hidden = {index for node in closed for index in range(node.index, node.end)}
            view.root.memo[self, with_examples] = hidden
        hidden = view.root.memo[self, with_examples]
        found = [n for path in paths for n in view.by_path.get(path, ()) if n.index not in hidden]
        return sorted(found, key=lambda node: node.index)

    def pass_over(self, lists: list[Landmark]) -> None:
        """No readout is looked for inside these from now on."""
        self.lists = lists
        for frame in self.frames:
            frame.view.root.memo.pop((self, False), None)

    @cached_property
    def _examples(self) -> dict[str, set[str]]:
        """Tables and lists of figures that never change, and are nested as live ones are."""
        found: dict[str, set[str]] = {}
        for node in self.start.nodes:
            is_listing = node.tag in ("table", "dl", "ul", "ol") and node.path in self.watched_paths
            if is_listing and len(re.findall("[1-9]", node.text)) > 2:
                alike = (frame.view.by_path.get(node.path, ()) for frame in self.frames)
                if all(any(other.text == node.text for other in others) for others in alike):
                    found.setdefault(node.path, set()).add(node.text)
        return found

    def growing_lists(self, is_a_list: Callable[[list[int]], bool]) -> list[Landmark]:
        """Elements whose number of items, frame by frame, is like that of a log."""
        sizes: dict[Landmark, list[int]] = {}
        paths = sorted(p for p in self.watched_paths if not p.endswith(("/td", "/th", "/tr")))
        for number, frame in enumerate(self.frames):
            for path in paths:
                for mark, node in _landmarks(frame.view, path).items():
                    if size := _size(node):
                        sizes.setdefault(mark, [0] * len(self.frames))[number] = size
        return [mark for mark, counts in sizes.items() if is_a_list(counts)]

    def steps(self) -> Iterator[tuple[int, int]]:
        """The frames before and after each action."""
        pairs = itertools.pairwise(range(len(self.frames)))
        return ((earlier, later) for earlier, later in pairs if not self.frames[later].is_new)

    def is_from_play(self, node: Node, sentence: str) -> bool:
        """Whether there are more like it than at first. A worked example may have the same one."""
        now, first = (_sentences(view, node.path) for view in (node.view, self.start))
        return now[shape(sentence)] > first[shape(sentence)]

    def could_be_frozen(self, node: Node) -> bool:
        """Whether an unchanging element stands among live ones, and not in an example."""
        table = node.closest("table")
        return any(
            table.contains(other) if table else node.distance(other)[0] <= NEARBY_ELEMENTS
            for other in self._live_at_start
            # Each player's card may have a heading of its own.
            if heading(other) == heading(node) or other.path == node.path
        )

    @cached_property
    def _live_at_start(self) -> list[Node]:
        return [
            node
            for node in self.start.nodes
            if node.path in self.live_paths
            if any(
                (later := frame.view.by_key.get(node.key)) is None or later.line != node.line
                for frame in self.frames
            )
        ]


def find(view: View, mark: Landmark) -> Node | None:
    return _landmarks(view, mark[0]).get(mark)


def _landmarks(view: View, path: str) -> dict[Landmark, Node]:
    """Names for the elements at a path that hold when others come and go around them."""
    if path not in view.root.memo:
        seen: Counter[object] = Counter()
        marks = view.root.memo[path] = {}
        for node in view.by_path.get(path, ()):
            if node.children or "\n" in node.line or node.get("id") or not node.get("inline"):
                name = (path, node.tag, node.stem, re.sub(r"[\W\d]+|s\b", "", heading(node))[:12])
                marks[(*name, seen[name])] = node
                seen[name] += 1
    found: dict[Landmark, Node] = view.root.memo[path]
    return found


def _sentences(view: View, path: str) -> Counter[str]:
    if (path, "sentences") not in view.root.memo:
        said = (text for node in view.by_path.get(path, ()) for text in sentences(node.line))
        view.root.memo[path, "sentences"] = Counter(map(shape, said))
    found: Counter[str] = view.root.memo[path, "sentences"]
    return found


def _size(node: Node) -> int:
    if node.children:
        return sum(1 for child in node.children if child.tag != "br" and child.text)
    return node.line.count("\n") + 1 if node.line else 0
