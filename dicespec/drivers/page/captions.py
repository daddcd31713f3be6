"""The text that a person would take as an element's label."""

import re
from collections.abc import Iterator

from dicespec.drivers.page.dom import Node, tidy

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


def stated_label(node: Node) -> str:
    """What its markup calls it: a name, table headers, or a term."""
    name = node.get("label") if node.get("label") != node.text else node.get("title")
    if node.tag in ("td", "th"):
        return " ".join(header.wording for header in headers(node)) or name
    if node.tag == "dd" and node.parent:
        terms = [n for n in node.parent.children if n.tag == "dt"]
        earlier = [term for term in terms if term.index < node.index]
        return " ".join(term.wording for term in earlier[-1:] or terms[:1])
    return str(name) if len(node.text) <= CAPTION_LENGTH * 2 else ""


def heading(node: Node, levels: int = 8) -> Node | None:
    """The nearest heading that it stands under."""
    if not (levels and node.parent):
        return None
    earlier = (n for n in reversed(node.parent.children) if n.index < node.index)
    return next((n for n in earlier if n.tag in _HEADINGS), None) or heading(
        node.parent, levels - 1
    )


def headers(cell: Node) -> list[Node]:
    """The headers of the cell's column, and the first cell of its row."""
    table, row = cell.closest("table"), cell.parent
    if not (table and row):
        return []
    if table not in cell.view.memo:
        cell.view.memo[table] = _grid(table)
    grid: dict[Node, list[Node]] = cell.view.memo[table]
    own = grid.get(row, [cell])
    column = own.index(cell)
    heads = [
        cells[column]
        for other, cells in grid.items()
        if other.index < row.index and column < len(cells)
        if (other.parent and other.parent.tag == "thead") or cells[-1].tag == "th"
    ]
    return [header for header in dict.fromkeys([*heads, own[0]]) if header is not cell]


def _grid(table: Node) -> dict[Node, list[Node]]:
    """Each row's cells by column, with a spanning one in each of its places."""
    groups = [table, *table.children]
    rows = [row for group in groups for row in group.children if row.tag == "tr"]
    places: list[dict[int, Node]] = [{} for _ in rows]
    for number, row in enumerate(rows):
        for cell in row.children:
            column = next(n for n in range(len(places[number]) + 1) if n not in places[number])
            for covered in places[number : number + _span(cell, "rowspan")]:
                covered.update({column + n: cell for n in range(_span(cell, "colspan"))})
    return {row: [own[n] for n in sorted(own)] for row, own in zip(rows, places, strict=True)}


def _span(cell: Node, attribute: str) -> int:
    written = cell.get(attribute)
    return min(int(written), 20) or 1 if written.isascii() and written.isdigit() else 1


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
