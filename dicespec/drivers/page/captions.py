"""What a person would take an element to be about: its label, its heading and its player."""

import itertools
import re
from collections.abc import Iterator
from functools import lru_cache

from dicespec.drivers.page.dom import Node, tidy
from dicespec.drivers.page.phrases import Language

CAPTION_LENGTH = 70
LEVELS = 3
_HEADINGS = ("h2", "h3", "h4", "h5", "h6", "legend", "caption", "figcaption", "summary")
_FIGURE = re.compile(r"(?i)(?<!player )(?<!round )(?<!\d)\d")


def captions(node: Node) -> Iterator[str]:
    """Nearest first."""
    levels = 0
    if first := next((item for item in node.content if isinstance(item, str)), None):
        yield from _beside(first, node, among_blocks=True)
    for level in node.lineage():
        if stated := stated_label(level):
            yield stated
        elif level.parent and level.tag != "tr":
            yield from _beside(level, level.parent)
        if (levels := levels + (not level.is_in_line)) == LEVELS:
            return


@lru_cache(1024)
def stated_label(node: Node) -> str:
    """What its markup calls it: a name, table headers, or a term."""
    name = node.get("label") if node.get("label") != node.text else node.get("title")
    if node.tag in ("td", "th") and (table := node.closest("table")):
        return _headers(table).get(node) or name
    if node.tag == "dd" and node.parent:
        terms = [n for n in node.parent.children if n.tag == "dt"]
        earlier = [term for term in terms if term.index < node.index]
        return " ".join(term.wording for term in earlier[-1:] or terms[:1])
    return str(name) if len(node.text) <= CAPTION_LENGTH * 2 else ""


@lru_cache(1024)
def heading(node: Node) -> str:
    """The nearest that it stands under."""
    return _heading_beside(node) or (heading(node.parent) if node.parent else "")


@lru_cache(1024)
def owner_of(node: Node, language: Language) -> str | None:
    """The one player that its card, its row or its column names."""
    named = language.players_in(node.text) | language.players_in(stated_label(node))
    if named := named or language.players_in(_heading_beside(node)):
        return min(named) if len(named) == 1 else None
    return owner_of(node.parent, language) if node.parent else None


def _heading_beside(node: Node) -> str:
    earlier = reversed(node.parent.children) if node.parent else ()
    return next((n.wording for n in earlier if n.tag in _HEADINGS and n.index < node.index), "")


@lru_cache(16)
def _headers(table: Node) -> dict[Node, str]:
    """For each cell, those of its column and the first cell of its row."""
    rows = [n for part in (table, *table.children) for n in part.children if n.tag == "tr"]
    places: list[dict[int, Node]] = [{} for _ in rows]  # A spanning cell is in each of its own.
    found, heads = {}, list[dict[int, Node]]()
    for number, row in enumerate(rows):
        for cell in row.children:
            column = next(n for n in itertools.count() if n not in places[number])
            for covered in places[number : number + (cell.get("rows") or 1)]:
                covered.update({column + n: cell for n in range(cell.get("columns") or 1)})
            headers = dict.fromkeys([*(head.get(column) for head in heads), places[number][0]])
            found[cell] = " ".join(each.wording for each in headers if each and each is not cell)
        if row.closest("thead") or [cell.tag for cell in row.children[-1:]] == ["th"]:
            heads.append(places[number])
    return found


def _beside(item: Node | str, parent: Node, *, among_blocks: bool = False) -> Iterator[str]:
    """Short text next to it: before it, unless the figures here come before their words."""
    texts = [
        (part, tidy(part) if isinstance(part, str) else part.wording)
        for part in parent.content
        if part is item or not (among_blocks and (isinstance(part, str) or part.is_in_line))
    ]
    texts = [(part, text) for part, text in texts if text or part is item]
    place = next(index for index, (part, _) in enumerate(texts) if part is item)
    is_figure_first = place == 0 or bool(_FIGURE.match(texts[0][1]))
    for part, text in (texts[place + 1 :] if is_figure_first else texts[:place][::-1])[:1]:
        is_other = isinstance(part, Node) and (part.tag == "h1" or part.get("control"))
        if len(text) <= CAPTION_LENGTH and not (is_other or _FIGURE.search(text)):
            yield text
