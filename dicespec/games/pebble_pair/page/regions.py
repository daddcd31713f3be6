"""Finds each slot's place on the sheet."""

import itertools
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.reading.recording import Recording
from dicespec.games.pebble_pair.driver import SLOTS, Slot
from dicespec.games.pebble_pair.page.names import slot_of
from dicespec.games.pebble_pair.page.trial_play import Entered

Parts = dict[Slot, list[Node]]


@dataclass(eq=False)
class Regions:
    row_buttons: Callable[[View], list[Node]]
    keys: dict[Slot, list[str]]
    follows_buttons: bool  # so that rows may move, as when players are sorted by total

    def of(self, view: View) -> Parts:
        if self not in view.root.memo:
            found = _around(self.row_buttons(view)) if self.follows_buttons else {}
            # A place is believed only while nothing in it names another slot.
            view.root.memo[self] = found or {
                slot: [
                    node
                    for key in keys
                    if (node := view.by_key.get(key)) and slot_of(node) in (slot, None)
                ]
                for slot, keys in self.keys.items()
            }
        parts: Parts = view.root.memo[self]
        return parts

    def slots(self, view: View) -> dict[int, Slot]:
        """By element. A player's total may share their first row, in a cell that spans three."""
        if (self, "slots") not in view.root.memo:
            view.root.memo[self, "slots"] = {
                node.index: slot
                for slot, parts in self.of(view).items()
                for part in parts
                for node in part.subtree()
                if not (node.cell and node.cell.get("rowspan") not in ("", "1"))
                if not (node.in_button and not part.in_button)
            }
        slots: dict[int, Slot] = view.root.memo[self, "slots"]
        return slots

    def outside(self, nodes: Sequence[Node]) -> list[Node]:
        slots = self.slots(nodes[0].view) if nodes else {}
        return [node for node in nodes if node.index not in slots]

    def button(self, view: View, slot: Slot) -> Node | None:
        buttons, region = self.row_buttons(view), self.of(view).get(slot, [])
        inside = [button for button in buttons if any(part.contains(button) for part in region)]
        return next(iter(inside or [b for b in buttons if slot_of(b) == slot]), None)


def find(
    recording: Recording[Entered], row_buttons: Callable[[View], list[Node]]
) -> Iterator[Regions]:
    """Slots are placed by their labels where those can be read, and else by what Add changes."""
    if labelled := _around(row_buttons(recording.start)):
        keys = {slot: [node.key for node in parts] for slot, parts in labelled.items()}
        yield Regions(row_buttons, keys, follows_buttons=True)
    keys = _keys_by_behaviour(recording)
    if all(keys.get(slot) for slot in SLOTS):
        yield Regions(row_buttons, keys, follows_buttons=False)


def _around(buttons: Sequence[Node]) -> Parts:
    """The largest element around each row button that holds no other, by the slot it names."""
    regions: Parts = {}
    for button in buttons:
        region = button
        for level in button.ancestors():
            if sum(map(level.contains, buttons)) > 1:
                break
            region = level
        if slot := slot_of(button):
            regions.setdefault(slot, [region])
    return regions if set(regions) == set(SLOTS) else {}


def _keys_by_behaviour(recording: Recording[Entered]) -> dict[Slot, list[str]]:
    """The largest elements of the blank sheet that changed only when one slot was filled."""
    changed_with: dict[str, set[Slot]] = {}
    for earlier, later in itertools.pairwise(recording.frames):
        for slot in later.position.keys() - earlier.position.keys():
            was, now = earlier.view.by_key, later.view.by_key
            for key in recording.start.by_key.keys() & was.keys() & now.keys():
                if _signature(was[key]) != _signature(now[key]):
                    changed_with.setdefault(key, set()).add(slot)
    own = {key: next(iter(slots)) for key, slots in changed_with.items() if len(slots) == 1}
    found: dict[Slot, list[Node]] = {}
    for node in recording.start.nodes:
        if node.key in own and not any(level.key in own for level in node.ancestors()):
            found.setdefault(own[node.key], []).append(node)
    # A player's third turn also brings their total, and the ninth brings the result.
    kinds = Counter(kind for nodes in found.values() for kind in set(map(_kind, nodes)))
    return {
        slot: [node.key for node in nodes if kinds[_kind(node)] * 2 > len(found)]
        for slot, nodes in found.items()
    }


def _kind(node: Node) -> tuple[str, ...]:
    return (*(level.tag for level in node.lineage()), *node.get("class").split()[:1])


def _signature(node: Node) -> tuple[str, int]:
    return node.text, node.end - node.index
