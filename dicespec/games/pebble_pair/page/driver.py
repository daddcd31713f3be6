"""The Pebble Pair driver for a page: an engine's actions and state, and what page rules need."""

import contextlib
import copy
from collections.abc import Callable

from dicespec.drivers import Outcome
from dicespec.drivers.page import choices, controls, pressing
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.driver import PageDriver
from dicespec.games.pebble_pair.driver import SLOTS, Driver, Slot, State
from dicespec.games.pebble_pair.page import form
from dicespec.games.pebble_pair.page.discovery import PebblePairDiscovery
from dicespec.games.pebble_pair.page.form import ADD_TURN, CHOICES, RESET, UNDO, Typed
from dicespec.games.pebble_pair.page.readouts import FACES
from dicespec.games.pebble_pair.rules import Sheet, read_faces
from dicespec.verdicts import Moot, NotObserved, Unseen, observed


class PebblePairPage(PageDriver, Driver):
    learner = PebblePairDiscovery

    def __init__(self, page: PebblePairDiscovery) -> None:
        super().__init__(page)
        self.form, self._sheets = page.form, list[Sheet]()  # as read after each change
        self._edited: Slot | None = None

    def add(self, slot: Slot, faces: Typed) -> Outcome:
        due = {**self._with(slot, faces), **self._sheet}
        return self._act(f"add {slot}", lambda: self.form.add(slot, faces), due)

    def correct(self, slot: Slot, faces: Typed) -> Outcome:
        if slot not in {turn.slot for turn in observed(self.state().turns)}:
            return Outcome(refused=True)
        due = self._with(slot, faces)
        return self._act(f"correct {slot}", lambda: self.form.save_edit(slot, faces), due)

    def undo(self) -> Outcome:
        due = [self._sheet, *self._sheets[:-1]][-1]
        outcome = self._act("undo", lambda: self.form.submit(self.form.offered(UNDO)), due)
        self._sheets[-3:] = self._sheets[-3:] if outcome.refused else self._sheets[-1:]
        return outcome

    def reset(self) -> Outcome:
        return self._act("reset", lambda: self.form.submit(self.form.ask_to_reset()), {})

    def state(self) -> State:
        return self._read(self._sheet)

    def afresh(self, action: str) -> State:
        self._sheets = [{}]
        return self._read({}, action)

    def main_controls(self) -> list[Node]:
        view, commit = self.view, self.form.save_button() or self.form.commit_button()
        choosers = [option.control for what in CHOICES for option in self.form.options(what)[:1]]
        named = [button.find(view) for button in (form.CANCEL, UNDO, RESET, form.KEEP, form.CLEAR)]
        rows = {controls.names(node)[0][:3]: node for node in self.form.row_buttons()}
        typed = [n for n in view.controls if n.get("role") == "textbox" or n.tag == "input"]
        fields = controls.nearest(typed, commit)[:2] if commit else []
        found = [node for node in (*choosers, *fields, commit, *named, *rows.values()) if node]
        return list(dict.fromkeys(found or [ADD_TURN.require(view)]))

    def control(self, button: Button) -> Node | None:
        return self.form.open() if button is ADD_TURN else button.find(self.view)

    def obstacles_offline(self) -> list[str] | None:
        """None if the page takes a turn as a local file, offline. Else what it tried, if known."""
        if self.tab.file is None:
            raise NotObserved("a URL cannot be opened as a local file")
        if self.page.obstacle and not self.tab.log.scripts:
            raise NotObserved(str(self.page.obstacle))
        local = copy.copy(self.form)
        local.tab = tab = self.tab.in_own_context(self.tab.file.as_uri(), offline=True)
        with contextlib.closing(tab), contextlib.suppress(NotObserved):
            before = local.fresh().root.wording
            local.add(SLOTS[0], ("2", "5"))
            turns = self.page.obstacle or self.read(tab.view, {SLOTS[0]: (2, 5)}).turns
            if turns and not isinstance(turns, Unseen) and tab.view.root.wording != before:
                return None
        return [*tab.log.scripts, *tab.log.errors, *tab.log.requests]

    def activate(self, button: Button) -> None:
        """One of the named buttons. If the browser's own confirm comes up, it is declined."""
        self.page.actions += 1
        found = button in (RESET, UNDO) and button.find(self.view)
        if found and self.tab.call(("count", "dialog:modal")):
            raise Moot(f"an open form keeps {controls.called(found)} out of reach")
        # The next reading must know what is due, or a log of earlier faces would seem right.
        if button is form.SAVE and self._edited:
            self._sheets += [self._with(self._edited, self.draft())]
        elif button in (form.CLEAR, UNDO):
            self._sheets += self._sheets[-2:-1] if button is UNDO else [{}]
        if button is RESET:
            self.tab.call(("behave", {"confirms": False}))
            self.form.ask_to_reset()
            self.tab.call(("behave", {"confirms": True}))
        elif button is UNDO:
            self.form.submit(self.form.offered(button))
        elif button is not form.ANY_KEEP or not self.view.said("confirm"):
            self.form.submit(button.require(self.view))

    def begin_edit(self, slot: Slot) -> None:
        self.form.begin_edit(slot)
        self._edited = slot

    def add_from_row(self, slot: Slot, faces: Typed) -> None:
        self.count_action()
        earlier, due = self._sheet, self._with(slot, faces)
        self.type_draft(faces)
        known = {node.key for node in self.view.controls}
        if not (button := self.form.row_button(slot)):
            raise NotObserved(form.ROW_ADD.missing.reason)
        view = pressing.press(self.tab, button)
        is_inline = any(node.key not in known for node in controls.typed_fields(view))

        def commit() -> Node:
            fresh = [node for node in self.view.controls if is_inline and node.key not in known]
            own = form.INLINE_COMMIT.among(self.view, fresh)
            return own[0] if own else self.form.commit_button() or ADD_TURN.require(self.view)

        if not is_inline:
            self._read(due, f"Add beside {slot}")
        if self._sheet == earlier:
            self.form.type_faces(commit(), faces)
            self.form.submit(commit())
            self._read(due, f"add {slot}")

    def type_draft(self, faces: Typed) -> None:
        self.form.type_faces(self._submit_button(), faces)
        self.tab.look(("blur",))

    def draft(self) -> tuple[str, ...]:
        return tuple(field.get("value") for field in self.form.face_fields(self._submit_button()))

    def is_free(self, what: str) -> bool:
        """Whether the player or the round can still be changed, during an edit."""
        field = self.form.face_fields(form.SAVE.require(self.view))[0]
        others = [o for o in self.form.options(what) if not (o.is_disabled or o.is_chosen)]
        typed = [n for n in self.view.controls if n.tag == "input" and n.get("type") != "radio"]
        # Beside an inline editor, the entry form's choices have nothing to do with the edit.
        if not (others and field in controls.nearest(typed, others[-1].control)[:2]):
            return False
        with self.tab.looking_ahead():
            choices.pick(self.tab, others[-1])
            chosen = [option.text for option in self.form.options(what) if option.is_chosen]
            return others[-1].text in chosen and bool(self.form.save_button())

    def faces_during_edit(self, slot: Slot) -> tuple[int, ...] | None:
        """None where the editor has taken the turn's place on the sheet."""
        turns = self.state().turns
        faces = None if isinstance(turns, Unseen) else {t.slot: t.faces for t in turns}.get(slot)
        readings = self.page.readouts.read(self.view, self._sheet)[1]
        sources = {sign.source.key for face in FACES[slot] for sign in readings[face.name].signs}
        is_typed = any(field.key in sources for field in controls.typed_fields(self.view))
        return None if is_typed or isinstance(faces, Unseen) else faces

    def faces_behind_edit(self, slot: Slot) -> tuple[int, ...] | None:
        """What Cancel edit would uncover."""
        sheets = list(self._sheets)
        with self.tab.looking_ahead():
            self.form.leave_edit()
            faces = None if self.form.save_button() else self.faces_during_edit(slot)
        self._sheets = sheets
        return faces

    @property
    def _sheet(self) -> Sheet:
        self.page.require_play()
        if not self._sheets:
            raise NotObserved("no game is in progress")
        return self._sheets[-1]

    def _submit_button(self) -> Node:
        return self.form.save_button() or self.form.open() or ADD_TURN.require(self.view)

    def _with(self, slot: Slot, typed: tuple[str, ...]) -> Sheet:
        return {**self._sheet, slot: faces} if (faces := read_faces(typed)) else self._sheet

    def _read(self, due: Sheet, action: str = "") -> State:
        state: State = self.read(self.view, due, action)
        if not isinstance(state.turns, Unseen):
            sheet = {t.slot: t.faces for t in state.turns if isinstance(t.faces, tuple)}
            sheet = {slot: faces for slot, faces in sheet.items() if str not in map(type, faces)}
            self._sheets += [sheet] * (sheet != self._sheet)
        return state

    def _act(self, name: str, action: Callable[[], object], due: Sheet) -> Outcome:
        before = observed(self.state().turns)
        self.count_action()
        action()
        # A rejected correction stays open, and Add on a filled slot may have opened one.
        self.form.leave_edit()
        return Outcome(refused=self._read(due, name).turns == before)
