"""The Bank it driver for a page: the same actions and state as an engine's."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

from dicespec.drivers import Outcome
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.driver import PageDriver
from dicespec.games.bank_it.driver import SEATS, Driver, State, is_face
from dicespec.games.bank_it.page.board import BUTTONS, HOLD, ROLL, START
from dicespec.games.bank_it.page.trial_play import Scene
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, OTHER, Play, Position
from dicespec.learning.reader import Absent
from dicespec.verdicts import Disputed, Moot, NotObserved, Seen, Unseen

if TYPE_CHECKING:
    from dicespec.games.bank_it.page.discovery import BankItDiscovery

# Each look ahead plays the game again, so in long games only what is on show is judged.
MOST_ACTIONS_TO_LOOK_AHEAD = 12


class BankItPage(PageDriver, Driver):
    def __init__(self, page: "BankItDiscovery") -> None:
        super().__init__(page)
        self._page = page
        self._board = page.board
        self._target = page.board.variant.winning_score
        self._state: State | None = None
        self._scene = Scene()  # with what was last read in the place of what was due
        self._queue: list[object] = []
        self._actions = 0
        self._has_restarted = False

    @property
    def next_entry(self) -> object:
        return next(iter(self._queue[self._scene.used :]), None)

    def open(self, **options: object) -> None:
        self._queue = list(DEFAULT_QUEUE)
        self._begin("new", self._board.fresh(**options))

    def new(self, queue: Sequence[object] | None = None) -> Outcome:
        self._state, page = None, self._page
        page.require_play()
        page.actions += 1
        if queue is None or self._board.supplies_faces:
            self.open()
            self._queue = self._queue if queue is None else list(queue)
            return Outcome()
        if not page.start_works():
            raise NotObserved('"Start with this queue" does not load the queue that was typed')
        if None in queue and not page.counts_gaps():
            raise Moot("the queue editor skips a blank, and does not say it counts")
        is_valid = bool(queue) and all(map(is_face, queue))
        accepted = is_valid or page.accepts(queue)
        before, view = self._board.fresh(), self._board.load(queue)
        self._queue = list(queue)
        self._begin("new", view)
        if is_valid and len(queue) > 12 and (news := page.messages.news(view)):
            raise NotObserved(f"the page may not have taken a queue this long: {news}")
        return Outcome() if accepted else Outcome(True, page.messages.after_refusal(before, view))

    def roll(self) -> Outcome:
        earlier, before, face = self._prepare(), self._tab.view, self.next_entry
        is_barred = not self._board.is_on_offer(ROLL)
        is_last = len(self._queue) <= self._scene.used + 1 and not self._board.supplies_faces
        if isinstance(face, int) and is_face(face):
            view = self._board.play(face, self._scene.position, glimpse=is_last)
            scene = self._scene.after(face, self._target)
        elif self._board.supplies_faces:
            raise Moot("a game with random dice has no queue to run out or to reject from")
        else:
            view = self._board.press(ROLL, self._scene.position.active, glimpse=True)
            scene = self._scene.refused()
        if self._changed("roll", earlier, view, scene):
            return Outcome(False, self._page.messages.news(view) if is_last else "")
        return Outcome(True, self._page.messages.after_refusal(before, view), is_barred)

    def hold(self) -> Outcome:
        earlier, scene = self._prepare(), self._scene
        is_barred = not self._board.is_on_offer(HOLD)
        view = self._board.play(None, scene.position)
        if self._changed("hold", earlier, view, scene.after(None, self._target)):
            return Outcome()
        if not all(map(is_face, self._queue[scene.used : scene.used + 1])):
            raise Moot("the page also holds back Hold until a bad entry is corrected")
        return Outcome(True, is_barred=is_barred)

    def reset(self) -> Outcome:
        self._has_restarted = False
        self._prepare()
        self._begin("reset", self._board.reset())
        return Outcome()

    def state(self) -> State:
        self._page.require_play()
        if self._state is None:
            raise NotObserved("no game is in progress")
        return self._state

    def refresh(self, action: str, scene: Scene | None = None) -> State:
        self._read(action, self._tab.view, scene or Scene(action="reset"))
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
        return self.refresh(START.label, self._scene.refused())

    def find_cursor(self) -> Seen[int]:
        """As shown, or inferred from the faces that come next."""
        shown, was = self.state().cursor, self.state().subtotal
        if isinstance(shown, (int, Disputed)) or self._board.supplies_faces:
            return shown
        places = list(range(len(self._queue) + 1))
        with self._tab.looking_ahead():
            for ahead in range(len(self._queue)):
                now = self._page.readouts.subtotal_in(self._board.press(ROLL, "A"))
                if not (isinstance(was, int) and isinstance(now, int)):
                    return shown
                faces, was = [now - was] if now > was else [1] if was else [1, None], now
                coming = [*self._queue[ahead:], *[None] * (ahead + 1)]
                if len(places := [place for place in places if coming[place] in faces]) < 2:
                    break
        return places[0] if len(places) == 1 else shown

    def _prepare(self) -> State:
        state = self.state()
        if self._has_restarted:
            raise Moot("the page restarts itself when the game ends")
        self._page.actions += 1
        self._actions += 1
        return state

    def _begin(self, action: str, view: View) -> None:
        self._has_restarted = False
        if action == "new":
            self._actions, self._page.transcript.looks = 0, []
        if not (self._page.unreadable or self._page.fault):
            self._read("new game" if action == "new" else action, view, Scene(action=action))

    def _changed(self, action: str, earlier: State, view: View, scene: Scene) -> bool:
        self._has_restarted, was = bool(view.said("restart")), self._scene
        now = self._read(action, view, scene)
        pairs = [*zip(earlier[:5], now[:5], strict=True), (earlier.ledger, now.ledger)]
        # A readout may be blank until it has something to show.
        moved = any(was != is_ and type(is_) not in (Unseen, Absent) for was, is_ in pairs)
        moved |= scene.action == "roll" and self._board.supplies_faces and bool(view.said("random"))
        if action == "roll":
            self._scene = self._scene._replace(used=was.used + moved)
        return moved

    def _read(self, action: str, view: View, scene: Scene) -> State:
        self._page.require_play()
        state, readings = self._page.readouts.read(view, scene)
        self._page.transcript.note(action, readings)
        rows = self._page.readouts.ledger.in_order(state.ledger, self._state and self._state.ledger)
        state = state._replace(ledger=rows)
        if scene.before.winner and state.winner is None and self._state:
            # An alert is gone, and a message may give way to the next one.
            active = None if isinstance(state.active, Absent) else state.active
            state = state._replace(winner=self._state.winner, active=active)
        if self._board.supplies_faces and self._actions <= MOST_ACTIONS_TO_LOOK_AHEAD:
            is_in_play = not (scene.position.winner or state.winner or self._tab.was_timed)
            state = self._with_what_is_hidden(state, scene) if is_in_play else state
        pairs = zip(state, scene.position, strict=False)
        values: list[Any] = [
            due if isinstance(seen, (Unseen, float)) else seen for seen, due in pairs
        ]
        position = Position(*values)
        is_sound = all(type(v) is int for v in values[:3]) and position.active in SEATS
        self._state, self._scene = state, scene._replace(position=position) if is_sound else scene
        return state

    def _with_what_is_hidden(self, state: State, scene: Scene) -> State:
        """Playing on shows whose turn it is, and a score that is not on show."""
        due = scene.position
        if type(state.subtotal) is Absent and self._page.readouts.shares_a_subtotal:
            later = self._ahead(scene, 2).subtotal
            state = state._replace(subtotal=later - 2) if isinstance(later, int) else state
        if {type(state.bank_a), type(state.bank_b)} == {int, Absent}:
            hidden = "bank_b" if isinstance(state.bank_b, Unseen) else "bank_a"
            state = state._replace(**{hidden: getattr(self._ahead(scene, 1), hidden)})
        if type(state.active) in (Unseen, Absent):
            # Each player's own buttons may serve that player at any time.
            seats = [due.active, OTHER[due.active]][: len(self._board.handles[ROLL])]
            scenes = [scene._replace(position=due._replace(active=seat)) for seat in seats]
            risen = {
                seat
                for later in (self._ahead(each, 2, None) for each in scenes)
                for seat, was, now in zip(SEATS, state[1:3], later[1:3], strict=True)
                if isinstance(was, int) and isinstance(now, int) and now > was
            }
            state = state._replace(active=risen.pop()) if len(risen) == 1 else state
        return state

    def _ahead(self, scene: Scene, *moves: Play) -> State:
        with self._tab.looking_ahead():
            for move in moves:
                view = self._board.play(move, scene.position)
                scene = scene.after(move, self._target)
            return self._page.readouts.read(view, scene)[0]
