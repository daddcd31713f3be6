"""The result of judging one target, and the exit code that follows from it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Any, Literal

FORMAT = 1
Status = Literal["passed", "failed", "not_tested"]
STATUSES: tuple[Status, ...] = ("passed", "failed", "not_tested")

EXIT_PASSED = 0
EXIT_FAILED = 1
EXIT_NO_JUDGEMENT = 2
EXIT_INTERRUPTED = 130


@dataclass
class CheckResult:
    """Plain data only, because it crosses from worker processes."""

    id: str
    game: str
    rule: str
    layer: str
    title: str
    status: Status
    reason: str = ""
    seconds: float = 0.0
    step: str | None = None  # the step at which it stopped
    differences: list[dict[str, str]] = field(default_factory=list)  # field, expected, seen
    trace: list[str] = field(default_factory=list)
    log: list[str] = field(default_factory=list)
    counterexample: dict[str, Any] | None = None  # actions, gherkin
    rerun: str | None = None
    screenshot: str | None = None  # relative to the report's folder
    screenshot_png: bytes | None = None

    def to_json(self) -> dict[str, Any]:
        always = ("title", "reason", "seconds")
        written = {key: value for key, value in vars(self).items() if value or key in always}
        written.pop("screenshot_png", None)
        return written


def count(checks: Iterable[CheckResult]) -> dict[str, int]:
    counts = Counter(check.status for check in checks)
    return {status: counts[status] for status in STATUSES}


@dataclass
class RuleResult:
    id: str
    title: str
    game: str
    layer: str
    checks: list[CheckResult]

    @property
    def status(self) -> Literal["passed", "failed", "partly_tested", "not_tested"]:
        counts = count(self.checks)
        if counts["failed"]:
            return "failed"
        if counts["passed"]:
            return "partly_tested" if counts["not_tested"] else "passed"
        return "not_tested"

    def to_json(self) -> dict[str, Any]:
        about = {"id": self.id, "title": self.title, "game": self.game, "layer": self.layer}
        return {**about, "status": self.status, **count(self.checks)}


@dataclass
class Selection:
    game: str | None = None
    only: list[str] = field(default_factory=list)
    features: list[str] = field(default_factory=list)


@dataclass
class Report:
    implementation: dict[str, Any]  # name, version, adapter, and what else the driver adds
    seed: int
    depth: str
    selection: Selection
    rules: list[RuleResult] = field(default_factory=list)
    actions: int = 0
    complete: bool = True
    interrupted: bool = False
    error: str | None = None  # why there is no judgement
    layers: list[str] = field(default_factory=list)  # those that this kind of target can show
    coverage: dict[str, Any] = field(default_factory=dict)  # what deeper checks observed, by game
    started: float = 0.0  # Unix time
    seconds: float = 0.0

    @property
    def checks(self) -> list[CheckResult]:
        return [check for rule in self.rules for check in rule.checks]

    @property
    def summary(self) -> dict[str, int]:
        return count(self.checks)

    @property
    def exit_code(self) -> int:
        if self.interrupted:
            return EXIT_INTERRUPTED
        if self.error:
            return EXIT_NO_JUDGEMENT
        return EXIT_FAILED if self.summary["failed"] else EXIT_PASSED

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "implementation": self.implementation,
            "seed": self.seed,
            "depth": self.depth,
            "selection": asdict(self.selection),
            "layers": self.layers,
            "started": round(self.started, 3),
            "seconds": round(self.seconds, 3),
            "actions": self.actions,
            "complete": self.complete,
            **({"interrupted": True} if self.interrupted else {}),
            **({"error": self.error} if self.error else {}),
            **({"coverage": self.coverage} if self.coverage else {}),
            "summary": self.summary,
            "rules": [rule.to_json() for rule in self.rules],
            "checks": [check.to_json() for check in self.checks],
        }
