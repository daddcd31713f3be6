"""Pebble Pair on a page: recognising it, and discovering once how to fill it in and read it."""

import itertools
import re
from collections.abc import Sequence
from typing import Any

from dicespec.drivers.page import controls, hands
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.game import Discovery
from dicespec.drivers.page.pebble_pair import sheet, totals
from dicespec.drivers.page.pebble_pair.form import ADD_TURN, BUTTONS, CHOICES, RESET, UNDO, Form
from dicespec.drivers.page.pebble_pair.inspection import InspectablePage
from dicespec.drivers.page.pebble_pair.names import players_in
from dicespec.drivers.page.pebble_pair.result import Result
from dicespec.drivers.page.pebble_pair.sheet import Faces, Sample
from dicespec.drivers.page.tab import Tab
from dicespec.games.pebble_pair import PLAYERS, ROUNDS, Slot
from dicespec.targets import Target
from dicespec.verdicts import NotObserved, TargetFault, Unseen

# In playing order. No face equals its round, and no two totals are alike; Bea wins.
PROBE_FACES = ((2, 5), (6, 3), (4, 4), (3, 1), (6, 6), (1, 4), (2, 2), (5, 4), (6, 2))
PROBE = dict(zip((Slot(p, r) for r in ROUNDS for p in PLAYERS), PROBE_FACES, strict=True))
FIELD_KEYS = ("player", "round", "first_face", "second_face")


class PebblePairDiscovery(Discovery):
    map_keys = (*FIELD_KEYS, *(button.key for button in BUTTONS), "totals", "result")

    @staticmethod
    def recognises(view: View) -> bool:
        headings = [view.title, *(node.text for node in view.nodes if node.tag == "h1")]
        named = any(re.search(r"(?i)pebble\W*pair", text) for text in headings)
        return named or bool(ADD_TURN.find(view) and players_in(view.root.text))

    def __init__(self, tab: Tab, target: Target) -> None:
        super().__init__(tab, target)
        self.fresh()
        self.form = Form(tab)
        self.result = Result(tab.view)
        samples = self._fill_a_sheet()
        self._views = [sample.view for sample in samples]
        texts = {sample.view.root.text for sample in samples}
        self.is_inert = len(samples) > 1 and len(texts) == 1
        self.sheet = sheet.find(samples, self.form.row_buttons)
        self._logs = _growing_lists(samples)
        self.totals = totals.find(samples, self.outside) if self.sheet else None
        if not self.sheet and not self.unreadable:
            self.unreadable = controls.not_found("the score sheet, with each turn's faces,", "add")
        last = self.outside(samples[-1].view)
        self.declares = bool(self.result.winners(last, True)) or self.result.denies_a_winner(last)

    def driver(self) -> InspectablePage:
        return InspectablePage(self)

    def fresh(self, **options: Any) -> None:
        self.tab.load(**options)
        hands.run_steps(self.tab, "setup", self.target.setup)

    def takes_a_turn_in(self, tab: Tab) -> bool:
        """Whether the same page, opened another way, still records a turn."""
        try:
            tab.load()
            hands.run_steps(tab, "setup", self.target.setup)
            before = tab.view.root.wording
            slot, faces = next(iter(PROBE.items()))
            Form(tab).enter(slot, (str(faces[0]), str(faces[1])))
        except NotObserved:
            return False
        turns = self.sheet.turns(tab.view) if self.sheet else tab.view.root.wording != before
        return bool(turns) and not isinstance(turns, Unseen)

    def has_shown(self, button: Button) -> bool:
        return any(button.find(view) for view in self._views)

    def outside(self, view: View) -> list[Node]:
        """Where totals and the result may be: not in a slot, a control or a log of past events."""
        regions = self.sheet.regions(view).values() if self.sheet else ()
        closed = [
            *(node for region in regions for node in region),
            *(node for node in view.controls if node.get("control") == "button"),
            *(view.by_key[key] for key in self._logs if key in view.by_key),
        ]
        # A player's total may share the first of their rows, in a cell that spans all three.
        hidden = {
            inner.index
            for node in closed
            for inner in node.subtree()
            if not (inner.cell and inner.cell.get("rowspan"))
        }
        return [node for node in view.nodes if node.index not in hidden]

    def selectors(self) -> dict[str, list[str] | None]:
        self.fresh()
        view, commit = self.tab.view, self.form.commit_button()
        found: dict[str, list[str] | None] = {key: [] for key in self.map_keys}
        for what in CHOICES:
            found[what] = [option.control.key for option in self.form.options(what)]
        for button, node in (
            (ADD_TURN, commit),
            (UNDO, UNDO.find(view)),
            (RESET, RESET.find(view)),
        ):
            found[button.key] = [node.key] if node else []
        if commit and not self.unreadable:
            first, second = self.form.face_fields(commit)
            found |= {"first_face": [first.key], "second_face": [second.key]}
            found["add"] = None if self.form.row_buttons(view) else []
            found["totals"] = None if self.totals else []
            found["result"] = None if self.declares else []
            found |= self.driver().passing_controls()
        return found

    def _fill_a_sheet(self) -> list[Sample]:
        samples = [Sample(self.tab.view, {})]
        entered: dict[Slot, Faces] = {}
        try:
            if self.form.commit_button() is None:
                raise NotObserved(ADD_TURN.missing.reason)
            for slot, faces in PROBE.items():
                if self.form.enter(slot, (str(faces[0]), str(faces[1]))):
                    entered = {**entered, slot: faces}
                    samples.append(Sample(self.tab.view, entered))
        except NotObserved as error:
            self.unreadable = Unseen(str(error)) if len(samples) == 1 else None
        except TargetFault as fault:
            self.fault = fault if len(samples) == 1 else None
        return samples


def _growing_lists(samples: Sequence[Sample]) -> list[str]:
    """Activity logs, which keep saying that someone won after it has been undone."""
    sizes = [{node.key: len(node.children) for node in sample.view.nodes} for sample in samples[:5]]
    return [
        key
        for key in sizes[-1]
        if len(sizes) == 5
        and all(a.get(key, 0) < b.get(key, 0) for a, b in itertools.pairwise(sizes))
    ]
