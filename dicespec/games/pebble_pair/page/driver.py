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
from dicespec.games.pebble_pair.page.readouts import Readouts
from dicespec.verdicts import NotObserved, observed

if TYPE_CHECKING:
    from dicespec.games.pebble_pair.page.discovery import PebblePairDiscovery


class PebblePairPage(PageDriver, Driver):
    def __init__(self, page: "PebblePairDiscovery") -> None:
        super().__init__(page)
        self._page = page
        self._form = page.form
        self._is_open = False

    @property
    def readouts(self) -> Readouts:
        self._page.require_play()
        if self._page.readouts is None or not self._is_open:
            raise NotObserved("no game is in progress")
        return self._page.readouts

    def row_button(self, slot: Slot) -> Node | None:
        return self.readouts.sheet.regions.button(self._tab.view, slot)

    def open(self, **options: object) -> None:
        self._page.fresh(**options)
        self._is_open = True
        self._page.transcript.clear()

    def new(self) -> Outcome:
        self._page.require_play()
        self._page.actions += 1
        self.open()
        self.refresh("new sheet")
        return Outcome()

    def add(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        return self._act(f"add {slot}", lambda: self._form.enter(slot, faces))

    def correct(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        is_recorded = slot in {turn.slot for turn in self._turns()}
        return self._act(
            f"correct {slot}", lambda: self.save_edit(slot, faces) if is_recorded else None
        )

    def undo(self) -> Outcome:
        # A page may hide Undo or Reset while there is nothing for it to do.
        return self._act("undo", lambda: self._form.submit(self._offered(UNDO)))

    def reset(self) -> Outcome:
        def confirm() -> None:
            if question := self.ask_to_reset():
                pressing.press(self._tab, question)

        return self._act("reset", confirm)

    def state(self) -> State:
        view, readouts = self._tab.view, self.readouts
        if "state" not in view.root.memo:
            view.root.memo["state"] = readouts.read(view)
        state: State = view.root.memo["state"]
        return state

    def refresh(self, action: str) -> State:
        self._page.transcript.note(action, self._tab.view)
        return self.state()

    def begin_edit(self, slot: Slot) -> Node:
        """Opens the slot for correction, and returns the button that saves it."""
        button = self.row_button(slot)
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

    def _turns(self) -> tuple[Turn, ...]:
        return observed(self.readouts.sheet.turns(self._tab.view))

    def _act(self, name: str, action: Callable[[], object]) -> Outcome:
        before = self._turns()
        self._page.actions += 1
        action()
        # A rejected correction stays open, and Add on a filled slot may have opened one.
        self._form.leave_edit()
        return Outcome(refused=self.refresh(name).turns == before)
