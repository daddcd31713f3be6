"""Which player and which round a part of the page is about."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeVar

from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.labels import headers, words
from dicespec.drivers.page.reading.owners import Cast
from dicespec.games.pebble_pair.driver import PLAYERS, SLOTS, Slot

NAME = words("|".join(PLAYERS))
ROUND = re.compile(
    r"(?i)\b(?:round|rnd|rd|r|turn)\W{0,2}([0-9]|one|two|three)\b(?! ?(?:of 9|/ ?9))"
    r"|\b([0-9](?=st|nd|rd|th)|first|second|third)(?:st|nd|rd|th)? (?:round|turn)\b"
)
_SPELT = {"one": 1, "first": 1, "two": 2, "second": 2, "three": 3, "third": 3}
PLAYER_NAMES = Cast({player: rf"(?i:\b{player}\b)" for player in PLAYERS})
ROUND_NAMES = Cast(
    {
        str(number): rf"(?i:\b(?:round|rnd|rd|r)\.? ?(?:{number}|{word})\b|\b{ordinal} round\b)"
        for number, word, ordinal in (
            (1, "one", "(?:1st|first)"),
            (2, "two", "(?:2nd|second)"),
            (3, "three", "(?:3rd|third)"),
        )
    }
)
Found = TypeVar("Found")


@lru_cache(maxsize=4096)
def players_in(text: str) -> list[str]:
    return list(dict.fromkeys(name.title() for name in NAME.findall(text)))


@lru_cache(maxsize=4096)
def rounds_in(text: str) -> list[int]:
    written = [(first or second).lower() for first, second in ROUND.findall(text)]
    return list(dict.fromkeys(_SPELT.get(word) or int(word) for word in written))


def slot_of(node: Node) -> Slot | None:
    """From the element's own name, its table's headers, or the card that holds it."""
    player, round_ = _nearest(node, players_in), _nearest(node, rounds_in) or _bare_round(node)
    return Slot(player, round_) if player and round_ else None


def _contexts(node: Node) -> Iterator[str]:
    for level in node.lineage():
        rows = sum(part.tag == "tr" for part in level.subtree())
        if max(rows, sum(map(level.contains, node.view.controls))) >= len(SLOTS):
            return  # The whole sheet, or the page around it, is about no one slot.
        yield f"{level.get('label')} {level.text}"
        if level.cell is level:
            yield from (header.wording for header in headers(level))
        siblings = level.parent.children if level.parent else []
        headings = [node for node in siblings if node.index < level.index and _is_heading(node)]
        yield from (heading.wording for heading in headings[-1:])


def _is_heading(node: Node) -> bool:
    return node.tag in ("h2", "h3", "h4", "h5") or (node.tag == "tr" and len(node.children) == 1)


def _nearest(node: Node, find: Callable[[str], list[Found]]) -> Found | None:
    found = next(filter(None, map(find, _contexts(node))), [])
    return found[0] if len(found) == 1 else None


def _bare_round(node: Node) -> int | None:
    """A 1, 2 or 3 under a header that says Round; or the item's place in a list of three."""
    row = next((n for n in node.lineage() if n.tag in ("tr", "li") or n.get("role") == "row"), None)
    for cell in row.children if row and row.tag != "li" else ():
        is_round = any(re.fullmatch(r"(?i)round|rd\.?|#", h.wording) for h in headers(cell))
        if is_round and cell.wording in ("1", "2", "3"):
            return int(cell.wording)
    if row and row.tag == "li" and row.parent and len(row.parent.children) == 3:
        return row.position
    return None
