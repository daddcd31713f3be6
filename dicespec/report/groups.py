"""Groups of targets side by side, such as the pages of several models."""

import math
from dataclasses import dataclass
from statistics import NormalDist, fmean
from typing import NamedTuple

from dicespec.report.matrix import Entry, Matrix, RuleTotals
from dicespec.support.text import counted

Z = NormalDist().inv_cdf(0.975)


class Share(NamedTuple):
    part: int
    whole: int

    @property
    def percentages(self) -> tuple[float, ...]:
        """Itself, and the ends of its 95% Wilson interval."""
        part, whole = self
        middle = (part + Z**2 / 2) / (whole + Z**2)
        reach = Z * math.sqrt(part * (whole - part) / whole + Z**2 / 4) / (whole + Z**2)
        return tuple(round(100 * p, 1) for p in (part / whole, abs(middle - reach), middle + reach))


@dataclass
class Group:
    """A target with no judgement counts against it: that may be its worst work."""

    name: str
    entries: list[Entry]

    @property
    def unjudged(self) -> int:
        return sum(entry.tone == "not_tested" for entry in self.entries)

    @property
    def score(self) -> float:
        return round(fmean(entry.score.overall if entry.score else 0 for entry in self.entries), 1)

    @property
    def clean(self) -> Share:
        tones = [entry.tone for entry in self.entries]
        return Share(len(tones) - self.unjudged - tones.count("failed"), len(tones))

    def breaking(self, rule: str) -> Share:
        """Among those in which it was tested."""
        statuses = [entry.rules.get(rule, "not_tested") for entry in self.entries]
        return Share(statuses.count("failed"), len(statuses) - statuses.count("not_tested"))

    def __str__(self) -> str:
        clean, low, high = self.clean.percentages
        return (
            f"{self.name}: {counted(len(self.entries), 'target')}, {self.unjudged} unjudged, "
            f"mean score {self.score}, {clean}% clean (95% interval {low} to {high})"
        )


# Whether two groups' intervals are apart, the widest gap, the rule, and each share that breaks it.
Contrast = tuple[bool, float, RuleTotals, list[Share]]


def of(matrix: Matrix) -> list[Group]:
    names = dict.fromkeys(entry.group for entry in matrix.entries)
    return [Group(name, [e for e in matrix.entries if e.group == name]) for name in names if name]


def contrasts(matrix: Matrix, groups: list[Group]) -> list[Contrast]:
    """The rules that the groups break at different rates, the most telling first."""
    found = []
    for rule in matrix.most_broken() if groups else ():
        shares = [group.breaking(rule.id) for group in groups]
        rates, lows, highs = zip(*(s.percentages for s in shares if s.whole), strict=True)
        if gap := max(rates) - min(rates):
            found.append((max(lows) > min(highs), gap, rule, shares))
    return sorted(found, key=lambda contrast: contrast[:2], reverse=True)
