"""One score for a target, in percent. Hiding a mistake from the checks never raises it."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from statistics import fmean

FORMULA = "2"  # in a report's `versions`, since scores of different formulas do not compare
PLAY_WEIGHT, PAGE_WEIGHT = 3, 1
Rules = Sequence[Collection[str]]  # for each rule, the statuses of those checks that count


@dataclass(frozen=True)
class Score:
    overall: float
    play: float | None
    page: float | None
    ceiling: float  # overall, if every untested check passed


def score_of(play: Rules, page: Rules) -> Score | None:
    play, page = list(filter(None, play)), list(filter(None, page))
    if not (play or page):
        return None

    def overall(*earning: str) -> float:
        parts = [(rules, w) for rules, w in ((play, PLAY_WEIGHT), (page, PAGE_WEIGHT)) if rules]
        means = [_mean(rules, *earning) for rules, _ in parts]
        return round(fmean(means, [weight for _, weight in parts]), 1)

    of_play, of_page = (round(_mean(r, "passed"), 1) if r else None for r in (play, page))
    return Score(overall("passed"), of_play, of_page, overall("passed", "not_tested"))


def _mean(rules: Rules, *earning: str) -> float:
    # All or nothing: an untested check may be the one that would have failed.
    return 100 * fmean(all(status in earning for status in statuses) for statuses in rules)
