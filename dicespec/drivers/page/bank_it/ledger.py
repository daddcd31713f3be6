"""Finds the ledger: the list or table that grows with play."""

import itertools
import re
from dataclasses import dataclass

from dicespec.drivers.page.bank_it.ledger_rows import Cell, names_an_action, read_row
from dicespec.drivers.page.bank_it.probe import Probes, share
from dicespec.drivers.page.bank_it.seats import Seats
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.labels import captions, column_header, words
from dicespec.games.bank_it import WHOLE_TURN, LedgerRow

_LEDGER = words(r"ledger|history")
_OTHER_LOG = words(r"reject\w*|refus\w*|errors?|queue")
MOST_ROWS = 1000


@dataclass(frozen=True)
class Ledger:
    key: str
    seats: Seats
    newest_first: bool = False
    placeholders: frozenset[str] = frozenset()
    is_by_turn: bool = False  # a Hold completes the row of the rolls before it

    def read(self, view: View) -> list[LedgerRow]:
        """A ledger that is hidden while it is empty has no rows."""
        holder = view.by_key.get(self.key)
        listed = [cells for cells in _rows(holder) if _text(cells) not in self.placeholders]
        rows = [row for cells in listed if (row := read_row(cells, self.seats))]
        rows = [row._replace(action=WHOLE_TURN) for row in rows] if self.is_by_turn else rows
        return rows[::-1] if self.newest_first else rows


def growing_lists(probes: Probes) -> list[str]:
    """Elements that gain an item with most turns. No readout is looked for inside one."""
    sizes: dict[str, list[int]] = {}
    for number, frame in enumerate(probes.frames):
        for node in frame.view.nodes:
            if node.key in probes.holders_of_live and (size := _size(node)):
                sizes.setdefault(node.key, [0] * len(probes.frames))[number] = size
    later = [n for n, frame in enumerate(probes.frames) if frame.expected.actions]
    return [
        key
        for key, counts in sizes.items()
        if share([counts[n] > counts[n - 1] for n in later]) >= 0.25
        and share([counts[n] < counts[n - 1] for n in later]) < 0.05
        and max(counts) - counts[0] >= 2
    ]


def find(probes: Probes, seats: Seats, growing: list[str]) -> Ledger | None:
    longest = max(probes.frames, key=lambda frame: frame.expected.actions).view
    ranked = []
    for key in growing:
        holder = longest.by_key.get(key)
        if holder is None or ("ledger" in longest.map_keys and not holder.is_mapped("ledger")):
            continue
        rows = Ledger(key, seats).read(longest)
        about = " ".join([*(n.identifiers for n in list(holder.lineage())[:3]), *captions(holder)])
        if sum(isinstance(row.actor, str) and isinstance(row.action, str) for row in rows) >= 2:
            named = bool(_LEDGER.search(about)) - bool(_OTHER_LOG.search(about))
            ranked.append(((named, sum(len(row.figures) for row in rows)), key))
    if not ranked:
        return None
    key = max(ranked)[1]
    placeholders = frozenset(map(_text, _rows(probes.start.by_key.get(key))))
    plain = Ledger(key, seats)
    newest_first, by_turn = _is_newest_first(probes, plain), _is_by_turn(probes, plain)
    return Ledger(key, seats, newest_first, placeholders, by_turn)


def _is_by_turn(probes: Probes, ledger: Ledger) -> bool:
    """Whether a Hold changes a row in place of adding one. A lost Hold does neither."""
    holds = [
        (ledger.read(earlier.view), ledger.read(later.view))
        for earlier, later in itertools.pairwise(probes.frames)
        if later.expected.actions and later.expected.face is None and earlier.expected.subtotal
    ]
    return bool(holds) and all(len(was) == len(now) and was != now for was, now in holds)


def _is_newest_first(probes: Probes, ledger: Ledger) -> bool:
    """Judged by which end stays the same as rows arrive."""

    def deeds(view: View) -> list[object]:
        return [(row.actor, row.action, row.faces) for row in ledger.read(view)]

    lead = 0
    for earlier, later in itertools.pairwise(probes.frames):
        was, now = deeds(earlier.view), deeds(later.view)
        if was and len(now) > len(was):
            lead += (now[-len(was) :] == was) - (now[: len(was)] == was)
    return lead > 0


def _size(node: Node) -> int:
    if node.children:
        return sum(1 for child in node.children if child.tag != "br" and child.text)
    return node.line.count("\n") + 1 if node.line else 0


def _text(cells: tuple[Cell, ...]) -> str:
    return " ".join(cell.text for cell in cells)


def _rows(holder: Node | None) -> list[tuple[Cell, ...]]:
    if holder is None:
        return []
    items = [child for child in holder.children if child.text][:MOST_ROWS]
    if not items:
        return [(Cell("", line),) for line in holder.line.splitlines()[:MOST_ROWS]]
    if "rows" not in holder.memo:
        holder.memo["rows"] = (
            _terms(items) if holder.tag == "dl" and items[0].tag == "dt" else _items(items)
        )
    rows: list[tuple[Cell, ...]] = holder.memo["rows"]
    return rows


def _items(items: list[Node]) -> list[tuple[Cell, ...]]:
    """An item that holds a list of actions is a turn, and its list has the rows."""
    rows = []
    for item in items:
        lists = [node for node in item.subtree() if node.tag in ("ul", "ol", "tbody")]
        inner = [child for node in lists[:1] for child in node.children]
        is_turn = bool(inner) and all(names_an_action(child.text) for child in inner)
        rows += [tuple(_cells(row)) for row in (inner if is_turn else [item])]
    return rows


def _terms(items: list[Node]) -> list[tuple[Cell, ...]]:
    rows: list[tuple[Cell, ...]] = []
    for item in items:
        earlier = () if item.tag == "dt" else rows.pop()
        rows.append((*earlier, Cell("", item.line or item.wording)))
    return rows


def _cells(node: Node, header: str = "") -> list[Cell]:
    """The row's pieces of text, each with the heading that it stands under."""
    if node.cell is node:
        header = column_header(node) or node.get("data-label")
    elif node.tag == "dd":
        header = f"{header} {next(captions(node), '')}".strip()
    elif node.tag == "dt":
        return []
    blocks = [child for child in node.children if not child.get("inline") and child.text]
    if not any(child.tag != "br" for child in blocks):
        return [Cell(header or node.get("data-label"), node.line or node.wording)]
    cells = [Cell(header, node.line)] if node.line else []
    if any(child.tag in ("td", "th", "dd") or child.children for child in blocks):
        return cells + [cell for child in blocks for cell in _cells(child, header)]
    # Plain lines in one box read on from each other: `Before`, then `subtotal 4`.
    joined = re.sub(r"\n+", "\n", "\n".join(_in_order(node)))
    return [Cell(header, joined)]


def _in_order(node: Node) -> list[str]:
    return [item if isinstance(item, str) else item.wording for item in node.content]
