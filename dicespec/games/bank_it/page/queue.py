"""The queue field: finding it, and writing a queue the way that it shows one."""

import json
import re
from collections.abc import Sequence
from dataclasses import dataclass

from dicespec.drivers.page import controls
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Tab
from dicespec.verdicts import NotObserved

_LISTED = re.compile(r"\d([^\w.]+)\d")
_OR_SPACES = re.compile(
    r"(?i)\b(or|and|and/or)( by| with)? (white ?)?spaces?\b|spaces?,? or|/ ?space"
)


@dataclass(frozen=True)
class QueueField:
    selector: str
    separator: str
    is_json: bool
    declares_gaps: bool  # whether the page itself says that `3,,5` has three entries

    def fields(self, view: View) -> list[Node]:
        return [field] if (field := view.by_key.get(self.selector)) else []

    def enter(self, tab: Tab, queue: Sequence[object]) -> None:
        text = self._written(queue)
        tab.type_into(self.fields(tab.view)[0], text)
        if [field.get("value") for field in self.fields(tab.look(wait_ms=0))] != [text]:
            raise NotObserved(f"the queue field altered the text {text!r} as it was typed")

    def _written(self, queue: Sequence[object]) -> str:
        if self.is_json:
            return json.dumps(list(queue))
        return self.separator.join(map(self._entry, queue))

    def _entry(self, entry: object) -> str:
        if entry is None and "," in self.separator:
            return ""
        text = entry if isinstance(entry, str) else json.dumps(entry)
        if entry is None or not re.fullmatch(r"[^\s,;\[\]{}]+", text):
            what = "a missing entry" if entry is None else f"the entry {json.dumps(entry)}"
            raise NotObserved(f"the queue field's syntax has no way to write {what}")
        return text


def find(view: View, start: Node | None) -> QueueField | None:
    fields = view.mapped("queue") or [
        field
        for field in controls.typed_fields(view)
        if len(re.findall(r"\d", field.get("value"))) > 2
        or re.search(r"(?i)queue|faces|sequence|rolls", controls.describe_field(field))
        if field.get("type") != "number"
    ]
    if not fields or start is None:
        return None
    field = min(fields, key=lambda f: (not _LISTED.search(f.get("value")), start.distance(f)))
    sample = (field.get("value") or field.get("placeholder")).strip()
    between = _LISTED.search(sample)
    separator = between[1] if between else "" if re.fullmatch(r"\d{3,}", sample) else ", "
    around = next((node for node in field.ancestors() if node.contains(start)), field)
    hint = f"{around.wording} {field.get('label')}"
    says_commas = bool(re.search(r"(?i)comma", hint)) and not _OR_SPACES.search(hint)
    is_json = sample.startswith("[")
    return QueueField(field.key, separator, is_json, declares_gaps=is_json or says_commas)
