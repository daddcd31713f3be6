"""Reads one quantity in any later look."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from dicespec.learning.blame import Sighting, blame
from dicespec.learning.signs import OF_THE_PRESENT, Kind, Look, Sign
from dicespec.learning.tracks import Course, Track
from dicespec.verdicts import Doubt, Unseen


@dataclass(frozen=True)
class Absent(Unseen):
    """Its readouts are known, and none is on show."""


class Reading(NamedTuple):
    value: Any
    signs: Sequence[Sign] = ()  # each with the value that it was taken for
    doubts: Sequence[Doubt] = ()
    due: Any = None


def not_found(what: str, key: str) -> Unseen:
    return Unseen(f"{what} was not found; name it with `{key}` under `map` in a target file")


class Reader:
    def __init__(self, course: Course, readouts: Sequence[Track], rivals: Sequence[Track]) -> None:
        self.quantity = course.quantity
        self.readouts = readouts
        self.tracks = [*readouts, *rivals]
        self._accusable = {*readouts, *(track for track in rivals if track.is_named)}
        # A readout that is there whenever it has something to show also speaks by its absence.
        self._constant = [track for track in readouts if track.presence == 1]
        self._blanks = {blank for track in readouts for blank in _blanks(track, course)}
        self._is_covered = course.are_few(unread := course.unread(readouts))
        self._sure_blanks = {
            (place, shape)
            for place, shape in self._blanks
            if not any(course.looks[at].shapes.get(place, "") == shape for at in unread)
        }

    def __bool__(self) -> bool:
        return bool(self.readouts)

    def read(self, look: Look, due: Any) -> Reading:
        """`due` only chooses among channels that differ. It comes back only if it is on show."""
        quantity = self.quantity
        if not self:
            return Reading(not_found(quantity.name, quantity.map_key))
        found = {
            track: sign._replace(value=value)
            for track in self.tracks
            if (sign := look.signs.get(track.channel))
            if (value := track.value_of(sign)) is not None
        }
        # Where two ways of finding one spot part company, one has lost its way.
        right = [track for track in self.readouts if track in found and found[track].value == due]
        is_blank_due = due == quantity.rest != 0
        blank = [track for track in self._constant if track not in found and is_blank_due]
        for track in [track for track, sign in found.items() if sign.value != due]:
            if any(map(track.is_alias_of, (*right, *blank))):
                del found[track]
        own = [found[track] for track in self.readouts if track in found]
        heading = self.readouts[0].first.heading.union(*(found[track].heading for track in right))
        sightings = {self._sighting(track, sign, heading): sign for track, sign in found.items()}
        at_rest = [Sighting(quantity.rest, "", True, False)] * self._shows_rest(look, due, own)
        if not (own or at_rest):
            return Reading(Absent(f"{quantity.name} was not on show at that moment"))
        value, doubted = blame([*sightings, *at_rest], due)
        doubts = [
            Doubt(quantity.name, seen.text, due, seen.value)
            for seen in doubted
            # A name, a mark or a digit in a style has many other uses.
            if sightings[seen].kind is Kind.NUMBER or sightings[seen].label & quantity.labels
            if not quantity.owner or sightings[seen].owner in (None, quantity.owner)
        ]
        weighed = [sign for seen, sign in sightings.items() if seen.is_readout or seen.is_named]
        return Reading(value, weighed, doubts, due)

    def is_in_sight(self, look: Look) -> bool:
        """False if its place has gone from the look, though a new game has one."""
        places = {place for place, shape in self._blanks if shape}
        has_value = any(track.channel in look.signs for track in self.readouts)
        return has_value or not places or not places.isdisjoint(look.shapes)

    def shows_zero(self, look: Look) -> bool:
        """In its own place or under its own label, since a channel may stray to another figure."""
        pairs = ((look.signs.get(track.channel), track.first) for track in self.readouts)
        zeros = ((sign, own) for sign, own in pairs if sign and sign.value == 0)
        return any(sign.place == own.place or sign.label == own.label for sign, own in zeros)

    def _sighting(self, track: Track, sign: Sign, heading: frozenset[str]) -> Sighting:
        """Under a heading of its own, such as Preview, even the brief's label may mean another."""
        quantity = self.quantity
        is_unqualified = bool(sign.label & OF_THE_PRESENT) or quantity.allows(
            sign.heading - heading
        )
        is_named = quantity.is_named_by(sign) and is_unqualified
        # A mapped element may hold other things too, such as the mark of who is waiting.
        is_mapped = quantity.map_key in sign.mapped and (track in self.readouts or track.right)
        is_named = (is_named and track in self._accusable) or bool(is_mapped) or track.depicts
        return Sighting(sign.value, sign.text, track in self.readouts, is_named, sign.company)

    def _shows_rest(self, look: Look, due: Any, own: Sequence[Sign]) -> bool:
        """Whether an absence says so. It counts only where a presence would have been seen."""
        rest = self.quantity.rest
        if due == rest != 0:
            places, values = {sign.place for sign in own}, {sign.value for sign in own}
            return (not own and self._is_covered) or any(
                track.place not in places and (not track.is_mark or track.meaning in values)
                for track in self._constant
            )
        blanks = () if own else self._blanks if due == rest else self._sure_blanks
        return any(look.shapes.get(place, "") == shape for place, shape in blanks)


def _blanks(track: Track, course: Course) -> set[tuple[Hashable, str]]:
    """How its place looked at rest with no value in it: empty, or as in a new game."""
    rest = course.quantity.rest
    shapes = (
        (look.shapes.get(track.place, ""), look.is_fresh)
        for at, look in enumerate(course.looks)
        if course.dues[at] == rest and track.shown.get(at) is None and not track.is_mark
    )
    return {(track.place, shape) for shape, is_fresh in shapes if is_fresh or not shape}
