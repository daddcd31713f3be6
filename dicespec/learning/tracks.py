"""One channel through all of trial play, measured against what a quantity should have been."""

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from typing import Any

from dicespec.learning.signs import OPEN, Channel, Kind, Look, Quantity, Sign

MOSTLY = 0.8


class Course:
    """What was due in each look of trial play."""

    def __init__(self, quantity: Quantity, looks: Sequence[Look], dues: Sequence[Any]) -> None:
        self.quantity, self.looks, self.dues = quantity, looks, dues
        self.busy = {at for at, due in enumerate(dues) if due is not OPEN and due != quantity.rest}
        self.blanks = {at for at, due in enumerate(dues) if due == quantity.rest != 0}
        self.changes = {at for at in self.busy if looks[at].is_fresh or dues[at] != dues[at - 1]}

    def unread(self, tracks: Sequence["Track"]) -> set[int]:
        """The moments with something to show at which none of them is on show."""
        return self.busy.difference(*(track.shown for track in tracks))

    def are_few(self, moments: set[int]) -> bool:
        return len(self.busy) - len(moments) >= MOSTLY * len(self.busy)


class Track:
    def __init__(self, channel: Channel, signs: Mapping[int, Sign], course: Course) -> None:
        self.channel, self.course, dues = channel, course, course.dues
        self.signs = {at: sign for at, sign in signs.items() if dues[at] is not OPEN}
        self.first = next(iter(signs.values()))
        self.is_mark = self.first.kind is Kind.MARK
        self.is_swapped = False  # it has this owner's name, and another's value
        self.meaning = dues[min(self.signs)] if self.is_mark and self.signs else None
        self.shown = {at: self.value_of(sign) for at, sign in self.signs.items()}
        self.right = {at for at, value in self.shown.items() if value == dues[at]}
        # A blank is not wrong: it is the absence of a value.
        self.wrong = {at for at, value in self.shown.items() if value is not None} - self.right
        # A value that stands still is also right whenever the quantity comes round to it.
        moves = {at for at, value in self.shown.items() if value != self.shown.get(at - 1)}
        self.hits = len(self.right & course.changes & moves)
        # After one wrong action all may be wrong for a while, which counts once.
        self.slips = sum(course.looks[at].is_fresh or at - 1 not in self.wrong for at in self.wrong)

    def value_of(self, sign: Sign) -> Any:
        return self.meaning if self.is_mark else self.course.quantity.value_of(sign)

    @property
    def share(self) -> float:
        """How often it was right, where there was something to show."""
        right = len(self.right & self.course.busy)
        return right / max(1, right + len(self.wrong))

    @cached_property
    def presence(self) -> float:
        """How often it was on show, where it had something to show."""
        dues = self.course.dues
        wanted = {at for at in self.course.busy if not self.is_mark or dues[at] == self.meaning}
        return len(wanted & self.shown.keys()) / max(1, len(wanted))

    @property
    def variety(self) -> int:
        return len({self.shown[at] for at in self.right & self.course.busy})

    @property
    def is_faultless(self) -> bool:
        """Never wrong, and right too often for chance."""
        if self.wrong:
            return False
        if self.is_mark:
            has_contrast = any(due not in (OPEN, self.meaning) for due in self.course.dues)
            return has_contrast and len(self.right & self.course.busy) > 1 and self.presence >= 0.5
        return self.variety > 2 or (self.variety == 2 and self.presence >= 0.25)

    @property
    def follows(self) -> bool:
        """It stands on show, and goes with the quantity more often than it parts from it."""
        is_steady = self.presence > 0.5 and self.variety > 1 and not self.is_mark
        return is_steady and self.hits >= self.slips and self.share >= 1 / 3

    @property
    def has_followed(self) -> bool:
        """The least that a wrong readout does: it is often right, or moves with the quantity."""
        if self.is_mark or self.presence < 0.5:
            return False
        pairs = {(self.course.dues[at], self.shown[at]) for at in self.right | self.wrong}
        dues, values = ({pair[side] for pair in pairs} for side in (0, 1))
        moves_with_it = len(pairs) == len(dues) > 1 and len(values) >= min(3, len(dues))
        moves_with_it &= self.course.quantity.rest == 0 or self.wrong <= self.course.busy
        comes_with_it = self.course.quantity.rest in self.course.dues and self.is_named
        varies = self.variety > 1 or (comes_with_it and self.shown.keys() <= self.course.busy)
        was_right = (self.hits > 1 and self.share >= 0.5) or (self.is_named and self.presence == 1)
        return self.is_swapped or moves_with_it or (varies and was_right)

    @cached_property
    def is_named(self) -> bool:
        named = sum(map(self.course.quantity.is_named_by, self.signs.values()))
        return named >= MOSTLY * len(self.signs) > 0

    @cached_property
    def depicts(self) -> bool:
        """A drawing that goes by the value alone is no other figure, whatever words are near it."""
        pairs = {(self.course.dues[at], self.shown[at]) for at in self.course.busy & {*self.shown}}
        is_drawn = (
            self.first.kind is Kind.PICTURE and self.first.label & self.course.quantity.labels
        )
        return bool(is_drawn) and self.variety > 2 and len(pairs) == len(dict(pairs))

    @property
    def is_a_last_resort(self) -> bool:
        """A mark of one player that tells of another, or a rare figure that may fit by chance."""
        if self.first.kind is Kind.NUMBER:
            return self.variety == 2 and self.presence <= 0.5
        return isinstance(self.meaning, tuple) and self.first.owner not in (None, *self.meaning)

    @property
    def stays_put(self) -> bool:
        """It was wrong at times, and only in a place and under a label where it had been right."""
        where = {at: (sign.place, sign.label) for at, sign in self.signs.items()}
        return bool(self.wrong) and {*map(where.get, self.wrong)} <= {*map(where.get, self.right)}

    def is_alias_of(self, other: "Track") -> bool:
        """Whether the two are only different ways of finding the same spot."""
        return not self.spots.isdisjoint(other.spots)

    @cached_property
    def spots(self) -> set[Hashable]:
        return {(at, sign.place, sign.span) for at, sign in self.signs.items()}

    @property
    def place(self) -> Hashable:
        return self.first.place

    @property
    def rank(self) -> tuple[float, int]:
        return self.share, len(self.right)
