"""A queue editor with a field for each entry, and usually buttons that add and remove one."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from dicespec.drivers.page import controls, pressing
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Tab
from dicespec.verdicts import NotObserved

_OTHER_THINGS = r"\b(all|player|note|turn|score|points?)\b"
ADD = Button("add entry", "Add", (r"(add|append|another)\b.*",), never=_OTHER_THINGS)
REMOVE = Button("remove entry", "Remove", (r"(remove|delete|drop)\b.*",), never=_OTHER_THINGS)


@dataclass(frozen=True)
class QueueSlots:
    holder: str  # the key of the smallest element around all the slots
    tag: str
    # A blank slot may be a missing entry or a spare one; only rolling on it can tell.
    declares_gaps = False

    @property
    def selector(self) -> str:
        return f"{self.holder} {self.tag}"

    def fields(self, view: View) -> list[Node]:
        holder = view.by_key.get(self.holder)
        return [n for n in _editable(view) if holder and holder.contains(n) and n.tag == self.tag]

    def enter(self, tab: Tab, queue: Sequence[object]) -> None:
        self._resize(tab, len(queue))
        texts = [_written(entry) for entry in queue]
        for place, text in enumerate(texts):
            # Found anew each time, because a page may redraw its slots on every key.
            for slot in self.fields(tab.view)[place : place + 1]:
                if _shown(slot) != text:
                    _fill(tab, slot, text)
        if [_shown(slot) for slot in self.fields(tab.view)] != texts:
            raise NotObserved(f"the queue's slots would not hold {json.dumps(texts)}")

    def _resize(self, tab: Tab, wanted: int) -> None:
        slots = self.fields(tab.view)
        while len(slots) != wanted:
            had, button = len(slots), ADD if len(slots) < wanted else REMOVE
            if slots and (found := controls.nearest(button.all_in(tab.view), slots[-1])):
                pressing.press(tab, found[0], wait_ms=pressing.QUESTION_MS)
            slots = self.fields(tab.view)
            if abs(len(slots) - wanted) >= abs(had - wanted):
                raise NotObserved(f"the queue editor could not be given {wanted} slots")


def find(view: View, default_queue: Sequence[int]) -> QueueSlots | None:
    """The fields that a map names, or else a run of fields that shows the default queue."""
    fields, length = _editable(view), len(default_queue)
    if "queue" in view.map_keys:
        runs = [[field for field in fields if field.is_mapped("queue")]]
    else:
        runs = [fields[first : first + length] for first in range(len(fields))]
        runs = [run for run in runs if list(map(_shown, run)) == list(map(str, default_queue))]
    if not runs or len(runs[0]) < 2:
        return None
    first, *_, last = runs[0]
    return QueueSlots(next(n for n in first.ancestors() if n.contains(last)).key, first.tag)


def _editable(view: View) -> list[Node]:
    typed = controls.typed_fields(view)
    return [node for node in view.controls if node.tag == "select" or node in typed]


def _written(entry: object) -> str:
    return "" if entry is None else entry if isinstance(entry, str) else json.dumps(entry)


def _shown(slot: Node) -> str:
    if slot.tag == "select" and slot.get("chosen") >= 0:
        return str(slot.get("options")[slot.get("chosen")][0])
    return str(slot.get("value"))


def _fill(tab: Tab, slot: Node, text: str) -> None:
    if slot.tag != "select":
        tab.type_into(slot, text)
        tab.look(("blur",), wait_ms=0)
    elif text in (options := [name for name, _ in slot.get("options")]):
        tab.look(("choose", slot.index, options.index(text)), wait_ms=0)
