"""The Bank it driver for a page: an engine's actions and state, and what the page rules need."""

import contextlib
import re
from collections.abc import Callable, Sequence
from typing import Any

from dicespec.drivers import Outcome
from dicespec.drivers.page import controls, gestures, pressing, ways_in
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.driver import PageDriver
from dicespec.drivers.page.tab import Tab
from dicespec.games.bank_it.driver import SEATS, Driver, LedgerRow, State, is_face
from dicespec.games.bank_it.page import ledger
from dicespec.games.bank_it.page.board import BUTTONS, HOLD, RESET, RESTART, ROLL, START
from dicespec.games.bank_it.page.discovery import BankItDiscovery
from dicespec.games.bank_it.page.trial_play import Scene
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, OTHER, Play, Position
from dicespec.learning.reader import Absent
from dicespec.verdicts import Disputed, Moot, NotObserved, Seen, StartAgain, Unseen

# Each look ahead plays the game again, so in long games only what is on show is judged.
MOST_ACTIONS_TO_LOOK_AHEAD = 12
_CORRECTING = re.compile(r"(?i)replac|correct|repair|\bfix\b")
CORRECT = Button("correct", "Replace", (r"((apply|save|use) )?(replace|correct|repair|fix\b).*",))


class BankItPage(PageDriver, Driver):
    learner = BankItDiscovery
    page: BankItDiscovery

    def __init__(self, page: BankItDiscovery) -> None:
        super().__init__(page)
        self.board, self._rows = page.board, list[LedgerRow]()
        self._state: State | None = None
        self.scene = page.board.opening  # with what was last read in the place of what was due
        self._actions, self._has_restarted = 0, False

    def open(self, **options: Any) -> None:
        self.scene, self._actions = self.board.opening, 0
        super().open(**options)

    def new(self, queue: Sequence[object] | None = None) -> Outcome:
        self._state, page = None, self.page
        if queue is None or self.board.supplies_faces:
            super().new()
            self.scene = self.scene if queue is None else self.scene.on(queue)
            return Outcome()
        self.count_action()
        if not page.start_works:
            raise NotObserved('"Start with this queue" does not load the queue that was typed')
        if None in queue and not page.counts_gaps():
            raise Moot("the queue editor skips a blank, and does not say it counts")
        is_valid = bool(queue) and all(map(is_face, queue))
        accepted = is_valid or page.accepts(queue)
        before, view = self.board.fresh(), self.board.load(queue)
        self._has_restarted, page.transcript.looks = False, []
        self._read("new game", view, self.scene.on(queue))
        if is_valid and len(queue) > 12 and (news := page.messages.news(view)):
            raise NotObserved(f"the page may not have taken a queue this long: {news}")
        return Outcome() if accepted else Outcome(True, page.messages.after_refusal(before, view))

    def roll(self) -> Outcome:
        earlier, before, scene, board = self._prepare(), self.view, self.scene, self.board
        is_barred = board.is_barred(ROLL)
        is_last = len(scene.queue) <= scene.used + 1 and not board.supplies_faces
        if board.supplies_faces and not (scene.position.winner or board.find(ROLL)):
            raise NotObserved("Roll is gone; give what brings it back under `after_turn`")
        if scene.coming:
            view = board.play(scene.coming, scene.position, glimpse=is_last)
        elif board.supplies_faces:
            raise Moot("a game with random dice has no queue to run out or to reject from")
        else:
            view = board.press(ROLL, scene.position.active, glimpse=True)
        has_rolled = self._changed("roll", earlier, view, scene.rolled())
        has_rolled |= (
            bool(view.said("random")) and board.supplies_faces and not scene.position.winner
        )
        self.scene = self.scene._replace(used=scene.used + has_rolled)
        if has_rolled:
            return Outcome(False, self.page.messages.news(view) if is_last else "")
        return Outcome(True, self.page.messages.after_refusal(before, view), is_barred)

    def hold(self) -> Outcome:
        earlier, scene, is_barred = self._prepare(), self.scene, self.board.is_barred(HOLD)
        if self._changed("hold", earlier, self.board.play(None, scene.position), scene.after(None)):
            return Outcome()
        if None in scene.queue[scene.used :][:1]:
            raise Moot("the page also holds back Hold until a bad entry is corrected")
        return Outcome(True, is_barred=is_barred)

    def reset(self) -> Outcome:
        self._has_restarted = False
        was_won = self._prepare().winner in SEATS and self.board.supplies_faces
        view = self.board.reset()
        begins = self._read("reset", view, self.scene.reset()).active
        if begins == "B" and (was_won or view.said("random")):
            raise Moot("in a Pig game, a draw or the last result may decide who begins")
        return Outcome()

    def state(self) -> State:
        self.page.require_play()
        if self._state is None:
            raise NotObserved("no game is in progress")
        return self._state

    def afresh(self, action: str) -> State:
        self._has_restarted = False
        return self._read(action, self.view, self.scene.reset())

    def main_controls(self) -> list[Node]:
        self.board.require(ROLL)
        editor = self.board.queue_editor
        fields = editor.fields(self.view) if editor else []
        return [node for node in (*map(self.board.find, BUTTONS), *fields[:1]) if node]

    def offer(self, queue: Sequence[object]) -> State:
        self._prepare()
        self.board.load(queue)
        return self._read(START.label, self.view, self.scene.refused())

    def find_cursor(self) -> Seen[int]:
        shown, was, queue = self.state().cursor, self.state().subtotal, self.scene.queue
        if isinstance(shown, (int, Disputed)) or self.board.supplies_faces:
            return shown
        places = list(range(len(queue) + 1))
        with self.tab.looking_ahead():
            for ahead in range(len(queue)):
                now = self.page.readouts.subtotal_in(self.board.press(ROLL, "A"))
                if not (isinstance(was, int) and isinstance(now, int)):
                    return shown
                faces, was = [now - was] if now > was else [1] if was else [1, None], now
                coming = [*queue[ahead:], *[None] * (ahead + 1)]
                if len(places := [place for place in places if coming[place] in faces]) < 2:
                    break
        return places[0] if len(places) == 1 else shown

    def type_queue(self, queue: Sequence[object]) -> None:
        self.board.type_queue(queue)
        self.scene = self.scene.on(queue)

    def correct_entry(self, queue: Sequence[object], place: int) -> bool:
        """Through a field and a button that are there for that. False if the page has none."""
        editor, typed = self.board.queue_editor, controls.typed_fields(self.view)
        others = [field for field in typed if not (editor and field in editor.fields(self.view))]
        fields = [field for field in others if _CORRECTING.search(controls.describe_field(field))]
        is_for_an_entry = len(fields) == 1 and not re.search(r"\d\D+\d", fields[0].get("value"))
        if not (is_for_an_entry and CORRECT.find(self.view)):
            return False
        self.tab.type_into(fields[0], str(queue[place]))
        view = pressing.press_and_confirm(self.tab, CORRECT.require(self.tab.look()))
        scene = self.scene.on(queue)  # A correction may start the game again.
        if self.page.readouts.subtotal_in(view) != 0:
            scene = self.scene._replace(queue=scene.queue)
        self._read("a correction", view, scene.refused())
        return True

    def play_blindly(self) -> None:
        scene = self.board.opening
        with contextlib.suppress(NotObserved):
            for move in (*DEFAULT_QUEUE, None):
                self.board.play(move, scene.position)
                scene = scene.after(move)

    def activate(self, button: Button, gesture: Callable[[Tab, Node], None]) -> None:
        """Works a button in some way other than the plain click of ordinary play."""
        if gesture is gestures.tap and not self.tab.has_touch:
            self.tab.needs_touch = True  # A page learns at load whether there is a touch screen.
            raise StartAgain
        self._prepare()
        before = self.view
        self.tab.call(*self.board.pin(self.scene.coming))
        gesture(self.tab, self.board.require(button, self.scene.position.active))
        if button in (RESET, START) and (question := pressing.question_in(before, self.view)):
            pressing.press(self.tab, question)
        if button is START:
            ways_in.bring_up(self.tab, ROLL.find)
        if button is HOLD:
            self.board.end_turn(None)
        self._read(button.label, self.view, self._scene_after(button))

    def interrupt_roll(self, button: Button) -> State:
        """Roll and then this button, with the page's clock stopped throughout."""
        self._prepare()
        seat, self.tab.was_timed = self.scene.position.active, True
        views = [self.board.press(b, seat, self.scene.coming, wait_ms=0) for b in (ROLL, button)]
        if question := pressing.question_in(*views):
            pressing.press(self.tab, question, wait_ms=0)
        scene, at_risk = self._scene_after(button), self.scene.position.subtotal
        if button is HOLD and at_risk and self.page.readouts.subtotal_in(self.view) == at_risk:
            scene = self.scene  # A page may ignore a Hold during a roll, and then no win is due.
        return self._read(f"Roll, then {button.label}", self.view, scene)

    def wait_a_minute(self) -> None:
        self._read("a minute", self.tab.look(wait_ms=60_000), self.scene)

    def _scene_after(self, button: Button) -> Scene:
        scene = self.scene
        return {ROLL: scene.rolled(), HOLD: scene.after(None)}.get(button, scene.reset())

    def _prepare(self) -> State:
        if self._has_restarted:
            raise Moot("the page restarts itself some time after the game ends")
        if self.view.said("restart"):
            self.board.fresh()  # It was only held back so that its result could be read.
        self.count_action()
        self._actions += 1
        return self.state()

    def _changed(self, action: str, earlier: State, view: View, scene: Scene) -> bool:
        self._has_restarted, now = RESTART in view.events, self._read(action, view, scene)
        pairs = [*zip(earlier[:5], now[:5], strict=True), (earlier.ledger, now.ledger)]
        # A readout may be blank until it has something to show.
        return any(was != is_ and type(is_) not in (Unseen, Absent) for was, is_ in pairs)

    def _read(self, action: str, view: View, scene: Scene) -> State:
        state: State = self.read(view, scene, action)
        if isinstance(state.ledger, list):
            self._rows = ledger.in_order(state.ledger, self._rows)
            state = state._replace(ledger=self._rows)
        if self.board.supplies_faces and scene.is_fresh and state.face is not None:
            state = state._replace(face=Unseen("a Pig game may open on any face", is_moot=True))
        if scene.before.winner and self._state:
            state = _after_the_end(self._state, state)
        if self.board.supplies_faces and self._actions <= MOST_ACTIONS_TO_LOOK_AHEAD:
            is_in_play = not (scene.position.winner or state.winner or self.tab.was_timed)
            state = self._with_what_is_hidden(state, scene) if is_in_play else state
        pairs = zip(state, scene.position, strict=False)
        read: list[Any] = [due if isinstance(seen, Unseen) else seen for seen, due in pairs]
        is_sound = all(type(value) is int for value in read[:3]) and read[3] in SEATS
        self.scene = scene._replace(position=Position(*read)) if is_sound else scene
        self._state = state
        return state

    def _with_what_is_hidden(self, state: State, scene: Scene) -> State:
        """Playing on shows whose turn it is, and a score that is not on show."""
        due = scene.position
        if type(state.subtotal) is Absent:
            is_at_hand = self.page.readouts.shares_a_subtotal or due.active == scene.before.active
            later = self._ahead(scene, *((2,) if is_at_hand else (1, 2))).subtotal
            state = state._replace(subtotal=later - 2) if type(later) is int and later else state
        if {type(state.bank_a), type(state.bank_b)} == {int, Absent}:
            hidden = "bank_b" if isinstance(state.bank_b, Unseen) else "bank_a"
            state = state._replace(**{hidden: getattr(self._ahead(scene, 1), hidden)})
        if type(state.active) in (Unseen, Absent):
            # Each player's own buttons may serve that player at any time.
            seats = [due.active, OTHER[due.active]][: len(self.board.handles[ROLL])]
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
        with self.tab.looking_ahead():
            for move in moves:
                view, scene = self.board.play(move, scene.position), scene.after(move)
            state: State = self.read(view, scene)
            return state


def _after_the_end(was: State, now: State) -> State:
    """What the winning Hold left wrong or hidden is not a later action's doing."""
    if now.winner is None:  # An alert is gone, and a message may give way to the next one.
        active = None if isinstance(now.active, Absent) else now.active
        now = now._replace(winner=was.winner, active=active)
    if was.subtotal != now.subtotal == 0:
        now = now._replace(subtotal=Unseen("the winning Hold left its subtotal on show"))
    is_wiped = isinstance(was.bank_a, Unseen) and (now.bank_a, now.bank_b) == (0, 0)
    return (
        now._replace(bank_a=was.bank_a, bank_b=was.bank_b, active=was.active) if is_wiped else now
    )
