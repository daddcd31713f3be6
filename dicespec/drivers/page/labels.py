"""The words that a person would take as an element's label."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any

from dicespec.drivers.page.dom import Node, is_prose, tidy

DIE_GLYPHS = "⚀⚁⚂⚃⚄⚅"
NUMBER = re.compile(
    rf"(?<![\w.])-?[0-9]{{1,15}}(?:\.[0-9]+)?(?![0-9]|(?:st|nd|rd|th)\b)|\bNaN\b|[{DIE_GLYPHS}]"
)
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six")
# After `wins`: a toss or a round is not the game.
NO_OTHER_PRIZE = r"(?! (?:the|an?|this) (?!game|match|win|victory|tie|day|race|crown|title))"
CAPTION_LENGTH = 70
CAPTION_LEVELS = 4
_HEADINGS = ("h2", "h3", "h4", "h5", "h6", "legend", "caption", "figcaption", "summary")


def value_of(written: str) -> Any:
    """An int, unless the page shows something that is not one."""
    if written in DIE_GLYPHS:
        return DIE_GLYPHS.index(written) + 1
    return int(written) if written.lstrip("-").isdigit() else written


def in_digits(name: str) -> str:
    """A die's accessible name, with its face as a digit and no other number."""
    plain = re.sub(r"(?i)(six|6)[- ]sided|\bd6\b|\bno one\b", "", name)
    spelt = rf"(?i)\b({'|'.join(NUMBER_WORDS)})\b"
    return re.sub(spelt, lambda match: str(NUMBER_WORDS.index(match[0].lower()) + 1), plain)


def first_kind(text: str, kinds: Mapping[str, re.Pattern[str]]) -> str | None:
    """The kind whose words come first: `Subtotal, not yet banked` is a subtotal."""
    matches = [(match.start(), kind) for kind, cue in kinds.items() if (match := cue.search(text))]
    return min(matches, key=lambda match: match[0])[1] if matches else None


def cues(**patterns: str) -> dict[str, re.Pattern[str]]:
    return {kind: words(pattern) for kind, pattern in patterns.items()}


def words(pattern: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![^\W_])(?:{pattern})(?![^\W_])", re.IGNORECASE)


def captions(node: Node, reach: int = CAPTION_LEVELS) -> Iterator[str]:
    """Text that labels the element, nearest first."""
    levels = 0
    yield from inner_labels(node)
    for level in node.lineage():
        yield from stated_labels(level)
        yield from neighbouring_labels(level)
        levels += not level.get("inline")
        if levels >= reach:
            return


def stated_labels(node: Node) -> Iterator[str]:
    """Those that its markup gives it: a name, table headers, a term."""
    name = node.get("label")
    if name and len(node.text) <= CAPTION_LENGTH * 2 and name != node.text:
        yield name
    if node.get("data-label"):
        yield node.get("data-label")
    if node.cell is node:
        yield from (header.wording for header in headers(node))
    elif node.tag == "dd":
        yield from _term_of(node)


def neighbouring_labels(node: Node) -> Iterator[str]:
    if node.cell is not node and node.tag not in ("dd", "tr"):
        yield from _neighbours(node.parent, node)


def inner_labels(node: Node, item: Node | str | None = None) -> Iterator[str]:
    """Blocks inside it that label its own text, or the part of that which begins with this item."""
    if node.runs and any("inline" not in child.attributes for child in node.children):
        yield from _neighbours(node, item or node.runs[0][0])


def heading(node: Node) -> str:
    """The nearest heading that it stands under."""
    if "heading" not in node.memo:
        siblings = node.parent.children if node.parent else []
        own = [n for n in siblings if n.index < node.index and n.tag in (*_HEADINGS, "header")]
        titles = [n for top in own[-1:] for n in top.subtree() if n.tag in _HEADINGS]
        outer = heading(node.parent) if node.parent and not titles else ""
        node.memo["heading"] = titles[0].wording if titles else outer
    return str(node.memo["heading"])


def context(node: Node) -> Iterator[str]:
    """What the part of the page that it is in is called."""
    yield heading(node)
    yield from (level.get("label") for level in list(node.ancestors())[:3] if level.get("label"))


def headers(cell: Node) -> list[Node]:
    """The cell's column headers, innermost first, and then the cells that head its row."""
    above, beside = _headers(cell)
    return [*above, *beside]


def column_header(cell: Node) -> str:
    return " ".join(header.wording for header in reversed(_headers(cell)[0]))


def _headers(cell: Node) -> tuple[list[Node], list[Node]]:
    if "headers" not in cell.memo:
        table = next((n for n in cell.ancestors() if n.tag == "table" or _is_grid(n)), None)
        for row, cells, heads in _grid(table) if table and "placed" not in table.memo else ():
            for column, own in enumerate(cells):
                if own.parent is row and "headers" not in own.memo:
                    above = [head[column] for head in reversed(heads) if column < len(head)]
                    beside = [
                        cell
                        for cell in dict.fromkeys(cells[:column])
                        if cell is cells[0] or _is_header(cell) or _span(cell, "colspan") > 1
                    ]
                    own.memo["headers"] = (list(dict.fromkeys(above)), beside[::-1])
        if table:
            table.memo["placed"] = True
    found: tuple[list[Node], list[Node]] = cell.memo.get("headers", ([], []))
    return found


def _is_grid(node: Node) -> bool:
    return node.get("role") in ("table", "grid")


def _is_header(cell: Node) -> bool:
    return cell.tag == "th" or cell.get("role") in ("columnheader", "rowheader")


def _span(cell: Node, attribute: str) -> int:
    written = cell.get(attribute)
    return min(int(written), 20) or 1 if written.isascii() and written.isdigit() else 1


def _grid(table: Node) -> Iterator[tuple[Node, list[Node], list[list[Node]]]]:
    """Each row, its cells by column with a spanning one in each place, and the headers so far."""
    rows = [n for n in table.subtree() if n.tag == "tr" or n.get("role") == "row"]
    places: list[dict[int, Node]] = [{} for _ in rows]
    heads: list[list[Node]] = []
    for number, row in enumerate(rows):
        column = 0
        for cell in row.children:
            while column in places[number]:
                column += 1
            for covered in places[number : number + _span(cell, "rowspan")]:
                covered.update({column + n: cell for n in range(_span(cell, "colspan"))})
        cells = [places[number][column] for column in sorted(places[number])]
        yield row, cells, heads
        in_head = row.parent is not None and row.parent.tag == "thead"
        if in_head or (len(row.children) > 1 and all(map(_is_header, cells[1:]))):
            heads = [*heads, cells]


def _term_of(definition: Node) -> Iterator[str]:
    siblings = definition.parent.children if definition.parent else []
    terms = [node for node in siblings if node.tag == "dt"]
    earlier = [term for term in terms if term.index < definition.index]
    yield from (term.wording for term in earlier[-1:] or terms[:1])


def _neighbours(parent: Node | None, node: Node | str) -> Iterator[str]:
    """Short text beside it. In a run of values, only the side that labels it."""
    if parent is None:
        return
    items = [item for item in parent.content if item is node or _text(item)]
    place = next(index for index, item in enumerate(items) if item is node)
    values = [item for item in items if item is node or _holds_value(item)]
    sides = [reversed(items[:place]), iter(items[place + 1 :])]
    if len(values) > 1:
        sides = sides[1:] if values[0] is items[0] else sides[:1]
    for side in sides:
        for distance, item in enumerate(side):
            if _holds_value(item) or distance > 2:
                break
            if len(_text(item)) <= CAPTION_LENGTH and _could_label(item):
                yield _text(item)


def _could_label(item: Node | str) -> bool:
    """The page's title, a sentence, a row of buttons and another readout label nothing."""
    text = _text(item)
    if (is_prose(text) and text.count(" ") > 4) or re.match(r"[^(]*\w: \S", text):
        return False
    if isinstance(item, str):
        return True
    is_controls = all(isinstance(part, Node) and part.get("control") for part in item.content)
    has_its_own = any(node.tag == "h1" or node.is_readout for node in item.subtree())
    return not (is_controls or has_its_own or item.get("control"))


def _text(item: Node | str) -> str:
    return tidy(item) if isinstance(item, str) else item.wording


def _holds_value(item: Node | str) -> bool:
    return _is_a_value(_text(item))


@lru_cache(maxsize=4096)
def _is_a_value(text: str) -> bool:
    text = re.sub(r"(?i)\b(player|round|die|face) ?\d\b(?= *\S|$)", _if_a_name, text)
    # A label may mention a number in passing, as in `Bank (20 wins)`.
    return bool(NUMBER.search(re.sub(r"\(.*?\)|^\W{0,2}\d[.)] (?=\D)", "", text)))


def _if_a_name(match: re.Match[str]) -> str:
    return match[1] if match[1].lower() in ("player", "round") or match[0][-1] in "12" else match[0]
