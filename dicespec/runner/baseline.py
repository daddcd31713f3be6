"""Known failures still run and stay failed. The baseline decides only the exit code."""

from collections import Counter
from collections.abc import Collection
from pathlib import Path

from dicespec.report.model import BaselineUse, Report
from dicespec.runner import baseline_file, selection, why_play_was_not_judged
from dicespec.runner.baseline_file import LISTS, Entries, target_key
from dicespec.spec import catalogue
from dicespec.spec.schemas import suggest
from dicespec.support import yaml_files
from dicespec.verdicts import CannotJudge


class Baseline:
    def __init__(self, path: Path, *, updating: bool) -> None:
        self.path = path
        self.updating = updating
        self._updates: list[tuple[str, str, Entries]] = []  # by name, and as it was given
        self._targets = self._read()

    def apply(self, report: Report) -> None:
        """Marks the report's known checks, and notes the entries that are stale."""
        entries = self._updated(report) if self._can_record(report) else self._entries(report)
        report.baseline = BaselineUse(self.path.name if report.is_for_a_student else str(self.path))
        if report.error:
            return
        for check in report.checks:
            check.known = check.id in entries.get(check.status, ())
        listed = set().union(*entries.values())
        passing = [c.id for c in report.checks if c.status == "passed" and c.id in listed]
        report.baseline.stale = {
            **dict.fromkeys(passing, "now passes"),
            **dict.fromkeys(sorted(_naming_no_check(listed, report)), "names no check"),
        }
        if report.complete and not report.new_failures:
            # Excusing the one failure must not turn a run that saw no play into a pass.
            report.error = why_play_was_not_judged(report)

    def record(self, report: Report) -> None:
        """Notes the report's results for `save`, if they are to be trusted."""
        if self._can_record(report):
            name, given = target_key(report.name), target_key(report.target)
            self._updates.append((name, given, self._updated(report)))

    def save(self, ambiguous_names: Collection[str] = ()) -> int:
        """Returns how many targets were recorded. Other targets' entries stay as they are."""
        if not self._updates:
            return 0
        targets = self._read()  # Again, because another shard may have saved since.
        uses = Counter(name for name, _, _ in self._updates)
        for name, given, entries in self._updates:
            is_shared = uses[name] > 1 or name in ambiguous_names
            targets[given if is_shared or given in targets else name] = entries
        baseline_file.write(self.path, targets)
        return len(self._updates)

    def hint(self, report: Report) -> str | None:
        """A renamed target would otherwise look as if all its failures were new."""
        if self.updating or not self._targets or self._key(report) or not report.new_failures:
            return None
        close = suggest(report.name, self._targets)
        return f"{self.path} has no entry for the target {report.name!r}{close}"

    def _read(self) -> dict[str, Entries]:
        if self.updating and not (self.path.exists() and yaml_files.read(self.path) is not None):
            return {}
        if not self.path.exists():
            raise CannotJudge(f"{self.path}: no such baseline; --update-baseline writes one")
        return baseline_file.read(self.path)

    def _key(self, report: Report) -> str | None:
        keys = (target_key(report.target), target_key(report.name))
        return next((key for key in keys if key in self._targets), None)

    def _entries(self, report: Report) -> Entries:
        key = self._key(report)
        return {status: set() for status in LISTS} if key is None else self._targets[key]

    def _can_record(self, report: Report) -> bool:
        judged = report.complete and not (report.error or why_play_was_not_judged(report))
        return self.updating and judged

    def _updated(self, report: Report) -> Entries:
        ran = {check.id for check in report.checks}
        kept = {
            status: ids - ran - _naming_no_check(ids, report)
            for status, ids in self._entries(report).items()
        }
        for check in (*report.gaps, *(c for c in report.checks if c.status == "failed")):
            kept[check.status].add(check.id)
        return kept


def _naming_no_check(ids: set[str], report: Report) -> set[str]:
    """Those that this run would have selected, had there been such a check."""
    features = report.suite.features
    every = catalogue.checks_of([*features(), *features(*report.selection.paths)])
    return {id for id in ids - {check.id for check in every} if _is_selected(id, report)}


def _is_selected(id: str, report: Report) -> bool:
    chosen = report.selection
    rule = id.partition("/")[0]
    game, _, rule_name = rule.partition(".")
    if game in report.suite.games and chosen.game not in (None, game):
        return False
    if chosen.only and not any(selection.matches(id, pattern) for pattern in chosen.only):
        return False
    is_of_a_users_feature = chosen.features or rule_name.startswith("custom-")
    return not is_of_a_users_feature or any(rule == ran.id for ran in report.rules)
