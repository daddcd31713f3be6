"""Bank it, through the protocol."""

from collections.abc import Sequence

from dicespec.drivers.engine.game import EngineGame, omitted, optional
from dicespec.drivers.engine.protocol import Message
from dicespec.games import Outcome
from dicespec.games.bank_it import GAME, Figure, LedgerRow, State


class BankItEngine(EngineGame):
    game = GAME

    def new(self, queue: Sequence[object] | None = None) -> Outcome:
        return self._new() if queue is None else self._new(queue=list(queue))

    def roll(self) -> Outcome:
        return self._act("roll")

    def hold(self) -> Outcome:
        return self._act("hold")

    def state(self) -> State:
        return read_state(self._current())


def read_state(state: Message) -> State:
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
    figures = tuple(
        Figure(value, (moment,), (score,))
        for moment in ("before", "after")
        for score, value in (
            ("subtotal", row[moment]["subtotal"]),
            ("bank_a", row[moment]["banks"]["A"]),
            ("bank_b", row[moment]["banks"]["B"]),
        )
    )
    face = row.get("face")
    return LedgerRow(row["actor"], row["action"], () if face is None else (face,), figures)
