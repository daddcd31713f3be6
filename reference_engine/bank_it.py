"""Bank it: two players roll from a fixed queue, and only banked points win."""

from collections.abc import Sequence
from typing import Any

TARGET = 20
DEFAULT_QUEUE = (4, 5, 1, 6, 6, 6, 2)


class BankIt:
    game = "bank-it"

    def __init__(self, queue: Sequence[object] = DEFAULT_QUEUE) -> None:
        self.queue = tuple(queue)
        self.reset()

    def reset(self) -> None:
        self.banks = {"A": 0, "B": 0}
        self.subtotal = 0
        self.active = "A"
        self.winner: str | None = None
        self.face: int | None = None
        self.cursor = 0
        self.ledger: list[dict[str, Any]] = []

    def roll(self) -> None:
        self._refuse_after_a_win()
        face = self._next_face()
        actor, before = self.active, self._scores()
        self.cursor += 1
        self.face = face
        if face == 1:
            self.subtotal = 0
            self._pass_turn()
        else:
            self.subtotal += face
        self._record(actor, "roll", face, before)

    def hold(self) -> None:
        self._refuse_after_a_win()
        actor, before = self.active, self._scores()
        self.banks[actor] += self.subtotal
        self.subtotal = 0
        if self.banks[actor] >= TARGET:
            self.winner = actor
        else:
            self._pass_turn()
        self._record(actor, "hold", None, before)

    def state(self) -> dict[str, Any]:
        return {
            **self._scores(),
            "active": self.active,
            "winner": self.winner,
            "face": self.face,
            "cursor": self.cursor,
            "target": TARGET,
            "ledger": list(self.ledger),
        }

    def _refuse_after_a_win(self) -> None:
        if self.winner is not None:
            raise ValueError("the game is over")

    def _next_face(self) -> int:
        if self.cursor == len(self.queue):
            raise ValueError("the queue is used up: more fixture data is required")
        entry = self.queue[self.cursor]
        # `type` and not `isinstance`, because True is an int.
        if type(entry) is not int or not 1 <= entry <= 6:
            raise ValueError(f"{entry!r} is not a face from 1 to 6: correct the queue")
        return entry

    def _pass_turn(self) -> None:
        self.active = "B" if self.active == "A" else "A"

    def _scores(self) -> dict[str, Any]:
        return {"banks": dict(self.banks), "subtotal": self.subtotal}

    def _record(self, actor: str, action: str, face: int | None, before: dict[str, Any]) -> None:
        after = self._scores()
        self.ledger.append(
            {"actor": actor, "action": action, "face": face, "before": before, "after": after}
        )
