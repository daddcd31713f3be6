"""What every game's referee shares: following a script, and keeping what was seen of each rule."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field
from typing import Any, ClassVar

from dicespec.drivers import Outcome
from dicespec.search.model import Breach, Move, Script, Terms
from dicespec.verdicts import Difference, Finding, TargetFault, Unseen

# The rule to blame in place of a symptom, and the control that could clear it.
OtherCause = tuple[str, Script]


@dataclass
class Observations:
    """Rules are named without their game: `bust`."""

    held: set[str] = field(default_factory=set)  # exercised, seen in full and kept, at least once
    unseen: dict[str, str] = field(default_factory=dict)  # exercised, but a field was unreadable
    dropped: dict[str, str] = field(default_factory=dict)  # its action could not be carried out
    moot: set[str] = field(default_factory=set)  # dropped at a reading that the rules permit
    cases: set[Hashable] = field(default_factory=set)  # the transitions that were judged


class Referee(ABC):
    """Judges one script, move by move. It never drives the implementation itself."""

    OPS: ClassVar[frozenset[str]]

    def __init__(self, terms: Terms[Any], observations: Observations) -> None:
        self.capabilities = terms.capabilities
        self.observations = observations
        self.held = observations.held
        self.moves: list[Move] = []
        self.breaches: list[Breach] = []
        # Cleared once the game has left the course that the rules lay down, so that one fault is
        # not charged to every rule that comes after it.
        self.following = False
        self.has_one_reading = True

    @abstractmethod
    def judge(self, move: Move, outcome: Outcome, state: Any) -> None:
        """Takes a move with its result. After a refused `new` the state is None."""

    @abstractmethod
    def rule_at_stake(self, move: Move) -> str:
        """The rule that the move is about to exercise, which a crash is charged to."""

    @abstractmethod
    def is_left_open(self, move: Move) -> bool:
        """Whether the rules leave the move's result open, so that it should not even be sent."""

    @abstractmethod
    def other_cause(self, symptom: str) -> OtherCause | None:
        """What else in this game could explain the symptom at the latest move."""

    def expect(self, rule: str, findings: Iterable[Finding]) -> bool:
        """Notes how a rule fared. False if it was broken."""
        if not (found := list(findings)):
            self.held.add(rule)
            return True
        if not self.forbid(rule, found):
            return False
        unseen = next(finding for finding in found if isinstance(finding, Unseen))
        self.observations.unseen.setdefault(rule, unseen.reason)
        return True

    def forbid(self, rule: str, findings: Iterable[Finding]) -> bool:
        """For a side of a rule that can break it, but is not enough to pass it."""
        differences = tuple(finding for finding in findings if isinstance(finding, Difference))
        if differences and not any(breach.symptom == rule for breach in self.breaches):
            self._note(rule, differences, None)
        return not differences

    def note_fault(self, move: Move, fault: TargetFault) -> None:
        rule = self.rule_at_stake(move)
        self.moves.append(move)
        self._note(rule, (), fault)
        self.following = False

    def drop(self, rule: str, reason: str, *, is_moot: bool = False) -> None:
        if is_moot:
            self.observations.moot.add(rule)
        self.observations.dropped.setdefault(rule, reason)
        self.following = False

    def _note(
        self, symptom: str, differences: tuple[Difference, ...], fault: TargetFault | None
    ) -> None:
        other_cause = None if self.moves[-1].op == "new" else self.other_cause(symptom)
        rule, control = other_cause or (symptom, None)
        self.breaches.append(
            Breach(
                rule, symptom, tuple(self.moves), differences, fault, control, self.has_one_reading
            )
        )
