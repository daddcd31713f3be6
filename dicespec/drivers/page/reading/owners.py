"""Which player a part of a page is about."""

import re
from collections.abc import Iterable, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from dicespec.drivers.page.dom import Node, is_prose, shape
from dicespec.drivers.page.labels import NUMBER, stated_labels

NAME_TAG_LENGTH = 45
CARD_LENGTH = 400


class Mention(NamedTuple):
    name: str
    start: int
    end: int


class Cast:
    """The names that tell a game's players, or its rounds, apart."""

    def __init__(self, aliases: Mapping[str, str]) -> None:
        self.names = tuple(aliases)
        groups = (f"(?P<n{place}>{alias})" for place, alias in enumerate(aliases.values()))
        self._pattern = re.compile("|".join(groups))
        self.mentions = lru_cache(maxsize=16384)(self._mentions)

    def _mentions(self, text: str) -> tuple[Mention, ...]:
        return tuple(
            Mention(self.names[int(str(match.lastgroup)[1:])], *match.span())
            for match in self._pattern.finditer(text)
        )

    def mentioned(self, text: str) -> list[str]:
        return [mention.name for mention in self.mentions(text)]

    def only(self, text: str) -> str | None:
        names = set(self.mentioned(text))
        return names.pop() if len(names) == 1 else None

    def plain(self, text: str) -> str:
        """The text with each of them called by their own name."""
        return self._pattern.sub(lambda match: self.names[int(str(match.lastgroup)[1:])], text)

    def masked(self, text: str) -> str:
        """As long as the text, with an @ for each name."""
        for _, start, end in self.mentions(text):
            text = text[:start] + "@".ljust(end - start) + text[end:]
        return text

    def unnamed(self, card: Node, twin: Node) -> str | None:
        """Whose a card is that bears no name, beside one that does."""
        return None

    def nameless_cards(self, parent: Node) -> dict[int, str]:
        """Children that are the players' cards, though none bears a name that is known."""
        return {}

    def identified(self, node: Node) -> str | None:
        """Whom its id or classes name."""
        return None

    def owner(self, node: Node) -> str | None:
        """The player whose card, row or column holds the element."""
        if self not in node.memo:
            node.memo[self] = self._owner(node) or self.card_owner(node) or self.identified(node)
        owner: str | None = node.memo[self]
        return owner

    def card_owner(self, node: Node) -> str | None:
        """The same, but only where another player has a card or a column like it."""
        for level in node.lineage():
            if level.cell is level and (owner := self._of_cell(level)):
                return owner
            if level.parent and (owner := self._cards(level.parent).get(level.index)):
                return owner
        return None

    def is_a_card_apart(self, node: Node) -> bool:
        """With something between it and the next card, such as the die, that labels neither."""
        cards = self._cards(node.parent) if node.parent else {}
        between = range(min(cards), max(cards)) if node.index in cards else ()
        peers = node.parent.children if node.parent and between else ()
        return any(peer.index in between and peer.index not in cards for peer in peers)

    def _of_cell(self, cell: Node) -> str | None:
        texts = (cell.wording if cell.tag == "th" else "", *stated_labels(cell))
        return next((self.only(text) for text in texts if self.mentions(text)), None)

    def _cards(self, parent: Node) -> dict[int, str]:
        """The children that are alike and each bear another name, by index."""
        if (self, "cards") not in parent.memo:
            alike: dict[tuple[str, str], list[tuple[Node, str]]] = {}
            for child in parent.children if len(parent.children) > 1 else ():
                if len(child.wording) <= CARD_LENGTH and (named := self.mentions(child.wording)):
                    tag = next((n for n in child.subtree() if self.mentions(n.line)), None)
                    if tag and self.only(tag.line) and not is_prose(tag.line):
                        alike.setdefault((child.tag, tag.path), []).append((child, named[0].name))
            found = {
                card.index: name
                for cards in alike.values()
                if 1 < len(cards) == len({name for _, name in cards})
                for card, name in cards
            }
            found = found or self._unlabelled_cards(parent, alike.values())
            parent.memo[self, "cards"] = found or self.nameless_cards(parent)
        cards: dict[int, str] = parent.memo[self, "cards"]
        return cards

    def _unlabelled_cards(
        self, parent: Node, named: Iterable[list[tuple[Node, str]]]
    ) -> dict[int, str]:
        for twin, name in (cards[0] for cards in named):
            for card in parent.children:
                is_alike = card is not twin and kind_of(card) == kind_of(twin)
                if is_alike and twin.children and (other := self.unnamed(card, twin)):
                    return {twin.index: name, card.index: other}
        return {}

    def _owner(self, node: Node) -> str | None:
        for level in node.lineage():
            for text in (level.wording if level.tag == "th" else "", *stated_labels(level)):
                if self.mentions(text):
                    return self.only(text)
            if level.parent is None:
                break
            items = list(self._naming(level))
            if not any(item is not level for item, _ in items):
                continue
            twins = [i for i, _ in items if isinstance(i, Node) and _shows_the_like(i, node)]
            tags = [(i, text) for i, text in items if i is level or self._is_name_tag(text)]
            if len(tags) > 1:
                return self._beside(level, tags, node)
            if twins := [twin for twin in twins if twin is not level]:
                return self.unnamed(level, twins[0])
            whole = level.parent.wording
            return self.only(whole) if len(whole) <= CARD_LENGTH else None
        return None

    def _naming(self, branch: Node) -> Iterator[tuple[Node | str, str]]:
        """The branch, and those of its siblings that name someone."""
        for item in branch.parent.content if branch.parent else ():
            text = item if isinstance(item, str) else item.wording
            is_another_row = isinstance(item, Node) and item.tag == "tr" and item.children[1:]
            if item is branch or (self.mentions(text) and not is_another_row):
                yield item, text

    def _is_name_tag(self, text: str) -> bool:
        bare = re.sub(r"^\W*\d[.)]? ", "", self.masked(text))  # It may have a rank before it.
        return len(text) <= NAME_TAG_LENGTH and bool(self.only(text)) and not NUMBER.search(bare)

    def _beside(self, branch: Node, tags: list[tuple[Node | str, str]], node: Node) -> str | None:
        """In a flat run of names and values, the name on the side that the run starts with."""
        place = next(index for index, (item, _) in enumerate(tags) if item is branch)
        before, after = tags[:place], tags[place + 1 :]
        content = branch.parent.content if branch.parent else []
        first_name = next(item for item, _ in tags if item is not branch)
        leading = content[: next(i for i, item in enumerate(content) if item is first_name)]
        values_lead = any(isinstance(i, Node) and _shows_the_like(i, node) for i in leading)
        ends_with_name = content[-1] is tags[-1][0]
        nearest = after[0] if after and (not before or (values_lead and ends_with_name)) else None
        return self.only((nearest or before[-1])[1])


def kind_of(card: Node) -> tuple[str, list[str]]:
    return card.tag, shape(card.get("class")).split()[:1]


def _shows_the_like(branch: Node, node: Node) -> bool:
    """Whether the branch holds a value in the place where the node holds one."""
    return any(
        other.path == node.path and (other.get("bar") or NUMBER.search(other.line))
        for other in branch.subtree()
    )
