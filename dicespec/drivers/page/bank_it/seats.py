"""Which player a piece of text, or a part of the page, is about."""

import re
from collections.abc import Sequence

from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.labels import captions, words

# "A" is also an article.
_SEAT = re.compile(
    r"(?<![\w'’])(A(?! (?:new|one|fresh|valid|face|die|queue|fixture|short|separate|provisional"
    r"|(?:roll|bust|hold|bank|subtotal|total|turn) of|(?:bust|hold)[.,!]|1 [a-z]))|B)(?!\w)"
)
_IN_IDENTIFIERS = {
    "A": re.compile(r"\ba\b|\b(player|p) (1|one)\b"),
    "B": re.compile(r"\bb\b|\b(player|p) (2|two)\b"),
}


class Seats:
    def __init__(self, names: Sequence[str] = ()) -> None:
        own = [f"{re.escape(name)}|" for name in names[:2]] if len(names) > 1 else ["", ""]
        self._aliases = {
            "A": words(rf"{own[0]}(?:player|seat) ?(?:a|1|one)|p1"),
            "B": words(rf"{own[1]}(?:player|seat) ?(?:b|2|two)|p2"),
        }

    def plain(self, text: str) -> str:
        """The text with each player called just A or B."""
        for seat, alias in self._aliases.items():
            text = alias.sub(seat, text)
        return text

    def mentioned(self, text: str) -> list[str]:
        return _SEAT.findall(self.plain(text))

    def only(self, text: str) -> str | None:
        seats = set(self.mentioned(text))
        return seats.pop() if len(seats) == 1 else None

    def owner(self, node: Node) -> str | None:
        """The player whose card, row or column holds the element."""
        if node.closest("td", "dd"):
            for caption in captions(node):
                if self.mentioned(caption):
                    return self.only(caption)
        for level in node.lineage():
            text = f"{level.get('label')} {level.wording}"
            if self.mentioned(text):
                return self.only(text) or _identified(node, level)
        return _identified(node, None)


def _identified(node: Node, limit: Node | None) -> str | None:
    for level in node.lineage():
        if level is limit:
            break
        # Some pages number their players from 0, so `player-1` alone settles nothing.
        siblings = level.parent.children if level.parent else []
        if any(re.search(r"\bplayer 0\b", sibling.identifiers) for sibling in siblings):
            return None
        seats = [seat for seat, cue in _IN_IDENTIFIERS.items() if cue.search(level.identifiers)]
        if len(seats) == 1:
            return seats[0]
    return None
