"""The ledger: the list or table that grows with play."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.labels import captions, column_header, heading, words
from dicespec.drivers.page.reading.choice import choose
from dicespec.drivers.page.reading.reader import consulted
from dicespec.drivers.page.reading.recording import Landmark, Recording, find
from dicespec.drivers.page.reading.signs import Label, Sign
from dicespec.drivers.page.reading.tracks import Quantity, share
from dicespec.games.bank_it.driver import WHOLE_TURN, LedgerRow, ShownLedger
from dicespec.games.bank_it.ledger import faces_or_hold
from dicespec.games.bank_it.page.ledger_rows import Cell, names_an_action, read_row
from dicespec.games.bank_it.page.seats import Seats
from dicespec.games.bank_it.page.trial_play import Expected
from dicespec.support.text import counted
from dicespec.verdicts import Seen, Unseen

_LEDGER = words(r"ledger|history|log")
_DEED = re.compile(
    r"\W*(?:(?i:turn )?\d+\W+)?[AB]\W{1,3}(?i:roll(?:ed|s)?(?: an?)? \d|held|holds?\b)"
)
_OTHER_LOG = words(r"reject\w*|refus\w*|errors?|queue")
MOST_ROWS = 1000


@dataclass(frozen=True)
class Listing:
    """One list of actions."""

    mark: Landmark
    seats: Seats
    newest_first: bool = False
    placeholders: frozenset[str] = frozenset()
    is_by_turn: bool = False  # a Hold completes the row of the rolls before it

    def read(self, view: View) -> list[LedgerRow]:
        listed = _rows(find(view, self.mark))
        kept = (cells for cells in listed if _text(cells) not in self.placeholders)
        rows = [row for cells in kept if (row := read_row(cells, self.seats))]
        rows = [row._replace(action=WHOLE_TURN) for row in rows] if self.is_by_turn else rows
        return rows[::-1] if self.newest_first else rows

    def deeds(self, view: View) -> list[LedgerRow]:
        """The rows that begin by saying who did what."""
        listed = _rows(find(view, self.mark))
        plain = (cells for cells in listed if _DEED.match(self.seats.plain(_text(cells))))
        return [row._replace(figures=()) for cells in plain if (row := read_row(cells, self.seats))]


class Ledgers:
    """The fullest list is the ledger. The others are judged on who did what."""

    def __init__(self, recording: Recording[Expected], seats: Seats) -> None:
        self._recording, self._seats = recording, seats
        self._growing = recording.growing_lists(self._grows)
        rolled = Quantity[Expected](
            "the ledger", {None: "ledger"}, self._signs, lambda at, _: tuple(sorted(at.faces))
        )
        self.reader = choose(rolled, recording)
        recording.pass_over(self._growing)
        longest = max(recording.frames, key=lambda frame: len(frame.position.history)).view
        found = [self._listing(track.place.form) for track in self.reader.tracks()]
        found.sort(key=lambda one: -sum(len(row.figures) for row in one.read(longest)))
        self._listings = [one for one in found if one is found[0] or self._mirrors(one, found[0])]
        known = [one.mark for one in self._listings]
        rest = (Listing(mark, seats) for mark in self._growing if mark not in known)
        self._extracts = list(filter(self._tells_of_play, rest))

    def read(self, view: View, began: View | None = None) -> Seen[Sequence[LedgerRow]]:
        """Another list that had rows when the game `began` spans several games, and is left out."""

        def titled(listings: Sequence[Listing]) -> Iterator[tuple[str, Listing]]:
            for one in listings:
                if (node := find(view, one.mark)) and not (began and one.read(began)):
                    yield heading(node) or node.key, one

        if doubt := self.reader.doubt():
            return doubt
        main, *others = self._listings
        holder = find(view, main.mark)
        # One that is hidden while it is empty has no rows.
        if holder is None and find(self._recording.start, main.mark):
            return Unseen("the ledger was not on show at that moment")
        rows = ShownLedger(main.read(view))
        rows.copies = {title: one.read(view) for title, one in titled(others)}
        rows.extracts = {title: one.deeds(view) for title, one in titled(self._extracts)}
        if holder and rows:
            latest = _text(_rows(holder)[0 if main.newest_first else -1])
            read = Sign(main.mark, None, counted(len(rows), "row"), Label.OWN, (holder,), latest)
            consulted(view)["the ledger"] = [read]
        return rows

    def _grows(self, sizes: list[int]) -> bool:
        """It gains an item with most turns."""
        steps = [sizes[later] - sizes[earlier] for earlier, later in self._recording.steps()]
        shrinks = share([step < 0 for step in steps]) >= 0.05
        return (
            share([step > 0 for step in steps]) >= 0.25
            and not shrinks
            and max(sizes) > sizes[0] + 1
        )

    def _signs(self, nodes: Sequence[Node]) -> Iterator[Sign]:
        for mark in self._growing if nodes else ():
            holder = find(nodes[0].view, mark)
            if holder and holder in nodes and Listing(mark, self._seats).read(holder.view):
                yield self._sign(mark, holder)

    def _sign(self, mark: Landmark, holder: Node) -> Sign:
        rows = Listing(mark, self._seats).read(holder.view)
        near = list(holder.lineage())[:3]
        about = " ".join([*(node.identifiers for node in near), *captions(holder), heading(holder)])
        is_named = _LEDGER.search(about) or any(len(row.figures) > 1 for row in rows)
        if not any(isinstance(row.actor, str) and isinstance(row.action, str) for row in rows):
            label = Label.OTHER
        else:
            label = (
                Label.OWN if is_named else Label.OTHER if _OTHER_LOG.search(about) else Label.VAGUE
            )
        faces = [face for row in rows if not isinstance(row.faces, Unseen) for face in row.faces]
        return Sign(mark, None, tuple(sorted(faces, key=str)), label, (holder,), holder.text)

    def _listing(self, mark: Any) -> Listing:
        plain, frames = Listing(mark, self._seats), self._recording.frames
        looks = [
            (
                plain.read(frames[earlier].view),
                plain.read(frames[later].view),
                frames[later].position,
            )
            for earlier, later in self._recording.steps()
        ]
        holds = [(was, now) for was, now, at in looks if at.face is None and at.before.subtotal]
        # A Hold then changes a row in place of adding one. A lost Hold does neither.
        by_turn = bool(holds) and all(len(was) == len(now) and was != now for was, now in holds)
        placeholders = frozenset(map(_text, _rows(find(self._recording.start, mark))))
        newest_first = sum(_adds_at_the_top(was, now) for was, now, _ in looks) > 0
        return Listing(mark, self._seats, newest_first, placeholders, by_turn)

    def _tells_of_play(self, listing: Listing) -> bool:
        """`A rolled 3 times` names no face."""
        return all(
            set(faces_or_hold(row)) <= {earlier.face for earlier in position.history[1:]}
            for view, position, _ in self._recording.frames
            for row in listing.deeds(view)
        )

    def _mirrors(self, copy: Listing, main: Listing) -> bool:
        pairs = [(copy.read(frame.view), main.read(frame.view)) for frame in self._recording.frames]
        return (
            all(len(own) == len(rows) for own, rows in pairs)
            and share(
                [a.actor == b.actor for own, rows in pairs for a, b in zip(own, rows, strict=True)]
            )
            >= 0.5
        )


def _adds_at_the_top(earlier: list[LedgerRow], later: list[LedgerRow]) -> int:
    """Judged by which end stays the same as rows arrive."""
    was, now = ([row[:3] for row in rows] for rows in (earlier, later))
    if not was or len(now) <= len(was):
        return 0
    return (now[-len(was) :] == was) - (now[: len(was)] == was)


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
