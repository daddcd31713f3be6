"""Working a Bank it page: its buttons, its queue, and the die of an ordinary Pig game."""

from collections.abc import Sequence
from typing import Any

from dicespec.drivers.page import controls, pressing, ways_in
from dicespec.drivers.page.controls import Button, Handle
from dicespec.drivers.page.dom import Event, Node, View
from dicespec.drivers.page.tab import Call, Tab
from dicespec.games.bank_it.driver import GAME_ID
from dicespec.games.bank_it.page.queue import QueueEditor
from dicespec.games.bank_it.page.trial_play import Scene
from dicespec.games.bank_it.rules import Play, Position
from dicespec.games.bank_it.variant import PigVariant
from dicespec.learning.reader import not_found
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge, NotObserved

ROLL = Button.named("roll", "Roll")
HOLD = Button.named("hold", "Hold")
RESET = Button.named("reset", "Reset", "new game|restart|play again")
START = Button("start", "Start with this queue", (r".*\bstart\b.*\bqueue\b.*",))
BUTTONS = (ROLL, HOLD, RESET, START)
RESTART = Event("restart", "after a pause")
# The lowest of the numbers that a page draws among, and their count. With more than six, it draws
# again until it has a face.
DICE = ((1, 6), (0, 10), (1, 10), (0, 7))


class FaceRefused(CannotJudge):
    """The page draws again until it likes the number."""


class Board(ways_in.Entrance):
    def __init__(self, tab: Tab, target: Target) -> None:
        super().__init__(tab, target)
        self.variant = PigVariant.of(target.variant)
        self.opening = Scene(self.variant.winning_score)
        self.supplies_faces = not self.variant.has_queue
        self.die = DICE[0]
        self.handles: dict[Button, list[Handle]] = {}  # one for both players, or A's and B's
        self.onward: dict[Play, ways_in.Way] = {}  # what must be pressed after a Hold, and a 1
        self.to_the_queue: ways_in.Way = ()
        self.queue_editor: QueueEditor | None = None
        self.clicks_by_script = False  # where a real click acts twice
        self.acts_twice: Button | None = None  # however it is pressed

    def enter(self) -> View:
        super().enter()
        if self.supplies_faces:
            # Many Pig games reload on a win, before it could be read.
            self.tab.call(("behave", {"staysOnPage": True}))
        return self.tab.view

    def find(self, button: Button, seat: str = "A") -> Node | None:
        """This player's, unless only the other's can be pressed."""
        if button not in self.handles:
            return button.find(self.tab.view)
        every = [handle for handles in self.handles.values() for handle in handles]
        handles = self.handles[button][:: 1 if seat == "A" else -1]
        found = filter(None, (handle.find(self.tab.view, every) for handle in handles))
        return min(found, key=controls.is_disabled, default=None)

    def is_barred(self, button: Button) -> bool:
        return not (found := self.find(button)) or bool(found.get("disabled"))

    def require(self, button: Button, seat: str = "A") -> Node:
        if found := self.find(button, seat):
            return found
        raise NotObserved(button.missing.reason)

    def pin(self, face: object) -> list[Call]:
        """The call that makes Math.random give this face, for as long as the action lasts."""
        lowest, count = self.die
        random = [(face - lowest + 0.5) / count] if isinstance(face, int) else None
        return [("behave", {"random": random, "draws": 0})] * self.supplies_faces

    def press(self, button: Button, seat: str, face: object = None, **options: Any) -> View:
        """Roll or Hold. One that is disabled or has been hidden does nothing."""
        control = (self.find if button in self.handles else self.require)(button, seat)
        if control is None or control.get("disabled"):
            return self.tab.view.telling()
        if button is self.acts_twice:
            rule = f"{GAME_ID}.single-activation"
            raise NotObserved(f"one press of {button.label} acts twice: see {rule}")
        if self.clicks_by_script:
            self.tab.call(*self.pin(face), ("clickByScript", control.index))
            return self.tab.look(**options)
        return self.click(control, face, **options)

    def click(self, control: Node, face: object, **options: Any) -> View:
        view = pressing.press(self.tab, control, *self.pin(face), **options)
        if "refused" in view.said("random"):
            raise FaceRefused("cannot control the die: Roll refuses some values of Math.random")
        return view

    def play(self, move: Play, before: Position, *, glimpse: bool = False) -> View:
        """A whole move, from where the game is taken to stand. Returns the view to read."""
        after = before.after(move, self.variant.winning_score)
        is_a_win = bool(after.winner and not before.winner)
        view = self.press(ROLL if move else HOLD, before.active, move, glimpse=glimpse or is_a_win)
        if is_a_win:
            # A game may show its result for a while, and then start again by itself.
            bank = str(after.bank(after.active))
            shown = [seen for seen in (*view.glimpses, view) if bank in seen.root.text]
            if shown and (shown[-1] is not view or (view.glimpses and view.said("restart"))):
                return shown[-1].telling([*view.events, RESTART])
            return view
        if move in (None, 1) and not before.winner:
            self.end_turn(move)
        return view if self.tab.view.root is view.root else self.tab.view.telling(view.events)

    def end_turn(self, move: Play) -> None:
        pressing.run_steps(self.tab, "after_turn", self.target.after_turn, optional=True)
        ways_in.follow(self.tab, self.onward.get(move, ()))
        if self.onward:  # A press that is needed only once is due however the first turn ends.
            ways_in.bring_up(self.tab, lambda _: self.find(ROLL), [*self.onward.values()])

    def reset(self) -> View:
        view = pressing.press_and_confirm(self.tab, self.require(RESET), *self.pin(1))
        if view.said("restart"):
            return self.fresh()
        roll = self.find(ROLL)
        is_outside = not (roll and self.tab.can_click(roll)) or controls.is_disabled(roll)
        return self.enter() if is_outside and (self.way or self.target.setup) else self.tab.view

    def type_queue(self, queue: Sequence[object]) -> None:
        editor = self.queue_editor
        if not (editor and ways_in.bring_up(self.tab, editor.fields, [self.to_the_queue])):
            self.require(START)
            raise NotObserved(not_found("an editable queue field", "queue").reason)
        editor.enter(self.tab, queue)

    def load(self, queue: Sequence[object]) -> View:
        self.type_queue(queue)
        start = self.require(START)
        if start.get("disabled"):
            answer = self.tab.look(glimpse=True)
        else:
            answer = pressing.press_and_confirm(self.tab, start, glimpse=True)
        ways_in.bring_up(self.tab, ROLL.find)
        if self.tab.view is answer:
            return answer
        return self.tab.view.telling(answer.events, [*answer.glimpses, answer])
