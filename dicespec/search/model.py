"""The words of this package: moves, scripts, and the breaches that a referee finds in them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from dicespec.drivers import Capabilities
from dicespec.variant import Variant
from dicespec.verdicts import Difference, TargetFault

Declared = TypeVar("Declared", bound=Variant, covariant=True)


@dataclass(frozen=True)
class Terms(Generic[Declared]):
    """What is known of a target before play. It decides what the rules leave open."""

    capabilities: Capabilities
    variant: Declared


class Move(NamedTuple):
    """A call of a game's Driver."""

    op: str
    arguments: tuple[Any, ...] = ()


# It opens with `new`. It holds a second `new` only to show that one game leaks into the next.
Script: TypeAlias = tuple[Move, ...]
NEW = Move("new")
RESET = Move("reset")


@dataclass(frozen=True)
class Breach:
    """A rule broken by the last move of a script.

    A wrong bust after a reset may be the fault of either rule. Such a breach has the rule `reset`,
    the symptom `bust`, and as its control the same play with no reset. The rule stands only if
    the control is free of the symptom.
    """

    rule: str
    symptom: str
    script: Script
    differences: tuple[Difference, ...] = ()
    fault: TargetFault | None = None  # a crash, a hang or a malformed reply
    control: Script | None = None
    has_one_reading: bool = True  # every correct implementation takes the same course to here
    can_be_replayed: bool = True
    played_after: Script = ()  # the game before, in case it left something behind

    @property
    def timed_out(self) -> bool:
        return self.fault is not None and self.fault.timed_out

    @property
    def actions(self) -> int:
        return len(self.script) - 1


class Steps(NamedTuple):
    """A breach in the suite's words."""

    set_up: list[str]  # up to the start of the last game
    actions: list[str]
    outcomes: list[str] | None  # None where no literal is right for every correct implementation
    tags: tuple[str, ...] = ()


def last_game(script: Script) -> Script:
    return script[max(index for index, move in enumerate(script) if move.op == "new") :]


def gaps(length: int) -> Iterator[tuple[int, int]]:
    """Runs of moves to try leaving out, as slice bounds. The first and last move always stay."""
    sizes = {1, 2, 3, length // 4, length // 2, length - 4, length - 3, length - 2}
    for size in sorted((size for size in sizes if size > 0), reverse=True):
        for start in range(1, length - size):
            yield start, start + size
