"""Turns a view of a page into channels: each value and each mark that play could change.

A value has up to three channels, which find it again by its position, by its words and by its
player. A page that moves things about breaks one or another, and play shows which can be trusted.
"""

import re
from collections import Counter
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from functools import lru_cache

from dicespec.drivers.page import captions
from dicespec.drivers.page.dom import Element, Node, View
from dicespec.drivers.page.phrases import Language, Phrase
from dicespec.learning.signs import PLAIN_WORDS, Channel, Kind, Look, Quantity, Sign
from dicespec.support.text import clip, counted

OWNER_LEVELS = 5
LARGEST_DIE = 60  # in elements
DRAWN = frozenset({"die"})  # A drawn die needs no label.
_IS_NO_MARK = re.compile(r"inline|mapped|options|chosen|value|bar|id|label")
_MAY_NAME_A_PICTURE = re.compile(r"id|class|src|href|alt|title|label|style|data-.*")


class Channels:
    def __init__(self, language: Language, full_bar: int) -> None:
        """`full_bar` is the score at which a bar that shows a percentage would be full."""
        self.language, self.full_bar = language, full_bar
        self.wanted: Collection[Channel] | None = None  # once it is known which are of use
        self.is_listed: Callable[[Node], bool] = lambda node: False  # it tells of earlier play
        self.has_numbered_cards = False  # a player has several, such as one for each round
        self._scenery: set[tuple[str, int]] = set()

    def pass_over_scenery(self, views: Sequence[View], sought: Iterable[Quantity]) -> None:
        """That is whatever is the same in all these views, unless it is named for a quantity."""
        signs, sought = self.look(views[0], with_marks=False).signs.values(), list(sought)
        written = (sign for sign in signs if sign.kind is not Kind.PICTURE)
        named = [s.source for s in written if s.mapped or any(q.is_named_by(s) for q in sought)]
        same = set.intersection(*({_identity(node) for node in view.nodes} for view in views))
        self._scenery = same - {_identity(level) for node in named for level in node.lineage()}

    def look(self, view: View, *, is_fresh: bool = False, with_marks: bool = True) -> Look:
        found = _Gathering(self, self.wanted if with_marks else (), origin=None)
        found.add_all(self.live(view.root))
        for text in view.said("alert", "confirm"):
            found.add_alert(view.root, text)
        return Look(found.with_owners(), found.shapes, is_fresh)

    def look_within(self, node: Node, line: int | None) -> Look:
        """At an item of a list, or at one line of it, as if there were nothing else."""
        found = _Gathering(self, None, origin=node)
        if line is None:
            found.add_all(node.subtree())
        else:
            found.add_line(node, 0, found.phrases_of(node)[line])
        return Look(found.signs, found.shapes, is_fresh=True)

    def live(self, node: Node) -> Iterator[Node]:
        is_passed_over = self.is_listed(node) or _identity(node) in self._scenery
        if not (is_passed_over or "offscreen" in node.attributes):
            yield node
            for child in node.children:
                yield from self.live(child)


def _identity(node: Node) -> tuple[str, int]:
    return node.key, node.element.signature


class _Gathering:
    """Of one look."""

    def __init__(
        self, channels: Channels, wanted: Collection[Channel] | None, origin: Node | None
    ) -> None:
        self.signs: dict[Channel, Sign] = {}
        self.shapes: dict[Hashable, str] = {}
        self._language, self._full_bar = channels.language, channels.full_bar
        self._wanted, self._origin = wanted, origin
        self._has_numbered_cards = channels.has_numbered_cards
        self._counts: Counter[Hashable] = Counter()
        self._seats: dict[str, Hashable] = {}  # of the latest block on each path
        self._headings: dict[Node, frozenset[str]] = {}
        self._borne: dict[Channel, list[Sign]] = {}  # marks on the players' cards

    def add_all(self, nodes: Iterable[Node]) -> None:
        drawing = None
        for node in nodes:
            owner = self._owner(node)
            if not node.is_in_line:
                self._seats[node.path] = owner and self._numbered((node.path, owner))
                for row, phrase in enumerate(self.phrases_of(node)):
                    self.add_line(node, row, phrase)
            self._add_pictures(node)
            if "bar" in node.attributes:
                self._add_bar(node, owner)
            elif self._origin is None and self._wanted != ():
                self._add_marks(node, owner)
            if not (drawing and drawing.contains(node)) and _is_a_drawing(node):
                self._add_pips(drawing := node)

    def phrases_of(self, block: Node) -> list[Phrase]:
        return self._language.phrases(tuple(text for _, text in block.pieces))

    def add_line(self, block: Node, row: int, phrase: Phrase) -> None:
        place = (self._where(block), row)
        self.shapes[place] = phrase.shape
        for span, item in enumerate(phrase.items):
            holder = block.pieces[item.piece][0]
            label, owner, caption = self._label(holder, item.label)
            text = clip(f"{caption} {phrase.text}".strip(), 80)
            sign = Sign(item.kind, item.value, place, text, label, item.owner or owner)
            sign = self._placed(sign._replace(company=item.company, span=span), holder)
            self._add((self._where(holder), row, item.context), sign, (row, item.owner, item.lead))
            by_words = (block.path, sign.owner, label, item.lead)
            self.signs[self._numbered((by_words, item.kind))] = sign

    def add_alert(self, root: Node, text: str) -> None:
        phrase, quoted = self._language.phrase(text), clip(text, 80)
        for item in phrase.items:
            sign = Sign(item.kind, item.value, "alert", quoted, item.label, item.owner, source=root)
            self.signs["alert", item.kind, item.context] = sign
        mark = Sign(Kind.MARK, True, "alert", quoted, phrase.words, source=root)
        self.signs |= {("alert", token): mark for token in phrase.marks}

    def with_owners(self) -> dict[Channel, Sign]:
        """A mark that stands on players' cards is also a way of naming those players."""
        for channel, marks in self._borne.items():
            owners = tuple(sorted({str(mark.owner) for mark in marks}))
            text = f"{marks[0].text}, on {' and '.join(owners)}"
            # A word that sentences of different kinds share is not what either of them says.
            label = marks[0].label if len({mark.label for mark in marks}) == 1 else frozenset()
            names = Sign(Kind.NAMES, owners, channel, text, label)
            self.signs[channel] = self._placed(names, marks[0].source)
        return self.signs

    def _add(self, by_position: Channel, sign: Sign, within_the_block: Hashable) -> None:
        self.signs[by_position, sign.kind] = sign
        if seat := self._seats.get(sign.source.path):
            self.signs[self._numbered((seat, within_the_block, sign.kind))] = sign
        self._add_by_card(sign, (sign.source.path, sign.kind is Kind.PICTURE and within_the_block))

    def _add_by_card(self, sign: Sign, within: Hashable) -> None:
        """Cards that move about are told apart by the first number on each."""
        if self._has_numbered_cards and sign.owner:
            cards = (n for n in sign.source.lineage() if self._language.players_in(n.text))
            if number := re.search(r"\d+", next(cards, sign.source).text):
                self.signs[self._numbered((sign.owner, number[0], within, sign.kind))] = sign

    def _add_marks(self, node: Node, owner: str | None) -> None:
        is_on_a_card = bool(owner and self._has_a_peer(node, owner))
        for text, tokens in _marks(node.element, self._language):
            # Other sentences name players too, so such words count only in their own place.
            sign, is_loose = None, not self._language.players_in(text)
            for token in tokens:
                here, anywhere, borne = (node.key, token), (node.path, token), (token, node.path)
                for channel in (here, *[anywhere] * is_loose, *[borne] * is_on_a_card):
                    if self._wanted is None or channel in self._wanted:
                        sign = sign or self._mark(node, text, owner)
                        if channel is borne:
                            self._borne.setdefault(channel, []).append(sign)
                        else:
                            self.signs[channel] = sign

    def _has_a_peer(self, node: Node, owner: str) -> bool:
        """Whether another player's card stands beside its own."""
        outer = next((n for n in node.ancestors() if self._owner(n) != owner), None)
        return bool(outer and {*map(self._owner, outer.children)} - {None, owner})

    def _mark(self, node: Node, text: str, owner: str | None) -> Sign:
        label = self._language.phrase(text.removeprefix("class ")).words
        line = self._language.phrase(node.line if text in node.line else "")
        if any(item.kind is Kind.NUMBER for item in line.items):
            label = frozenset()  # The words of `Current turn 9` are its number's.
        sign = Sign(Kind.MARK, True, node.key, clip(text, 80), owner=owner)
        return self._placed(sign, node)._replace(label=label)

    def _add_pictures(self, node: Node) -> None:
        for name, value in node.attributes.items():
            if _MAY_NAME_A_PICTURE.fullmatch(name):
                for item in self._language.phrase(re.sub(r"[._]", " ", value)).items:
                    if item.value in range(1, 7):
                        label, where = DRAWN if name == "src" else frozenset(), self._where(node)
                        sign = Sign(
                            Kind.PICTURE, item.value, where, f"{name} {value}", label, span=name
                        )
                        sign = self._placed(sign, node)
                        self._add((where, name, item.context), sign, (name, item.context))
                        self.signs[self._numbered((node.path, name, item.context))] = sign
                        self.shapes[where] = "drawn"

    def _add_pips(self, drawing: Node) -> None:
        """Which element is the die, and which colour is a lit pip, only play can tell."""
        counts = {
            node: Counter(
                e.attributes["dot"] for e in node.element.flat[1:] if "dot" in e.attributes
            )
            for node in drawing.subtree()
        }
        company = tuple(count for colours in counts.values() for count in colours.values())
        for node, colours in counts.items():
            for colour, count in colours.items():
                where, text = self._where(node), f"a die with {counted(count, 'pip')}"
                sign = Sign(Kind.PICTURE, count, where, text, DRAWN, self._owner(node))
                self._add(
                    (where, colour),
                    self._placed(sign._replace(company=company, span=colour), node),
                    colour,
                )
                self.shapes[where] = "drawn"

    def _add_bar(self, node: Node, owner: str | None) -> None:
        (length, most), where = node.get("bar"), self._where(node)
        self.shapes[where] = "bar"
        # A full bar looks the same at the goal and past it.
        for scale in (most, self._full_bar) if length < most else ():
            label = self._language.phrase(node.get("label")).words
            text = f"{node.get('label')} a bar at {length:g} of {most:g}".strip()
            sign = Sign(Kind.NUMBER, round(length * scale / most), where, text, label, owner)
            self._add((where, scale), self._placed(sign, node), scale)

    def _placed(self, sign: Sign, node: Node) -> Sign:
        if (heading := self._headings.get(node)) is None:
            above = captions.heading(node)
            heading = self._headings[node] = self._language.phrase(
                above.wording if above else ""
            ).words
        # A bare figure is whatever its heading says.
        label = sign.label if sign.label - PLAIN_WORDS or not sign.owner else heading
        return sign._replace(label=label, heading=heading, mapped=node.mapped_as, source=node)

    def _label(self, node: Node, own: frozenset[str]) -> tuple[frozenset[str], str | None, str]:
        """Its words with those of its caption; its player; and that caption."""
        block = next(level for level in node.lineage() if not level.is_in_line)
        texts = [captions.stated_label(block)]
        for text in () if own - PLAIN_WORDS else captions.captions(node):
            texts.append(text)
            if self._language.phrase(text).words - PLAIN_WORDS:
                break
        caption = " ".join(dict.fromkeys(filter(None, texts)))
        named = self._language.players_in(caption)
        owner = next(iter(named)) if len(named) == 1 else self._owner(node)
        return own | self._language.phrase(caption).words, owner, caption

    def _owner(self, node: Node) -> str | None:
        return owner_of(node, self._language)

    def _where(self, node: Node) -> Hashable:
        if self._origin is None:
            return node.key
        inner = (level for level in node.lineage() if level.index > self._origin.index)
        return tuple((level.tag, level.element.position) for level in inner)

    def _numbered(self, key: Hashable) -> Hashable:
        self._counts[key] += 1
        return key, self._counts[key]


def owner_of(node: Node, language: Language, levels: int = OWNER_LEVELS) -> str | None:
    """The one player that its card, its row or its column names."""
    if (node, "owner") not in node.view.memo:
        named = language.players_in(f"{node.text} {captions.stated_label(node)}")
        above = not named and captions.heading(node, levels=1)
        named = language.players_in(above.text) if above else named
        outer = not named and levels and node.parent and owner_of(node.parent, language, levels - 1)
        node.view.memo[node, "owner"] = next(iter(named)) if len(named) == 1 else outer or None
    owner: str | None = node.view.memo[node, "owner"]
    return owner


@lru_cache(maxsize=4096)
def _marks(element: Element, language: Language) -> list[tuple[str, Iterable[str]]]:
    """Its own words, each class, style and other attribute, and its being there; each quoted."""
    own = language.phrase(" ".join(item for item in element.content if isinstance(item, str)))
    attributes = [
        f"{name} {part}"
        for name, value in element.attributes.items()
        if not _IS_NO_MARK.fullmatch(name)
        for part in str(value).split({"style": ";", "class": " "}.get(name, "\0"))
    ]
    return [(own.text, own.marks), *((text, [text]) for text in (*attributes, f"<{element.tag}>"))]


def _is_a_drawing(node: Node) -> bool:
    inside = node.element.flat[1:]
    holders = node.element.content if node.text else inside
    return len(inside) < LARGEST_DIE and any(
        not isinstance(each, str) and "dot" in each.attributes for each in holders
    )
