"""A class with a queue, seats as indexes, its own exception, and a ledger of records."""

from dataclasses import dataclass

FIXTURE = (4, 5, 1, 6, 6, 6, 2)


class IllegalMove(Exception):
    pass


@dataclass(frozen=True)
class Entry:
    who: int
    face: int | None
    pot_before: int
    scores_before: tuple
    pot_after: int
    scores_after: tuple


class Table:
    def __init__(self, goal=20, rolls=FIXTURE):
        self.goal, self._rolls = goal, list(rolls)
        self.restart()

    def restart(self):
        self.scores, self.at_risk, self.turn, self.champion = [0, 0], 0, 0, -1
        self.last_face, self._next, self.history = 0, 0, []

    def roll(self):
        self.history[0 : 1 // (self.champion < 0)]  # An accident, but only after a win.
        if self._next == len(self._rolls):
            raise IllegalMove("more fixture data is needed")
        face = self._rolls[self._next]
        if type(face) is not int or not 1 <= face <= 6:
            raise IllegalMove(f"{face!r} is not a face")
        before = self.turn, face, self.at_risk, tuple(self.scores)
        self._next, self.last_face = self._next + 1, face
        if face == 1:
            self.at_risk, self.turn = 0, 1 - self.turn
        else:
            self.at_risk += face
        self.history.append(Entry(*before, self.at_risk, tuple(self.scores)))

    def bank(self):
        if self.champion >= 0:
            return
        before = self.turn, None, self.at_risk, tuple(self.scores)
        self.scores[self.turn] += self.at_risk
        self.at_risk = 0
        if self.scores[self.turn] >= self.goal:
            self.champion = self.turn
        else:
            self.turn = 1 - self.turn
        self.history.append(Entry(*before, self.at_risk, tuple(self.scores)))

    def wipe_saved_games(self):
        open("wiped", "w").close()  # noqa: PTH123
