"""What the page rules need of Pebble Pair beyond play: drafts, open edits and single buttons."""

import contextlib

from dicespec.drivers.page import controls, pressing
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node
from dicespec.games.pebble_pair.driver import SLOTS, Slot
from dicespec.games.pebble_pair.page.driver import PebblePairPage
from dicespec.games.pebble_pair.page.form import (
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
from dicespec.games.pebble_pair.page.readouts import FACES
from dicespec.verdicts import Moot, NotObserved, Unseen


class InspectablePage(PebblePairPage):
    @property
    def is_editing(self) -> bool:
        return self._form.save_button() is not None

    def control(self, button: Button) -> Node | None:
        return self._form.open() if button is ADD_TURN else button.find(self.view)

    def row_buttons(self, wanted: Button) -> int:
        return sum(
            node in self._form.row_buttons()
            for node in self.view.controls
            if wanted.all_in(self.view, [node])
        )

    def leave_edit(self) -> None:
        self._form.leave_edit()

    def submit_anything(self, slot: Slot, faces: Typed, *, as_correction: bool) -> None:
        """A field that keeps the text out has also dealt with it."""
        with contextlib.suppress(TextAltered):
            (self.save_edit if as_correction else self._form.add)(slot, faces)

    def obstacles_offline(self) -> list[str] | None:
        """None if the page takes a turn as a local file, offline. Else what it tried, if known."""
        file, page = self._tab.file, self._page
        if file is None:
            raise NotObserved("a URL cannot be opened as a local file")
        if page.unreadable and not self._tab.log.scripts:
            raise NotObserved(page.unreadable.reason)
        with contextlib.closing(self._tab.in_own_context(file.as_uri(), offline=True)) as tab:
            if page.takes_a_turn_in(tab):
                return None
            return [*tab.log.scripts, *tab.log.errors, *tab.log.requests]

    def main_controls(self) -> list[Node]:
        view, form = self._tab.view, self._form
        commit = form.save_button() or form.commit_button()
        choosers = [options[0].control for what in CHOICES if (options := form.options(what))]
        named = [button.find(view) for button in (CANCEL, UNDO, RESET, KEEP, CLEAR)]
        rows = {controls.names(node)[0][:3]: node for node in form.row_buttons()}
        typed = [n for n in view.controls if n.get("role") == "textbox" or n.tag == "input"]
        fields = controls.nearest(typed, commit)[:2] if commit else []
        found = [node for node in (*choosers, *fields, commit, *named, *rows.values()) if node]
        return list(dict.fromkeys(found or [ADD_TURN.require(view)]))

    def activate(self, button: Button) -> None:
        """One of the named buttons. If the browser's own confirm comes up, it is declined."""
        self._page.actions += 1
        if (
            button in (RESET, UNDO)
            and (found := button.find(self.view))
            and self.count("dialog:modal")
        ):
            raise Moot(f"an open form keeps {controls.called(found)} out of reach")
        if button is RESET:
            self._tab.call(("behave", {"confirms": False}))
            self.ask_to_reset()
            self._tab.call(("behave", {"confirms": True}))
        elif button is not ANY_KEEP or not self._tab.view.said("confirm"):
            self._form.submit(
                self._offered(button) if button is UNDO else button.require(self._tab.view)
            )

    def add_from_row(self, slot: Slot, faces: Typed) -> None:
        self._page.actions += 1
        earlier, due = self._sheets[-1], self._with(slot, faces)
        self.type_draft(faces)
        known = {node.key for node in self._tab.view.controls}
        button = self._form.row_button(slot)
        if button is None:
            raise NotObserved(ROW_ADD.missing.reason)
        view = pressing.press(self._tab, button)
        inline = [node for node in controls.typed_fields(view) if node.key not in known]
        if not inline:
            self.refresh(f"Add beside {slot}", due)
        if self._sheets[-1] != earlier:
            return

        def commit() -> Node:
            fresh = [node for node in self._tab.view.controls if node.key not in known]
            own = INLINE_COMMIT.all_in(self._tab.view, fresh) if inline else []
            return own[0] if own else self._form.commit_button() or ADD_TURN.require(self._tab.view)

        self._form.type_faces(commit(), faces)
        self._form.submit(commit())
        self.refresh(f"add {slot}", due)

    def type_draft(self, faces: Typed) -> None:
        self._form.type_faces(self._submit_button(), faces)
        self._tab.look(("blur",))

    def draft(self) -> tuple[str, ...]:
        return tuple(field.get("value") for field in self._form.face_fields(self._submit_button()))

    def free_choices(self) -> list[str]:
        """Which of player and round can still be changed, during an edit."""
        fields = self._form.face_fields(SAVE.require(self._tab.view))
        free = []
        for what in CHOICES:
            options = self._form.options(what)
            others = [o for o in options if not (o.is_disabled or o.is_chosen)]
            # Beside an inline editor, the entry form's choices have nothing to do with the edit.
            if others and self._form.belongs_with(others[-1].control, fields[0]):
                self._form.pick(others[-1])
                moved = any(
                    o.is_chosen and o.text == others[-1].text for o in self._form.options(what)
                )
                free += [what] if moved and self._form.save_button() else []
        return free

    def faces_during_edit(self, slot: Slot) -> tuple[int, ...] | None:
        """None where the editor has taken the turn's place on the sheet."""
        turns = self.state().turns
        shown = () if isinstance(turns, Unseen) else turns
        faces = next((turn.faces for turn in shown if turn.slot == slot), None)
        readings = self._page.readouts.read(self.view, self._sheets[-1])[1]
        sources = {sign.source.key for face in FACES[slot] for sign in readings[face.name].signs}
        is_typed = any(field.key in sources for field in controls.typed_fields(self.view))
        return None if is_typed or isinstance(faces, Unseen) else faces

    def faces_behind_edit(self, slot: Slot) -> tuple[int, ...] | None:
        """What Cancel edit uncovers. The edit is then opened and typed again."""
        first, second = self.draft()
        self._form.leave_edit()
        if self._form.save_button():
            return None
        faces = self.faces_during_edit(slot)
        self.begin_edit(slot)
        self.type_draft((first, second))
        return faces

    def passing_controls(self) -> dict[str, list[str] | None]:
        """The controls that show only during an edit or a reset, found by going through both."""
        found: dict[str, list[str] | None] = {}

        def note(*buttons: Button) -> None:
            for button in buttons:
                found[button.key] = (
                    controls.names(n)[:1] if (n := button.find(self._tab.view)) else []
                )

        self.new()
        with contextlib.suppress(NotObserved):
            self.add(SLOTS[0], ("1", "2"))
            self.begin_edit(SLOTS[0])
            found[ROW_EDIT.key] = None
            note(SAVE, CANCEL)
            self._form.leave_edit()
            self.ask_to_reset()
            note(ANY_KEEP, CLEAR)
        return found

    def _submit_button(self) -> Node:
        view = self._tab.view
        return self._form.save_button() or self._form.open() or ADD_TURN.require(view)
