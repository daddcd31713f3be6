"""What the page rules need of Pebble Pair beyond play: drafts, open edits and single buttons."""

import contextlib
from collections.abc import Callable

from dicespec.drivers.page import controls, hands
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.pebble_pair.driver import PebblePairPage
from dicespec.drivers.page.pebble_pair.form import (
    ADD_TURN,
    ANY_KEEP,
    CANCEL,
    CHOICES,
    CLEAR,
    INLINE_COMMIT,
    KEEP,
    RESET,
    ROW_ADD,
    ROW_EDIT,
    SAVE,
    UNDO,
    TextAltered,
    Typed,
)
from dicespec.games.pebble_pair import SLOTS, Slot
from dicespec.verdicts import NotObserved, Unseen


class InspectablePage(PebblePairPage):
    def submit_anything(
        self, submit: Callable[[Slot, Typed], object], slot: Slot, faces: Typed
    ) -> None:
        """A field that keeps the text out has also dealt with it."""
        with contextlib.suppress(TextAltered):
            submit(slot, faces)

    def main_controls(self) -> list[Node]:
        view, form = self.tab.view, self.form
        commit = form.save_button() or form.commit_button()
        choosers = [options[0].control for what in CHOICES if (options := form.options(what))]
        named = [button.find(view) for button in (CANCEL, UNDO, RESET, KEEP, CLEAR)]
        rows = {controls.names(node)[0][:3]: node for node in form.row_buttons(view)}
        typed = [n for n in view.controls if n.get("role") == "textbox" or n.tag == "input"]
        fields = controls.nearest(typed, commit)[:2] if commit else []
        found = [node for node in (*choosers, *fields, commit, *named, *rows.values()) if node]
        return list(dict.fromkeys(found or [ADD_TURN.require(view)]))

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
        button = self.row_button(slot)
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
                free += [what] if moved and self.form.save_button() else []
        return free

    def faces_during_edit(self, slot: Slot) -> tuple[int, ...] | None:
        """None where the editor has taken the turn's place on the sheet."""
        region = self.readouts.sheet.regions.of(self.tab.view).get(slot, [])
        if any(part.contains(self.form.save_button() or self.tab.view.root) for part in region):
            return None
        return self._faces(slot)

    def faces_behind_edit(self, slot: Slot) -> tuple[int, ...] | None:
        """What Cancel edit uncovers. The edit is then opened and typed again."""
        first, second = self.draft()
        self.form.leave_edit()
        if self.form.save_button():
            return None
        faces = self._faces(slot)
        self.begin_edit(slot)
        self.type_draft((first, second))
        return faces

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

    def _faces(self, slot: Slot) -> tuple[int, ...] | None:
        turns = self.state().turns
        shown = () if isinstance(turns, Unseen) else turns
        faces = next((turn.faces for turn in shown if turn.slot == slot), None)
        return None if isinstance(faces, Unseen) else faces

    def _submit_button(self) -> Node:
        view = self.tab.view
        return self.form.save_button() or self.form.commit_button() or ADD_TURN.require(view)
