"""Bank it, through the protocol."""

from collections.abc import Callable, Sequence
from typing import Any

from dicespec.drivers.engine.bank_it_rows import exact_row
from dicespec.drivers.engine.game import EngineGame, omitted, optional
from dicespec.drivers.engine.protocol import Message
from dicespec.games import Outcome
from dicespec.games.bank_it import GAME, LedgerRow, State


class BankItEngine(EngineGame):
    game = GAME

    def new(self, queue: Sequence[object] | None = None) -> Outcome:
        return self._new(queue)

    def roll(self) -> Outcome:
        return self._act("roll")

    def hold(self) -> Outcome:
        return self._act("hold")

    def state(self) -> State:
        return self.read_state(self._current())

    def request(self, op: str, *arguments: Any) -> Message:
        if op != "new":
            return {"op": op}
        (queue,) = arguments
        return {"op": op, "game": GAME, **({} if queue is None else {"queue": list(queue)})}

    def quick_reader(self) -> Callable[[bytes, int], tuple[Outcome, State] | None]:
        from dicespec.drivers.engine.bank_it_quick import QuickReader  # Only long runs need it.

        return QuickReader().read

    def read_state(self, state: Message) -> State:
        rows = state.get("ledger")
        return State(
            subtotal=state["subtotal"],
            bank_a=state["banks"]["A"],
            bank_b=state["banks"]["B"],
            active=state["active"],
            winner=state["winner"],
            face=state["face"] if "face" in state else omitted("face"),
            cursor=optional(state, "cursor"),
            target=optional(state, "target"),
            ledger=omitted("ledger") if rows is None else tuple(map(_read_row, rows)),
        )


def _read_row(row: Message) -> LedgerRow:
    before, after = row["before"], row["after"]
    return exact_row(
        row["actor"],
        row["action"],
        row.get("face"),
        (before["subtotal"], before["banks"]["A"], before["banks"]["B"]),
        (after["subtotal"], after["banks"]["A"], after["banks"]["B"]),
    )
