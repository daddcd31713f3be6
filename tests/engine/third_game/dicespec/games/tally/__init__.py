"""Tally: every face is added to one total."""

from typing import Any, ClassVar

from dicespec.drivers import Outcome
from dicespec.drivers.engine.driver import EngineDriver
from dicespec.drivers.engine.protocol import Message
from dicespec.games.registration import Game


class TallyEngine(EngineDriver[int]):
    game = "tally"
    arguments: ClassVar = {"score": ("face",)}

    def new(self) -> Outcome:
        return self._new()

    def score(self, face: int) -> Outcome:
        return self._act("score", face)

    def request(self, op: str, *arguments: Any) -> Message:
        if op == "new":
            return {"op": op, "game": self.game}
        return {"op": op, **dict(zip(self.arguments.get(op, ()), arguments, strict=True))}

    def read_state(self, state: Message) -> int:
        return int(state["total"])


GAME = Game(id="tally", title="Tally", engine=TallyEngine)
