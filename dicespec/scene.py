"""One check in progress: its driver, what was done so far, and what could not be seen."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any

from dicespec.catalogue import Check
from dicespec.drivers import Implementation
from dicespec.games import Outcome
from dicespec.settings import Settings
from dicespec.text import shown as shown
from dicespec.verdicts import Difference, Disputed, Illegible, NotObserved, RuleBroken, Unseen

Finding = Difference | Unseen


class Scene:
    def __init__(
        self,
        check: Check,
        implementation: Implementation,
        settings: Settings,
        shared: dict[str, Any],
        progress: Callable[[str], None],
    ) -> None:
        self.shared = shared  # what one check leaves for a later one in the same run
        self.progress = progress
        self.coverage: dict[str, Any] = {}  # goes into the report's coverage
        self.check = check
        self.implementation = implementation
        self.settings = settings
        self.driver: Any = implementation.driver(check.game)
        self.setting_up = False  # inside a Given
        self.trace: list[str] = []
        self.outcomes: list[Outcome] = []
        self.unseen: list[str] = []
        self.notes: dict[str, Any] = {}  # what one step leaves for a later one
        self._before: Any = None

    def act(self, description: str, action: Callable[[], Outcome]) -> Outcome:
        self.trace.append(description)
        outcome = action()
        self.outcomes.append(outcome)
        if outcome.refused:
            said = isinstance(outcome.message, str) and outcome.message
            self.trace[-1] += f" (refused: {said})" if said else " (refused)"
        return outcome

    def mark(self) -> Any:
        """Remembers the state that "nothing has changed" compares with, and returns it."""
        self._before = self.driver.state()
        return self._before

    @property
    def before(self) -> Any:
        if self._before is None:
            raise NotObserved("no action came before this step, so there is nothing to compare")
        return self._before

    def expect(self, findings: Iterable[Finding]) -> None:
        """Fails on any difference. What was unseen stops the check passing, but not going on."""
        found = list(findings)
        if differences := [finding for finding in found if isinstance(finding, Difference)]:
            raise RuleBroken(*differences)
        if not self.setting_up:
            self.unseen += [finding.reason for finding in found if isinstance(finding, Unseen)]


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
