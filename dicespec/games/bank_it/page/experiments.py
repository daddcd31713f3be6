"""Finds the way into a game, and its buttons, by what they do. Labels only say what to try first.

Roll is the button after which a 4 and then a 9 come up, if the faces are 4 and 5. Hold then puts
that 9 somewhere else, and Reset takes it away.
"""

import contextlib
from collections.abc import Callable, Hashable
from functools import partial

from dicespec.drivers.page import controls, pressing, ways_in
from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.controls import Button, Handle
from dicespec.drivers.page.dom import Node, View
from dicespec.games.bank_it.page import queue
from dicespec.games.bank_it.page.board import (
    HOLD,
    RESET,
    ROLL,
    START,
    Board,
    FaceRefused,
    random_for,
)
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, Play
from dicespec.learning.signs import Kind
from dicespec.verdicts import CannotJudge, NotObserved, Unseen

A_TURN, ANOTHER_TURN = (4, 5), (6, 5)
OTHER_SIDES = (4, 5, 7, 8, 10, 12, 20)
Figures = set[tuple[Hashable, object]]  # each with its place


class Experiments:
    def __init__(self, board: Board, channels: Channels) -> None:
        self._board, self._tab, self._channels = board, board.tab, channels
        self._tried: dict[str, None] = {}  # the names of the buttons
        # The first that drew a random number and showed something, with the way to it.
        self._drew: tuple[ways_in.Way, Handle] | None = None
        self.has_a_computer = False  # a Hold draws faces, so the next turn may not be ours

    def find_controls(self) -> Unseen | None:
        """Sets the board up for play, or says why that cannot be done."""
        board, best = self._board, None
        for way in board.candidates():
            board.handles = {}
            if self._find_roll_and_hold() and not self.has_a_computer:
                break
            if ROLL in board.handles and best is None:
                best = way, board.handles, self.has_a_computer
        else:
            board.way, board.handles, self.has_a_computer = best or ((), {}, False)
        if board.supplies_faces and ROLL not in board.handles:
            with contextlib.suppress(NotObserved):
                self._examine_the_die()
        self._believe_labels()
        if ROLL not in board.handles:
            return Unseen(
                f"no way into the game was found: of {', '.join(self._tried) or 'no buttons'}, "
                "alone or after others and with the fields filled in, none added up a 4 and a 5; "
                "give the steps that start a game under `setup` in a target file, and name the "
                "button with `roll` under `map`"
            )
        with contextlib.suppress(NotObserved):
            self._find_the_rest()
        return None

    def added_by(self, action: Callable[[], object]) -> set[object]:
        """The figures that it brings up, anywhere."""
        before = self._figures()
        action()
        return {value for _, value in self._figures() - before}

    def _find_roll_and_hold(self) -> bool:
        board, labelled = self._board, ROLL.find(self._tab.view)
        if labelled and any(press.button.key == labelled.key for press in board.way):
            return False  # What comes up now may be a slow answer to that press.
        if labelled and not board.supplies_faces and HOLD.find(self._tab.view):
            # The brief's own labels are believed, once they can be pressed and do something.
            is_free = not controls.is_disabled(labelled) and self._tab.can_click(labelled)
            return is_free and self._answers(Handle.of(labelled))
        if self._learn(ROLL, lambda roll: self._adds_up(roll, A_TURN)):
            self._play(*A_TURN)
            return self._learn(HOLD, lambda hold: self._banks(hold, sum(A_TURN)))
        return False

    def _find_the_rest(self) -> None:
        board = self._board
        board.fresh()
        if not board.supplies_faces:
            self._find_the_queue()
        if board.supplies_faces or not RESET.find(board.fresh()):
            self._play(*A_TURN, None)
            self._find_what_follows(None)
            self._play(*ANOTHER_TURN, seat="B")
            if len(board.handles[ROLL]) > 1:
                self._learn(HOLD, lambda hold: self._banks(hold, sum(ANOTHER_TURN)))
            self._learn(RESET, self._clears)
            self._play(1, seat="B")
            self._find_what_follows(1)

    def _believe_labels(self) -> None:
        board = self._board
        view = board.fresh()
        for button in (ROLL, HOLD):
            if button not in board.handles and (found := button.all_in(view)):
                board.handles[button] = list(map(Handle.of, found[: 1 + board.supplies_faces]))

    def _learn(self, button: Button, works: Callable[[Handle], bool]) -> bool:
        """Tries each button that has no part yet, from where the page stands."""
        view, board = self._tab.view, self._board
        known = {handle.key for handles in board.handles.values() for handle in handles}
        proposed = [node for node in button.all_in(view) if not controls.is_disabled(node)]
        others = [] if button.key in view.map_keys else ways_in.within_reach(self._tab)
        for node in dict.fromkeys([*proposed, *others]):
            self._tried[repr(controls.called(node))] = None
            # One that refuses our faces may only draw for who begins. Roll is examined later.
            with self._tab.looking_ahead(), contextlib.suppress(NotObserved, FaceRefused):
                if node.key not in known and works(Handle.of(node)):
                    board.handles.setdefault(button, []).append(Handle.of(node))
                    return True
        return False

    def _find_what_follows(self, ending: Play) -> None:
        """The next player may have buttons of their own, or may first have to press another."""
        board = self._board

        def goes_on() -> bool:
            if not board.supplies_faces or (
                len(board.handles[ROLL]) == 1
                and self._learn(ROLL, lambda roll: self._adds_up(roll, ANOTHER_TURN))
            ):
                return True
            roll = board.find(ROLL, "B" if ending is None else "A")
            return bool(roll and self._tab.can_click(roll) and self._answers(Handle.of(roll)))

        if goes_on():
            return
        for way in ways_in.doors(self._tab.view, list(filter(None, [board.find(ROLL)]))):
            with self._tab.looking_ahead():
                ways_in.follow(self._tab, way)
                if sum(A_TURN) in {value for _, value in self._figures()} and goes_on():
                    board.onward[ending] = way
                    break
        ways_in.follow(self._tab, board.onward.get(ending, ()))

    def _find_the_queue(self) -> None:
        board = self._board
        for way in ((), *ways_in.doors(self._tab.view, [])):
            with self._tab.looking_ahead():
                ways_in.follow(self._tab, way)
                if start := START.find(self._tab.view):
                    board.to_the_queue, board.handles[START] = way, [Handle.of(start)]
                    board.queue_editor = queue.find(self._tab.view, start, DEFAULT_QUEUE)
                    return

    def _adds_up(self, roll: Handle, faces: tuple[int, int]) -> bool:
        first = self.added_by(lambda: self._press(roll, faces[0]))
        drew = self._tab.view.said("random")
        self._drew = self._drew or ((self._board.way, roll) if drew and first else None)
        if self._board.supplies_faces and not drew:
            return False
        return sum(faces) in self.added_by(lambda: self._press(roll, faces[1]))

    def _answers(self, roll: Handle) -> bool:
        with self._tab.looking_ahead():
            return bool(self.added_by(lambda: self._press(roll, ANOTHER_TURN[0])))

    def _banks(self, hold: Handle, points: int) -> bool:
        """On a card that the players share, the bank shows again only with its owner's turn."""
        is_banked = points in self.added_by(lambda: self._press(hold, 1))
        self.has_a_computer = is_banked and bool(self._tab.view.said("random"))
        if is_banked:
            return True
        return self._board.supplies_faces and points in self.added_by(lambda: self._play(1))

    def _clears(self, reset: Handle) -> bool:
        places = {place for place, value in self._figures() if value in (9, sum(ANOTHER_TURN))}
        view = pressing.press_and_confirm(self._tab, self._found(reset), *self._board.pin(None))
        is_back = view.said("restart") or view.root.text == self._board.first_view.root.text
        return bool(is_back) or any((place, 0) in self._figures() for place in places)

    def _examine_the_die(self) -> None:
        """No button added up. One that shows our faces is a faulty Roll; others are other games."""
        self._board.way, roll = self._drew or ((), None)
        labelled = ROLL.find(self._board.fresh())
        if not (roll := roll or (Handle.of(labelled) if labelled else None)):
            return
        first, second = (self.added_by(partial(self._press, roll, face)) for face in A_TURN)
        draws = len(self._tab.view.said("random"))
        if first and not draws:
            raise CannotJudge("cannot control the die: Roll never calls Math.random")
        if draws > 1 and 2 * sum(A_TURN) in second:
            raise CannotJudge("this is another game: each Roll adds up two dice, and Pig has one")
        for sides in OTHER_SIDES:
            faces = [int(random_for(face) * sides) + 1 for face in A_TURN]
            if faces[0] in first and sum(faces) in second:
                raise CannotJudge(
                    f"this is another game: its die has {sides} faces, and Pig's has 6"
                )
        if A_TURN[0] in first and A_TURN[1] in second:
            self._board.handles[ROLL] = [roll]
        elif first:
            raise CannotJudge("cannot control the die: what it shows does not follow Math.random")

    def _play(self, *moves: Play, seat: str = "A") -> None:
        for move in moves:
            self._board.press(ROLL if move else HOLD, seat, move)
            if move in (None, 1):
                self._board.end_turn(move)

    def _press(self, button: Handle, face: int | None = None) -> None:
        self._board.click(self._found(button), face)

    def _found(self, button: Handle) -> Node:
        if found := button.find(self._tab.view):
            return found
        raise NotObserved("the button went away")

    def _figures(self) -> Figures:
        view: View = self._tab.view
        signs = self._channels.look(view, with_marks=False).signs.values()
        return {(s.place, s.value) for s in signs if s.kind in (Kind.NUMBER, Kind.PICTURE)}
