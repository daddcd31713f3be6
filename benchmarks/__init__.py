"""Speed goals. Each is a ratio of two figures measured in one run, so it travels between machines.

A module here that has a `measure()` returning a `Result` is run by `python -m benchmarks`.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class Result:
    name: str
    ratio: float
    goal: float
    detail: str  # the two figures behind the ratio
    at_most: bool = False  # the goal is a ceiling, as for a time, and not a floor

    @property
    def met(self) -> bool:
        return self.ratio <= self.goal if self.at_most else self.ratio >= self.goal
