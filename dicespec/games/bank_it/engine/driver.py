"""The Bank it driver for an engine."""

from collections.abc import Callable, Sequence
from typing import Any, ClassVar

from dicespec.drivers import Outcome
from dicespec.drivers.engine.driver import EngineDriver, omitted, optional
from dicespec.drivers.engine.protocol import Message
from dicespec.games.bank_it.driver import GAME_ID, Driver, LedgerRow, State
from dicespec.games.bank_it.engine.rows import exact_row
from dicespec.verdicts import Moot, Seen


class BankItEngine(EngineDriver[State], Driver):
    game = GAME_ID
    schema = f"{GAME_ID}-reply"
    arguments: ClassVar = {"new": ("queue",)}

    def new(self, queue: Sequence[object] | None = None) -> Outcome:
        return self._new(queue)

    def roll(self) -> Outcome:
        return self._act("roll")

    def hold(self) -> Outcome:
        return self._act("hold")

    def find_cursor(self) -> Seen[int]:
        return self.state().cursor

    def offer(self, queue: Sequence[object]) -> State:
        raise Moot("the queue was refused at load, which leaves no ledger to look at")

    def request(self, op: str, *arguments: Any) -> Message:
        if op != "new":
            return {"op": op}
        (queue,) = arguments
        return {"op": op, "game": GAME_ID, **({} if queue is None else {"queue": list(queue)})}

    def quick_reader(self) -> Callable[[bytes, int], tuple[Outcome, State] | None]:
        from dicespec.games.bank_it.engine.quick_replies import (
            QuickReader,  # Only long runs need it.
        )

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
