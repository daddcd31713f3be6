"""Finds whose turn it is: said in words, or marked on a player's card."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from dicespec.drivers.page.bank_it.probe import Probes, share
from dicespec.drivers.page.bank_it.scores import CLEAR, LOOSE, NONE
from dicespec.drivers.page.bank_it.seats import Seats
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.labels import captions, cues, first_kind, words

_SAYS = re.compile(
    r"\b([AB])(?:['’]s (?i:turn|move|go)|\W{0,3}(?i:(?:is |is now |now |stays |remains )?"
    r"(?:active|up|next|on turn|playing|rolling)|to (?:play|roll|move|act|go|start)"
    r"|has the (?:die|dice|turn)|starts|begins|goes first|your (?:turn|move)))\b"
    r"|(?i:\bactive(?: player| seat)?|\bcurrent (?:player|turn)|\bturn|\bplaying|\bto (?:play|move)"
    r"|\bnow up|\b(?:passes|goes|moves|over|belongs) to)\W*(?:is |of |for )?([AB])\b"
)
_LABELS = cues(
    active=r"active|current|(?:whose )?turn|phase|to (?:play|move|act|roll)|playing|up now|on deck",
    other=r"last|previous|waiting|winner|result|leader|leading|next up|opponent",
)
_MARKED = words(r"active|current|turn|playing|rolling|to (?:play|move|roll)|up|on")
_UNMARKED = words(r"inactive|waiting|idle|off|dim|dimmed|hidden|hide|false")
_STATE_ATTRIBUTES = ("aria-current", "aria-pressed", "aria-selected")
SHORT_LINE = 40
Ranked = tuple[tuple[float, ...], "SaidAt | MarkedAt"]


@dataclass(frozen=True)
class SaidAt:
    key: str
    seats: Seats

    @property
    def keys(self) -> list[str]:
        return [self.key]

    def read(self, view: View) -> str | None:
        node = view.by_key.get(self.key)
        text = self.seats.plain(node.line) if node else ""
        said = [first or second for first, second in _SAYS.findall(text)]
        if said:
            return str(said[-1])
        # A sentence that only names a player may be about the last move or the winner.
        return self.seats.only(text) if len(text) <= SHORT_LINE and "win" not in text else None


@dataclass(frozen=True)
class MarkedAt:
    key_of: tuple[tuple[str, str], ...]  # (seat, key)
    mark: str
    means_waiting: bool

    @property
    def keys(self) -> list[str]:
        return [key for _, key in self.key_of]

    def read(self, view: View) -> str | None:
        marked = [
            seat
            for seat, key in self.key_of
            if (key in view.by_key and self.mark in _marks(view.by_key[key])) != self.means_waiting
        ]
        return marked[0] if len(marked) == 1 else None


def find(
    probes: Probes, seats: Seats, excluded: Callable[[Node], bool], beside: list[Node]
) -> SaidAt | MarkedAt | None:
    nodes = {
        node.key: node
        for frame in reversed(probes.in_play)
        for node in frame.view.nodes
        if not excluded(node) and not node.in_button
        if "active" not in frame.view.map_keys or node.is_mapped("active")
    }
    ranked = [*_said(probes, seats, nodes, beside), *_marked(probes, seats, nodes)]
    return max(ranked, key=lambda entry: entry[0])[1] if ranked else None


def _rank(probes: Probes, place: SaidAt | MarkedAt, strength: int) -> Iterator[Ranked]:
    pairs = [(place.read(frame.view), frame.expected.active) for frame in probes.in_play]
    present = share([seen is not None for seen, _ in pairs])
    fit = share([seen == due for seen, due in pairs if seen])
    if present >= 0.7 and fit >= {CLEAR: 0, LOOSE: 0.5, NONE: 0.95}[strength]:
        yield (present > 0.9, strength, isinstance(place, SaidAt), fit, present), place


def _said(
    probes: Probes, seats: Seats, nodes: dict[str, Node], beside: list[Node]
) -> Iterator[Ranked]:
    for key, node in nodes.items():
        if not seats.mentioned(node.line):
            continue
        place = SaidAt(key, seats)
        texts = (node.block.line, *captions(node), node.identifiers)
        kind = next(filter(None, (first_kind(text, _LABELS) for text in texts)), None)
        is_short = len(node.block.line) <= SHORT_LINE
        says = bool(_SAYS.search(seats.plain(node.block.line)))
        labelled = node.is_mapped("active") or (is_short and (says or kind == "active"))
        if len({place.read(frame.view) for frame in probes.in_play} - {None}) > 1:
            if labelled or kind != "other" or says:
                yield from _rank(probes, place, CLEAR if labelled else LOOSE if says else NONE)
        elif labelled and _is_stuck(probes, node, beside):
            yield from _rank(probes, place, CLEAR)


def _is_stuck(probes: Probes, node: Node, beside: list[Node]) -> bool:
    """A readout of the active player that never moves. A card's heading does not count."""
    label = " ".join([node.block.line, next(captions(node), "")])
    is_readout = re.search(r"(?i)\b(active|current) player|whose turn", label)
    at_start = probes.start.by_key.get(node.key)
    return bool(is_readout and at_start and probes.could_be_frozen(at_start, beside))


def _marks(node: Node) -> set[str]:
    if "marks" not in node.memo:
        states = {
            f"{name}={value}"
            for name, value in node.attributes.items()
            if name in _STATE_ATTRIBUTES or name.startswith("data-")
        }
        text = node.line if len(node.line) <= SHORT_LINE and not re.search(r"\d", node.line) else ""
        # A badge may repeat its player's name, which differs from card to card.
        badge = re.sub(r"\b[AB]\b", "", text)
        node.memo["marks"] = {*node.get("class").split(), *states, f"{node.tag}: {badge}"}
    marks: set[str] = node.memo["marks"]
    return marks


def _marked(probes: Probes, seats: Seats, nodes: dict[str, Node]) -> Iterator[Ranked]:
    holders: dict[str, list[str]] = {}
    views = [frame.view for frame in probes.in_play]
    for key, node in nodes.items():
        found = [view.by_key.get(key) for view in views]
        if key not in probes.live_keys and all(
            n and n.attributes == node.attributes for n in found
        ):
            continue
        series = [_marks(each) if each else set() for each in found]
        for mark in sorted(set.union(*series) - set.intersection(*series)):
            holders.setdefault(mark, []).append(key)
    for mark, keys in holders.items():
        keys.sort(key=lambda key: nodes[key].index)
        owners = {key: seats.owner(nodes[key]) for key in keys}
        pairs = [(a, b) for a in keys for b in keys if (owners[a], owners[b]) == ("A", "B")]
        if not pairs and len(keys) == 2:
            pairs = [(keys[0], keys[1])]
        spelt = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", mark)
        for a, b in pairs[:9]:
            if _UNMARKED.search(spelt) or _MARKED.search(spelt):
                place = MarkedAt((("A", a), ("B", b)), mark, bool(_UNMARKED.search(spelt)))
                yield from _rank(probes, place, CLEAR)
            else:
                strength = LOOSE if nodes[a].is_mapped("active") else NONE
                for waiting in (False, True):
                    yield from _rank(
                        probes, MarkedAt((("A", a), ("B", b)), mark, waiting), strength
                    )
