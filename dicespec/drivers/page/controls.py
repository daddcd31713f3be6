"""Finds controls by role and name, as a person would."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from dicespec.drivers.page.captions import captions
from dicespec.drivers.page.dom import Element, Node, View
from dicespec.learning.reader import not_found
from dicespec.support.text import clip
from dicespec.verdicts import NotObserved, Unseen

TYPED_KINDS = ("", "text", "number", "tel", "search", "textbox")
LONGEST_NAME = 60


def names(control: Node) -> tuple[str, ...]:
    """What it is called on the screen and to assistive technology, as lower-case words."""
    return _names(control.element)


@lru_cache(4096)
def _names(control: Element) -> tuple[str, ...]:
    shown = control.attributes.get("value", "") if control.tag == "input" else control.text
    written = (_plain(shown), _plain(control.attributes.get("label", "")))
    return tuple(dict.fromkeys(filter(None, written)))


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
    return " ".join([*parts, field.get("id")])


def typed_fields(view: View) -> list[Node]:
    return [
        node
        for node in view.controls
        if node.tag == "textarea" or (node.tag == "input" and node.get("type") in TYPED_KINDS)
        if not (node.get("readonly") or node.get("disabled"))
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

    @classmethod
    def named(cls, key: str, label: str, others: str = r"(?!)", never: str = r"(?!)") -> "Button":
        """By the brief's label: alone, with additions, or among other words."""
        name = _plain(label)
        loose = (rf"{name}( \w+){{1,2}}", rf"{name}\b.*", rf".*\b({name}|{others})\b.*")
        return cls(key, label, (name, *loose), never)

    def all_in(self, view: View) -> list[Node]:
        if self not in view.memo:
            view.memo[self] = self.among(view, view.controls)
        return list(view.memo[self])

    def among(self, view: View, nodes: Iterable[Node]) -> list[Node]:
        if self.key in view.map_keys:
            return view.mapped(self.key) or labelled(view, view.map_keys[self.key])
        pressed = (n for n in nodes if n.get("control") != "field" and not leaves_the_page(n))
        fits = {node: _fit(self, _names(node.element)) for node in pressed}
        best = max(fits.values(), default=0)
        found = [node for node, fit in fits.items() if fit == best > 0]
        return _innermost([node for node in found if is_native(node)] or found)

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


@lru_cache(4096)
def _fit(button: Button, known_as: tuple[str, ...]) -> int:
    """Higher for a stricter pattern, and 0 for none."""
    usable = [n for n in known_as if len(n) <= LONGEST_NAME and not re.search(button.never, n)]
    ranked = enumerate(reversed(button.patterns), 1)
    return max((fit for fit, p in ranked for name in usable if re.fullmatch(p, name)), default=0)


def labelled(view: View, label: str) -> list[Node]:
    """Controls with this name, for a map or a set-up step that gives a label and not CSS."""
    named = ((node, [*names(node), _plain(node.get("placeholder"))]) for node in view.controls)
    return _innermost([node for node, known in named if _plain(label) in filter(None, known)])


@dataclass(frozen=True)
class Handle:
    """Finds a control again on another load, by its place or else by its name."""

    key: str
    path: str
    names: tuple[str, ...]

    @classmethod
    def of(cls, control: Node) -> "Handle":
        return cls(control.key, control.path, names(control))

    def find(self, view: View, others: Iterable["Handle"] = ()) -> Node | None:
        """It may have a name of the moment, such as Rolling, but not one of the `others`."""
        here = view.control(self.key)
        if here and Handle.of(here).names == self.names:
            return here
        taken = {other.names for other in others} - {self.names}
        alike = [n for n in view.controls if (n.path, names(n)) == (self.path, self.names)]
        if len(alike) == 1 and not any(other.key == alike[0].key for other in others):
            return alike[0]
        return here if here and Handle.of(here).names not in taken else None


def buttons(view: View) -> list[Node]:
    """All that can be pressed, the real buttons first."""
    found = [
        node
        for node in view.controls
        if node.get("control") != "field" and not (is_disabled(node) or leaves_the_page(node))
        if len(node.text) <= LONGEST_NAME
    ]
    return sorted(_innermost(found), key=lambda node: not is_native(node))


def _innermost(found: list[Node]) -> list[Node]:
    return [node for node in found if not any(o is not node and node.contains(o) for o in found)]
