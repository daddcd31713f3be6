"""Plans short games that take every transition of Bank it, with the subtotal bounded at 30.

Every reply carries the whole ledger, so a long game costs the square of its length, while each
new game costs a route back to its banks. A game of two turns is about the cheapest.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from dicespec.games.bank_it.driver import SEATS
from dicespec.games.bank_it.routes import route_to
from dicespec.games.bank_it.rules import Play, Position
from dicespec.games.bank_it.search.moves import HOLD, ROLL, script_of
from dicespec.games.bank_it.variant import BRIEF
from dicespec.search.model import Script

TARGET = BRIEF.winning_score
HIGHEST_SUBTOTAL = 30
BANKS = (0, *range(2, TARGET))
SUBTOTALS = (0, *range(2, HIGHEST_SUBTOTAL + 1))
FACES = (2, 3, 4, 5, 6)
# A game this long takes no further turn, unless that turn ends it.
LONG_ENOUGH = 12

Plays = tuple[Play, ...]
Seating = tuple[int, int, str]  # the two banks and the active player


def positions_in_play() -> Iterator[Position]:
    for bank_a, bank_b, active, subtotal in product(BANKS, BANKS, SEATS, SUBTOTALS):
        yield Position(subtotal, bank_a, bank_b, active)


def won_positions() -> Iterator[Position]:
    for won, lost in product(range(TARGET, TARGET + HIGHEST_SUBTOTAL), BANKS):
        yield Position(0, won, lost, "A", "A")
        yield Position(0, lost, won, "B", "B")


def turns() -> list[Plays]:
    """Turns that together take each face and Hold at each subtotal, in few rolls."""
    untaken = set(product(SUBTOTALS, FACES))
    endings: list[tuple[int, int | None]] = [
        (subtotal, face) for subtotal, face in untaken if subtotal + face > HIGHEST_SUBTOTAL
    ]
    endings += product(SUBTOTALS, (1, None))
    planned = []
    for subtotal, last in sorted(endings, key=lambda ending: (ending[0], ending[1] or 0)):
        plays = (*_climb(subtotal, untaken), last)
        reached = 0
        for face in filter(None, plays):
            untaken.discard((reached, face))
            reached += face
        planned.append(plays)
    return planned


def _climb(subtotal: int, untaken: set[tuple[int, int]]) -> tuple[int, ...]:
    """The way up with the fewest rolls that were taken before."""
    best: dict[int, tuple[int, tuple[int, ...]]] = {0: (0, ())}
    for reached in range(2, subtotal + 1):
        best[reached] = min(
            (cost + ((below, face) not in untaken), (*faces, face))
            for face in FACES
            if (below := reached - face) in best
            for cost, faces in [best[below]]
        )
    return best[subtotal][1]


class BankItPlan:
    def cases(self) -> Mapping[str, list[Hashable]]:
        return {
            "transitions": list(product(positions_in_play(), (1, *FACES, None))),
            "actions after a win": list(product(won_positions(), ("roll", "hold"))),
        }

    def needed_for(self, rule: str) -> Sequence[str]:
        return ["actions after a win" if rule == "game-over" else "transitions"]

    def script_for(self, case: Any) -> Script:
        (subtotal, bank_a, bank_b, active, winner), action = case
        if not winner:
            return script_of([*route_to(bank_a, bank_b, active, subtotal), action])
        won = max(bank_a, bank_b)
        bank_a, bank_b = (0, bank_b) if winner == "A" else (bank_a, 0)
        return (*script_of([*route_to(bank_a, bank_b, winner, won), None]), ROLL, HOLD)

    def scripts(self) -> Iterator[Script]:
        passing, ending = self._turns_by_seating()
        tried_after_a_win: set[Position] = set()
        for bank_a, bank_b in product(BANKS, BANKS):
            routes = {seat: route_to(bank_a, bank_b, seat, 0) for seat in SEATS}
            while waiting := [
                (len(passing[bank_a, bank_b, seat]) + len(ending[bank_a, bank_b, seat]), seat)
                for seat in SEATS
                if passing[bank_a, bank_b, seat] or ending[bank_a, bank_b, seat]
            ]:
                seating = bank_a, bank_b, max(waiting)[1]
                plays = list(routes[seating[2]])
                while passing[seating] and len(plays) < LONG_ENOUGH + 10 * (not ending[seating]):
                    turn = passing[seating].pop()
                    plays += turn
                    seating = _after(seating, turn)[1:4]
                turn = ending[seating].pop() if ending[seating] else ()
                plays += turn
                script = script_of(plays)
                if turn[-1:] == (None,) and (won := _after(seating, turn)) not in tried_after_a_win:
                    tried_after_a_win.add(won)
                    script += (ROLL, HOLD)
                yield script

    def _turns_by_seating(self) -> tuple[dict[Seating, list[Plays]], dict[Seating, list[Plays]]]:
        """Turns that pass play on, and turns that end a game: by a win, or past the bound."""
        planned = turns()
        passing, ending = {}, {}
        for bank in BANKS:
            passes = [
                turn
                for turn in planned
                if turn[-1] == 1 or (turn[-1] is None and not _after((bank, 0, "A"), turn).winner)
            ]
            ends = [turn for turn in planned if turn not in passes]
            for other in BANKS:
                for seating in ((bank, other, "A"), (other, bank, "B")):
                    passing[seating], ending[seating] = list(passes), list(ends)
        return passing, ending


def _after(seating: Seating, turn: Plays) -> Position:
    position = Position(0, *seating)
    for play in turn:
        position = position.after(play, TARGET)
    return position
