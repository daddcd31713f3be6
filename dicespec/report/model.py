"""The result of judging one target, and the exit code that follows from it."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any, Literal

from dicespec.report.score import Score, score_of
from dicespec.spec.documents import FORMAT
from dicespec.spec.suites import Suite
from dicespec.verdicts import Doubt

Status = Literal["passed", "failed", "not_tested"]
RuleStatus = Literal["passed", "failed", "partly_tested", "not_tested"]
STATUSES: tuple[Status, ...] = ("passed", "failed", "not_tested")
# The fields of a report that report.json holds as they are: always, and only when they are set.
PLAIN = (
    *("implementation", "target", "versions", "seed", "depth", "titles", "layers"),
    *("started", "seconds", "actions", "complete", "strict"),
)
OPTIONAL = ("interrupted", "error", "coverage", "inputs", "reused", "review_notes")
NOT_STORED = ("screenshot_png", "step_pictures")  # of a check, in report.json

EXIT_PASSED = 0
EXIT_FAILED = 1
EXIT_NO_JUDGEMENT = 2
EXIT_INTERRUPTED = 130


@dataclass
class CheckResult:
    id: str
    game: str
    rule: str
    layer: str
    title: str
    status: Status
    reason: str = ""
    seconds: float = 0.0
    step: str | None = None  # the step at which it stopped
    step_number: int | None = None  # from 1, among the scenario's steps
    differences: list[dict[str, str]] = field(default_factory=list)  # field, expected, seen
    trace: list[str] = field(default_factory=list)
    log: list[str] = field(default_factory=list)
    fault: str | None = None  # the kind of crash, hang or malformed reply
    script_error: str | None = None  # it also leads the reason
    readings: list[dict[str, Any]] = field(default_factory=list)  # after, read, picture
    counterexample: dict[str, Any] | None = None  # actions, gherkin
    rerun: str | None = None
    screenshot: str | None = None  # relative to the report's folder
    screenshot_png: bytes | None = None
    step_pictures: dict[str, bytes] = field(default_factory=dict)  # by the name in `readings`
    review: dict[str, str] | None = None  # a person's verdict: by, reason, was, was_reason
    known: bool = False  # the baseline lists it with this status
    moot: bool = False  # a permitted reading, or the variant, left nothing to check

    @property
    def applies(self) -> bool:
        return not self.moot or bool(self.review)

    @property
    def pictures(self) -> dict[str, bytes]:
        """By file."""
        last = {self.screenshot or "": self.screenshot_png} if self.screenshot_png else {}
        return self.step_pictures | last

    def illustrate(self, pictures: Sequence[bytes]) -> None:
        for reading, picture in zip(self.readings, pictures, strict=False):
            reading["picture"] = f"screenshots/step-{hashlib.sha256(picture).hexdigest()[:12]}.webp"
            self.step_pictures[reading["picture"]] = picture

    def to_json(self) -> dict[str, Any]:
        always = ("title", "reason", "seconds")
        written = {key: value for key, value in vars(self).items() if value or key in always}
        return {key: value for key, value in written.items() if key not in NOT_STORED}


def count(checks: Iterable[CheckResult]) -> dict[str, int]:
    found = [check.status for check in checks]
    return {status: found.count(status) for status in STATUSES}


def status_of(checks: Iterable[CheckResult]) -> RuleStatus:
    found = {check.status for check in checks}
    if "failed" in found:
        return "failed"
    if "passed" in found:
        return "partly_tested" if "not_tested" in found else "passed"
    return "not_tested"


@dataclass
class RuleResult:
    id: str
    title: str
    game: str
    layer: str
    checks: list[CheckResult]
    brief_only: bool = False  # in a variant: asked for by the brief, and no part of play

    @property
    def counts(self) -> dict[str, int]:
        return count(self.checks)

    @property
    def failures(self) -> list[CheckResult]:
        return [check for check in self.checks if check.status == "failed"]

    @property
    def status(self) -> RuleStatus:
        return status_of(self.checks)

    def to_json(self) -> dict[str, Any]:
        about = {"id": self.id, "title": self.title, "game": self.game, "layer": self.layer}
        aside = {"brief_only": True} if self.brief_only else {}
        return {**about, "status": self.status, **aside, **self.counts}


@dataclass
class Selection:
    game: str | None = None
    only: list[str] = field(default_factory=list)
    features: list[str] = field(default_factory=list)
    added_features: list[str] = field(default_factory=list)
    last_failed: list[str] = field(default_factory=list)  # the ids that --last-failed stood for
    fail_fast: bool = False
    suite: str | None = None  # as --suite gave it

    @property
    def is_narrow(self) -> bool:
        return bool(self.only or self.features)

    def without_folders(self) -> "Selection":
        features, added = ([path.name for path in paths] for paths in self.paths)
        suite = self.suite and Path(self.suite).name
        return replace(self, features=features, added_features=added, suite=suite)

    @property
    def paths(self) -> tuple[tuple[Path, ...], tuple[Path, ...]]:
        return tuple(map(Path, self.features)), tuple(map(Path, self.added_features))


@dataclass
class BaselineUse:
    file: str
    stale: dict[str, str] = field(default_factory=dict)  # check id: why the entry must go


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
    target: str = ""  # as the command line named it
    versions: dict[str, str] = field(default_factory=dict)  # dicespec, suite, score
    strict: bool = False
    baseline: BaselineUse | None = None
    inputs: dict[str, Any] = field(default_factory=dict)  # digests, by which --reuse knows it
    reused: bool = False
    review_notes: list[str] = field(default_factory=list)
    doubts: list[Doubt] = field(default_factory=list)
    earlier_score: Score | None = None  # as a release with another formula gave it
    is_for_a_student: bool = False  # so it may show nothing of the class or the teacher's files
    folder: str = ""  # where it is written, from the current folder
    matrix_link: str | None = None  # from its report.html, if it is one of several
    # Reading a stored report loads no suite, so it holds its games' titles.
    suite: Suite = field(default_factory=Suite)
    titles: dict[str, str] = field(default_factory=dict)

    @property
    def name(self) -> str:
        return str(self.implementation["name"])

    @property
    def shown_selection(self) -> Selection:
        return self.selection.without_folders() if self.is_for_a_student else self.selection

    @property
    def is_partial(self) -> bool:
        return bool(self.selection.last_failed) or (self.selection.fail_fast and not self.complete)

    @property
    def broken_rules(self) -> list[RuleResult]:
        return [rule for rule in self.rules if rule.status == "failed"]

    @property
    def new_failures(self) -> list[CheckResult]:
        return [check for check in self.checks if check.status == "failed" and not check.known]

    @property
    def gaps(self) -> list[CheckResult]:
        """Checks that were not tested, though this kind of target can show their layer."""
        return [c for c in self.checks if c.status == "not_tested" and c.layer in self.layers]

    @property
    def checks(self) -> list[CheckResult]:
        return [check for rule in self.rules for check in rule.checks]

    @property
    def summary(self) -> dict[str, int]:
        return count(self.checks)

    @property
    def reviewed(self) -> list[CheckResult]:
        return [check for check in self.checks if check.review]

    @property
    def applicable_rules(self) -> list[RuleResult]:
        return [rule for rule in self.rules if rule.layer in self.layers and not rule.brief_only]

    @property
    def score(self) -> Score | None:
        if self.error or self.interrupted:
            return None
        rules = self.applicable_rules
        play, page = (
            [{c.status for c in rule.checks if c.applies} for rule in rules if rule.layer == layer]
            for layer in ("engine", "page")
        )
        return self.earlier_score or score_of(play, page)

    @property
    def exit_code(self) -> int:
        if self.interrupted:
            return EXIT_INTERRUPTED
        if self.error:
            return EXIT_NO_JUDGEMENT
        summary = self.summary
        if not (summary["passed"] or summary["failed"]):
            return EXIT_NO_JUDGEMENT
        objections = (
            self.new_failures,
            self.baseline and self.baseline.stale,
            self.strict and any(not gap.known for gap in self.gaps),
            not self.complete,
            not summary["passed"],
        )
        return EXIT_FAILED if any(objections) else EXIT_PASSED

    def unmended(self, earlier: Iterable[str] = ()) -> tuple[str, ...]:
        """The ids of the checks that failed, or that had failed and were not seen to pass."""
        ids = {*earlier, *self.selection.last_failed}
        ids -= {check.id for check in self.checks if check.status == "passed"}
        return tuple(sorted(ids | {check.id for check in self.checks if check.status == "failed"}))

    def title_of(self, game: str) -> str:
        return self.titles.get(game) or self.suite.phrasebook.titles.get(game, game)

    def add_notes(self, *notes: str) -> None:
        if notes:
            about = self.implementation
            about["notes"] = list(dict.fromkeys([*about.get("notes", ()), *notes]))

    def to_json(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            **{name: getattr(self, name) for name in PLAIN},
            "selection": asdict(self.shown_selection),
            **({"partial": True} if self.is_partial else {}),
            **({"baseline": asdict(self.baseline)} if self.baseline else {}),
            "exit_code": self.exit_code,
            **{name: getattr(self, name) for name in OPTIONAL if getattr(self, name)},
            "score": asdict(score) if (score := self.score) else None,
            "doubts": list(map(asdict, self.doubts)),
            "summary": self.summary,
            "rules": [rule.to_json() for rule in self.rules],
            "checks": [check.to_json() for check in self.checks],
        }
