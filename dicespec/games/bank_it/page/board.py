"""Working a Bank it page: its buttons, its queue, and the die of an ordinary Pig game."""

from collections.abc import Sequence
from typing import Any

from dicespec.drivers.page import controls, opening, pressing
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Tab
from dicespec.games.bank_it.driver import GAME_ID, SEATS
from dicespec.games.bank_it.page import queue as queue_fields
from dicespec.games.bank_it.page import queue_slots
from dicespec.games.bank_it.rules import DEFAULT_QUEUE
from dicespec.games.bank_it.variant import PigVariant
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge, NotObserved

_PRESET = r"\b(load|show|example|branch|preset|stage\w*|replay|run|test|case|trace|check|answer)\b"
ROLL = Button(
    "roll",
    "Roll",
    (r"roll( (the |a )?(die|dice))?", r"roll\b\D*", r"roll\b.*", r"\D*\b(roll|throw)\b\D*"),
    never=rf"{_PRESET}|\b(start|random|live|undo)\b",
    in_markup="roll|throw|dice|die",
)
HOLD = Button(
    "hold",
    "Hold",
    (
        r"hold",
        r"hold\b.*",
        r"\D*\bhold\b\D*",
        r"(pass|bank|stay|stand|stop|keep|(end|finish) (\w+ )?(turn|round))\b.*",
        r"cash in|stick|(save|collect|take|cash in) (\w+ )?(points|score)",
    ),
    never=rf"{_PRESET}|\b(early|start|playing|game)\b",
    in_markup="hold",
)
RESET = Button(
    "reset",
    "Reset",
    (
        r"reset( (the )?game)?",
        r"reset\b.*",
        r".*\b(reset|new game|restart|start over|play again)\b.*",
    ),
    never=r"\b(practice|quiz|answers?|responses?|notes?|yes|confirm)\b",
    in_markup="new|reset|restart",
)
START = Button(
    "start",
    "Start with this queue",
    (r"start with this queue", r".*\bstart\b.*\bthis queue\b.*", r"start with (the )?queue"),
)
BUTTONS = (ROLL, HOLD, RESET, START)


class Board:
    def __init__(self, tab: Tab, target: Target) -> None:
        self.tab = tab
        self.variant = PigVariant.of(target.variant)
        self.supplies_faces = not self.variant.has_queue
        self.clicks_by_script = False  # where a real click acts twice
        self.acts_twice: Button | None = None  # however it is pressed
        self._target = target
        self._turns_ended = 0
        view = self.fresh()
        self._known = {button: self._identify(button, view) for button in BUTTONS}
        is_elsewhere = not self.supplies_faces and not START.find(view)
        if is_elsewhere and opening.go_to(tab, START.find):
            self._known[START] = self._identify(START, tab.view)
        slots = queue_slots.find(tab.view, DEFAULT_QUEUE)
        self.queue_editor = slots or queue_fields.find(tab.view, self.find(START))
        if tab.view is not view:
            self.fresh()

    def fresh(self, **options: Any) -> View:
        self.tab.load(**options)
        self._turns_ended = 0
        if self.supplies_faces:
            # Many Pig games reload on a win, before it could be read.
            self.tab.call(("behave", {"staysOnPage": True}))
        self.set_up()
        return self.tab.view

    def set_up(self) -> None:
        pressing.run_steps(self.tab, "setup", self._target.setup)

    def was_found(self, button: Button) -> bool:
        return bool(self._known[button])

    def find(self, button: Button) -> Node | None:
        """Once a button is known, no other is taken for it when it is hidden."""
        known = self._known[button]
        if not known:
            return button.find(self.tab.view)
        alike = button.all_in(self.tab.view)
        named = [node for node in alike if controls.lasting_names(node) in known.values()]
        same = [node for node in self.tab.view.controls if node.key in known]
        both = [node for node in named if node in same]
        if not both and same and not any(other.all_in(self.tab.view, same) for other in BUTTONS):
            both = same  # It is where it was, under a name of the moment such as "Rolling".
        found = both or named or button.all_in(self.tab.view, same)
        if self.supplies_faces and len(found) == len(SEATS):
            # Each player may have one, and a page need not stop the waiting player's.
            found = found[::-1] if self._turns_ended % 2 else found
        return min(found, key=controls.is_disabled, default=None)

    def require(self, button: Button) -> Node:
        if found := self.find(button):
            return found
        raise NotObserved(button.missing.reason)

    def pin(self, face: object) -> list[tuple[Any, ...]]:
        """The call that makes Math.random give this face, for as long as the action lasts."""
        if not self.supplies_faces:
            return []
        random = random_for(face) if isinstance(face, int) else None
        return [("behave", {"random": random, "draws": 0})]

    def press(self, button: Button, face: object = None, *, glimpse: bool = False) -> View:
        """Roll or Hold. One that is disabled or has been hidden does nothing."""
        control = self.find(button) if self.was_found(button) else self.require(button)
        if control is None or control.get("disabled"):
            return self.tab.view.telling()
        if button is self.acts_twice:
            raise NotObserved(
                f"one press of {button.label} acts twice: see {GAME_ID}.single-activation"
            )
        pin, by_script = self.pin(face), self.clicks_by_script
        view = pressing.press(self.tab, control, *pin, glimpse=glimpse, by_script=by_script)
        if "refused" in view.said("random"):
            raise CannotJudge("cannot control the die: Roll refuses some values of Math.random")
        if button is HOLD or face == 1:
            self.end_turn()
        if self.tab.view is not view:
            self.tab.view.events[:0] = view.events
        return self.tab.view

    def reset(self) -> View:
        if self.supplies_faces:
            self.tab.call(*self.pin(None))
        view = pressing.press_and_confirm(self.tab, self.require(RESET))
        self._turns_ended = 0
        if view.said("restart"):
            return self.fresh()
        if self._target.setup and not self.find(ROLL):
            self.set_up()
        return self.tab.view

    def type_queue(self, queue: Sequence[object]) -> None:
        if not (self.queue_editor and opening.go_to(self.tab, self.queue_editor.fields)):
            self.require(START)
            raise NotObserved(controls.not_found("an editable queue field", "queue").reason)
        self.queue_editor.enter(self.tab, queue)

    def load(self, queue: Sequence[object]) -> View:
        self.type_queue(queue)
        start = self.require(START)
        if start.get("disabled"):
            answer = self.tab.look(glimpse=True)
        else:
            answer = pressing.press_and_confirm(self.tab, start, glimpse=True)
        opening.go_to(self.tab, ROLL.find)
        if self.tab.view is not answer:
            self.tab.view.events[:0] = answer.events
            self.tab.view.glimpses[:0] = [*answer.glimpses, answer]
        return self.tab.view

    def end_turn(self) -> None:
        self._turns_ended += 1
        if self._target.after_turn:
            pressing.run_steps(self.tab, "after_turn", self._target.after_turn, optional=True)
        elif not self.find(ROLL) and (ok := pressing.DISMISS.find(self.tab.view)):
            pressing.press(self.tab, ok)

    def _identify(self, button: Button, view: View) -> dict[str, list[str]]:
        found, roll = button.all_in(view), ROLL.find(view)
        if not found and self.supplies_faces and button.key not in view.map_keys:
            found = _named_in_markup(button, view) or _the_only_other(view) * (button is ROLL)
        if button is not ROLL and button is not HOLD and roll:
            found = controls.nearest(found, roll)[:1]
        return {node.key: controls.lasting_names(node) for node in found}


def random_for(face: int) -> float:
    return (face - 0.5) / 6


def _named_in_markup(button: Button, view: View) -> list[Node]:
    """An ordinary Pig game owes no label: a button may bear an icon, or another language's word."""
    found = [
        node
        for node in view.controls
        if node.get("control") == "button"
        if [kind for kind in BUTTONS if kind.is_in_markup_of(node)] == [button]
        if not any(other.all_in(view, [node]) for other in BUTTONS)
    ]
    return found if len(found) == 1 else []


def _the_only_other(view: View) -> list[Node]:
    """Beside Hold and Reset it can only be Roll, and trial play shows whether it throws the die."""
    known = [node for kind in BUTTONS for node in kind.all_in(view) or _named_in_markup(kind, view)]
    others = [n for n in view.controls if n.get("control") == "button" and n not in known]
    return others if len(others) == 1 and known else []
