"""Pebble Pair on a page: recognising it, and discovering once how to fill it in and read it."""

import re
from collections.abc import Iterator
from typing import Any

from dicespec.drivers.page import controls, pressing
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.discovery import Discovery, Found, found_control, found_signs
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.reading.recording import Shot
from dicespec.drivers.page.tab import Tab
from dicespec.games.pebble_pair.driver import PLAYERS, SLOTS, Slot
from dicespec.games.pebble_pair.page import readouts, trial_play
from dicespec.games.pebble_pair.page.form import ADD_TURN, BUTTONS, CHOICES, RESET, UNDO, Form
from dicespec.games.pebble_pair.page.inspection import InspectablePage
from dicespec.games.pebble_pair.page.names import players_in
from dicespec.games.pebble_pair.page.trial_play import Faces
from dicespec.targets import Target
from dicespec.verdicts import NotObserved, TargetFault, Unseen

FIELD_KEYS = ("player", "round", "first_face", "second_face")


class PebblePairDiscovery(Discovery):
    map_keys = (*FIELD_KEYS, *(button.key for button in BUTTONS), "sheet", "totals", "result")
    known_by = "Add turn"

    @staticmethod
    def recognises(view: View) -> bool:
        headings = [view.title, *(node.text for node in view.nodes if node.tag == "h1")]
        named = any(re.search(r"(?i)pebble\W*pair", text) for text in headings)
        return named or bool(ADD_TURN.find(view) and players_in(view.root.text))

    @staticmethod
    def main_control(view: View) -> Node | None:
        return ADD_TURN.find(view)

    def __init__(self, tab: Tab, target: Target) -> None:
        super().__init__(tab, target)
        self.fresh()
        self.form = Form(tab)
        self.shots = self._record()
        self.is_inert = len(self.shots) > 1 and len({s.view.root.text for s in self.shots}) == 1
        self.readouts = readouts.discover(self.shots)
        if self.readouts:
            self.fault = None  # The checks that reach it will say so.
        elif not self.unreadable:
            self.unreadable = controls.not_found("the score sheet, with each turn's faces,", "add")

    def driver(self) -> InspectablePage:
        return InspectablePage(self)

    @property
    def is_on_course(self) -> bool:
        turns = self.readouts and self.readouts.sheet.turns(self.shots[-1].view)
        return isinstance(turns, tuple) and len(turns) == len(SLOTS)

    def play_briefly(self) -> Iterator[View]:
        self.fresh()
        yield self.tab.view
        self.form.enter(SLOTS[0], ("2", "5"))
        yield self.tab.view

    def fresh(self, **options: Any) -> None:
        self.tab.load(**options)
        pressing.run_steps(self.tab, "setup", self.target.setup)

    def takes_a_turn_in(self, tab: Tab) -> bool:
        """Whether the same page, opened another way, still records a turn."""
        try:
            tab.load()
            pressing.run_steps(tab, "setup", self.target.setup)
            before = tab.view.root.wording
            slot, faces = next(iter(trial_play.TURNS.items()))
            Form(tab).enter(slot, (str(faces[0]), str(faces[1])))
        except NotObserved:
            return False
        found = self.readouts
        turns = found.sheet.turns(tab.view) if found else tab.view.root.wording != before
        return bool(turns) and not isinstance(turns, Unseen)

    def has_shown(self, button: Button) -> bool:
        return any(button.find(shot.view) for shot in self.shots)

    def own_controls(self) -> list[Node]:
        return [node for button in BUTTONS for node in button.all_in(self.tab.view)]

    def selectors(self) -> dict[str, Found]:
        self.fresh()
        view, commit = self.tab.view, self.form.commit_button()
        found = {key: Found([]) for key in self.map_keys}
        for what in CHOICES:
            found[what] = found_control(*dict.fromkeys(o.control for o in self.form.options(what)))
        found[ADD_TURN.key] = found_control(commit)
        found |= {button.key: found_control(button.find(view)) for button in (UNDO, RESET)}
        if commit and self.readouts and not self.unreadable:
            first, second = self.form.face_fields(commit)
            totals = [sign for player in PLAYERS for sign in self.readouts.totals.samples(player)]
            found |= {
                "first_face": found_control(first),
                "second_face": found_control(second),
                "add": Found(None if self.form.row_buttons(view) else []),
                "sheet": Found(None),
                "totals": found_signs(totals),
                "result": found_signs(self.readouts.result.samples()),
            }
            found |= {key: Found(names) for key, names in self.driver().passing_controls().items()}
        return found

    def _record(self) -> list[Shot]:
        shots = [Shot("new", [], self.tab.view)]

        def add(slot: Slot, faces: Faces) -> None:
            if self.form.enter(slot, (str(faces[0]), str(faces[1]))):
                shots.append(Shot("add", [*slot, *faces], self.tab.view))

        try:
            if self.form.commit_button() is None:
                raise NotObserved(ADD_TURN.missing.reason)
            for slot, faces in trial_play.TURNS.items():
                add(slot, faces)
            for faces in trial_play.ENDINGS if len(shots) > len(SLOTS) else ():
                self.form.submit(UNDO.require(self.tab.view))
                shots.append(Shot("undo", [], self.tab.view))
                add(trial_play.LAST_SLOT, faces)
        except NotObserved as error:
            self.unreadable = Unseen(str(error)) if len(shots) == 1 else None
        except TargetFault as fault:
            self.blame(fault, f"turn {len(shots)}")
        return shots
