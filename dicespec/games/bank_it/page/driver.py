"""The Bank it driver for a page: the same actions and state as an engine's."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Any

from dicespec.drivers import Outcome
from dicespec.drivers.page import controls
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.driver import PageDriver
from dicespec.drivers.page.reading.reader import Absent
from dicespec.games.bank_it.driver import SEATS, Driver, State, is_face
from dicespec.games.bank_it.page.board import BUTTONS, HOLD, ROLL, START
from dicespec.games.bank_it.rules import DEFAULT_QUEUE
from dicespec.verdicts import Disputed, NotObserved, Seen, Unseen

if TYPE_CHECKING:
    from dicespec.games.bank_it.page.discovery import BankItDiscovery


class BankItPage(PageDriver, Driver):
    def __init__(self, page: "BankItDiscovery") -> None:
        super().__init__(page)
        self._page = page
        self._board = page.board
        self._state: State | None = None
        self._queue: list[object] = []
        self._custom_queue: Sequence[object] | None = None
        self._actions: list[Callable[[], object]] = []
        self._began: View | None = None
        self._used = 0
        self._announced: str | None = None
        self._has_restarted = False

    @property
    def next_entry(self) -> object:
        return next(iter(self._queue[self._used :]), None)

    def open(self, **options: object) -> None:
        self._queue = list(DEFAULT_QUEUE)
        self._begin("new game", self._board.fresh(**options))

    def new(self, queue: Sequence[object] | None = None) -> Outcome:
        self._state, self._custom_queue, self._actions = None, queue, []
        self._page.require_play()
        if queue is None or self._board.supplies_faces:
            self._page.actions += 1
            self.open()
            self._queue = self._queue if queue is None else list(queue)
            return Outcome()
        if not self._page.start_works():
            raise NotObserved('"Start with this queue" does not load the queue that was typed')
        if None in queue:
            self._page.require_gaps_to_count()
        is_valid = bool(queue) and all(map(is_face, queue))
        accepted = is_valid or self._page.accepts(queue)
        self._page.actions += 1
        before = self._board.fresh()
        view = self._board.load(queue)
        self._queue = list(queue)
        self._begin("new game", view)
        if is_valid and len(queue) > 12 and (complaint := self._page.messages.complaint(view)):
            raise NotObserved(f"the page would not take a queue this long: {complaint}")
        return (
            Outcome()
            if accepted
            else Outcome(True, self._page.messages.after_refusal(before, view))
        )

    def roll(self) -> Outcome:
        self._actions.append(self.roll)
        earlier, before = self._prepare(), self._tab.view
        coming = self._queue[self._used : self._used + 2]
        face = coming[0] if coming else None
        if self._board.supplies_faces and not is_face(face):
            raise NotObserved("a game with random dice has no queue to run out or to reject from")
        view = self._board.press(ROLL, face, glimpse=len(coming) < 2 or not is_face(face))
        if self._changed("roll", earlier, view, face):
            self._used += 1
            is_last = len(coming) == 1 and not self._board.supplies_faces
            return Outcome(False, self._page.messages.complaint(view) if is_last else "")
        return Outcome(True, self._page.messages.after_refusal(before, view))

    def hold(self) -> Outcome:
        self._actions.append(self.hold)
        earlier = self._prepare()
        if self._changed("hold", earlier, self._board.press(HOLD), None):
            return Outcome()
        if not all(map(is_face, self._queue[self._used : self._used + 1])):
            raise NotObserved("the page also holds back Hold until a bad entry is corrected")
        return Outcome(True)

    def reset(self) -> Outcome:
        self._actions.append(self.reset)
        self._has_restarted = False
        self._prepare()
        self._begin("reset", self._board.reset())
        return Outcome()

    def state(self) -> State:
        self._page.require_play()
        if self._state is None:
            raise NotObserved("no game is in progress")
        return self._state

    def refresh(self, action: str) -> State:
        is_new = action not in (ROLL.label, HOLD.label)
        self._announced = None if is_new else self._announced
        self._state = self._read(action, self._tab.view, is_new=is_new)
        return self.state()

    def main_controls(self) -> list[Node]:
        self._board.require(ROLL)
        editor = self._board.queue_editor
        fields = editor.fields(self._tab.view) if editor else []
        return [node for node in (*map(self._board.find, BUTTONS), *fields[:1]) if node]

    def offer(self, queue: Sequence[object]) -> State:
        """Submits a queue that the page refuses, in the middle of a game."""
        self._prepare()
        self._board.load(queue)
        return self.refresh(START.label)

    def find_cursor(self) -> Seen[int]:
        """As shown, or inferred by rolling on. The game is then played again to where it was."""
        shown = self.state().cursor
        if isinstance(shown, (int, Disputed)) or self._board.supplies_faces:
            return shown
        queue, actions = self._queue, list(self._actions)
        places = list(range(len(queue) + 1))
        for ahead in range(len(queue)):
            face = self._next_face()
            places = [place for place in places if [*queue, None][place + ahead :][:1] == [face]]
            if len(places) < 2:
                break
        self._play_again(actions)
        return places[0] if len(places) == 1 else shown

    def _play_again(self, actions: Sequence[Callable[[], object]]) -> None:
        self.new(self._custom_queue)
        for action in actions:
            action()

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
        self._page.actions += 1
        return state

    def _begin(self, action: str, view: View) -> None:
        self._began, self._used, self._announced, self._has_restarted = view, 0, None, False
        if action == "new game":
            self._page.transcript.clear()
        self._state = self._read(action, view, is_new=True)

    def _changed(self, action: str, earlier: State, view: View, face: object) -> bool:
        self._has_restarted = bool(view.said("restart"))
        actor = earlier.active if earlier.active in SEATS else None
        has_rolled = is_face(face) and earlier.winner is None
        now = self._state = self._read(
            action,
            view,
            earlier=earlier,
            actor=actor,
            has_rolled=has_rolled,
            has_ended_turn=action == "hold" or (has_rolled and face == 1),
        )
        pairs = [*zip(earlier[:5], now[:5], strict=True), (earlier.ledger, now.ledger)]
        # A readout may be blank until it has something to show.
        moved = any(was != is_ and type(is_) not in (Unseen, Absent) for was, is_ in pairs)
        return moved or (self._board.supplies_faces and is_face(face) and bool(view.said("random")))

    def _read(self, action: str, view: View, **circumstances: Any) -> State:
        buttons = map(self._board.find, (ROLL, HOLD))
        stopped = all(button is None or controls.is_disabled(button) for button in buttons)
        state = self._page.readouts.read(
            view, began=self._began, has_stopped=stopped, **circumstances
        )
        self._page.transcript.note(action, view)
        if state.winner in SEATS:
            self._announced = str(state.winner)
        elif self._announced and isinstance(
            self._page.readouts.readers["winner"].read(view), Unseen
        ):
            # An alert is gone, and a message may give way to the next one.
            is_silent = isinstance(state.active, Absent)
            return state._replace(
                winner=self._announced, active=None if is_silent else state.active
            )
        return state
