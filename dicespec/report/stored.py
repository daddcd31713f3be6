"""report.json, written and read back. Every release must open what an earlier one wrote."""

import json
from pathlib import Path
from typing import Any

from dicespec.report import model
from dicespec.report.model import BaselineUse, CheckResult, Report, RuleResult, Selection
from dicespec.report.score import FORMULA, Score
from dicespec.spec import documents
from dicespec.support import files, limits
from dicespec.support.text import clip
from dicespec.verdicts import CannotJudge, Doubt

# Lines of log and trace, and characters of a reason, to keep when a report is too large to open.
ABRIDGEMENTS = ((10, 1000), (3, 500), (0, 200))
RERUN = "rerun"  # the folder in which a printed command, or a partial run of a class, reports
_LISTS = ("log", "trace")


def render(report: Report) -> str:
    data = report.to_json()
    text = json.dumps(data, indent=1) + "\n"
    for lines, characters in ABRIDGEMENTS:
        if len(text) <= limits.INPUT_BYTES:
            break
        data["abridged"] = True
        data["checks"] = [_abridged(check, lines, characters) for check in data["checks"]]
        text = json.dumps(data, separators=(",", ":")) + "\n"
    return text


def _abridged(check: dict[str, Any], lines: int, characters: int) -> dict[str, Any]:
    short = {key: value for key, value in check.items() if key not in (*_LISTS, "readings")}
    if lines:
        short |= {key: check[key][-lines:] for key in _LISTS if key in check}
        short |= {"readings": check["readings"][-1:]} if check.get("readings") else {}
    else:
        short.pop("differences", None)
    return short | {"reason": clip(check["reason"], characters)}


def found_in(path: Path) -> list[Path]:
    if not path.is_dir():
        return [path]
    every = set(path.rglob("report.json"))
    judged = (file.parent for file in (*every, *path.rglob("matrix.csv")))
    reruns = {report for place in judged for report in (place / RERUN).rglob("report.json")}
    if found := sorted(every - reruns):
        return found
    raise CannotJudge(f"{path}: no report.json in this folder")


def earlier_report(folder: Path) -> Report | None:
    try:
        return read(folder / "report.json")
    except CannotJudge:
        return None


def read(path: Path, limit: int = limits.INPUT_BYTES) -> Report:
    too_deep = CannotJudge(f"{path}: nested deeper than the limit of {limits.NESTING}")
    try:
        data = json.loads(files.read_text(path, limit))
    except RecursionError:
        raise too_deep from None
    except ValueError as error:
        raise CannotJudge(f"{path}: truncated, or not JSON ({clip(str(error))})") from None
    if limits.nests_too_deep(data):
        raise too_deep
    if not isinstance(data, dict) or type(data.get("format")) is not int:
        raise CannotJudge(f"{path}: not a dicespec report.json")
    documents.require_valid(path, "report", data)
    return from_json(data)


def from_json(data: dict[str, Any]) -> Report:
    """Counts are taken from the checks, which are the record; the totals only repeat them."""
    about = {rule["id"]: rule for rule in data["rules"]}
    rules: dict[str, RuleResult] = {}
    for written in data["checks"]:
        check = _made(CheckResult, {"title": written["id"], **written})
        check.reason = check.reason or ""
        if check.rule not in rules:
            rule = about.get(check.rule, {})
            title, aside = rule.get("title", check.rule), rule.get("brief_only", False)
            rules[check.rule] = RuleResult(check.rule, title, check.game, check.layer, [], aside)
        rules[check.rule].checks.append(check)
    score = None if data.get("versions", {}).get("score") == FORMULA else data.get("score")
    is_page = data["implementation"]["adapter"] == "page"
    plain: dict[str, Any] = {"depth": "", "layers": ["engine", "page"] if is_page else ["engine"]}
    return Report(
        selection=_made(Selection, data.get("selection", {})),
        rules=list(rules.values()),
        baseline=_made(BaselineUse, data["baseline"]) if "baseline" in data else None,
        doubts=[_made(Doubt, doubt) for doubt in data.get("doubts", ())],
        earlier_score=_made(Score, score) if score else None,
        **plain | {key: data[key] for key in (*model.PLAIN, *model.OPTIONAL) if key in data},
    )


def _made(kind: Any, written: dict[str, Any]) -> Any:
    """Fields that a later release added are passed over."""
    known = kind.__dataclass_fields__
    return kind(**{k: v for k, v in written.items() if k in known and k not in model.NOT_STORED})
