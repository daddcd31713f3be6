"""Pebble Pair on a page: recognising it, and learning once how to fill it in and read it."""

import contextlib
import re
from collections.abc import Iterator

from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.discovery import Discovery, Found, found_control, found_readouts
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Tab
from dicespec.games.pebble_pair.driver import SLOTS
from dicespec.games.pebble_pair.page import trial_play
from dicespec.games.pebble_pair.page.form import (
    ADD_TURN,
    BUTTONS,
    CHOICES,
    LANGUAGE,
    RESET,
    UNDO,
    Form,
)
from dicespec.games.pebble_pair.page.inspection import InspectablePage
from dicespec.games.pebble_pair.page.readouts import TOTALS, WINNERS, Readouts
from dicespec.games.pebble_pair.rules import Sheet
from dicespec.targets import Target
from dicespec.verdicts import NotObserved, TargetFault, Unseen

FIELD_KEYS = ("player", "round", "first_face", "second_face")


class PebblePairDiscovery(Discovery):
    map_keys = (*FIELD_KEYS, *(button.key for button in BUTTONS), "sheet", "totals", "result")
    known_by = "Add turn"
    readouts: Readouts

    @staticmethod
    def recognises(view: View) -> bool:
        headings = [view.title, *(node.text for node in view.nodes if node.tag == "h1")]
        named = any(re.search(r"(?i)pebble\W*pair", text) for text in headings)
        return named or bool(ADD_TURN.find(view) and LANGUAGE.players_in(view.root.text))

    def __init__(self, tab: Tab, target: Target) -> None:
        super().__init__(tab, target)
        self.entrance = self.form = Form(tab, target)
        self.is_on_course = False
        self._views: list[View] = []
        sheets: list[Sheet] = []
        try:
            self.form.find_the_way()
            for moves in trial_play.games():
                for sheet in self._play(moves):
                    sheets.append(sheet)
                    self._views.append(tab.view)
        except NotObserved as error:
            self.unreadable = Unseen(str(error))
        except TargetFault as fault:
            self.blame(fault)
        if len(sheets) > 1:
            self.readouts = Readouts(self._views, sheets)
            self.is_on_course = self.readouts.is_on_course
            unread = self.readouts.unreadable()
            self.unreadable = unread and (self.unreadable or unread)
            self.fault = self.fault if unread else None  # Else the checks that reach it say so.

    def driver(self) -> InspectablePage:
        return InspectablePage(self)

    def act_once(self) -> None:
        self.form.fresh()
        self.form.add(SLOTS[0], ("2", "5"))

    def takes_a_turn_in(self, tab: Tab) -> bool:
        """Whether the same page, opened another way, still records a turn."""
        form = self.form.in_another(tab)
        with contextlib.suppress(NotObserved):
            before = form.fresh().root.wording
            form.add(SLOTS[0], ("2", "5"))
            if self.unreadable:
                return tab.view.root.wording != before
            turns = self.readouts.read(tab.view, {SLOTS[0]: (2, 5)})[0].turns
            return bool(turns) and not isinstance(turns, Unseen)
        return False

    def has_shown(self, button: Button) -> bool:
        return any(map(button.find, self._views))

    def own_controls(self) -> list[Node]:
        return [node for button in BUTTONS for node in button.all_in(self.tab.view)]

    def selectors(self) -> dict[str, Found]:
        view, form = self.form.fresh(), self.form
        found = {key: Found([]) for key in self.map_keys}
        found |= {button.key: found_control(button.find(view)) for button in (UNDO, RESET)}
        found[ADD_TURN.key] = found_control(commit := form.open())
        for what in CHOICES:
            found[what] = found_control(*dict.fromkeys(o.control for o in form.options(what)))
        if commit and not (self.unreadable or self.fault):
            readers = self.readouts.readers
            found |= dict(
                zip(FIELD_KEYS[2:], map(found_control, form.face_fields(commit)), strict=True)
            )
            found |= {
                "add": Found(None if form.row_buttons() else []),
                "sheet": Found(None),
                "totals": found_readouts(*(readers[total] for total in TOTALS.values())),
                "result": found_readouts(readers[WINNERS]),
            }
            found |= {key: Found(names) for key, names in self.driver().passing_controls().items()}
        return found

    def _play(self, moves: list[trial_play.Move]) -> Iterator[Sheet]:
        """What should be on the sheet after each move. A game ends at an Undo that does nothing."""
        sheets: list[Sheet] = [{}]
        self.form.fresh()
        yield sheets[0]
        for move in moves:
            before = self.tab.view.root.text
            if move is None:
                self.form.submit(UNDO.find(self.tab.view))
                if self.tab.view.root.text == before:
                    return
                sheets.pop()
            elif self.form.add(move[0], (str(move[1][0]), str(move[1][1]))):
                sheets.append({**sheets[-1], move[0]: move[1]})
            else:
                return
            yield sheets[-1]
