"""The Bank it driver for an engine."""

from collections.abc import Sequence
from typing import ClassVar

from dicespec.drivers import Outcome
from dicespec.drivers.engine.driver import EngineDriver, RunningEngine, omitted, optional
from dicespec.drivers.engine.protocol import Message
from dicespec.games.bank_it.driver import GAME_ID, SEATS, Driver, State, is_face
from dicespec.games.bank_it.engine.quick_replies import SCHEMA, QuickParser, read_row
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, SPARE_FACE
from dicespec.games.bank_it.variant import BRIEF, PigVariant
from dicespec.verdicts import Moot, Seen, Unseen


class BankItEngine(EngineDriver[State], Driver):
    game = GAME_ID
    schema = SCHEMA
    arguments: ClassVar = {"new": ("queue",), "roll": ("face",)}

    def __init__(self, engine: RunningEngine) -> None:
        super().__init__(engine)
        self._variant = engine.variant if isinstance(engine.variant, PigVariant) else BRIEF
        self.can_send_ahead &= self._variant.has_queue
        self.parse_quickly = QuickParser().parse

    def new(self, queue: Sequence[object] | None = None) -> Outcome:
        self._faces, self._used = DEFAULT_QUEUE if queue is None else queue, 0
        return self._act("new", queue if self._variant.has_queue else None)

    def roll(self) -> Outcome:
        if self._variant.has_queue:
            return self._act("roll")
        is_won = self.state().winner in SEATS
        face = next(iter(self._faces[self._used :]), SPARE_FACE if is_won else None)
        if not (is_face(face) or (self._variant.checks_faces and face is not None)):
            raise Moot("the game has no roll queue, and this Roll has no face to give it")
        self._used += is_face(face)
        return self._act("roll", face)

    def reset(self) -> Outcome:
        self._used = 0
        return self._act("reset")

    def hold(self) -> Outcome:
        return self._act("hold")

    def find_cursor(self) -> Seen[int]:
        lacking = Unseen("the game has no roll queue, and so no cursor", is_moot=True)
        return self.state().cursor if self._variant.has_queue else lacking

    def offer(self, queue: Sequence[object]) -> State:
        raise Moot("the queue was refused at load, which leaves no ledger to look at")

    def read_state(self, state: Message) -> State:
        rows = optional(state, "ledger")
        return State(
            state["subtotal"],
            state["banks"]["A"],
            state["banks"]["B"],
            state["active"],
            state["winner"],
            state["face"] if "face" in state else omitted("face"),
            optional(state, "cursor"),
            optional(state, "target"),
            tuple(map(read_row, rows)) if isinstance(rows, list) else rows,
        )
