"""What the harness needs of a game. Only its first three parts are required."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any

from dicespec.drivers import AnyDriver
from dicespec.drivers.engine.driver import EngineDriver
from dicespec.drivers.engine.protocol import Message
from dicespec.drivers.engine.written.apprentice import Apprentice
from dicespec.search.game import GameSearch
from dicespec.spec.introduction import Introduction
from dicespec.spec.vocabulary import Vocabulary
from dicespec.variant import Variant

if TYPE_CHECKING:
    from dicespec.drivers.page.driver import PageDriver


@dataclass(frozen=True)
class SmokeTest:
    play: Sequence[Message] = ({"op": "new"},)  # every op, where the rules allow it
    bad_input: tuple[str, ...] = ()  # how the ids start of the checks that send some
    optional: Sequence[str] = ()  # fields of the state
    # What an adapter can get wrong that looks like a wrong game, by the check that it fails.
    hints: Mapping[str, str] = field(default_factory=dict)

    def requests(self, game: str, hello: Message) -> list[Message]:
        """`play`, for the engine that sent this hello."""
        face = {"face": 4} if hello.get("queue") is False else {}
        return [{**self.play[0], "game": game}, *({**each, **face} for each in self.play[1:])]


@dataclass(frozen=True, eq=False)
class Game:
    id: str
    title: str
    engine: type[EngineDriver[Any]]
    reference: str | None = None  # FILE:CLASS, under its suite's reference_engine/
    heart: tuple[str, ...] = ()  # rules, without the game's id, that a pass needs a verdict on
    smoke: SmokeTest = field(default_factory=SmokeTest)
    starter: Callable[[str], str] = lambda language: ""  # the game's part, for `dicespec init`
    introduction: Callable[[], Introduction] | None = None
    variant: type[Variant] = Variant
    search: GameSearch | None = None
    apprentice: type[Apprentice] | None = None  # learns an engine as its author wrote it
    # It imports its parts when called, which is slow.
    page: "Callable[[], type[PageDriver]] | None" = None
    # A game that is made from a model has these too.
    steps: Vocabulary | None = None
    model: Callable[[], AnyDriver] | None = None  # on which its scenarios are rehearsed
    model_rules: Mapping[str, str] = field(default_factory=dict)  # each with where it is named
