"""The Pebble Pair driver for a page: the same actions and state as an engine's."""

import contextlib
from collections.abc import Callable
from typing import TYPE_CHECKING

from dicespec.drivers.page import controls, hands
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.pebble_pair.form import (
    ADD_TURN,
    ANY_KEEP,
    CANCEL,
    CHOICES,
    CLEAR,
    INLINE_COMMIT,
    KEEP,
    REDO,
    RESET,
    ROW_ADD,
    ROW_EDIT,
    SAVE,
    UNDO,
    TextAltered,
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
        return self._act(lambda: is_recorded and self.save_edit(slot, faces))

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

    def submit_anything(
        self, submit: Callable[[Slot, Typed], object], slot: Slot, faces: Typed
    ) -> None:
        """A field that keeps the text out has also dealt with it."""
        with contextlib.suppress(TextAltered):
            submit(slot, faces)

    def main_controls(self) -> list[Node]:
        view, form = self.tab.view, self.form
        commit = self._submit_button()
        choosers = [options[0].control for what in CHOICES if (options := form.options(what))]
        named = [button.find(view) for button in (CANCEL, UNDO, RESET, KEEP, CLEAR)]
        rows = {controls.names(node)[0][:3]: node for node in form.row_buttons(view)}
        fields = [*view.mapped("first_face"), *view.mapped("second_face")] or controls.nearest(
            (n for n in view.controls if n.get("role") == "textbox" or n.tag == "input"), commit
        )[:2]
        found = [*choosers, *fields, commit, *named, *rows.values()]
        return list(dict.fromkeys(node for node in found if node))

    def activate(self, button: Button) -> None:
        """One of the named buttons. If the browser's own confirm comes up, it is declined."""
        self.page.actions += 1
        if button is RESET:
            self.tab.call(("behave", {"confirms": False}))
            self.ask_to_reset()
            self.tab.call(("behave", {"confirms": True}))
        elif button is not ANY_KEEP or not self.tab.view.said("confirm"):
            self.form.submit(
                self._offered(button) if button is UNDO else button.require(self.tab.view)
            )

    def add_from_row(self, slot: Slot, faces: Typed) -> None:
        self.page.actions += 1
        earlier = self._turns()
        self.type_draft(faces)
        known = {node.key for node in self.tab.view.controls}
        button = self.sheet.button(self.tab.view, slot)
        if button is None:
            raise NotObserved(ROW_ADD.missing.reason)
        view = hands.press(self.tab, button)
        inline = [node for node in controls.typed_fields(view) if node.key not in known]
        if not inline and self.state().turns != earlier:
            return

        def commit() -> Node:
            fresh = [node for node in self.tab.view.controls if node.key not in known]
            own = INLINE_COMMIT.all_in(self.tab.view, fresh) if inline else []
            return own[0] if own else self.form.commit_button() or ADD_TURN.require(self.tab.view)

        self.form.type_faces(commit(), faces)
        self.form.submit(commit())

    def type_draft(self, faces: Typed) -> None:
        self.form.type_faces(self._submit_button(), faces)
        self.tab.look(("blur",))

    def draft(self) -> tuple[str, ...]:
        return tuple(field.get("value") for field in self.form.face_fields(self._submit_button()))

    def free_choices(self) -> list[str]:
        """Which of player and round can still be changed, during an edit."""
        fields = self.form.face_fields(SAVE.require(self.tab.view))
        free = []
        for what in CHOICES:
            options = self.form.options(what)
            others = [o for o in options if not (o.is_disabled or o.is_chosen)]
            # Beside an inline editor, the entry form's choices have nothing to do with the edit.
            if others and self.form.belongs_with(others[-1].control, fields[0]):
                self.form.pick(others[-1])
                moved = any(
                    o.is_chosen and o.text == others[-1].text for o in self.form.options(what)
                )
                free += [what] if moved and SAVE.find(self.tab.view) else []
        return free

    def faces_during_edit(self, slot: Slot) -> tuple[int, ...] | None:
        """None where the editor has taken the turn's place on the sheet."""
        region = self.sheet.regions(self.tab.view).get(slot, [])
        if any(part.contains(SAVE.find(self.tab.view) or self.tab.view.root) for part in region):
            return None
        turns = self.state().turns
        shown = () if isinstance(turns, Unseen) else turns
        return next((turn.faces for turn in shown if turn.slot == slot), None)

    def _submit_button(self) -> Node:
        view = self.tab.view
        return SAVE.find(view) or self.form.commit_button() or ADD_TURN.require(view)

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

    def passing_controls(self) -> dict[str, list[str] | None]:
        """The controls that show only during an edit or a reset, found by going through both."""
        found: dict[str, list[str] | None] = {}

        def note(*buttons: Button) -> None:
            for button in buttons:
                found[button.key] = (
                    controls.names(n)[:1] if (n := button.find(self.tab.view)) else []
                )

        self.new()
        with contextlib.suppress(NotObserved):
            self.add(SLOTS[0], ("1", "2"))
            self.begin_edit(SLOTS[0])
            found[ROW_EDIT.key] = None
            note(SAVE, CANCEL)
            self.form.leave_edit()
            self.ask_to_reset()
            note(ANY_KEEP, CLEAR)
        return found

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
