"""The one way to choose among a quantity's signs. The answer is sure, contested or missing.

A sign earns the right to fail a rule by being mapped, by bearing the quantity's own label, or by
having followed play. Every sign that has earned it is kept.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Any

from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.reading.reader import Reader, signs_of
from dicespec.drivers.page.reading.recording import Position, Recording
from dicespec.drivers.page.reading.signs import Label, Sign
from dicespec.drivers.page.reading.tracks import Place, Quantity, Track, fixed_among, placed

Tracks = list[Track[Any]]


def choose(
    quantity: Quantity[Position],
    recording: Recording[Position],
    others: Iterable[Reader[Position]] = (),
) -> Reader[Position]:
    """What `others` read is not taken for a faulty readout of this quantity."""
    frames = _signs_by_frame(quantity, recording)
    fixed = fixed_among(frames)
    tracks: dict[Place, Track[Position]] = {}
    for number, signs in enumerate(frames):
        for place, sign in placed(signs, fixed):
            track = tracks.setdefault(place, Track(place, quantity, recording))
            track.signs[number, sign.owner] = sign
    lists = _lists_among(tracks.values())
    taken = {node for reader in others for node in reader.lone_numbers()}
    found = [
        track
        for track in _best_variants(tracks.values())
        if track.place.form not in lists
        if not all(taken.issuperset(sign.nodes) for sign in track.signs.values())
        or track.label is Label.OWN
        or track.follows
    ]
    return Reader(quantity, recording, fixed, *_weigh(found, recording.start))


def _signs_by_frame(quantity: Quantity[Any], recording: Recording[Any]) -> list[list[Sign]]:
    def at(view: View, paths: Iterable[str]) -> list[Sign]:
        return list(signs_of(quantity, recording, view, paths))

    watched = recording.watched_paths
    still = at(recording.start, recording.start.by_path.keys() - watched)
    return [[*at(frame.view, watched), *still] for frame in recording.frames]


def _lists_among(tracks: Iterable[Track[Any]]) -> set[Hashable]:
    """Forms that are ever more or fewer, such as this turn's dice, or those still to come."""
    sizes = {(track.place.form, track.place.among) for track in tracks}
    return {form for form, count in Counter(form for form, _ in sizes).items() if count > 2}


def _best_variants(tracks: Iterable[Track[Any]]) -> Tracks:
    """Of the numbers in `4 + 5 = 9`, or the colours of a die's pips, at most one is the readout."""
    groups: dict[Hashable, Tracks] = {}
    for track in tracks:
        groups.setdefault((track.place.form, track.place.among), []).append(track)
    return [
        max(
            group, key=lambda t: (t.is_live, t.follows and t.is_standing, t.agreement, len(t.signs))
        )
        for group in groups.values()
    ]


def _weigh(tracks: Tracks, start: View) -> tuple[Tracks, Tracks, Tracks]:
    """Witnesses; stand-ins, for moments when no witness is on show; and rivals, if contested."""
    live = [
        track
        for track in tracks
        if track.moves_as_due
        if not track.is_rather(track.quantity.namesakes, least=1)
    ]
    named = [t for t in live if t.label is Label.OWN and t.is_standing and not t.is_message]
    named += [t for t in _mapped(tracks, start) if t not in named]
    followers = [t for t in live if t.follows and t not in named]
    plain = [t for t in followers if t.label >= Label.VAGUE or _is_fixture(t, Label.HINTED)]
    stand_ins = [t for t in followers if t not in plain]
    stand_ins += [t for t in live if t.stands_for_zero and t not in named]
    wrong = [t for t in live if not t.follows and t not in named and _could_be_faulty(t)]
    faulty = [t for t in wrong if not t.is_rather(t.quantity.lookalikes)]

    believed = [*named, *plain]
    if any(track.follows for track in believed):
        # Play went as it should, so another readout that differs is wrong by itself.
        believed += [t for t in faulty if t.label >= Label.HINTED]
    elif not named:
        # A wrong readout may by chance be nearly something else.
        faulty = faulty or [
            t for t in wrong if not t.is_rather(t.quantity.lookalikes, min(1, t.agreement + 0.5))
        ]
        best = [t for t in faulty if t.label is Label.OWN] or _likeliest(faulty)
        doubters = [t for t in stand_ins if t.is_standing and not t.is_message]
        if best and best[0].label < Label.OWN:
            clash = [t for t in (*best, *doubters) if any(t.contradicts(other) for other in best)]
            if clash:
                return [], [], list(dict.fromkeys([*clash, *best]))
        believed += best
    frozen = [t for t in tracks if not t.is_live and t not in named and _is_frozen(t, believed)]
    return [*believed, *frozen], stand_ins, []


def _is_fixture(track: Track[Any], label: Label) -> bool:
    return track.label >= label and track.is_standing and not track.is_message


def _could_be_faulty(track: Track[Any]) -> bool:
    """A readout that is wrong, as against a right one of something else."""
    quantity = track.quantity
    if track.label is Label.OTHER or track.is_placeholder:
        return False
    if track.label is Label.OWN:
        return not track.only_echoes
    if track.label is Label.VAGUE and not track.is_message:
        return track.resembles and (track.is_standing or not track.only_echoes)
    if any(sign.label is Label.OTHER for sign in track.signs.values()):
        return False
    return track.is_standing and track.resembles and not track.is_rather(quantity.echoes)


def _likeliest(tracks: Tracks) -> Tracks:
    """With nothing that is right throughout, those with the best label."""
    best = max((track.label for track in tracks), default=Label.OTHER)
    return [track for track in tracks if track.label is best]


def _is_frozen(track: Track[Any], believed: Tracks) -> bool:
    """A labelled readout that never moves is a fault to report, and not an absence."""
    has_live = any(t.owners & track.owners and t.is_standing and not t.is_message for t in believed)
    return all(
        track.quantity.can_freeze(sign, has_live) and track.recording.could_be_frozen(sign.nodes[0])
        for (number, _), sign in track.signs.items()
        if number == 0
    )


def _mapped(tracks: Sequence[Track[Any]], start: View) -> Iterator[Track[Any]]:
    """In each element that the map names, the sign that is most like the quantity."""
    chosen: dict[tuple[Hashable, str], Track[Any]] = {}
    counted: Counter[Hashable] = Counter()
    for track in sorted(tracks, key=lambda t: (t.moves_as_due, t.follows, t.label, t.agreement)):
        for owner in track.owners if track.is_standing else ():
            sign = next(sign for (_, own), sign in track.signs.items() if own == owner)
            if (key := track.quantity.keys.get(owner, "")) in start.map_keys:
                chosen[owner, _mapped_element(sign.nodes[0], key)] = track
                counted[owner] += track.moves_as_due
    found = [t for (owner, _), t in chosen.items() if t.moves_as_due or not counted[owner]]
    # Where the winner's card says one thing, the loser's may say another.
    has_follower = any(track.follows for track in found)
    yield from dict.fromkeys(
        t for t in found if t.agreement or t.label > Label.UNKNOWN or not has_follower
    )


def _mapped_element(node: Node, key: str) -> str:
    return next((level.key for level in node.lineage() if key in level.get("mapped")), node.key)
