"""Bank it as a plain class, for `dicespec run --python bank_it.py:BankIt`.

It stores only the ledger. The scores, the turn and the cursor all follow from its rows.
"""

from collections.abc import Sequence
from typing import Any

TARGET = 20
OPPONENT = {"A": "B", "B": "A"}


class BankIt:
    game = "bank-it"
    version = "1.0"

    def __init__(self, queue: Sequence[Any] = (4, 5, 1, 6, 6, 6, 2)) -> None:
        self.queue = queue
        self.ledger: list[dict[str, Any]] = []

    def roll(self) -> None:
        now = self._in_play()
        if now["cursor"] >= len(self.queue):
            raise ValueError("more fixture data is required")
        face = self.queue[now["cursor"]]
        if type(face) is not int or face not in range(1, 7):
            raise ValueError(f"{face!r} is not a face")
        self._record(now, face, now["banks"], 0 if face == 1 else now["subtotal"] + face)

    def hold(self) -> None:
        now = self._in_play()
        banked = {now["active"]: now["banks"][now["active"]] + now["subtotal"]}
        self._record(now, None, now["banks"] | banked, 0)

    def reset(self) -> None:
        self.ledger = []

    def state(self) -> dict[str, Any]:
        scores: dict[str, Any] = {"banks": {"A": 0, "B": 0}, "subtotal": 0}
        active = "A"
        if self.ledger:
            scores, actor = self.ledger[-1]["after"], self.ledger[-1]["actor"]
            active = actor if scores["subtotal"] else OPPONENT[actor]
        winner = next((seat for seat, bank in scores["banks"].items() if bank >= TARGET), None)
        faces = [row["face"] for row in self.ledger if row["action"] == "roll"]
        return scores | {
            "active": winner or active,
            "winner": winner,
            "face": faces[-1] if faces else None,
            "cursor": len(faces),
            "target": TARGET,
            "ledger": self.ledger,
        }

    def _in_play(self) -> dict[str, Any]:
        now = self.state()
        if now["winner"]:
            raise ValueError("the game is over")
        return now

    def _record(
        self, now: dict[str, Any], face: int | None, banks: dict[str, int], subtotal: int
    ) -> None:
        self.ledger.append(
            {
                "actor": now["active"],
                "action": "roll" if face else "hold",
                "face": face,
                "before": {"banks": now["banks"], "subtotal": now["subtotal"]},
                "after": {"banks": banks, "subtotal": subtotal},
            }
        )
