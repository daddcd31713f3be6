"""Everything that discovery learnt about reading one Bank it page."""

from collections.abc import Sequence
from dataclasses import dataclass

from dicespec.drivers.page.bank_it import face, ledger, scores, turn, winner
from dicespec.drivers.page.bank_it.probe import Probes
from dicespec.drivers.page.bank_it.scores import NumberAt
from dicespec.drivers.page.bank_it.seats import Seats
from dicespec.drivers.page.controls import not_found
from dicespec.drivers.page.dom import Node, View
from dicespec.verdicts import Seen, Unseen

NAMES = {
    "subtotal": "the subtotal",
    "bank_a": "A's bank",
    "bank_b": "B's bank",
    "active": "the active player",
    "winner": "the result",
    "face": "the die face",
    "target": "the target",
    "cursor": "the cursor",
    "ledger": "the ledger",
}


def missing(key: str) -> Unseen:
    return not_found(NAMES[key], key)


@dataclass(frozen=True)
class Readouts:
    numbers: dict[str, Sequence[NumberAt]]
    die: face.Die | None
    active: turn.SaidAt | turn.MarkedAt | None
    announcements: winner.Announcements
    ledger: ledger.Ledger | None
    announces_wins: bool

    def number(self, name: str, view: View) -> Seen[int]:
        places = self.numbers.get(name)
        if not places:
            return missing(name)
        values = [value for place in places if (value := place.read(view)) is not None]
        if not values:
            return Unseen(f"{NAMES.get(name, 'the bank')} was not on show at that moment")
        # Where each player has a subtotal, the waiting player's must be 0 or blank.
        return sum(values) if all(type(value) is int for value in values) else values[0]

    def unreadable(self) -> Unseen | None:
        """Why play cannot be followed at all."""
        needed = ["subtotal"] + ([] if "active_bank" in self.numbers else ["bank_a", "bank_b"])
        return next((missing(name) for name in needed if not self.numbers.get(name)), None)

    def selectors(self) -> dict[str, list[str]]:
        found = {name: [place.key for place in places] for name, places in self.numbers.items()}
        found |= {
            "active": self.active.keys if self.active else [],
            "winner": list(self.announcements.keys),
            "face": [place.key for place in self.die.places] if self.die else [],
            "ledger": [self.ledger.key] if self.ledger else [],
        }
        return {name: found.get(name, []) for name in NAMES}


def discover(probes: Probes, seats: Seats, anchor_key: str) -> Readouts:
    growing = ledger.growing_lists(probes)
    lists = set(growing)

    def in_a_list(node: Node) -> bool:
        if "listed" not in node.memo:
            # Pips grow like a list, and have no text.
            is_list = node.key in lists and not node.is_mapped("face")
            node.memo["listed"] = is_list or bool(node.parent and in_a_list(node.parent))
        return bool(node.memo["listed"])

    found = scores.candidates(probes, seats, in_a_list)
    chooser = scores.Chooser(found, probes)
    numbers: dict[str, Sequence[NumberAt]] = dict(chooser.scores())
    start = probes.start.by_key
    beside = [start[p.key] for places in numbers.values() for p in places if p.key in start]
    at_start = [candidate for candidate in found if candidate.values[0] is not None]
    target = scores.Chooser(at_start, probes).target(start.get(anchor_key, probes.start.root))
    for name, place in (("cursor", chooser.cursor()), ("target", target)):
        numbers[name] = [place] if place else []
    announcements = winner.find(probes, seats, in_a_list)
    return Readouts(
        numbers=numbers,
        die=face.find(probes, found, in_a_list),
        active=turn.find(probes, seats, in_a_list, beside),
        announcements=announcements,
        ledger=ledger.find(probes, seats, growing),
        announces_wins=any(announcements.read(frame.view, "A") for frame in probes.frames),
    )
