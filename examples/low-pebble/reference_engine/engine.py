"""A Low Pebble score sheet. It shares no code with the suite's model."""

import re

PLAYERS = ("Dara", "Eli")
TURNS = 8


class LowPebble:
    game = "low-pebble"

    def __init__(self) -> None:
        self.turns: list[tuple[str, int, int]] = []

    def add(self, player: str, round: int, first: str, second: str) -> None:
        if not all(re.fullmatch(" *[1-8] *", text) for text in (first, second)):
            raise ValueError("a face is one digit from 1 to 8")
        if any(turn[:2] == (player, round) for turn in self.turns):
            raise ValueError(f"{player} already has a round {round}")
        bonus = 5 if int(first) == int(second) else 0
        self.turns.append((player, round, int(first) + int(second) + bonus))

    def undo(self) -> None:
        if not self.turns:
            raise ValueError("there is nothing to undo")
        self.turns.pop()

    def state(self) -> dict[str, object]:
        scores: dict[str, dict[int, int]] = {player: {} for player in PLAYERS}
        for player, round, points in self.turns:
            scores[player][round] = points
        totals = {player: sum(scores[player].values()) for player in PLAYERS}
        best = [player for player in PLAYERS if totals[player] == min(totals.values())]
        winners = best if len(self.turns) == TURNS else []
        return {"score": scores, "total": totals, "winners": winners}
