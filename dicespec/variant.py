"""How a target says that it departs from its game's brief."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self

from dicespec.spec.catalogue import Rule


@dataclass(frozen=True)
class Variant:
    """The game of the brief itself. A game that has variants gives a subclass."""

    # What play has shown that an engine does not own, by the tag of the scenarios that need it.
    lacks: Mapping[str, str] = field(default_factory=dict, compare=False, kw_only=True)

    @classmethod
    def of(cls, declared: Mapping[str, Any]) -> Self:
        """From a target file's keys, or from what `to_json` put in a report."""
        return cls(**{key.name: declared[key.name] for key in fields(cls) if key.name in declared})

    def to_json(self) -> dict[str, Any]:
        """Empty unless it departs from the brief."""
        return {}

    def ruled_out(self) -> dict[str, str]:
        """The scenario tags that do not apply, each with the reason."""
        return {tag: f"the engine has no {what} of its own" for tag, what in self.lacks.items()}

    def statement(self) -> str | None:
        return None

    def is_brief_only(self, rule: Rule) -> bool:
        """Whether a sound game of this variant may lack the rule."""
        return False
