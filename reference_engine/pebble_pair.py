"""Pebble Pair: a score sheet that stores faces and derives everything else."""

from collections.abc import Sequence
from typing import Any

PLAYERS = ("Ari", "Bea", "Cleo")
ROUNDS = (1, 2, 3)
DIGITS = ("1", "2", "3", "4", "5", "6")
MATCH_BONUS = 5

Slot = tuple[str, int]
Faces = tuple[int, int]


def score(faces: Faces) -> int:
    first, second = faces
    return first + second + (MATCH_BONUS if first == second else 0)


def read_faces(typed: Sequence[str]) -> Faces:
    first, second = (text.strip(" ") for text in typed)
    if first not in DIGITS or second not in DIGITS:
        raise ValueError("each face must be one digit from 1 to 6")
    return int(first), int(second)


class PebblePair:
    game = "pebble-pair"

    def __init__(self) -> None:
        self.sheet: dict[Slot, Faces] = {}
        self.history: list[dict[Slot, Faces]] = []

    def add(self, player: str, round: int, faces: Sequence[str]) -> None:
        if player not in PLAYERS or round not in ROUNDS:
            raise ValueError("there is no such player or round")
        if (player, round) in self.sheet:
            raise ValueError("that turn is already recorded")
        self._commit(self.sheet | {(player, round): read_faces(faces)})

    def correct(self, player: str, round: int, faces: Sequence[str]) -> None:
        if (player, round) not in self.sheet:
            raise ValueError("that turn is not recorded")
        self._commit(self.sheet | {(player, round): read_faces(faces)})

    def reset(self) -> None:
        self._commit({})

    def undo(self) -> None:
        if not self.history:
            raise ValueError("there is nothing to undo")
        self.sheet = self.history.pop()

    def state(self) -> dict[str, Any]:
        totals = {player: self._total(player) for player in PLAYERS}
        complete = len(self.sheet) == len(PLAYERS) * len(ROUNDS)
        leaders = [player for player in PLAYERS if totals[player] == max(totals.values())]
        return {
            "turns": [
                {"player": player, "round": round, "faces": list(faces), "score": score(faces)}
                for (player, round), faces in self.sheet.items()
            ],
            "totals": totals,
            "complete": complete,
            "winners": leaders if complete else [],
            "can_undo": bool(self.history),
            "can_reset": bool(self.sheet),
        }

    def _total(self, player: str) -> int:
        return sum(score(faces) for (owner, _), faces in self.sheet.items() if owner == player)

    def _commit(self, sheet: dict[Slot, Faces]) -> None:
        # Only a real change is a step that Undo can take back.
        if sheet != self.sheet:
            self.history.append(self.sheet)
            self.sheet = sheet
