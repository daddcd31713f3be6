"""Reads a YAML file that a person edits, taking any spelling of what its schema allows."""

import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

from dicespec.spec import schemas
from dicespec.support import files, yaml_files
from dicespec.verdicts import CannotJudge

FORMAT = 1  # of every kind of file, reports included


def read(path: Path, kind: str, as_a_name: Callable[[object], str]) -> dict[str, Any]:
    """`as_a_name` tidies the keys that the schema leaves free, such as the names of targets."""
    root = schemas.load(kind)

    def tidy(value: Any, schema: dict[str, Any]) -> Any:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]] if "$ref" in schema else schema
        if isinstance(value, dict):
            return tidy_keys(value, schema)
        if isinstance(value, list) or (schema.get("type") == "array" and isinstance(value, str)):
            items = value if isinstance(value, list) else [value]
            return [tidy(item, schema.get("items", {})) for item in items]
        return _as_meant(value, schema)

    def tidy_keys(mapping: dict[Any, Any], schema: dict[str, Any]) -> dict[str, Any]:
        known, free = schema.get("properties", {}), schema.get("additionalProperties") or {}
        found: dict[str, Any] = {}
        for written, value in mapping.items():
            key = spelt_as(written, known) or as_a_name(written)
            if key in found:
                raise CannotJudge(f"{path}: the key {key!r} is given twice")
            if value is None and not (key in known or free) and [*found][-1:] == ["reason"]:
                found["reason"] = f"{found['reason']}, {written}"  # YAML ends it at a comma.
            elif value is None and free.get("type") == "object":
                found[key] = {}
            elif value is None and kind == "target" and _is_cut_by_a_comment(written, path):
                raise CannotJudge(f"{path}: {key}: # starts a comment in YAML; quote the selector")
            elif value is not None and (meant := tidy(value, known.get(key, free))) is not None:
                found[key] = meant
        return found

    if not isinstance(written := yaml_files.read(path), dict):
        raise CannotJudge(f"{path}: not a {root['title'].lower()}, which holds keys and values")
    data = tidy_keys(written, root)
    require_valid(path, kind, data)
    return data


def require_valid(path: Path, kind: str, data: dict[str, Any]) -> None:
    if type(data.get("format")) is int and data["format"] > FORMAT:
        newer = f"{kind} format {data['format']} is newer than this dicespec reads"
        raise CannotJudge(f"{path}: {newer} (format {FORMAT}); upgrade dicespec")
    if problem := schemas.problem(kind, data):
        raise CannotJudge(f"{path}: {problem}")


def spelt_as(written: object, words: Any) -> str | None:
    """The word that it is, but for letter case and separators; or, as `pass` is, but for `ed`."""
    plain = re.sub(r"[\W_]", "", str(written).lower())
    return next((w for w in words if re.sub(r"[\W_]", "", w) in (plain, f"{plain}ed")), None)


def _as_meant(value: object, schema: dict[str, Any]) -> object:
    text = str(value).strip()
    if "const" in schema and (whole := re.fullmatch(r"([0-9]{1,9})(\.0)?", text)):
        return int(whole[1])
    if "enum" in schema:
        return spelt_as(text, schema["enum"]) or text or None
    return str(value) if schema.get("type") == "string" else value


def _is_cut_by_a_comment(key: object, path: Path) -> bool:
    return bool(re.search(rf"\b{re.escape(str(key))}: +#[A-Za-z]", files.read_text(path)))
