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
from dicespec.drivers.page.dom import Node
from dicespec.games.bank_it.page import queue
from dicespec.games.bank_it.page.board import HOLD, RESET, ROLL, START, Board, FaceRefused
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, Play
from dicespec.learning.signs import Kind
from dicespec.verdicts import CannotJudge, NotObserved

A_TURN, ANOTHER_TURN = (4, 5), (6, 5)
OTHER_SIDES = (4, 5, 7, 8, 10, 12, 20)


class Experiments:
    def __init__(self, board: Board, channels: Channels) -> None:
        self._board, self._tab, self._channels = board, board.tab, channels
        self._tried: dict[str, None] = {}  # the names of the buttons
        # The first that drew a random number and showed something, with the way to it.
        self._drew: tuple[ways_in.Way, Handle] | None = None
        self._hold_draws = False

    def find_controls(self) -> None:
        """Sets the board up for play. A faulty game keeps the first way in that led to a Roll."""
        board, best, is_for_two, fields = self._board, None, False, 0

        def may_be_better(way: ways_in.Way) -> bool:
            """Once there is a game, only other settings can make it one for two."""
            if best and is_for_two:
                return way[:-1] == best[0]
            return not best or self._hold_draws or any(p.fills_in or p.option for p in way)

        for way in board.candidates(may_be_better):
            # A game may work before its form is finished, so a press that uses one up is kept.
            left = len(controls.typed_fields(self._tab.view)) * board.supplies_faces
            if is_for_two and left >= fields:
                continue
            board.handles, board.onward = {}, {}
            with contextlib.suppress(NotObserved):
                if self._find_a_game_for_two():
                    best, is_for_two, fields = (way, board.handles, board.onward), True, left
            is_more = not best or (not is_for_two and len(board.handles) > len(best[1]))
            if ROLL in board.handles and is_more:
                best = way, board.handles, board.onward
            if is_for_two and not fields:
                break
        board.way, board.handles, board.onward = best or ((), {}, {})
        if self._hold_draws and not is_for_two:
            raise NotObserved(
                "a Hold draws faces, as if the computer played B; choose a game for two people "
                "under `setup` in a target file"
            )
        if board.supplies_faces and ROLL not in board.handles:
            with contextlib.suppress(NotObserved):
                self._examine_the_die()
        self._believe_labels()
        if not board.supplies_faces:
            self._find_the_queue()
        elif {ROLL, HOLD} <= board.handles.keys() and self._draws_who_begins():
            raise NotObserved("who begins is drawn with the first face, so it cannot be chosen")

    def require_roll(self) -> None:
        if ROLL not in self._board.handles:
            raise NotObserved(
                f"no way into the game was found: of {', '.join(self._tried) or 'no buttons'}, "
                "alone or after others and with the fields filled in, none added up a 4 and a 5; "
                "give the steps that start a game under `setup` in a target file, and name the "
                "button with `roll` under `map`"
            )

    def added_by(self, action: Callable[[], object]) -> set[object]:
        """The figures that it brings up, anywhere."""
        before = self._figures()
        action()
        return {value for _, value in self._figures() - before}

    def _find_a_game_for_two(self) -> bool:
        board, view = self._board, self._tab.view
        labelled = ROLL.find(view)
        if labelled and any(press.control.key == labelled.key for press in board.way):
            return False  # What comes up now may be a slow answer to that press.
        if labelled and not board.supplies_faces and HOLD.find(view):
            # The brief's own labels are believed, once they can be pressed and do something.
            if not self._answers(labelled):
                return False
            self._believe_labels()
        elif self._learn(ROLL, partial(self._adds_up, A_TURN)):
            self._play(*A_TURN)
            self._learn(HOLD, partial(self._banks, sum(A_TURN)))
            self._believe_labels()
        if HOLD not in board.handles:
            return False
        if board.supplies_faces or not RESET.find(board.fresh()):
            with contextlib.suppress(NotObserved):
                self._find_the_rest()
        return not board.supplies_faces or self._goes_round()

    def _find_the_rest(self) -> None:
        self._play(*A_TURN, None)
        self._find_what_follows(None)
        self._play(*ANOTHER_TURN, seat="B")
        banks, is_shared = partial(self._banks, sum(ANOTHER_TURN)), False
        with self._tab.looking_ahead(), contextlib.suppress(NotObserved):
            is_shared = len(self._board.handles[ROLL]) == 1 and banks(self._board.handles[HOLD][0])
        if not is_shared:
            self._learn(HOLD, banks)
        self._learn(RESET, self._clears)
        self._play(1, seat="B")
        self._find_what_follows(1)

    def _goes_round(self) -> bool:
        """With a computer or a third player at the table, the first bank would not come to 7."""
        self._board.fresh()
        self._play(3, None)
        draws = bool(self._tab.view.said("random"))
        self._play(2, None, seat="B")
        self._play(4)
        if self._banks(7, Handle.of(self._board.require(HOLD))):
            return True
        self._hold_draws |= draws
        return False

    def _draws_who_begins(self) -> bool:
        """A low first face and a high one are then banked in different places."""

        def places(face: int) -> set[Hashable]:
            self._board.fresh()
            self._play(face)
            before = self._figures()
            self._play(None)
            return {place for place, value in self._figures() - before if value == face}

        low, high = places(3), places(6)
        return bool(low and high and low.isdisjoint(high))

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
            return (
                not board.supplies_faces
                or (len(board.handles[ROLL]) == 1 and self._learn(ROLL, adds_up))
                or self._answers(board.find(ROLL, "B" if ending is None else "A"))
            )

        def keeps_the_bank(way: ways_in.Way) -> bool:
            """On a card that the players share, it may show only after another turn."""
            shown = self._figures()
            with self._tab.looking_ahead(), contextlib.suppress(NotObserved):
                self._play(None, seat="B")
                ways_in.follow(self._tab, way)
                shown |= self._figures()
            return sum(A_TURN) in {value for _, value in shown}

        adds_up = partial(self._adds_up, ANOTHER_TURN)
        for way in () if goes_on() else ways_in.doors(self._tab.view, [board.find(ROLL)]):
            with self._tab.looking_ahead():
                ways_in.follow(self._tab, way)
                if keeps_the_bank(way) and goes_on():
                    board.onward[ending] = way
                    break
        ways_in.follow(self._tab, board.onward.get(ending, ()))

    def _find_the_queue(self) -> None:
        board = self._board
        for way in ((), *ways_in.doors(self._tab.view, [])):
            with self._tab.looking_ahead():
                if start := START.find(ways_in.follow(self._tab, way)):
                    board.to_the_queue, board.handles[START] = way, [Handle.of(start)]
                    board.queue_editor = queue.find(self._tab.view, start, DEFAULT_QUEUE)
                    return

    def _adds_up(self, faces: tuple[int, int], roll: Handle) -> bool:
        first, drew = self._shows(roll, faces[0]), self._tab.view.said("random")
        self._drew = self._drew or ((self._board.way, roll) if drew and first else None)
        is_ours = bool(drew) or not self._board.supplies_faces
        return is_ours and sum(faces) in self._shows(roll, faces[1])

    def _answers(self, roll: Node | None) -> bool:
        if not roll or controls.is_disabled(roll) or not self._tab.can_click(roll):
            return False
        with self._tab.looking_ahead():
            return bool(self._shows(Handle.of(roll), ANOTHER_TURN[0]))

    def _banks(self, points: int, hold: Handle) -> bool:
        """The points show in a new place; or else they outlast a 1 that would have taken them."""
        with self._tab.looking_ahead():
            if (has_moved := points in self._shows(hold, 1)) or not self._board.supplies_faces:
                return has_moved
            self._play(1)
            kept = {place for place, value in self._figures() if value == points}
        if kept:
            self._play(1)
        return any((place, points) not in self._figures() for place in kept)

    def _clears(self, reset: Handle) -> bool:
        scores = {figure for figure in self._figures() if figure[1] in (9, sum(ANOTHER_TURN))}
        view = pressing.press_and_confirm(self._tab, self._found(reset), *self._board.pin(None))
        is_back = view.said("restart") or view.root.text == self._board.first_view.root.text
        now = self._figures()
        return bool(is_back) or any((place, 0) in now for place, _ in scores - now)

    def _examine_the_die(self) -> None:
        """No button added up. One that shows our faces is a faulty Roll; others are other games."""
        self._board.way, roll = self._drew or ((), None)
        labelled = ROLL.find(self._board.fresh())
        if not (roll := roll or (Handle.of(labelled) if labelled else None)):
            return
        first, second = (self._shows(roll, face) for face in A_TURN)
        draws = len(self._tab.view.said("random"))
        if first and not draws:
            raise CannotJudge("cannot control the die: Roll never calls Math.random")
        if draws > 1 and 2 * sum(A_TURN) in second:
            raise CannotJudge("this is another game: each Roll adds up two dice, and Pig has one")
        for sides in OTHER_SIDES:
            faces = [int((face - 0.5) / 6 * sides) + 1 for face in A_TURN]
            if faces[0] in first and sum(faces) in second:
                raise CannotJudge(f"this is another game: its die has {sides} faces, not 6")
        if A_TURN[0] in first and A_TURN[1] in second:
            self._board.handles[ROLL] = [roll]
        elif first:
            raise CannotJudge("cannot control the die: what it shows does not follow Math.random")

    def _play(self, *moves: Play, seat: str = "A") -> None:
        """A computer that takes a turn after a Hold gets a 1."""
        for move in moves:
            self._board.press(ROLL if move else HOLD, seat, move or 1)
            if move in (None, 1):
                self._board.end_turn(move)

    def _shows(self, button: Handle, face: int) -> set[object]:
        return self.added_by(lambda: self._board.click(self._found(button), face))

    def _found(self, button: Handle) -> Node:
        if found := button.find(self._tab.view):
            return found
        raise NotObserved("the button went away")

    def _figures(self) -> set[tuple[Hashable, object]]:
        signs = self._channels.figures(self._tab.view)
        return {(s.place, s.value) for s in signs if s.kind in (Kind.NUMBER, Kind.PICTURE)}
