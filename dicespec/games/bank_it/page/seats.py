"""What a page may call the two players."""

import re
from collections.abc import Sequence

from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.reading.owners import Cast, kind_of
from dicespec.games.bank_it.rules import OTHER

# "A" is also an article.
_NOT_AN_ARTICLE = (
    r"(?! (?:new|one|fresh|valid|face|die|queue|fixture|short|separate|provisional"
    r"|(?i:game|dice|simple)"
    r"|(?:roll|bust|hold|bank|subtotal|total|turn) of|(?:bust|hold)[.,!]|1 [a-z]))"
    r"(?!(?<=[eE] A) (?i:winner))"
)
_IN_IDENTIFIERS = {
    "A": re.compile(r"\ba\b|\b(player|p) (1|one)\b"),
    "B": re.compile(r"\bb\b|\b(player|p) (2|two)\b"),
}


class Seats(Cast):
    def __init__(self, names: Sequence[str] = ()) -> None:
        own = [f"{re.escape(name)}|" for name in names[:2]] if len(names) > 1 else ["", ""]
        first = rf"(?i:{own[0]}(?:player|seat)[ -]?(?:a|1|one)|p1)|A{_NOT_AN_ARTICLE}"
        second = rf"(?i:{own[1]}(?:player|seat)[ -]?(?:b|2|two)|p2)|B"
        super().__init__(
            {
                seat: rf"(?<![\w'’])(?:{alias})(?!\w)"
                for seat, alias in (("A", first), ("B", second))
            }
        )

    def unnamed(self, card: Node, twin: Node) -> str | None:
        """Many games write Winner where the name was."""
        seat = self.only(twin.wording)
        has_won = re.match(r"(?i)\W*winner\W+\d", card.wording) and not self.mentions(card.wording)
        return OTHER[seat] if seat and has_won else None

    def nameless_cards(self, parent: Node) -> dict[int, str]:
        """Two like cards are A's and B's in their order, in whatever language they say so."""
        pair = [card for card in parent.children if card.children and "player" in card.identifiers]
        if len(pair) != 2 or kind_of(pair[0]) != kind_of(pair[1]):
            return {}
        is_nameless = not any(self.mentions(card.wording) for card in pair)
        return {pair[0].index: "A", pair[1].index: "B"} if is_nameless else {}

    def identified(self, node: Node) -> str | None:
        for level in list(node.lineage())[:3]:
            # Some pages number their players from 0, so `player-1` alone settles nothing.
            siblings = level.parent.children if level.parent else []
            if any(re.search(r"\bplayer 0\b", sibling.identifiers) for sibling in siblings):
                return None
            seats = [seat for seat, cue in _IN_IDENTIFIERS.items() if cue.search(level.identifiers)]
            if len(seats) == 1:
                return seats[0]
        return None
