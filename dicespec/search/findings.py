"""What one search of a game found, kept for the checks of all its rules."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from typing import Any

from dicespec.search.model import Breach, Script
from dicespec.search.player import Player
from dicespec.search.referee import Observations, Referee

# Each time-out costs seconds and each crash a restart, so a search affords few of them.
MOST_TIMEOUTS = 3
MOST_FAULTS = 24
FAULTS_BEFORE_AVOIDING = 4
# An engine that carries one game over into the next can grow without end, and slow to a crawl.
MOST_BAD_STARTS = 8


@dataclass
class Findings:
    observations: Observations = field(default_factory=Observations)
    broken: dict[str, Breach] = field(default_factory=dict)
    cut_short: str | None = None
    coverage: dict[str, Any] = field(default_factory=dict)
    # Why a rule cannot pass although nothing broke it.
    gap: Callable[[str], str | None] = lambda rule: None

    def why_not_passed(self, rule: str) -> str | None:
        seen = self.observations
        if self.cut_short:
            return f"the search was cut short: {self.cut_short}"
        if rule in seen.held:
            return self.gap(rule)
        if reason := seen.unseen.get(rule) or seen.dropped.get(rule):
            return reason
        return f"no game exercised this rule; {self.obstacle}"

    def is_moot(self, rule: str) -> bool:
        seen = self.observations
        return not self.cut_short and rule in seen.moot - seen.held - seen.unseen.keys()

    @property
    def obstacle(self) -> str:
        if self.broken:
            return f"a game stops at a broken rule, such as {next(iter(self.broken))}"
        seen = self.observations
        reasons = [*seen.dropped.values(), *seen.unseen.values(), "play did not get that far"]
        return reasons[0]


class Search:
    """Gathers findings from many games, and keeps a faulty target from costing too much."""

    def __init__(self, player: Player, *, avoids_faults: bool) -> None:
        self.player = player
        self.findings = Findings()
        self.games = 0
        self.games_with_a_breach = 0
        self.bad_starts = 0
        self.actions = 0
        self._shortest: dict[tuple[str, str], Breach] = {}
        self._faults: Counter[str] = Counter()
        self._avoided: frozenset[str] = frozenset()
        self._avoids_faults = avoids_faults

    def play(self, script: Script) -> Referee:
        referee = self.player.play(script, self.findings.observations, self._avoided)
        self.take(referee)
        return referee

    def take(self, referee: Referee) -> None:
        self.games += bool(referee.moves)
        self.actions += len(referee.moves)
        if referee.breaches:
            self.games_with_a_breach += 1
            self.note(referee.breaches)

    def note(self, breaches: Iterable[Breach]) -> None:
        for breach in breaches:
            key = breach.rule, breach.symptom
            if key not in self._shortest or breach.actions < self._shortest[key].actions:
                self._shortest[key] = breach
            self.bad_starts += breach.rule == "start"
            if breach.fault and self._avoids_faults:
                self._faults[breach.symptom] += 1
                if breach.timed_out or self._faults[breach.symptom] >= FAULTS_BEFORE_AVOIDING:
                    self._avoided |= {breach.symptom}
        if self.player.timeouts >= MOST_TIMEOUTS:
            self.findings.cut_short = f"{self.player.timeouts} games ended in a time-out"
        elif self.player.faults >= MOST_FAULTS:
            self.findings.cut_short = f"{self.player.faults} games ended in a crash"

    def conclude(self) -> Findings:
        broken = self.findings.broken
        for breach in sorted(self._shortest.values(), key=lambda b: b.control is not None):
            if breach.control and breach.symptom in broken:
                continue  # Already explained.
            settled = self.player.settle(breach)
            if settled is None:
                reason = "it went wrong in a game where another broken rule may be the cause"
                self.findings.observations.held.discard(breach.rule)
                self.findings.observations.unseen[breach.rule] = reason
            else:
                known = broken.setdefault(settled.rule, settled)
                broken[settled.rule] = min(known, settled, key=lambda b: b.actions)
        self.findings.coverage |= {"games": self.games, "actions": self.actions}
        return self.findings
