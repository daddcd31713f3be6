"""A person's verdicts: for rules that no program can decide, and over those that one did."""

import re
from collections.abc import Collection
from pathlib import Path
from typing import Any, cast

from dicespec.report.model import Report, Status
from dicespec.runner.baseline_file import target_key
from dicespec.settings import Settings
from dicespec.spec import catalogue, schemas
from dicespec.support import yaml_files
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge

FORMAT = 1
_OF_A_VERDICT = ("status", "by", "reason")
_STATUSES = {"pass": "passed", "fail": "failed", "nottested": "not_tested"}


class Review:
    def __init__(self, path: Path, settings: Settings) -> None:
        self.path = path
        data = self._read()
        self._targets: dict[str, dict[str, Any]] = data.get("targets", {})
        features = [*catalogue.load(), *catalogue.load(settings.features, settings.added_features)]
        known = {id for c in catalogue.checks_of(features) for id in (c.id, c.rule.id)}
        spelt = {id.lower(): id for id in known}
        for name, target in self._targets.items():
            verdicts = {}
            for written, verdict in target.get("verdicts", {}).items():
                if not (id := written if written in known else spelt.get(written.lower())):
                    hint = schemas.suggest(written, known)
                    raise CannotJudge(
                        f"{path}: {name}: there is no rule or check {written!r}{hint}"
                    )
                if "status" in verdict:
                    verdicts[id] = {"by": data.get("by"), **verdict}
                    if lacking := [key for key in ("by", "reason") if not verdicts[id].get(key)]:
                        raise CannotJudge(f"{path}: {name}: {id} needs `{lacking[0]}`")
            target["verdicts"] = verdicts

    def require_targets_among(self, names: Collection[str]) -> None:
        keys = {target_key(name) for name in names}
        for name in sorted(self._targets.keys() - keys):
            hint = schemas.suggest(name, keys)
            raise CannotJudge(f"{self.path}: this run has no target {name!r}{hint}")

    def apply(self, report: Report) -> None:
        keys = (target_key(report.target), target_key(report.name))
        target = next((self._targets[key] for key in keys if key in self._targets), None)
        if not (target and target["verdicts"]):
            return
        if not report.implementation.get("sha256", "").startswith(target.get("sha256", "")):
            report.review_notes = ["Its review was not applied: the page has changed since."]
            return
        for check in report.checks:
            if given := target["verdicts"].get(check.id) or target["verdicts"].get(check.rule):
                by, reason = clip(given["by"], 100), clip(given["reason"], 1000)
                check.review = {
                    "by": by,
                    "reason": reason,
                    "was": check.status,
                    "was_reason": check.reason,
                }
                check.status = given["status"]
                check.reason = f"a person's verdict ({by}): {reason}"

    def _read(self) -> dict[str, Any]:
        written = yaml_files.read(self.path)
        if not isinstance(written, dict):
            raise CannotJudge(f"{self.path}: not a review file, which starts with `format: 1`")
        data: dict[str, Any] = self._tidy(written, 0)
        if isinstance(data.get("format"), int) and data["format"] > FORMAT:
            raise CannotJudge(f"{self.path}: review format {data['format']} needs a newer dicespec")
        if problem := schemas.problem("review", data):
            raise CannotJudge(f"{self.path}: {problem}")
        return data

    def _tidy(self, mapping: dict[Any, Any], depth: int) -> Any:
        """Our own keys stand at even depths; between them are targets' names, and then ids."""
        tidy: dict[str, Any] = {}
        last = ""
        for written, value in mapping.items():
            key = target_key(written) if depth % 2 else str(written).strip().lower()
            if key in tidy:
                raise CannotJudge(f"{self.path}: {key!r} is given twice")
            if value is None and depth == 4 and last == "reason" and key not in _OF_A_VERDICT:
                # Between braces, YAML ends a text at a comma.
                tidy[last] = f"{tidy.get(last, '')}, {written}"
                continue
            last = key
            if isinstance(value, dict):
                tidy[key] = self._tidy(value, depth + 1)
            elif value is None and depth % 2:
                tidy[key] = {}
            elif isinstance(value, list):
                tidy[key] = value
            elif value is not None and (text := " ".join(str(value).split())):
                tidy[key] = _tidy_value(key, text)
        return tidy


def _tidy_value(key: str, text: str) -> object:
    if key == "format" and (whole := re.fullmatch(r"([0-9]{1,9})(\.0)?", text)):
        return int(whole[1])
    if key == "status":
        plain = re.sub(r"[\s_-]", "", text.lower())
        return _STATUSES.get(plain, plain)
    return text.lower() if key == "sha256" else text


def withdraw(report: Report) -> None:
    """Gives a stored report its own verdicts back."""
    report.review_notes = []
    for check in report.reviewed:
        was = check.review or {}
        check.status, check.reason = cast(Status, was["was"]), was.get("was_reason", "")
        check.review = None
