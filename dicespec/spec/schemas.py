"""Validation against the JSON Schemas in `schemas/`."""

import difflib
import json
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from typing import Any

import jsonschema_rs

from dicespec import suite
from dicespec.support.text import clip


@dataclass(frozen=True)
class Problem:
    message: str
    path: tuple[str | int, ...]
    value: object
    missing: tuple[str, ...]  # the required keys that the value lacks
    types: tuple[str, ...]  # those that it should have had

    def __str__(self) -> str:
        return f"{'.'.join(map(str, self.path))}: {self.message}" if self.path else self.message


@cache
def load(name: str) -> dict[str, Any]:
    path = suite.ROOT / "schemas" / f"{name}.schema.json"
    schema: dict[str, Any] = json.loads(path.read_text("utf-8"))
    return schema


@cache
def validator(name: str) -> jsonschema_rs.Draft202012Validator:
    return jsonschema_rs.Draft202012Validator(load(name))


def problem(name: str, value: Any) -> Problem | None:
    """What is wrong with the value, or None. The fast validator decides; the other explains."""
    try:
        if validator(name).is_valid(value):
            return None
    except ValueError:
        pass  # Lone surrogates and keys that are not text are beyond the fast validator.
    return _explain(name, value)


def suggest(word: str, choices: Iterable[str]) -> str:
    close = difflib.get_close_matches(word, list(choices), n=1)
    return f"; did you mean {close[0]!r}?" if close else ""


def _explain(name: str, value: Any) -> Problem | None:
    import jsonschema  # Slow to import, and a clean run never gets here.

    errors = list(jsonschema.Draft202012Validator(load(name)).iter_errors(value))
    if not errors:
        return None
    # A misspelt key is the cause of the missing key that comes with it.
    unknown_keys = [error for error in errors if error.validator == "additionalProperties"]
    error: Any = unknown_keys[0] if unknown_keys else jsonschema.exceptions.best_match(errors)
    wanted = error.validator_value
    options = wanted if isinstance(wanted, list) else [wanted]
    if unknown_keys:
        known = error.schema.get("properties", {})
        key = next(str(key) for key in error.instance if key not in known)
        message = f"unknown key {clip(key)!r}" + (
            suggest(key, known) or f"; the keys are {', '.join(known)}"
        )
    elif error.validator in ("type", "enum", "const"):
        names = options if error.validator == "type" else map(json.dumps, options)
        seen = clip(json.dumps(error.instance, default=str))
        message = f"expected {' or '.join(names)}, saw {seen}"
    else:
        message = clip(error.message, 300)
    required = options if error.validator == "required" else ()
    missing = tuple(key for key in required if key not in error.instance)
    types = tuple(options) if error.validator == "type" else ()
    return Problem(message, tuple(error.absolute_path), error.instance, missing, types)
