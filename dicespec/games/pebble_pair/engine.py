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

    def new(self) -> Outcome:
        return self._new()

    def add(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        return self._act("add", slot, faces)

    def correct(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        return self._act("correct", slot, faces)

    def undo(self) -> Outcome:
        return self._act("undo")

    def request(self, op: str, *arguments: Any) -> Message:
        if not arguments:
            return {"op": op, "game": GAME_ID} if op == "new" else {"op": op}
        slot, faces = arguments
        return {"op": op, "player": slot.player, "round": slot.round, "faces": faces}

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
