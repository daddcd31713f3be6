"""The queue's editor: finding it, and writing a queue the way that it shows one."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from dicespec.drivers.page import controls, pressing
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Tab
from dicespec.verdicts import Moot, NotObserved

_LISTED = re.compile(r"\d([^\w.]+)\d")
_OR_SPACES = re.compile(r"(?i)\b(or|and)( by| with)? (white ?)?spaces?\b|spaces?,? or|/ ?space")
ADD = Button("add entry", "Add", (r"(add|append|another)\b.*",))
REMOVE = Button("remove entry", "Remove", (r"(remove|delete|drop)\b(?! all).*",))


@dataclass(frozen=True)
class QueueField:
    selector: str
    separator: str
    is_json: bool
    declares_gaps: bool  # whether the page itself says that `3,,5` has three entries

    def fields(self, view: View) -> list[Node]:
        return [field] if (field := view.control(self.selector)) else []

    def enter(self, tab: Tab, queue: Sequence[object]) -> None:
        entries = map(self._entry, queue)
        text = json.dumps(list(queue)) if self.is_json else self.separator.join(entries)
        tab.type_into(self.fields(tab.view)[0], text)
        if [field.get("value") for field in self.fields(tab.look(wait_ms=0))] != [text]:
            raise Moot(f"the queue field altered the text {text!r} as it was typed")

    def _entry(self, entry: object) -> str:
        text = _written(entry)
        if not re.fullmatch(r"[^\s,;\[\]{}]+", text) and (text or "," not in self.separator):
            what = "a missing entry" if entry is None else f"the entry {json.dumps(entry)}"
            raise Moot(f"the queue field's syntax has no way to write {what}")
        return text


@dataclass(frozen=True)
class QueueSlots:
    """A field for each entry, and usually buttons that add and remove one."""

    path: str
    # A blank slot may be a missing entry or a spare one; only rolling on it can tell.
    declares_gaps = False

    def fields(self, view: View) -> list[Node]:
        return [node for node in _editable(view) if f"{node.path} {node.tag}" == self.path]

    def enter(self, tab: Tab, queue: Sequence[object]) -> None:
        self._resize(tab, len(queue))
        texts = list(map(_written, queue))
        for place, text in enumerate(texts):
            # Found anew each time, because a page may redraw its slots on every key.
            for slot in self.fields(tab.view)[place : place + 1]:
                if _shown(slot) != text:
                    pressing.fill(tab, slot, text)
        if list(map(_shown, self.fields(tab.view))) != texts:
            raise Moot(f"the queue's slots would not hold {json.dumps(texts)}")

    def _resize(self, tab: Tab, wanted: int) -> None:
        slots = self.fields(tab.view)
        while len(slots) != wanted:
            had, button = len(slots), ADD if len(slots) < wanted else REMOVE
            if slots and (found := controls.nearest(button.all_in(tab.view), slots[-1])):
                pressing.press(tab, found[0], wait_ms=pressing.QUESTION_MS)
            slots = self.fields(tab.view)
            if abs(len(slots) - wanted) >= abs(had - wanted):
                raise NotObserved(f"the queue editor could not be given {wanted} slots")


QueueEditor = QueueField | QueueSlots


def find(view: View, start: Node, default: Sequence[int]) -> QueueEditor | None:
    """What a map names; else a run of fields that shows the default queue, or the likeliest one."""
    mapped = [field for field in _editable(view) if "queue" in field.mapped_as]
    fields = mapped or _editable(view)
    runs = (fields[first : first + len(default)] for first in range(len(fields)))
    slots = next((run for run in runs if [*map(_shown, run)] == [*map(str, default)]), mapped)
    if slots[1:]:
        return QueueSlots(f"{slots[0].path} {slots[0].tag}")
    typed = [field for field in fields if field.tag != "select" and field.get("type") != "number"]
    if not typed:
        return None
    field = min(typed, key=lambda f: (not _LISTED.search(f.get("value")), start.distance(f)))
    sample = (field.get("value") or field.get("placeholder")).strip()
    between = _LISTED.search(sample)
    separator = between[1] if between else "" if re.fullmatch(r"\d{3,}", sample) else ", "
    around = next(node for node in field.lineage() if node.contains(start))
    hint = f"{around.wording} {field.get('label')}"
    says_commas = bool(re.search(r"(?i)comma", hint)) and not _OR_SPACES.search(hint)
    is_json = sample.startswith("[")
    return QueueField(field.key, separator, is_json, declares_gaps=is_json or says_commas)


def _editable(view: View) -> list[Node]:
    typed = controls.typed_fields(view)
    return [node for node in view.controls if node.tag == "select" or node in typed]


def _written(entry: object) -> str:
    return "" if entry is None else entry if isinstance(entry, str) else json.dumps(entry)


def _shown(slot: Node) -> str:
    if slot.tag == "select" and slot.get("chosen") >= 0:
        return str(slot.get("options")[slot.get("chosen")][0])
    return str(slot.get("value"))
