"""What a game supplies to have generated checks."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from dicespec.search.model import Breach, Script, Steps, Terms, gaps
from dicespec.search.referee import Observations, Referee


class ExhaustivePlan(Protocol):
    """Exhaustive play. A case is one transition, in the form that the referee notes it."""

    def cases(self) -> Mapping[str, Sequence[Hashable]]:
        """All that is to be observed, by the name that it has in the report."""

    def needed_for(self, rule: str) -> Sequence[str]:
        """The names of the cases that must all be observed for the rule to pass."""

    def scripts(self) -> Iterator[Script]:
        """Short games that together meet every case."""

    def script_for(self, case: Hashable) -> Script:
        """A game for one case alone."""


def _with_gaps(terms: Terms[Any], script: Script) -> Iterator[Script]:
    return (script[:start] + script[end:] for start, end in gaps(len(script)))


@dataclass(frozen=True)
class GameSearch:
    """A rule has a property if the suite gives it a generated check."""

    referee: Callable[[Terms[Any], Observations], Referee]
    # From a seed: games planned to exercise every rule, and games drawn freely.
    scripts: Callable[[Terms[Any], int], tuple[list[Script], list[Script]]]
    steps: Callable[[Terms[Any], Breach], Steps]
    exhaustive_plan: Callable[[], ExhaustivePlan] | None = None
    simpler: Callable[[Terms[Any], Script], Iterable[Script]] = _with_gaps  # to try in shrinking
    # The same moves for a target that cannot start this script's game, if there are any.
    stand_in: Callable[[Script], Script | None] = lambda script: None
