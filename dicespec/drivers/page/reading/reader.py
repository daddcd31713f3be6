"""Reads one quantity in a view, from every sign that has earned it. It is told nothing else."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Generic

from dicespec.drivers.page.controls import not_found
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.labels import NUMBER
from dicespec.drivers.page.reading.recording import Position, Recording
from dicespec.drivers.page.reading.signs import Sign
from dicespec.drivers.page.reading.tracks import Fixed, Place, Quantity, Track, placed
from dicespec.support.text import clip
from dicespec.verdicts import Disputed, Readout, Unseen

QUOTE_LENGTH = 90
MOST_RIVALS = 3


def signs_of(
    quantity: Quantity[Any], recording: Recording[Any], view: View, paths: Iterable[str]
) -> Iterator[Sign]:
    """A map shuts out every element that it does not name."""
    nodes = recording.nodes(view, paths, with_examples=quantity.is_constant)
    for sign in quantity.signs([n for n in nodes if quantity.reads_buttons or not n.in_button]):
        key = quantity.keys.get(sign.owner)
        if key and (key not in view.map_keys or any(shows(node, key) for node in sign.nodes)):
            yield sign


def shows(node: Node, key: str) -> bool:
    return node.is_mapped(key) or any(holder.is_mapped(key) for holder, _ in node.pieces)


def quote(sign: Sign) -> str:
    return clip(" ".join(sign.text.split()), QUOTE_LENGTH)


def consulted(view: View) -> dict[str, list[Sign]]:
    """What has been read in this view, by name, to show to someone who disputes a verdict."""
    read: dict[str, list[Sign]] = view.root.memo.setdefault("consulted", {})
    return read


@dataclass(eq=False)
class Reader(Generic[Position]):
    quantity: Quantity[Position]
    recording: Recording[Position]
    fixed: Fixed
    witnesses: Sequence[Track[Position]]
    stand_ins: Sequence[Track[Position]]
    rivals: Sequence[Track[Position]]

    def tracks(self, owner: Hashable = None) -> list[Track[Position]]:
        """Those that show it for this owner, with messages last."""
        alike = self.quantity.owners_are_alike
        found = [t for t in self.witnesses if alike or owner in t.owners] or [
            t for t in self.stand_ins if t.follows and (alike or owner in t.owners)
        ]
        return sorted(found, key=lambda track: (track.is_message, not track.is_standing))

    def doubt(self, owner: Hashable = None) -> Unseen | None:
        """None if it is sure."""
        name, key = self._name(owner), self.quantity.keys[owner]
        if self.rivals:
            return contested(name, key, [track.sample for track in self.rivals])
        return None if self.tracks(owner) else not_found(name, key)

    def read(self, view: View, owner: Hashable = None, *, is_new: bool = False) -> Any:
        """The value; Disputed where witnesses differ; Unseen where none is on show."""
        if self.rivals and (doubt := self.doubt(owner)):
            return doubt
        name = self._name(owner)
        signs = self._on_show(self.witnesses, view, owner, is_new)
        if not signs:
            signs = self._on_show(self.stand_ins, view, owner, is_new)
            if len({sign.value for sign in signs}) > 1:
                return contested(name, self.quantity.keys[owner], signs)
        if not signs:
            return self.doubt(owner) or Absent(f"{name} was not on show at that moment")
        consulted(view)[name] = signs
        if len({sign.value for sign in signs}) == 1:
            return signs[0].value
        readouts = tuple(dict.fromkeys(Readout(sign.value, quote(sign)) for sign in signs))
        listed = " and ".join(f'"{readout.text}"' for readout in readouts[:MOST_RIVALS])
        return Disputed(f"the page shows {name} as {listed}", readouts)

    def samples(self, owner: Hashable = None) -> list[Sign]:
        """A sign for each element that it reads, for a map."""
        tracks = self.tracks(owner)
        kept = [track for track in tracks if not track.is_message] or tracks
        signs = {
            tuple(node.key for node in sign.nodes): sign
            for track in kept
            for (_, own), sign in reversed(track.signs.items())
            if own == owner
        }
        return list(signs.values())[::-1]

    def lone_numbers(self) -> Iterator[Node]:
        """The elements of the recording that it reads, and that show nothing else."""
        signs = (sign for track in self.witnesses for sign in track.signs.values())
        return (n for sign in signs for n in sign.nodes if len(NUMBER.findall(n.line)) == 1)

    def _name(self, owner: Hashable) -> str:
        return self.quantity.name.format(owner)

    @cached_property
    def _paths(self) -> set[str]:
        tracks = (*self.witnesses, *self.stand_ins)
        return {node.path for t in tracks for sign in t.signs.values() for node in sign.nodes}

    def _on_show(
        self, tracks: Sequence[Track[Position]], view: View, owner: Hashable, is_new: bool
    ) -> list[Sign]:
        if self not in view.root.memo:
            signs = signs_of(self.quantity, self.recording, view, self._paths)
            view.root.memo[self] = {
                (place, sign.owner): sign for place, sign in placed(signs, self.fixed)
            }
        shown: dict[tuple[Place, Hashable], Sign] = view.root.memo[self]
        return [
            shown[track.place, owner]
            for track in tracks
            if (track.place, owner) in shown and not (is_new and track.is_message)
        ]


class Absent(Unseen):
    """A sure reader found nothing. Whether that means a blank is for the game to say."""


def contested(name: str, key: str, signs: Sequence[Sign]) -> Unseen:
    rivals = list(dict.fromkeys(f'"{quote(sign)}" ({sign.nodes[0].key})' for sign in signs))
    return Unseen(
        f"{name} could be {' or '.join(rivals[:MOST_RIVALS])}; "
        f"name it with `{key}` under `map` in a target file"
    )
