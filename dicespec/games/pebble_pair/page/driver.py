"""The Pebble Pair driver for a page: the same actions and state as an engine's."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dicespec.drivers import Outcome
from dicespec.drivers.page import pressing
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.driver import PageDriver
from dicespec.games.pebble_pair.driver import Driver, Slot, State, Turn
from dicespec.games.pebble_pair.page.form import CLEAR, RESET, ROW_EDIT, SAVE, UNDO, Typed
from dicespec.games.pebble_pair.rules import Sheet, read_faces
from dicespec.verdicts import NotObserved, Unseen, observed

if TYPE_CHECKING:
    from dicespec.games.pebble_pair.page.discovery import PebblePairDiscovery


class PebblePairPage(PageDriver, Driver):
    def __init__(self, page: "PebblePairDiscovery") -> None:
        super().__init__(page)
        self._page = page
        self._form = page.form
        self._sheets: list[Sheet] = []  # as read after each change

    def open(self, **options: object) -> None:
        self._form.fresh(**options)
        self._sheets, self._page.transcript.looks = [{}], []

    def new(self) -> Outcome:
        self._page.require_play()
        self._page.actions += 1
        self.open()
        self.refresh("new sheet")
        return Outcome()

    def add(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        due = {**self._with(slot, faces), **self._sheets[-1]}
        return self._act(f"add {slot}", lambda: self._form.add(slot, faces), due)

    def correct(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        if slot not in {turn.slot for turn in self._turns()}:
            return Outcome(refused=True)
        due = self._with(slot, faces)
        return self._act(f"correct {slot}", lambda: self.save_edit(slot, faces), due)

    def undo(self) -> Outcome:
        # A page may hide Undo or Reset while there is nothing for it to do.
        due = self._sheets[-2:][0]
        outcome = self._act("undo", lambda: self._form.submit(self._offered(UNDO)), due)
        self._sheets[-3:] = self._sheets[-1:] if not outcome.refused else self._sheets[-3:]
        return outcome

    def reset(self) -> Outcome:
        def confirm() -> None:
            if question := self.ask_to_reset():
                pressing.press(self._tab, question)

        return self._act("reset", confirm, {})

    def state(self) -> State:
        return self._read(self._sheets[-1] if self._sheets else {}, None)

    def refresh(self, action: str, due: Sheet | None = None) -> State:
        return self._read(due or {}, action)

    def begin_edit(self, slot: Slot) -> Node:
        """Opens the slot for correction, and returns the button that saves it."""
        button = self._form.row_button(slot)
        if button is None or button not in ROW_EDIT.all_in(self._tab.view):
            raise NotObserved(ROW_EDIT.missing.reason)
        return SAVE.require(pressing.press(self._tab, button))

    def save_edit(self, slot: Slot, faces: Typed) -> None:
        self._form.type_faces(self.begin_edit(slot), faces)
        self._form.submit(SAVE.find(self._tab.view))

    def ask_to_reset(self) -> Node | None:
        """Activates Reset game, and returns the button that confirms if one comes up."""
        before, reset = self._tab.view, self._offered(RESET)
        if reset is None or reset.get("disabled"):
            return None
        asked = pressing.press(self._tab, reset, wait_ms=pressing.QUESTION_MS)
        question = CLEAR.find(asked) or pressing.question_in(before, asked)
        if question is None:
            self._tab.look().events[:0] = asked.events
        return question

    def _offered(self, button: Button) -> Node | None:
        found = button.find(self._tab.view)
        if found is None and not self._page.has_shown(button):
            raise NotObserved(button.missing.reason)
        return found

    def _with(self, slot: Slot, typed: Typed) -> Sheet:
        faces = read_faces(typed)
        return {**self._sheets[-1], slot: faces} if faces else self._sheets[-1]

    def _read(self, due: Sheet, action: str | None) -> State:
        self._page.require_play()
        if not self._sheets:
            raise NotObserved("no game is in progress")
        state, readings = self._page.readouts.read(self._tab.view, due)
        if action:
            self._page.transcript.note(action, readings)
        turns = state.turns
        if not isinstance(turns, Unseen):
            sheet = {t.slot: t.faces for t in turns if isinstance(t.faces, tuple)}
            sheet = {slot: faces for slot, faces in sheet.items() if str not in map(type, faces)}
            self._sheets += [sheet] * (sheet != self._sheets[-1])
        return state

    def _turns(self) -> tuple[Turn, ...]:
        return observed(self.state().turns)

    def _act(self, name: str, action: Callable[[], object], due: Sheet) -> Outcome:
        before = self._turns()
        self._page.actions += 1
        action()
        # A rejected correction stays open, and Add on a filled slot may have opened one.
        self._form.leave_edit()
        return Outcome(refused=self.refresh(name, due).turns == before)
