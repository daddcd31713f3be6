"""The Pebble Pair driver for a page: the same actions and state as an engine's."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from dicespec.drivers.page import controls, hands
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.pebble_pair.form import (
    CLEAR,
    REDO,
    RESET,
    ROW_EDIT,
    SAVE,
    UNDO,
    Typed,
)
from dicespec.drivers.page.pebble_pair.sheet import Sheet
from dicespec.games import Outcome
from dicespec.games.pebble_pair import PLAYERS, SLOTS, Slot, State, Turn
from dicespec.verdicts import NotObserved, Seen, Unseen, observed

if TYPE_CHECKING:
    from dicespec.drivers.page.pebble_pair import PebblePairDiscovery


class PebblePairPage:
    def __init__(self, page: "PebblePairDiscovery") -> None:
        self.page = page
        self.form = page.form
        self.tab = page.tab
        self._is_open = False

    @property
    def sheet(self) -> Sheet:
        self.page.require_play()
        if self.page.sheet is None or not self._is_open:
            raise NotObserved("no game is in progress")
        return self.page.sheet

    def open(self, **options: object) -> None:
        """Loads the page, whether or not its play can be read."""
        self.page.fresh(**options)
        self._is_open = True

    def new(self) -> Outcome:
        self.page.require_play()
        self.page.actions += 1
        self.open()
        return Outcome()

    def add(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        return self._act(lambda: self.form.enter(slot, faces))

    def correct(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        is_recorded = slot in {turn.slot for turn in self._turns()}
        return self._act(lambda: self.save_edit(slot, faces) if is_recorded else None)

    def undo(self) -> Outcome:
        # A page may hide Undo or Reset while there is nothing for it to do.
        return self._act(lambda: self.form.submit(self._offered(UNDO)))

    def reset(self) -> Outcome:
        def confirm() -> None:
            if question := self.ask_to_reset():
                hands.press(self.tab, question)

        return self._act(confirm)

    def state(self) -> State:
        view, sheet = self.tab.view, self.sheet
        if "state" not in view.root.memo:
            view.root.memo["state"] = self._read(view, sheet)
        state: State = view.root.memo["state"]
        return state

    def refresh(self) -> State:
        return self.state()

    def begin_edit(self, slot: Slot) -> Node:
        """Opens the slot for correction, and returns the button that saves it."""
        button = self.sheet.button(self.tab.view, slot)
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
        return observed(self.sheet.turns(self.tab.view))

    def _act(self, action: Callable[[], object]) -> Outcome:
        before = self._turns()
        self.page.actions += 1
        action()
        # A rejected correction stays open, and Add on a filled slot may have opened one.
        self.form.leave_edit()
        return Outcome(refused=self.sheet.turns(self.tab.view) == before)

    def _read(self, view: View, sheet: Sheet) -> State:
        turns, outside = sheet.turns(view), self.page.outside(view)
        is_full = not isinstance(turns, Unseen) and len(turns) == len(SLOTS)
        totals: dict[str, Seen[int | None]] = dict.fromkeys(
            PLAYERS, controls.not_found("each player's total", "totals")
        )
        if self.page.totals:
            shown = self.page.totals.read(view)
            totals |= {p: total for p, total in shown.items() if total is not None or not is_full}
        winners = self.page.result.winners(outside, is_full)
        complete = bool(winners) or self.page.result.says_complete(outside)
        is_denied = self.page.result.denies_a_winner(outside) if is_full else self.page.declares
        unread = None if winners or is_denied else controls.not_found("the result", "result")
        return State(
            turns=turns,
            zeroed=sheet.zeroed(view),
            totals=totals,
            complete=complete or unread or False,
            winners=unread or winners,
            can_undo=_is_enabled(UNDO, view),
            can_reset=_is_enabled(RESET, view),
            offers_redo=bool(REDO.find(view)),
        )


def _is_enabled(button: Button, view: View) -> Seen[bool]:
    if found := button.find(view):
        return not controls.is_disabled(found)
    return Unseen(f'"{button.label}" is hidden or absent, so it cannot be seen to be disabled')
