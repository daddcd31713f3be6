"""Which channels are a quantity's readouts. Play decides; words only settle what play cannot."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from dicespec.learning.reader import Reader
from dicespec.learning.signs import Channel, Kind, Look, Quantity, Sign
from dicespec.learning.tracks import Course, Track


class Trial:
    """The looks of some short games, by channel."""

    def __init__(self, looks: Sequence[Look], map_keys: Iterable[str] = ()) -> None:
        self.looks = looks
        self._map_keys = set(map_keys)
        self._channels: dict[Channel, dict[int, Sign]] = {}
        self._claims: dict[Channel, Track] = {}  # each readout so far, as its quantity has it
        for at, look in enumerate(looks):
            for channel, sign in look.signs.items():
                self._channels.setdefault(channel, {})[at] = sign

    def learn(self, dues: Mapping[Quantity, Sequence[Any]]) -> dict[Quantity, Reader]:
        """Quantities that could be taken for each other are learnt in one call, or best first."""
        tracks = {quantity: self.tracks(quantity, due) for quantity, due in dues.items()}
        _give_back_swapped(tracks)
        for track in (track for found in tracks.values() for track in found):
            claim = self._claims.get(track.channel)
            if (track.is_faultless or track.follows) and (not claim or track.rank > claim.rank):
                self._claims[track.channel] = track
        return {
            quantity: self._reader(Course(quantity, self.looks, dues[quantity]), found)
            for quantity, found in tracks.items()
        }

    def tracks(self, quantity: Quantity, dues: Sequence[Any]) -> list[Track]:
        """Each channel that could be the quantity's, the likeliest first."""
        course, key = Course(quantity, self.looks, dues), quantity.map_key
        found = [
            Track(channel, signs, course)
            for channel, signs in self._channels.items()
            if (first := next(iter(signs.values()))).kind in quantity.kinds
            if key not in self._map_keys or key in first.mapped
            if not course.busy.isdisjoint(signs)
        ]
        return sorted(found, key=lambda track: track.rank, reverse=True)

    def _reader(self, course: Course, tracks: list[Track]) -> Reader:
        readouts = [track for track in tracks if track.is_faultless]
        direct = [track for track in readouts if not track.is_a_last_resort]
        if course.are_few(course.unread(direct)):
            readouts = direct
        quantity = course.quantity
        for track in (track for track in tracks if track.follows and quantity.may_slip):
            # It is believed if it was only ever wrong where nothing better was right. So it is
            # if the better ones, such as an alert, seldom show, and it was right everywhere else.
            known = set[int]().union(*(readout.right | course.blanks for readout in readouts))
            claim = self._claims[track.channel]
            # One spot may serve two quantities that are never due together.
            is_its_own = claim.course.quantity.name == quantity.name
            is_its_own |= claim.right.isdisjoint(track.signs)
            # A way of finding the same spot that fails just when the value does is no better.
            is_the_same = track.stays_put and any(map(track.is_alias_of, readouts))
            is_needed = not course.are_few(course.unread(readouts)) and track.wrong <= known
            is_better = is_needed or not track.wrong & known
            if is_its_own and (track.right - known or is_the_same) and is_better:
                readouts.append(track)
        if not course.are_few(unread := course.unread(readouts)):
            rest = [track for track in tracks if course.are_few(unread.difference(track.shown))]
            readouts += self._believed(course, [track for track in rest if not track.is_mark])
        others = (t for t in tracks if t.has_followed and not any(map(t.is_alias_of, readouts)))
        # Among a few values, much else moves with the quantity by chance.
        is_mapped = quantity.map_key in self._map_keys
        likely = (t for t in others if is_mapped or t.is_named or t.share >= 0.5)
        return Reader(course, readouts, [track for track in likely if not self._is_taken(track)])

    def _is_taken(self, track: Track) -> bool:
        """Whether it is, or sometimes lands on, what is better explained as something else."""
        name = track.course.quantity.name
        return not track.is_swapped and any(
            claim.is_alias_of(track) or claim.channel == track.channel
            for claim in self._claims.values()
            if claim.share > track.share
            if claim.course.quantity.name != name or not claim.wrong
        )

    def _claimed_view(self, track: Track) -> str:
        """That of the quantity which its channel follows best."""
        return self._claims.get(track.channel, track).course.quantity.view

    def _believed(self, course: Course, tracks: list[Track]) -> list[Track]:
        """Where play binds nothing: what is mapped, or the one place with the brief's label."""
        quantity = course.quantity
        if quantity.map_key in self._map_keys:
            return tracks[:1]
        named = [
            track
            for track in tracks
            if track.is_named
            # One that is stuck shows a new game's value. An example in the text seldom does.
            if len({*track.shown.values()}) > 1 or course.dues[0] in track.shown.values()
            if track.is_swapped or self._claimed_view(track) == quantity.view
        ]
        written = [track for track in named if track.first.kind is not Kind.PICTURE]
        named = [track for track in named if track.has_followed] or written
        return named[:1] if len({track.place for track in named}) == 1 else []


def _give_back_swapped(tracks: Mapping[Quantity, list[Track]]) -> None:
    """Two players' figures that are swapped throughout follow play. Only their names can tell."""

    def misnamed(quantity: Quantity, other: Quantity) -> set[Channel]:
        right = {track.channel for track in tracks[quantity] if track.is_faultless}
        return {t.channel for t in tracks[other] if t.channel in right and t.is_named}

    owned = [quantity for quantity in tracks if quantity.owner]
    swapped = [
        (one, other, found)
        for one in owned
        for other in owned
        if one.labels == other.labels and one.owner != other.owner
        if (found := misnamed(one, other)) and misnamed(other, one)
    ]
    for one, other, found in swapped:
        tracks[one][:] = [track for track in tracks[one] if track.channel not in found]
        for track in tracks[other]:
            track.is_swapped |= track.channel in found
