"""How a run judges, whatever its target."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from dicespec.spec.catalogue import Feature
from dicespec.spec.suites import Suite
from dicespec.support.limits import Timeouts


@dataclass(frozen=True)
class Settings(Timeouts):
    suite: Suite = field(default_factory=Suite)
    game: str | None = None
    only: tuple[str, ...] = ()
    depth: str = "standard"
    seed: int = 0
    features: tuple[Path, ...] = ()
    added_features: tuple[Path, ...] = ()
    variant: Mapping[str, Any] = field(default_factory=dict)  # for a target that does not say
    libraries: Path | None = None
    last_failed: tuple[str, ...] = ()  # if there are any, only the checks with these ids
    first: tuple[str, ...] = ()  # the ids of checks to judge before the rest
    fail_fast: bool = False

    def read_features(self) -> tuple[Feature, ...]:
        return self.suite.features(self.features, self.added_features)
