"""What the page rules need of Bank it beyond play: gestures, single buttons and readouts."""

import contextlib
import re
from collections.abc import Callable, Sequence

from dicespec.drivers.page import controls, gestures, pressing, ways_in
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.tab import Tab
from dicespec.games.bank_it.driver import State, is_face
from dicespec.games.bank_it.page import wording
from dicespec.games.bank_it.page.board import HOLD, RESET, ROLL, START
from dicespec.games.bank_it.page.driver import BankItPage
from dicespec.games.bank_it.page.readouts import WINNER
from dicespec.games.bank_it.page.trial_play import Scene
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, Position
from dicespec.learning.reader import not_found
from dicespec.verdicts import NotObserved, StartAgain, Unseen

_CORRECTING = re.compile(r"(?i)replac|correct|repair|\bfix\b")
CORRECT = Button("correct", "Replace", (r"((apply|save|use) )?(replace|correct|repair|fix\b).*",))


class InspectablePage(BankItPage):
    @property
    def acts_twice(self) -> bool:
        return self._board.acts_twice is not None

    def control(self, button: Button) -> Node | None:
        return self._board.find(button)

    def start_works(self) -> bool:
        return self._page.start_works()

    def type_queue(self, queue: Sequence[object]) -> None:
        self._board.type_queue(queue)
        self._queue = list(queue)

    def correct_entry(self, queue: Sequence[object], place: int) -> bool:
        """Through a field and a button that are there for that. False if the page has none."""
        view, editor = self.view, self._board.queue_editor
        button = CORRECT.find(view)
        whole = editor.fields(view) if editor else []
        fields = [
            field
            for field in controls.typed_fields(view)
            if field not in whole and _CORRECTING.search(controls.describe_field(field))
        ]
        if not button or not fields:
            return False
        field = controls.nearest(fields, button)[0]
        is_for_a_queue = len(re.findall(r"\d+", field.get("value"))) > 1
        if is_for_a_queue or len(fields) > 1:
            return False
        self._tab.type_into(field, str(queue[place]))
        pressing.press_and_confirm(self._tab, CORRECT.require(self._tab.look()))
        self._queue = list(queue)
        if self._page.readouts.subtotal_in(self.view) == 0:
            self._scene = Scene(action="reset")  # A correction may start the game again.
        self.refresh("a correction", self._scene.refused())
        return True

    def play_blindly(self) -> None:
        position = Position()
        with contextlib.suppress(NotObserved):
            for move in (*DEFAULT_QUEUE, None):
                self._board.play(move, position)
                position = position.after(move, self._target)

    def missing_readouts(self) -> list[Unseen]:
        """Of those that a state does not show to be missing."""
        readouts, missing = self._page.readouts, []
        if not readouts.readers[WINNER]:
            missing.append(not_found("the result", "winner"))
        if not readouts.has_target_readout:
            missing.append(not_found("a readout of the target", "target"))
        if not wording.names_mode(self.view):
            missing.append(Unseen("no readout of the mode was found"))
        return missing

    def activate(self, button: Button, gesture: Callable[[Tab, Node], None]) -> None:
        """Works a button in some way other than the plain click of ordinary play."""
        if gesture is gestures.tap and not self._tab.has_touch:
            self._tab.needs_touch = True  # A page learns at load whether there is a touch screen.
            raise StartAgain
        self._prepare()
        before, face = self._tab.view, self.next_entry
        if pin := self._board.pin(face):
            self._tab.call(*pin)
        gesture(self._tab, self._board.require(button, self._scene.position.active))
        if button in (RESET, START) and (question := pressing.question_in(before, self._tab.view)):
            pressing.press(self._tab, question)
        if button is START:
            ways_in.bring_up(self._tab, ROLL.find)
        if button is HOLD:
            self._board.end_turn(None)
        self.refresh(button.label, self._scene_after(button))

    def interrupt_roll(self, button: Button) -> State:
        """Roll and then this button, with the page's clock stopped throughout."""
        self._prepare()
        board, seat = self._board, self._scene.position.active
        self._tab.was_timed = True
        before = board.press(ROLL, seat, self.next_entry, wait_ms=0)
        asked = board.press(button, seat, self.next_entry, wait_ms=0)
        if question := pressing.question_in(before, asked):
            pressing.press(self._tab, question, wait_ms=0)
        return self.refresh(f"Roll, then {button.label}", self._scene_after(button))

    def wait_a_minute(self) -> None:
        self._tab.look(wait_ms=60_000)
        self.refresh("a minute", self._scene)

    def _scene_after(self, button: Button) -> Scene | None:
        face = self.next_entry
        if button is ROLL and not (isinstance(face, int) and is_face(face)):
            return self._scene.refused()
        move = face if button is ROLL and isinstance(face, int) else None
        return self._scene.after(move, self._target) if button in (ROLL, HOLD) else None
