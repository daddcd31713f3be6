"""The ways in which a check, or a whole run, can end without passing."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeAlias, TypeVar


@dataclass(frozen=True)
class Difference:
    field: str
    expected: str
    seen: str

    def __str__(self) -> str:
        return f"{self.field}: expected {self.expected}, saw {self.seen}"


@dataclass(frozen=True)
class Counterexample:
    actions: int
    gherkin: str


class RuleBroken(Exception):
    """The implementation was observed to break the rule: `failed`."""

    def __init__(self, *differences: Difference, counterexample: Counterexample | None = None):
        super().__init__("; ".join(map(str, differences)))
        self.differences = differences
        self.counterexample = counterexample


class TargetFault(Exception):
    """The implementation crashed, hung or answered nonsense: `failed`, even during set-up."""

    def __init__(
        self,
        cause: str,
        log: Sequence[str] = (),
        *,
        timed_out: bool = False,
        counterexample: Counterexample | None = None,
    ):
        super().__init__(cause)
        self.counterexample = counterexample
        self.log = tuple(log)
        self.timed_out = timed_out


class NotObserved(Exception):
    """A driver cannot do or see what the check needs: `not_tested`."""


class CannotJudge(Exception):
    """Bad usage, a bad file or a target that will not start: exit 2, with this message."""


@dataclass(frozen=True)
class Unseen:
    """Stands in an observation for a value that could not be read."""

    reason: str


class Readout(NamedTuple):
    value: object
    text: str


@dataclass(frozen=True)
class Disputed(Unseen):
    """A page's readouts of one quantity differ. It has no one value, and each can be judged."""

    readouts: tuple[Readout, ...]


@dataclass(frozen=True)
class Illegible(Unseen):
    """Something is there and cannot be parsed. It is no value, but nor is it a blank."""

    text: str


_Value = TypeVar("_Value")
Seen: TypeAlias = _Value | Unseen


def observed(value: Seen[_Value]) -> _Value:
    if isinstance(value, Unseen):
        raise NotObserved(value.reason)
    return value
