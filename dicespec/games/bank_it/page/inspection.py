"""What the page rules need of Bank it beyond play: gestures, single buttons and readouts."""

import contextlib
import re
from collections.abc import Callable, Sequence
from functools import partial

from dicespec.drivers.page import controls, gestures, opening, pressing
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.tab import Tab
from dicespec.games.bank_it.driver import State
from dicespec.games.bank_it.page import wording
from dicespec.games.bank_it.page.board import HOLD, RESET, ROLL, START
from dicespec.games.bank_it.page.driver import BankItPage
from dicespec.games.bank_it.rules import DEFAULT_QUEUE
from dicespec.verdicts import NotObserved, Unseen

_CORRECTING = re.compile(r"(?i)replac|correct|repair|\bfix\b")
CORRECT = Button("correct", "Replace", (r"((apply|save|use) )?(replace|correct|repair|fix\b).*",))


class InspectablePage(BankItPage):
    def control(self, button: Button) -> Node | None:
        return self._board.find(button)

    def start_works(self) -> bool:
        return self._page.start_works()

    def type_queue(self, queue: Sequence[object]) -> None:
        self._board.type_queue(queue)
        self._queue, self._used = list(queue), 0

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
        self._used *= self.refresh("a correction").subtotal != 0
        return True

    def play_blindly(self) -> None:
        with contextlib.suppress(NotObserved):
            for face in DEFAULT_QUEUE:
                self._board.press(ROLL, face)
            self._board.press(HOLD)

    def missing_readouts(self) -> list[Unseen]:
        """Of those that a state does not show to be missing."""
        missing = []
        if not self._page.readouts.announces_wins:
            missing.append(controls.not_found("the result", "winner"))
        if not self._page.shows_target_readout():
            missing.append(controls.not_found("a readout of the target", "target"))
        if not wording.names_mode(self.view):
            missing.append(Unseen("no readout of the mode was found"))
        return missing

    def activate(self, button: Button, gesture: Callable[[Tab, Node], None]) -> None:
        """Works a button in some way other than the plain click of ordinary play."""
        if gesture is gestures.tap and not self._tab.has_touch:
            # A page learns at load whether there is a touch screen.
            self._tab.has_touch = True
            self._play_again(self._actions)
        self._actions.append(partial(self.activate, button, gesture))
        self._prepare()
        before = self._tab.view
        if pin := self._board.pin(self.next_entry):
            self._tab.call(*pin)
        gesture(self._tab, self._board.require(button))
        if button in (RESET, START) and (question := pressing.question_in(before, self._tab.view)):
            pressing.press(self._tab, question)
        if button is START:
            opening.go_to(self._tab, ROLL.find)
        if button is HOLD:
            self._board.end_turn()
        self._used += button is ROLL
        self.refresh(button.label)

    def interrupt_roll(self, button: Button) -> State:
        """Roll and then this button, with the page's clock stopped throughout."""
        self._prepare()
        self._tab.was_timed = True
        pin = self._board.pin(self.next_entry)
        if self._board.acts_twice:
            self._board.press(self._board.acts_twice)
        press = partial(
            pressing.press, self._tab, wait_ms=0, by_script=self._board.clicks_by_script
        )
        before = press(self._board.require(ROLL), *pin)
        control = self._board.find(button)
        if control and not control.get("disabled"):
            asked = press(control)
            if question := pressing.question_in(before, asked):
                press(question)
        return self.refresh(f"Roll, then {button.label}")
