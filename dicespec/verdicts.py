"""What a check can find, and the ways in which it, or a whole run, can end without passing."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import NamedTuple, TypeAlias, TypeVar

from dicespec.support.text import shown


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


@dataclass(frozen=True)
class Doubt:
    """What looked like a wrong readout, but was not proved to be one. It changes no verdict."""

    what: str
    text: str
    expected: object
    seen: object


class RuleBroken(Exception):
    """The implementation was observed to break the rule: `failed`."""

    def __init__(self, *differences: Difference, counterexample: Counterexample | None = None):
        super().__init__("; ".join(map(str, differences)))
        self.differences = differences
        self.counterexample = counterexample


class FaultKind(StrEnum):
    CRASHED = auto()
    EXITED = auto()  # with no error, but too soon
    TIMED_OUT = auto()
    OVERSIZED = auto()
    # The rest are malformed replies.
    NOT_UTF8 = auto()
    NOT_JSON = auto()
    SPLIT_OVER_LINES = auto()
    JOINED_ON_A_LINE = auto()
    NO_SEQ = auto()
    SEQ_AS_TEXT = auto()
    WRONG_SEQ = auto()
    WRONG_PROTOCOL = auto()
    NO_STATE = auto()
    REFUSAL_WITHOUT_STATE = auto()
    REFUSAL_NOT_TEXT = auto()
    MISSING_FIELD = auto()
    NUMBER_AS_TEXT = auto()
    WRONG_SHAPE = auto()


@dataclass(eq=False)
class TargetFault(Exception):
    """The implementation crashed, hung or answered nonsense: `failed`, even during set-up."""

    cause: str
    kind: FaultKind = FaultKind.CRASHED
    log: Sequence[str] = ()
    counterexample: Counterexample | None = None

    def __str__(self) -> str:
        return self.cause

    @property
    def timed_out(self) -> bool:
        return self.kind is FaultKind.TIMED_OUT


class NotObserved(Exception):
    """A driver cannot do or see what the check needs: `not_tested`."""


class Moot(NotObserved):
    """A reading that the rules permit leaves nothing to check: `not_tested`, at no cost."""


class StartAgain(Exception):
    """What the check has seen so far may be out of date, so it must begin again."""


class CannotJudge(Exception):
    """Bad usage, a bad file or a target that will not start: exit 2, with this message."""


@dataclass(frozen=True)
class Unseen:
    """Stands in an observation for a value that could not be read."""

    reason: str
    is_moot: bool = field(default=False, kw_only=True)  # as for `Moot`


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
Finding: TypeAlias = Difference | Unseen


def observed(value: Seen[_Value]) -> _Value:
    if isinstance(value, Unseen):
        raise (Moot if value.is_moot else NotObserved)(value.reason)
    return value


def differs(findings: Iterable[Finding]) -> bool:
    return any(isinstance(finding, Difference) for finding in findings)


def one_of(field: str, allowed: Sequence[object], seen: object) -> list[Finding]:
    if seen in allowed and not isinstance(seen, Unseen):
        return []
    if unknown := [value for value in allowed if isinstance(value, Unseen)]:
        return [*unknown]
    if isinstance(seen, Disputed):
        wrong = [readout for readout in seen.readouts if readout.value not in allowed]
        if not wrong:
            return []
        text = " and ".join(f'{shown(value)} in "{quoted}"' for value, quoted in wrong[:2])
        if right := [readout for readout in seen.readouts if readout not in wrong]:
            others = "the other readout was" if len(right) == 1 else "the other readouts were"
            text += f' ({others} right: "{right[0].text}")'
    elif isinstance(seen, Illegible) and all(value in (None, ()) for value in allowed):
        text = f'"{seen.text}"'
    elif isinstance(seen, Unseen):
        return [seen]
    else:
        text = shown(seen)
    return [Difference(field, " or ".join(map(shown, allowed)), text)]
