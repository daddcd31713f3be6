"""One score for a target, in percent. What was not tested never raises it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from statistics import fmean

PLAY_WEIGHT, PAGE_WEIGHT = 3, 1
Counts = Sequence[Mapping[str, int]]  # of each rule's checks, by status


@dataclass(frozen=True)
class Score:
    overall: float
    play: float | None
    page: float | None
    ceiling: float  # overall, if every untested check passed


def score_of(play: Counts, page: Counts) -> Score | None:
    if not (play or page):
        return None

    def overall(*earning: str) -> float:
        parts = [(rules, w) for rules, w in ((play, PLAY_WEIGHT), (page, PAGE_WEIGHT)) if rules]
        means = [_mean(rules, *earning) for rules, _ in parts]
        return round(fmean(means, [weight for _, weight in parts]), 1)

    of_play, of_page = (round(_mean(r, "passed"), 1) if r else None for r in (play, page))
    return Score(overall("passed"), of_play, of_page, overall("passed", "not_tested"))


def _mean(rules: Counts, *earning: str) -> float:
    return 100 * fmean(
        0 if counts["failed"] else sum(counts[status] for status in earning) / sum(counts.values())
        for counts in rules
    )
