"""Turns a view of a page into channels: each value and each mark that play could change.

A value has several channels, which find it again by its position, its clause, its words and its
player. A page that moves things about breaks one or another, and play shows which to trust.
"""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import takewhile
from typing import Any

from dicespec.drivers.page import captions
from dicespec.drivers.page.dom import Element, Node, View
from dicespec.drivers.page.phrases import FACES_IN_GLYPHS, Language, Phrase
from dicespec.learning.signs import PLAIN_WORDS, Channel, Kind, Look, Quantity, Sign
from dicespec.learning.tracks import Track
from dicespec.support.text import clip, counted

LARGEST_DIE = 60  # in elements
DRAWN, NO_WORDS = frozenset({"die"}), frozenset[str]()  # A drawn die needs no label.
_GLYPH = re.compile(f"[{FACES_IN_GLYPHS}]")
_IS_NO_MARK = re.compile(r"inline|mapped|options|chosen|value|bar|id|label")
_MAY_NAME_A_PICTURE = re.compile(r"id|class|src|href|alt|title|label|style|data-.*")


class Channels:
    def __init__(self, language: Language, full_bar: int) -> None:
        """`full_bar` is the score at which a bar that shows a percentage would be full."""
        self.language, self.full_bar = language, full_bar
        self.is_listed: Callable[[Node], bool] = lambda node: False  # it tells of earlier play
        self._scenery: set[tuple[str, int]] = set()
        self._wanted: set[Any] = set()  # paths, keys and marks; until they are known, all are

    def pass_over_scenery(self, views: Sequence[View], sought: Sequence[Quantity]) -> None:
        """That is whatever is the same in all these views, unless it is named for a quantity."""
        written = (s for s in self.figures(views[0]) if s.kind is not Kind.PICTURE)
        named = [s.source for s in written if s.mapped or any(q.is_named_by(s) for q in sought)]
        first = {_identity(node): node for node in views[0].nodes}

        def unchanged(node: Node) -> Iterable[int]:
            if was := first.get(_identity(node)):
                return range(was.index, was.end)
            return (index for child in node.children for index in unchanged(child))

        same = set.intersection(*({*unchanged(view.root)} for view in views))
        same -= {level.index for node in named for level in node.lineage()}
        self._scenery = {identity for identity, node in first.items() if node.index in same}

    def keep_to(self, tracks: Iterable[Track]) -> None:
        for track in tracks:
            self._wanted.update(sign.source.path for sign in track.signs.values())
            self._wanted.update(track.channel if isinstance(track.channel, tuple) else ())

    def look(self, view: View, *, is_fresh: bool = False) -> Look:
        nodes, wanted = self.live(view.root), self._wanted
        nodes = [node for node in nodes if not wanted or node.path in wanted or node.key in wanted]
        found = _Gathering(self, nodes, view)
        found.add_marks(nodes, wanted)
        return Look(found.signs, found.shapes, is_fresh)

    def figures(self, view: View) -> Iterable[Sign]:
        """Every value on show, and no mark."""
        return _Gathering(self, self.live(view.root), view).signs.values()

    def look_within(self, node: Node, line: int | None) -> Look:
        """At an item of a list, or at one line of it, as if there were nothing else."""
        found = _Gathering(self, node.subtree() if line is None else (), node)
        if line is not None:
            found.add_line(node, 0, self.lines_of(node)[line])
        return Look(found.signs, found.shapes, is_fresh=True)

    def lines_of(self, block: Node) -> list[Phrase]:
        return self.language.phrases(tuple(text for _, text in block.pieces))

    def live(self, node: Node) -> list[Node]:
        if (
            "offscreen" in node.attributes
            or self.is_listed(node)
            or _identity(node) in self._scenery
        ):
            return []
        return [node, *(each for child in node.children for each in self.live(child))]


def _identity(node: Node) -> tuple[str, int]:
    return node.key, node.element.signature


class _Gathering:
    """Of one look, at a whole view or within a node."""

    def __init__(self, channels: Channels, nodes: Iterable[Node], scope: View | Node) -> None:
        self.signs: dict[Channel, Sign] = {}
        self.shapes: dict[Hashable, str] = {}
        self._channels, self._language, self._scope = channels, channels.language, scope
        self._counts: dict[Hashable, int] = {}
        self._seats: dict[str, Hashable] = {}  # of the latest block on each path
        for node in nodes:
            if not node.is_in_line:
                self._seats[node.path] = self._seat(node)
                for row, phrase in enumerate(channels.lines_of(node)):
                    self.add_line(node, row, phrase)
            for within, sign in self._drawn(node, self._where(node)):
                self.shapes[sign.place] = "drawn"
                self._add(node, sign, (sign.place, within), within, (node.path, within))
        if isinstance(scope, View):
            for text in scope.said("alert", "confirm"):
                self._add_alert(self._language.phrase(text), scope.root)

    def add_line(self, block: Node, row: int, phrase: Phrase) -> None:
        place = (self._where(block), row)
        self.shapes[place] = phrase.shape
        for span, item in enumerate(phrase.items):
            holder = block.pieces[item.piece][0]
            caption = self._caption(holder, block, item.label)
            label = item.label | self._language.phrase(caption).words
            label |= DRAWN if item.kind is Kind.PICTURE and _GLYPH.search(holder.text) else NO_WORDS
            named = self._language.players_in(caption)
            owner = item.owner or (min(named) if len(named) == 1 else self._owner(holder))
            text = clip(f"{caption} {phrase.text}".strip(), 80)
            sign = Sign(
                *item[:2], place, text, label, owner, item.condition, item.company, span=span
            )
            position = (self._where(holder), row, item.context)
            words = (block.path, owner, label, item.lead)
            self._add(holder, sign, position, (row, item.owner, item.lead), words)
            if item.clause[0] and isinstance(self._scope, View):
                self.signs[*place, item.clause, item.kind] = self.signs[*position, item.kind]

    def add_marks(self, nodes: Iterable[Node], wanted: set[Any]) -> None:
        borne: dict[Channel, list[Sign]] = {}
        for node in nodes:
            for text, every in _marks(node.element, self._language):
                if tokens := [token for token in every if not wanted or token in wanted]:
                    mark = self._mark(node, text)
                    self.signs |= {(node.key, token): mark for token in tokens}
                    # Other sentences name players too, so such words count only in their own place.
                    if not self._language.players_in(text):
                        self.signs |= {(node.path, token): mark for token in tokens}
                    for token in tokens if self._is_on_a_card(node) else ():
                        borne.setdefault((token, node.path), []).append(mark)
        # A mark that stands on players' cards is also a way of naming those players.
        for channel, marks in borne.items():
            owners = tuple(sorted({str(mark.owner) for mark in marks}))
            text = f"{marks[0].text}, on {' and '.join(owners)}"
            # A word that sentences of different kinds share is not what either of them says.
            label = marks[0].label if len({mark.label for mark in marks}) == 1 else NO_WORDS
            sign = Sign(Kind.NAMES, owners, channel, text, label)
            self.signs[channel] = self._placed(sign, marks[0].source)

    def _add(
        self, node: Node, sign: Sign, position: Any, within: Hashable, words: Hashable
    ) -> None:
        sign, kind = self._placed(sign, node), sign.kind
        self.signs[*position, kind] = self.signs[self._numbered(words, kind)] = sign
        if seat := self._seats.get(node.path):
            self.signs[self._numbered(seat, within, kind)] = sign
        # A player's several cards may move about, and are told apart by their first numbers.
        if sign.owner and isinstance(self._scope, View):
            number = _number_on_card(node, self._language)
            part = kind is Kind.PICTURE and within
            self.signs[self._numbered(sign.owner, number, node.path, part, kind)] = sign

    def _add_alert(self, phrase: Phrase, root: Node) -> None:
        quoted = clip(phrase.text, 80)
        for item in phrase.items:
            sign = Sign(item.kind, item.value, "alert", quoted, item.label, item.owner, source=root)
            self.signs["alert", item.kind, item.context] = sign
        mark = Sign(Kind.MARK, True, "alert", quoted, phrase.words, source=root)
        self.signs |= {("alert", token): mark for token in phrase.marks}

    def _drawn(self, node: Node, where: Hashable) -> Iterator[tuple[Hashable, Sign]]:
        """Which element is the die, and which colour is a lit pip, only play can tell."""
        for name, context, face in _pictures(node.element, self._language):
            text, label = f"{name} {node.get(name)}", DRAWN if name == "src" else NO_WORDS
            yield (name, context), Sign(Kind.PICTURE, face, where, text, label, span=name)
        for colour, count in _pips(node.element).items():
            *_, drawing = takewhile(lambda level: _pips(level.element), node.lineage())
            company = tuple(n for part in drawing.element.flat for n in _pips(part).values())
            sign = Sign(Kind.PICTURE, count, where, f"a die with {counted(count, 'pip')}", DRAWN)
            yield colour, sign._replace(owner=self._owner(node), company=company, span=colour)
        length, most = node.get("bar") or (0, 0)
        # A full bar looks the same at the goal and past it.
        for scale in (most, self._channels.full_bar) if length < most else ():
            text = f"{node.get('label')} a bar at {length:g} of {most:g}".strip()
            about = where, text, self._language.phrase(node.get("label")).words, self._owner(node)
            yield scale, Sign(Kind.NUMBER, round(length * scale / most), *about)

    def _mark(self, node: Node, text: str) -> Sign:
        label = self._language.phrase(text.removeprefix("class ")).words
        line = self._language.phrase(node.line if text in node.line else "")
        if any(item.kind is Kind.NUMBER for item in line.items):
            label = NO_WORDS  # The words of `Current turn 9` are its number's.
        mark = self._placed(Sign(Kind.MARK, True, node.key, clip(text, 80), label), node)
        return mark._replace(owner=self._owner(node))

    def _is_on_a_card(self, node: Node) -> bool:
        """Whether it is a player's, and another player's card stands beside its own."""
        owner = self._owner(node)
        outer = owner and next((n for n in node.lineage() if self._owner(n) != owner), None)
        return bool(outer and {*map(self._owner, outer.children)} - {None, owner})

    def _placed(self, sign: Sign, node: Node) -> Sign:
        """A player's bare figure is whatever its heading says."""
        heading = self._language.phrase(captions.heading(node)).words
        label = heading if sign.owner and sign.label <= PLAIN_WORDS else sign.label
        heading |= sign.heading
        return sign._replace(label=label, heading=heading, mapped=node.mapped_as, source=node)

    def _caption(self, node: Node, block: Node, own: frozenset[str]) -> str:
        """Up to the first that says something, if its own words do not."""
        texts = [captions.stated_label(block)]
        for text in () if own - PLAIN_WORDS else captions.captions(node):
            texts.append(text)
            if self._language.phrase(text).words - PLAIN_WORDS:
                break
        return " ".join(dict.fromkeys(filter(None, texts)))

    def _owner(self, node: Node) -> str | None:
        return captions.owner_of(node, self._language)

    def _seat(self, block: Node) -> Hashable:
        """Its place on its player's card, wherever that card has moved to."""
        if not (isinstance(self._scope, View) and (owner := self._owner(block))):
            return None
        *inner, _ = takewhile(lambda level: self._owner(level) == owner, block.lineage())
        return self._numbered(block.path, owner, *(level.element.position for level in inner))

    def _where(self, node: Node) -> Hashable:
        if isinstance(self._scope, View):
            return node.key
        inner = (level for level in node.lineage() if level.index > self._scope.index)
        return tuple((level.tag, level.element.position) for level in inner)

    def _numbered(self, *key: Hashable) -> Hashable:
        self._counts[key] = count = self._counts.get(key, 0) + 1
        return key, count


@lru_cache(1024)
def _number_on_card(node: Node, language: Language) -> str | None:
    if node.parent and not language.players_in(node.text):
        return _number_on_card(node.parent, language)
    return (number := re.search(r"\d+", node.text)) and number[0]


@lru_cache(4096)
def _marks(element: Element, language: Language) -> list[tuple[str, Iterable[str]]]:
    """Its own words, each class, style and other attribute, and its being there; each quoted."""
    own = language.phrase(" ".join(item for item in element.content if isinstance(item, str)))
    attributes = [
        f"{name} {part}"
        for name, value in element.attributes.items()
        if not _IS_NO_MARK.fullmatch(name)
        for part in str(value).split({"style": ";", "class": " "}.get(name, "\0"))
    ]
    texts = () if "bar" in element.attributes else (*attributes, f"<{element.tag}>")
    return [(own.text, own.marks), *((text, [text]) for text in texts)]


@lru_cache(4096)
def _pictures(element: Element, language: Language) -> list[tuple[str, Hashable, int]]:
    """Each face that an attribute names."""
    return [
        (name, item.context, item.value)
        for name, value in element.attributes.items()
        if _MAY_NAME_A_PICTURE.fullmatch(name)
        for item in language.phrase(re.sub(r"[._]", " ", value)).items
        if item.value in range(1, 7)
    ]


@lru_cache(4096)
def _pips(element: Element) -> Counter[str]:
    """By colour, if it is a small drawing. In one with text, they must be its own children."""
    inside = element.flat[1:] if len(element.flat) <= LARGEST_DIE else []
    dots = [each for each in inside if "dot" in each.attributes]
    is_a_drawing = not element.text or any(dot in element.content for dot in dots)
    return Counter(dot.attributes["dot"] for dot in dots if is_a_drawing)
