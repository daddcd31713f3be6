"""Follows each sign through a recording, and measures it against what a game would show."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple

from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.reading.recording import Position, Recording
from dicespec.drivers.page.reading.signs import Label, Sign
from dicespec.verdicts import Unseen

OPEN = Unseen("the rules leave it open")
Cell = tuple[int, Hashable]  # a frame's number, and an owner
Value = Callable[[Position, Any], Any]  # in a position, for an owner
STANDING = 0.75


@dataclass(frozen=True)
class Quantity(Generic[Position]):
    name: str
    keys: Mapping[Any, str]  # its key in a map, by owner
    signs: Callable[[Sequence[Node]], Iterable[Sign]]
    due: Value[Position]
    lookalikes: Sequence[Value[Position]] = ()  # what else a vague label could mean
    echoes: Sequence[Value[Position]] = ()  # what a message may report: a gain, a value before
    namesakes: Sequence[Value[Position]] = ()  # what else even its own label could mean
    is_constant: bool = False
    ceiling: int | None = None  # above this, a vaguely labelled number is something else
    reads_buttons: bool = False
    owners_are_alike: bool = False  # a sign that is known for one owner serves for all
    # Whether a sign that never changes is still a readout, given that others do or do not change.
    can_freeze: Callable[[Sign, bool], bool] = lambda sign, has_live: False


class Place(NamedTuple):
    """Where a sign is found again. With another number of signs like it, it is not found."""

    form: Hashable
    among: int
    variant: Hashable
    ordinal: int


Fixed = Counter[tuple[Hashable, Hashable, Hashable, Any]]


def placed(signs: Iterable[Sign], fixed: Fixed) -> Iterable[tuple[Place, Sign]]:
    left = dict(fixed)
    alike: dict[tuple[Hashable, Hashable, Hashable], list[Sign]] = {}
    for sign in signs:
        if left.get(key := (sign.form, sign.variant, sign.owner, sign.value)):
            left[key] -= 1
        else:
            alike.setdefault(key[:3], []).append(sign)
    for (form, variant, _), group in alike.items():
        for ordinal, sign in enumerate(group):
            yield Place(form, len(group), variant, ordinal), sign


def fixed_among(frames: Sequence[Sequence[Sign]]) -> Fixed:
    """Signs that never change and stand beside others of their form: an example, a legend."""
    counts = [Counter((s.form, s.variant, s.owner, s.value) for s in signs) for signs in frames]
    sizes = [Counter((s.form, s.variant, s.owner) for s in signs) for signs in frames]
    crowded = {group for found in sizes for group, size in found.items() if size > 1}
    always = counts[0].copy()
    for later in counts[1:]:
        always &= later
    return Counter({key: count for key, count in always.items() if key[:3] in crowded})


@dataclass(eq=False)
class Track(Generic[Position]):
    """One place, through the whole recording."""

    place: Place
    quantity: Quantity[Position]
    recording: Recording[Position]
    signs: dict[Cell, Sign] = field(default_factory=dict)

    @property
    def sample(self) -> Sign:
        return next(iter(self.signs.values()))

    @cached_property
    def owners(self) -> set[Hashable]:
        return {owner for _, owner in self.signs}

    @cached_property
    def label(self) -> Label:
        return Counter(sign.label for sign in self.signs.values()).most_common(1)[0][0]

    @cached_property
    def is_live(self) -> bool:
        frames = len(self.recording.frames)
        values = {(owner, sign.value) for (_, owner), sign in self.signs.items()}
        return len(values) > len(self.owners) or len(self.signs) < frames * len(self.owners)

    @property
    def moves_as_due(self) -> bool:
        """A score changes with play, and a target does not."""
        return self.is_live != self.quantity.is_constant

    @cached_property
    def is_message(self) -> bool:
        """A sentence that play brings up, which may linger after a reset."""
        is_summary = len(self.quantity.keys) > 1 and self.is_standing
        return self.sample.is_prose and not (is_summary or any(n == 0 for n, _ in self.signs))

    @cached_property
    def is_standing(self) -> bool:
        """On show at most of the moments when there is something to show, or at all but 0."""
        moments = [
            ((number, owner) in self.signs, due)
            for number, frame in enumerate(self.recording.frames)
            for owner in self.owners
            if (due := self.quantity.due(frame.position, owner)) not in (OPEN, None, ())
        ]
        above_zero = [is_shown for is_shown, due in moments if due != 0 or due is False]
        is_blank_at_zero = not self.sample.is_prose and share(above_zero) >= 0.9
        return share([is_shown for is_shown, _ in moments]) >= STANDING or (
            is_blank_at_zero and self.agreement >= STANDING
        )

    @cached_property
    def agreement(self) -> float:
        return self.fit(self.quantity.due)

    @cached_property
    def follows(self) -> bool:
        """Right whenever it was on show, and with enough values for that to be no accident."""
        right = {seen for seen, _ in self._pairs(self.quantity.due) if seen}
        is_number = all(isinstance(value, int) and value is not True for value in right)
        needed = (
            1 if self.label >= Label.OWN else 3 if is_number and self.label < Label.VAGUE else 2
        )
        return self.agreement == 1 and len(right) >= needed

    @cached_property
    def stands_for_zero(self) -> bool:
        """Such as `Nothing is banked yet`: on show only while that is true."""
        is_zero = all(sign.value == 0 for sign in self.signs.values())
        return is_zero and self.label >= Label.HINTED and not self._pairs(self.quantity.due)

    @property
    def is_placeholder(self) -> bool:
        """One unchanging value that is there before play, and gives way to it."""
        is_one_value = len({sign.value for sign in self.signs.values()}) == 1
        return is_one_value and not self.is_standing and any(n == 0 for n, _ in self.signs)

    @cached_property
    def resembles(self) -> bool:
        """Like a readout with a fault: often right, or changing at the right moments alone."""
        values, ceiling = [sign.value for sign in self.signs.values()], self.quantity.ceiling
        if any("." in str(v) or (ceiling and type(v) is int and v > ceiling) for v in values):
            return False
        right = {seen for seen, due in self._pairs(self.quantity.due) if seen == due}
        if len(right) > 1 and max(self.agreement, self._agreement_until_wrong) >= 0.5:
            return True
        return self.label >= Label.VAGUE and (self._moves_alike or self._has_swapped_owners)

    def fit(self, value: Value[Position]) -> float:
        return share([seen == due for seen, due in self._pairs(value)])

    def is_rather(self, others: Iterable[Value[Position]], least: float = 0.7) -> bool:
        return any((fit := self.fit(other)) >= least and fit > self.agreement for other in others)

    @property
    def only_echoes(self) -> bool:
        """Whether each of its wrong values is one that a message might rightly report."""
        return all(
            self._at(self.quantity.due, cell) in (sign.value, OPEN)
            or any(self._at(echo, cell) == sign.value for echo in self.quantity.echoes)
            for cell, sign in self.signs.items()
        )

    def contradicts(self, other: "Track[Position]") -> bool:
        return any(
            other.signs.get(cell, sign).value != sign.value for cell, sign in self.signs.items()
        )

    def _at(self, value: Value[Position], cell: Cell) -> Any:
        return value(self.recording.frames[cell[0]].position, cell[1])

    def _pairs(self, value: Value[Position]) -> list[tuple[Any, Any]]:
        """Without moments when both are blank: most numbers are 0 most of the time."""
        pairs = ((sign.value, self._at(value, cell)) for cell, sign in self.signs.items())
        return [(seen, due) for seen, due in pairs if due is not OPEN and (seen or due)]

    @property
    def _agreement_until_wrong(self) -> float:
        """One wrong action puts the rest of its game off course, so only it is counted."""
        results, is_on_course = [], True
        for number, frame in enumerate(self.recording.frames):
            is_on_course |= frame.is_new
            for owner in self.owners if is_on_course else ():
                sign, due = (
                    self.signs.get((number, owner)),
                    self.quantity.due(frame.position, owner),
                )
                if sign and due is not OPEN and (sign.value or due):
                    results.append(sign.value == due)
                    is_on_course &= sign.value == due
        return share(results)

    @property
    def _moves_alike(self) -> bool:
        def shown(cell: Cell) -> Any:
            return (self.signs[cell].value or None) if cell in self.signs else None

        due = self.quantity.due
        steps = [((was, o), (now, o)) for was, now in self.recording.steps() for o in self.owners]
        own = {(was, now) for was, now in steps if shown(was) != shown(now)}
        right = {(was, now) for was, now in steps if self._at(due, was) != self._at(due, now)}
        return len(own) > 1 and len(own & right) >= max(0.9 * len(own), 0.3 * len(right))

    @property
    def _has_swapped_owners(self) -> bool:
        return len(self.quantity.keys) > 1 and all(
            any(
                all(
                    sign.value == self._at(self.quantity.due, (number, other))
                    for (number, own), sign in self.signs.items()
                    if own == owner
                )
                for other in self.quantity.keys
            )
            for owner in self.owners
        )


def share(matches: Sequence[bool]) -> float:
    return sum(matches) / len(matches) if matches else 0.0
