"""The briefs' expected records."""

from functools import cache
from pathlib import Path
from typing import Any

from dicespec import suite
from dicespec.spec import documents, schemas
from dicespec.support import yaml_files


@cache
def load(game: str) -> dict[str, Any]:
    path = suite.ROOT / "fixtures" / f"{game}.yaml"
    data: dict[str, Any] = yaml_files.read(path)
    documents.require_valid(path, f"{game}-fixture", data)
    return data


def record(game: str, name: str) -> dict[str, Any]:
    records: dict[str, dict[str, Any]] = load(game)["records"]
    if name not in records:
        raise ValueError(f"there is no expected record {name!r}{schemas.suggest(name, records)}")
    return records[name]


@cache
def seeded_mistakes(folder: Path) -> dict[str, list[str]]:
    """By rule, the planted faults that the tests show it to fail."""
    found: dict[str, list[str]] = {}
    for path in sorted((folder / "fixtures" / "faults").glob("*.yaml")):
        for fault in yaml_files.read(path).get("faults", ()):
            if fault.get("verdict", "failed") == "failed":
                found.setdefault(fault["rule"], []).append(fault["description"])
    return {rule: list(dict.fromkeys(mistakes)) for rule, mistakes in found.items()}
