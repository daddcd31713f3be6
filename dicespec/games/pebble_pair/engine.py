"""Pebble Pair, through the protocol."""

from typing import Any, ClassVar

from dicespec.drivers import Outcome
from dicespec.drivers.engine.driver import EngineDriver, optional
from dicespec.drivers.engine.protocol import Message
from dicespec.games.pebble_pair.driver import GAME_ID, PLAYERS, Driver, Slot, State, Turn


class PebblePairEngine(EngineDriver[State], Driver):
    game = GAME_ID
    schema = f"{GAME_ID}-reply"
    arguments: ClassVar = dict.fromkeys(("add", "correct"), ("player", "round", "faces"))

    def add(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        return self._act("add", slot, faces)

    def correct(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        return self._act("correct", slot, faces)

    def undo(self) -> Outcome:
        return self._act("undo")

    def request(self, op: str, *arguments: Any) -> Message:
        if arguments:
            slot, faces = arguments
            arguments = slot.player, slot.round, faces
        return super().request(op, *arguments)

    def read_state(self, state: Message) -> State:
        turns, zeroed = [], []
        for turn in state["turns"]:
            slot, faces = Slot(turn["player"], turn["round"]), tuple(turn["faces"] or ())
            if turn["score"] == 0 and not any(faces):
                zeroed.append(slot)
            else:
                turns.append(Turn(slot, faces, turn["score"]))
        return State(
            turns=tuple(sorted(turns, key=lambda turn: turn.slot)),
            zeroed=tuple(sorted(zeroed)),
            totals=dict.fromkeys(PLAYERS) | state["totals"],
            complete=state["complete"],
            winners=tuple(sorted(state["winners"])),
            can_undo=optional(state, "can_undo"),
            can_reset=optional(state, "can_reset"),
            offers_redo=False,  # The protocol has no such op.
        )
