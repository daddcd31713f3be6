"""One check in progress: its driver, what was done so far, and what could not be seen."""

from collections.abc import Callable, Iterable
from typing import Any, Generic, TypeAlias, TypeVar, cast

from dicespec.drivers import AnyDriver, Implementation, Outcome
from dicespec.settings import Settings
from dicespec.spec.catalogue import Check, Step
from dicespec.spec.vocabulary import Phrase
from dicespec.verdicts import Difference, Finding, NotObserved, RuleBroken, Unseen

Driver = TypeVar("Driver", bound=AnyDriver, covariant=True)
State = TypeVar("State", covariant=True)


class CheckRun(Generic[Driver, State]):
    """Steps get it as `run`. The lint gives a step only checks of its own game and layer."""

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
        self.begin()

    def begin(self) -> None:
        """Also for another try at the same check."""
        self.driver = cast(Driver, self.implementation.driver(self.check.game))
        self.setting_up = False  # inside a Given
        self.trace: list[str] = []
        self.outcomes: list[Outcome] = []
        self.unseen: list[Unseen] = []
        self.notes: dict[str, Any] = {}  # what one step leaves for a later one
        self._before: State | None = None

    def phrase_for(self, step: Step) -> Phrase:
        book, rule = self.settings.suite.phrasebook, self.check.rule
        return book.matching(step.text, rule.game, for_pages=rule.layer == "page")[0]

    def take(self, step: Step) -> None:
        self.setting_up = step.type == "given"
        self.phrase_for(step).perform(self, step.text, list(map(list, step.table)))

    def act(self, description: str, action: Callable[[], Outcome]) -> Outcome:
        self.trace.append(description)
        crash = self.implementation.script_error()
        outcome = action()
        self.outcomes.append(outcome)
        if self.implementation.script_error() != crash:
            self.trace[-1] += " (script error)"
        elif outcome.refused and outcome.message and isinstance(outcome.message, str):
            self.trace[-1] += f" (refused: {outcome.message})"
        elif outcome.refused:
            self.trace[-1] += " (disabled or gone)" if outcome.is_barred else " (nothing changed)"
        return outcome

    def mark(self) -> State:
        """Remembers the state that "nothing has changed" compares with, and returns it."""
        self._before = cast(State, self.driver.state())
        return self._before

    @property
    def before(self) -> State:
        if self._before is None:
            raise NotObserved("no action came before this step, so there is nothing to compare")
        return self._before

    def expect(self, findings: Iterable[Finding]) -> None:
        """Fails on any difference. What was unseen stops the check passing, but not going on."""
        found = list(findings)
        if differences := [finding for finding in found if isinstance(finding, Difference)]:
            raise RuleBroken(*differences)
        if not self.setting_up:
            self.unseen += [finding for finding in found if isinstance(finding, Unseen)]


AnyRun: TypeAlias = CheckRun[AnyDriver, object]
