"""The Pebble Pair driver for a page: the same actions and state as an engine's."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dicespec.drivers.page import hands
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.pebble_pair.form import CLEAR, RESET, ROW_EDIT, SAVE, UNDO, Typed
from dicespec.drivers.page.pebble_pair.readouts import Readouts
from dicespec.games import Outcome
from dicespec.games.pebble_pair import Slot, State, Turn
from dicespec.verdicts import NotObserved, observed

if TYPE_CHECKING:
    from dicespec.drivers.page.pebble_pair import PebblePairDiscovery


class PebblePairPage:
    def __init__(self, page: "PebblePairDiscovery") -> None:
        self.page = page
        self.form = page.form
        self.tab = page.tab
        self._is_open = False

    @property
    def readouts(self) -> Readouts:
        self.page.require_play()
        if self.page.readouts is None or not self._is_open:
            raise NotObserved("no game is in progress")
        return self.page.readouts

    def row_button(self, slot: Slot) -> Node | None:
        return self.readouts.sheet.regions.button(self.tab.view, slot)

    def open(self, **options: object) -> None:
        """Loads the page, whether or not its play can be read."""
        self.page.fresh(**options)
        self._is_open = True
        self.page.transcript.clear()

    def new(self) -> Outcome:
        self.page.require_play()
        self.page.actions += 1
        self.open()
        self.refresh("new sheet")
        return Outcome()

    def add(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        return self._act(f"add {slot}", lambda: self.form.enter(slot, faces))

    def correct(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        is_recorded = slot in {turn.slot for turn in self._turns()}
        return self._act(
            f"correct {slot}", lambda: self.save_edit(slot, faces) if is_recorded else None
        )

    def undo(self) -> Outcome:
        # A page may hide Undo or Reset while there is nothing for it to do.
        return self._act("undo", lambda: self.form.submit(self._offered(UNDO)))

    def reset(self) -> Outcome:
        def confirm() -> None:
            if question := self.ask_to_reset():
                hands.press(self.tab, question)

        return self._act("reset", confirm)

    def state(self) -> State:
        view, readouts = self.tab.view, self.readouts
        if "state" not in view.root.memo:
            view.root.memo["state"] = readouts.read(view)
        state: State = view.root.memo["state"]
        return state

    def refresh(self, action: str) -> State:
        self.page.transcript.note(action, self.tab.view)
        return self.state()

    def begin_edit(self, slot: Slot) -> Node:
        """Opens the slot for correction, and returns the button that saves it."""
        button = self.row_button(slot)
        if button is None or button not in ROW_EDIT.all_in(self.tab.view):
            raise NotObserved(ROW_EDIT.missing.reason)
        return SAVE.require(hands.press(self.tab, button))

    def save_edit(self, slot: Slot, faces: Typed) -> None:
        self.form.type_faces(self.begin_edit(slot), faces)
        self.form.submit(SAVE.find(self.tab.view))

    def ask_to_reset(self) -> Node | None:
        """Activates Reset game, and returns the button that confirms if one comes up."""
        before, reset = self.tab.view, self._offered(RESET)
        if reset is None or reset.get("disabled"):
            return None
        asked = hands.press(self.tab, reset, wait_ms=hands.QUESTION_MS)
        question = CLEAR.find(asked) or hands.question_in(before, asked)
        if question is None:
            self.tab.look().events[:0] = asked.events
        return question

    def _offered(self, button: Button) -> Node | None:
        found = button.find(self.tab.view)
        if found is None and not self.page.has_shown(button):
            raise NotObserved(button.missing.reason)
        return found

    def _turns(self) -> tuple[Turn, ...]:
        return observed(self.readouts.sheet.turns(self.tab.view))

    def _act(self, name: str, action: Callable[[], object]) -> Outcome:
        before = self._turns()
        self.page.actions += 1
        action()
        # A rejected correction stays open, and Add on a filled slot may have opened one.
        self.form.leave_edit()
        return Outcome(refused=self.refresh(name).turns == before)
