"""A person's verdicts: for rules that no program can decide, and over those that one did."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from dicespec.drivers.start import started
from dicespec.report.model import Report
from dicespec.runner import rule_results, selection, why_no_judgement, why_play_was_not_judged
from dicespec.runner.baseline_file import target_key
from dicespec.runner.target_list import Listed
from dicespec.settings import Settings
from dicespec.spec import catalogue, documents, schemas
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge


class Review:
    def __init__(self, path: Path, settings: Settings, listed: Sequence[Listed]) -> None:
        """Raises for any mistake in the file, a name that is not one target's included."""
        self.path = path
        self._settings = settings
        data = documents.read(path, "review", target_key)
        targets: dict[str, dict[str, Any]] = data.get("targets", {})
        features = [*settings.suite.features(), *settings.read_features()]
        known = {id for c in catalogue.checks_of(features) for id in (c.id, c.rule.id)}
        spelt = {id.lower(): id for id in known}
        for name, target in targets.items():
            where, verdicts = f"{path}: {name}:", {}
            for written, verdict in target.get("verdicts", {}).items():
                if not (id := written if written in known else spelt.get(written.lower())):
                    hint = schemas.suggest(written, known)
                    raise CannotJudge(f"{where} there is no rule or check {written!r}{hint}")
                if "status" in verdict:
                    said = {key: " ".join(it.split()) for key, it in verdict.items() if it.strip()}
                    verdicts[id] = {"by": data.get("by"), **said}
                    if lacking := [key for key in ("by", "reason") if not verdicts[id].get(key)]:
                        raise CannotJudge(f"{where} {id} needs `{lacking[0]}`")
            target.update(verdicts=verdicts, sha256=target.get("sha256", "").strip().lower())
        self._reviews: dict[str, list[dict[str, Any]]] = {}
        for name, entry in self._named(list(targets), listed):
            if targets[name]["verdicts"]:
                self._reviews.setdefault(entry.given, []).append(targets[name])

    def apply(self, report: Report) -> None:
        about = report.implementation
        digests = [about.get(key) or "" for key in ("sha256", "page_sha256")]
        verdicts: dict[str, Any] = {}
        for review in self._reviews.get(report.target, ()):
            if any(digest.startswith(review["sha256"]) for digest in digests):
                verdicts |= review["verdicts"]
            else:
                report.review_notes = ["Its review was not applied: the work has changed since."]
        if not verdicts or report.interrupted:
            return
        if not report.rules:
            self._judge_by_hand(report, verdicts)
            return
        _overrule(report, verdicts)
        if report.complete:
            report.error = why_no_judgement(report)

    def _judge_by_hand(self, report: Report, verdicts: dict[str, Any]) -> None:
        """A target that never ran has a judgement once a person has judged the heart of play."""
        checks = selection.wanted(self._settings)
        game = next((c.game for c in checks if c.id in verdicts or c.rule.id in verdicts), None)
        if game is None:
            return
        variant = self._settings.suite.games[game].variant.of(self._settings.variant)
        checks = [check for check in checks if check.game == game]
        report.rules = rule_results(checks, {}, "the target could not be judged", variant)
        _overrule(report, verdicts)
        covers_play = any(check.layer == "engine" for check in report.reviewed)
        if covers_play and not why_play_was_not_judged(report):
            report.review_notes.append(f"Only a person could judge it: {report.error}")
            is_engine = report.implementation["adapter"] in ("process", "python")
            report.layers = ["engine"] if is_engine else ["engine", "page"]
            report.complete, report.error = True, None
            if declared := variant.to_json():
                report.implementation["variant"] = declared

    def _named(self, names: list[str], listed: Sequence[Listed]) -> Iterator[tuple[str, Listed]]:
        """What the command line calls a target comes before any name that it gives itself."""
        given = {target_key(entry.given): [entry] for entry in listed}
        others: dict[str | None, list[Listed]] = {}
        must_ask = not given.keys() >= set(names)
        for entry in listed:
            own = self._own_name(entry) if must_ask else entry.name
            for key in {own and target_key(own), *map(target_key, entry.aliases)}:
                others.setdefault(key, []).append(entry)
        for name in names:
            entries = given.get(name) or others.get(name, [])
            if len(entries) > 1:
                choices = " or ".join(repr(entry.given) for entry in entries)
                raise CannotJudge(f"{self.path}: {name!r} could be {choices}; write one of those")
            if entries:
                yield name, entries[0]
            elif None not in others:  # It may be the engine that would not start, and will say so.
                hint = schemas.suggest(name, [*given, *filter(None, others)])
                raise CannotJudge(f"{self.path}: this run has no target {name!r}{hint}")

    def _own_name(self, entry: Listed) -> str | None:
        """An engine's is known only once it has answered."""
        target = entry.target
        if isinstance(target, str) or target.kind == "page" or target.name:
            return entry.name
        try:
            with started(target, self._settings) as engine:
                return str(engine.identity["name"])
        except CannotJudge:
            return None


def _overrule(report: Report, verdicts: dict[str, Any]) -> None:
    for check in report.checks:
        if entry := next((id for id in (check.id, check.rule) if id in verdicts), None):
            by, reason = clip(verdicts[entry]["by"], 100), clip(verdicts[entry]["reason"], 1000)
            was = {"was": check.status, "was_reason": check.reason}
            check.review = {"by": by, "reason": reason, **was, "entry": entry}
            check.status = verdicts[entry]["status"]
            check.reason = f"a person's verdict ({by}): {reason}"
