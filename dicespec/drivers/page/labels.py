"""The numbers on a page, and the words that a reader would take as their labels."""

import re
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from dicespec.drivers.page.dom import Node, tidy

DIE_GLYPHS = "⚀⚁⚂⚃⚄⚅"
NUMBER = re.compile(
    rf"(?<![\w.])-?[0-9]{{1,15}}(?:\.[0-9]+)?(?![0-9]|(?:st|nd|rd|th)\b)|\bNaN\b|[{DIE_GLYPHS}]"
)
NUMBER_WORDS = ("one", "two", "three", "four", "five", "six")
CAPTION_LENGTH = 70
CAPTION_LEVELS = 4
_CLAUSE_BREAK = re.compile(r"[,;.!?|·•\n()]|\s[—–-]\s|\b(?:and|with|but|while|so)\b|[0-9]")

Anchor = tuple[str, object]  # `index` and a position in the line, or `after` or `before` and words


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


class Token(NamedTuple):
    """A number, with the rest of its line."""

    value: Any
    node: Node
    before: str
    after: str

    @property
    def lead(self) -> str:
        """The words of its clause that come before it."""
        return _CLAUSE_BREAK.split(self.before)[-1].strip()

    @property
    def tail(self) -> str:
        return _CLAUSE_BREAK.split(self.after)[0].strip()

    @property
    def stands_alone(self) -> bool:
        """Whether it is a readout of its own, and not a word in a sentence."""
        if len(re.findall(r"[^\W\d]{2,}", f"{self.before} {self.after}")) <= 4:
            return not self.after.rstrip().endswith((".", "!"))
        return self.lead.endswith(":")


def tokens(node: Node) -> list[Token]:
    """The numbers in the element's own text."""
    if "tokens" not in node.memo:
        node.memo["tokens"] = _tokens(node) if node.pieces else []
    found: list[Token] = node.memo["tokens"]
    return found


def _tokens(node: Node) -> list[Token]:
    pieces = node.block.pieces
    found = []
    for place, (owner, text) in enumerate(pieces):
        for match in NUMBER.finditer(text) if owner is node else ():
            before = " ".join([*(piece for _, piece in pieces[:place]), text[: match.start()]])
            after = " ".join([text[match.end() :], *(piece for _, piece in pieces[place + 1 :])])
            found.append(Token(value_of(match[0]), node, before, after))
    return found


def anchors(found: list[Token]) -> dict[Anchor, Token]:
    """Ways to find each number again when the words around it change."""
    known: dict[Anchor, Token] = {}
    for index, token in enumerate(found):
        before, after = (re.findall(r"[^\W\d]+", side.lower()) for side in (token.lead, token.tail))
        known["index", index] = known["index", index - len(found)] = token
        for count in (1, 2, 3):
            if len(before) >= count:
                known.setdefault(("after", " ".join(before[-count:])), token)
            if len(after) >= count:
                known.setdefault(("before", " ".join(after[:count])), token)
    return known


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
    for level in node.lineage():
        if level.get("label") and len(level.text) <= CAPTION_LENGTH * 2:
            yield level.get("label")
        if level.get("data-label"):
            yield level.get("data-label")
        if level.cell is level:
            yield from (header.wording for header in headers(level))
        elif level.tag == "dd":
            yield from _term_of(level)
        elif level.tag != "tr":
            yield from _neighbours(level)
        levels += not level.get("inline")
        if levels >= reach:
            return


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
                    beside = [c for c in cells[:column] if c is cells[0] or _is_header(c)]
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


def _neighbours(node: Node) -> Iterator[str]:
    """Short text beside the element. In a run of values, only the side that labels it."""
    if node.parent is None:
        return
    items = [item for item in node.parent.content if item is node or _text(item)]
    place = next(index for index, item in enumerate(items) if item is node)
    values = [item for item in items if item is node or _holds_value(item)]
    sides = [reversed(items[:place]), iter(items[place + 1 :])]
    if len(values) > 1:
        sides = sides[1:] if values[0] is items[0] else sides[:1]
    for side in sides:
        for distance, item in enumerate(side):
            if _holds_value(item) or distance > 2:
                break
            is_no_label = isinstance(item, Node) and (item.tag == "h1" or item.get("control"))
            if len(_text(item)) <= CAPTION_LENGTH and not is_no_label:
                yield _text(item)


def _text(item: Node | str) -> str:
    return tidy(item) if isinstance(item, str) else item.wording


def _holds_value(item: Node | str) -> bool:
    return _is_a_value(_text(item))


@lru_cache(maxsize=4096)
def _is_a_value(text: str) -> bool:
    text = re.sub(r"(?i)\b(player|round|die|face) ?\d\b(?= *\S|$)", _if_a_name, text)
    # A label may mention a number in passing, as in `Bank (20 wins)`.
    return bool(NUMBER.search(re.sub(r"\(.*?\)", "", text)))


def _if_a_name(match: re.Match[str]) -> str:
    return match[1] if match[1].lower() in ("player", "round") or match[0][-1] in "12" else match[0]
