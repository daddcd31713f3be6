"""Finds controls by role and name, as a person would."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.labels import captions, words
from dicespec.support.text import clip
from dicespec.verdicts import NotObserved, Unseen

TYPED_KINDS = ("", "text", "number", "tel", "search", "textbox")
LONGEST_NAME = 60


def not_found(what: str, key: str) -> Unseen:
    return Unseen(f"{what} was not found; name it with `{key}` under `map` in a target file")


def names(control: Node) -> list[str]:
    """What it is called on the screen and to assistive technology, as lower-case words."""
    shown = control.get("value") if control.tag == "input" else control.text
    written = [name for name in (shown, control.get("label")) if re.search(r"\w", name)]
    return list(dict.fromkeys(_plain(name) for name in written or [control.get("title")] if name))


def lasting_names(control: Node) -> list[str]:
    return [re.sub(r" \d+$", "", name) for name in names(control)]


@lru_cache(maxsize=4096)
def _plain(name: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", name.lower()))


def called(control: Node) -> str:
    """Its name as the page writes it."""
    return clip(control.get("label") or control.text or control.get("value") or control.key, 60)


def leaves_the_page(control: Node) -> bool:
    return control.tag == "a" and not re.match(r"#|javascript:|$", control.get("href"))


def is_native(control: Node) -> bool:
    return control.get("control") in ("button", "field")


def is_disabled(control: Node) -> bool:
    return bool(control.get("disabled")) or control.get("aria-disabled") == "true"


def is_labelled(field: Node) -> bool:
    """A placeholder counts only where it has words, and is not just a sample value."""
    name = field.get("label")
    if name != field.get("placeholder"):
        return bool(name)
    return bool(re.search(r"[^\W\d]{3}", re.sub(r"(?i)\b(for )?example\b", "", name)))


def describe_field(field: Node) -> str:
    nearby = next(captions(field), "")
    parts = (field.get("label") or nearby, field.get("placeholder"), field.get("name"))
    return " ".join([*parts, field.identifiers])


def typed_fields(view: View) -> list[Node]:
    return [
        node
        for node in view.controls
        if node.tag == "textarea" or (node.tag == "input" and node.get("type") in TYPED_KINDS)
        if not node.is_readout
    ]


def nearest(candidates: Iterable[Node], anchor: Node) -> list[Node]:
    return sorted(candidates, key=anchor.distance)


@dataclass(frozen=True)
class Button:
    """A button that a brief names. `patterns` are tried in turn, the strictest first."""

    key: str  # in the page map
    label: str
    patterns: Sequence[str]
    never: str = r"(?!)"  # words that make it some other button
    in_markup: str = r"(?!)"  # words that name it in an id or a class

    def is_in_markup_of(self, node: Node) -> bool:
        return bool(words(self.in_markup).search(node.identifiers))

    def all_in(self, view: View, among: Iterable[Node] | None = None) -> list[Node]:
        if among is not None:
            return self._search(view, among)
        known: dict[Button, list[Node]] = view.root.memo.setdefault("buttons", {})
        if self not in known:
            known[self] = self._search(view, view.controls)
        return known[self]

    def _search(self, view: View, among: Iterable[Node]) -> list[Node]:
        if self.key in view.map_keys:
            return view.mapped(self.key) or labelled(view, view.map_keys[self.key])
        named = [
            (node, name)
            for node in among
            if node.get("control") != "field"
            for name in _names(node)
            if len(name) <= LONGEST_NAME and not re.search(self.never, name)
        ]
        for pattern in self.patterns:
            found = list(dict.fromkeys(node for node, name in named if re.fullmatch(pattern, name)))
            if found:
                twins = [node for node, _ in named if node in found or _is_a_twin(node, found[0])]
                found = list(dict.fromkeys(twins))
                return _innermost([node for node in found if is_native(node)] or found)
        return []

    def find(self, view: View) -> Node | None:
        """The first that is enabled, since each player may have one."""
        return min(self.all_in(view), key=is_disabled, default=None)

    def require(self, view: View) -> Node:
        if found := self.find(view):
            return found
        raise NotObserved(self.missing.reason)

    @property
    def missing(self) -> Unseen:
        return not_found(f'the "{self.label}" control', self.key)


def labelled(view: View, label: str) -> list[Node]:
    """Controls with this name, for a map or a set-up step that gives a label and not CSS."""
    wanted = _plain(label)
    return _innermost(
        [
            node
            for node in view.controls
            if wanted in (*_names(node), node.get("placeholder").lower()) and wanted
        ]
    )


def _names(control: Node) -> list[str]:
    if "names" not in control.memo:
        control.memo["names"] = [] if leaves_the_page(control) else names(control)
    found: list[str] = control.memo["names"]
    return found


def _is_a_twin(control: Node, other: Node) -> bool:
    """Each player's own button may show that player's die or points."""
    is_alike = control.path == other.path and control.parent is not other.parent
    return is_alike and lasting_names(control) == lasting_names(other)


def _innermost(found: list[Node]) -> list[Node]:
    return [node for node in found if not any(o is not node and node.contains(o) for o in found)]
