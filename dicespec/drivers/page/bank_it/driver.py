"""The Bank it driver for a page: the same actions and state as an engine's."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any

from dicespec.drivers.page import controls, hands
from dicespec.drivers.page.bank_it.board import BUTTONS, HOLD, RESET, ROLL, START
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.reading.reader import Absent
from dicespec.drivers.page.tab import Tab
from dicespec.games import Outcome
from dicespec.games.bank_it import SEATS, State, is_face
from dicespec.verdicts import Disputed, NotObserved, Seen, Unseen

if TYPE_CHECKING:
    from dicespec.drivers.page.bank_it import BankItDiscovery


class BankItPage:
    def __init__(self, page: "BankItDiscovery") -> None:
        self.page = page
        self.board = page.board
        self.tab = page.tab
        self._state: State | None = None
        self._queue: list[object] = []
        self._custom_queue: Sequence[object] | None = None
        self._actions: list[Callable[[], Outcome]] = []
        self._began: View | None = None
        self._used = 0
        self._announced: str | None = None
        self._has_restarted = False

    @property
    def next_entry(self) -> object:
        return next(iter(self._queue[self._used :]), None)

    def open(self, **options: object) -> None:
        """Loads the page, whether or not its play can be read."""
        self._queue = list(self.board.default_queue)
        self._begin("new game", self.board.fresh(**options))

    def new(self, queue: Sequence[object] | None = None) -> Outcome:
        self._state, self._custom_queue, self._actions = None, queue, []
        self.page.require_play()
        if queue is None or self.board.supplies_faces:
            self.page.actions += 1
            self.open()
            self._queue = self._queue if queue is None else list(queue)
            return Outcome()
        if not self.page.start_works():
            raise NotObserved('"Start with this queue" does not load the queue that was typed')
        if None in queue:
            self.page.require_gaps_to_count()
        is_valid = bool(queue) and all(map(is_face, queue))
        accepted = is_valid or self.page.accepts(queue)
        self.page.actions += 1
        before = self.board.fresh()
        view = self.board.load(queue)
        self._queue = list(queue)
        self._begin("new game", view)
        if is_valid and len(queue) > 12 and (complaint := self.page.messages.complaint(view)):
            raise NotObserved(f"the page would not take a queue this long: {complaint}")
        return (
            Outcome() if accepted else Outcome(True, self.page.messages.after_refusal(before, view))
        )

    def roll(self) -> Outcome:
        self._actions.append(self.roll)
        earlier, before = self._prepare(), self.tab.view
        coming = self._queue[self._used : self._used + 2]
        face = coming[0] if coming else None
        if self.board.supplies_faces and not is_face(face):
            raise NotObserved("a game with random dice has no queue to run out or to reject from")
        view = self.board.press(ROLL, face, glimpse=len(coming) < 2 or not is_face(face))
        if self._changed("roll", earlier, view, face):
            self._used += 1
            is_last = len(coming) == 1 and not self.board.supplies_faces
            return Outcome(False, self.page.messages.complaint(view) if is_last else "")
        return Outcome(True, self.page.messages.after_refusal(before, view))

    def hold(self) -> Outcome:
        self._actions.append(self.hold)
        earlier = self._prepare()
        if self._changed("hold", earlier, self.board.press(HOLD), None):
            return Outcome()
        if not all(map(is_face, self._queue[self._used : self._used + 1])):
            raise NotObserved("the page also holds back Hold until a bad entry is corrected")
        return Outcome(True)

    def reset(self) -> Outcome:
        self._actions.append(self.reset)
        self._has_restarted = False
        self._prepare()
        self._begin("reset", self.board.reset())
        return Outcome()

    def state(self) -> State:
        self.page.require_play()
        if self._state is None:
            raise NotObserved("no game is in progress")
        return self._state

    def refresh(self, action: str) -> State:
        """The state in the latest look, after input that did not go through this driver."""
        is_new = action not in (ROLL.label, HOLD.label)
        self._announced = None if is_new else self._announced
        self._state = self._read(action, self.tab.view, is_new=is_new)
        return self.state()

    def main_controls(self) -> list[Node]:
        self.board.require(ROLL)
        editor = self.board.queue_editor
        fields = editor.fields(self.tab.view) if editor else []
        return [node for node in (*map(self.board.find, BUTTONS), *fields[:1]) if node]

    def activate(self, button: Button, gesture: Callable[[Tab, Node], None]) -> None:
        """Works a button in some way other than the plain click of ordinary play."""
        self._prepare()
        before = self.tab.view
        if pin := self.board.pin(self.next_entry):
            self.tab.call(*pin)
        gesture(self.tab, self.board.require(button))
        if button in (RESET, START) and (question := hands.question_in(before, self.tab.view)):
            hands.press(self.tab, question)
        if button is HOLD:
            self.board.end_turn()
        self._used += button is ROLL
        self.refresh(button.label)

    def interrupt_roll(self, button: Button) -> State:
        """Roll and then this button, with the page's clock stopped throughout."""
        self._prepare()
        pin = self.board.pin(self.next_entry)
        if self.board.acts_twice:
            self.board.press(self.board.acts_twice)
        press = partial(hands.press, self.tab, wait_ms=0, by_script=self.board.clicks_by_script)
        before = press(self.board.require(ROLL), *pin)
        control = self.board.find(button)
        if control and not control.get("disabled"):
            asked = press(control)
            if question := hands.question_in(before, asked):
                press(question)
        return self.refresh(f"Roll, then {button.label}")

    def offer(self, queue: Sequence[object]) -> State:
        """Submits a queue that the page refuses, in the middle of a game."""
        self._prepare()
        self.board.load(queue)
        return self.refresh(START.label)

    def infer_cursor(self) -> Seen[int]:
        """As shown, or inferred by rolling on. The game is then played again to where it was."""
        shown = self.state().cursor
        if isinstance(shown, (int, Disputed)) or self.board.supplies_faces:
            return shown
        queue, actions = self._queue, list(self._actions)
        places = list(range(len(queue) + 1))
        for ahead in range(len(queue)):
            face = self._next_face()
            places = [place for place in places if [*queue, None][place + ahead :][:1] == [face]]
            if len(places) < 2:
                break
        self.new(self._custom_queue)
        for action in actions:
            action()
        return places[0] if len(places) == 1 else shown

    def _next_face(self) -> object:
        was = self.state().subtotal
        refused, now = self.roll().refused, self.state().subtotal
        if refused or isinstance(was, Unseen) or isinstance(now, Unseen):
            return None
        return now - was if now > was else 1

    def _prepare(self) -> State:
        state = self.state()
        if self._has_restarted:
            raise NotObserved("the page restarts itself when the game ends")
        self.page.actions += 1
        return state

    def _begin(self, action: str, view: View) -> None:
        self._began, self._used, self._announced, self._has_restarted = view, 0, None, False
        if action == "new game":
            self.page.transcript.clear()
        self._state = self._read(action, view, is_new=True)

    def _changed(self, action: str, earlier: State, view: View, face: object) -> bool:
        self._has_restarted = bool(view.said("restart"))
        actor = earlier.active if earlier.active in SEATS else None
        has_rolled = is_face(face) and earlier.winner is None
        now = self._state = self._read(action, view, actor=actor, has_rolled=has_rolled)
        pairs = [*zip(earlier[:5], now[:5], strict=True), (earlier.ledger, now.ledger)]
        # A readout may be blank until it has something to show.
        moved = any(was != is_ and type(is_) not in (Unseen, Absent) for was, is_ in pairs)
        return moved or (self.board.supplies_faces and is_face(face) and bool(view.said("random")))

    def _read(self, action: str, view: View, **circumstances: Any) -> State:
        buttons = map(self.board.find, (ROLL, HOLD))
        stopped = all(button is None or controls.is_disabled(button) for button in buttons)
        state = self.page.readouts.read(
            view, began=self._began, has_stopped=stopped, **circumstances
        )
        self.page.transcript.note(action, view)
        if state.winner in SEATS:
            self._announced = str(state.winner)
        elif self._announced and isinstance(
            self.page.readouts.readers["winner"].read(view), Unseen
        ):
            # An alert is gone, and a message may give way to the next one.
            is_silent = isinstance(state.active, Absent)
            return state._replace(
                winner=self._announced, active=None if is_silent else state.active
            )
        return state
