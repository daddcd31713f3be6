"""Plans short games that take every transition of Bank it, with the subtotal bounded at 30.

Every reply carries the whole ledger, so a long game costs the square of its length, while each
new game costs a route back to its banks. A game of two turns is about the cheapest.
"""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping, Sequence
from itertools import product
from typing import Any

from dicespec.games.bank_it.driver import SEATS
from dicespec.games.bank_it.routes import route_to
from dicespec.games.bank_it.rules import FACES, Play, Position
from dicespec.games.bank_it.search.moves import HOLD, ROLL, script_of
from dicespec.games.bank_it.variant import BRIEF
from dicespec.search.model import Script

TARGET = BRIEF.winning_score
HIGHEST_SUBTOTAL = 30
BANKS = (0, *range(2, TARGET))
SUBTOTALS = (0, *range(2, HIGHEST_SUBTOTAL + 1))
TURN_STARTS = [Position(0, *seating) for seating in product(BANKS, BANKS, SEATS)]
# A game this long takes no further turn, unless that turn ends it.
LONG_ENOUGH = 10

Turn = tuple[Play, ...]
TurnsByStart = defaultdict[Position, list[tuple[Turn, Position]]]  # each with where it ends


def turns() -> list[Turn]:
    """Turns that together take each face and Hold at each subtotal, in few rolls."""
    untaken = set(product(SUBTOTALS, FACES))
    planned: list[Turn] = []
    for subtotal, last in product(SUBTOTALS, (None, 1, *FACES)):
        if last is None or last == 1 or subtotal + last > HIGHEST_SUBTOTAL:
            planned.append((*_climb(subtotal, untaken), last))
    return planned


def _climb(subtotal: int, untaken: set[tuple[int, int]]) -> list[int]:
    """Faces with this sum: high ones, unless a lower one was never rolled at that point."""
    faces: list[int] = []
    while subtotal:
        rolls = [(subtotal - face, face) for face in FACES[::-1] if subtotal - face in SUBTOTALS]
        subtotal, face = max(rolls, key=lambda roll: roll in untaken)
        untaken.discard((subtotal, face))
        faces.insert(0, face)
    return faces


class BankItPlan:
    def cases(self) -> Mapping[str, list[Hashable]]:
        in_play = [start._replace(subtotal=n) for start in TURN_STARTS for n in SUBTOTALS]
        won = dict.fromkeys(end for each in in_play if (end := each.after_hold(TARGET)).winner)
        return {
            "transitions": list(product(in_play, (1, *FACES, None))),
            "actions after a win": list(product(won, ("roll", "hold"))),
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
        """Each takes turns that pass play on, then one that ends in a win or past the bound."""
        passing, ending = TurnsByStart(list), TurnsByStart(list)
        for start, turn in product(TURN_STARTS, turns()):
            end = start._replace(subtotal=sum(filter(None, turn[:-1]))).after(turn[-1], TARGET)
            (ending if end.winner or end.subtotal else passing)[start].append((turn, end))
        tried_after_a_win = set[Position]()
        for banks in product(BANKS, BANKS):
            starts = [Position(0, *banks, seat) for seat in SEATS]
            while any(waiting := [len(passing[each]) + len(ending[each]) for each in starts]):
                position = starts[waiting.index(max(waiting))]
                plays = route_to(*banks, position.active, 0)
                while passing[position] and len(plays) < LONG_ENOUGH + 10 * (not ending[position]):
                    turn, position = passing[position].pop()
                    plays += turn
                if ending[position]:
                    turn, position = ending[position].pop()
                    plays += turn
                script = script_of(plays)
                if position.winner and position not in tried_after_a_win:
                    tried_after_a_win.add(position)
                    script += (ROLL, HOLD)
                yield script
