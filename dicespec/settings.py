"""How a run judges, whatever its target."""

from dataclasses import dataclass
from pathlib import Path

DEPTHS = ("examples", "standard", "exhaustive")


@dataclass(frozen=True)
class Settings:
    game: str | None = None
    only: tuple[str, ...] = ()
    depth: str = "standard"
    seed: int = 0
    features: tuple[Path, ...] = ()
    timeout: float = 5.0
    start_timeout: float = 30.0
    jobs: int = 1
