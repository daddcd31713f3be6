"""Pebble Pair, through the protocol."""

from dicespec.drivers.engine.game import EngineGame, optional
from dicespec.drivers.engine.protocol import Message
from dicespec.games import Outcome
from dicespec.games.pebble_pair import GAME, PLAYERS, Slot, State, Turn


class PebblePairEngine(EngineGame):
    game = GAME

    def new(self) -> Outcome:
        return self._new()

    def add(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        return self._act("add", player=slot.player, round=slot.round, faces=faces)

    def correct(self, slot: Slot, faces: tuple[str, str]) -> Outcome:
        return self._act("correct", player=slot.player, round=slot.round, faces=faces)

    def undo(self) -> Outcome:
        return self._act("undo")

    def state(self) -> State:
        return read_state(self._current())


def read_state(state: Message) -> State:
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
        totals={player: state["totals"].get(player) for player in PLAYERS},
        complete=state["complete"],
        winners=tuple(sorted(state["winners"])),
        can_undo=optional(state, "can_undo"),
        can_reset=optional(state, "can_reset"),
        offers_redo=False,  # The protocol has no such op.
    )
