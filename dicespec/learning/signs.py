"""What a look holds, and what a game looks for in it."""

from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import IntEnum, auto
from typing import Any, NamedTuple

Channel = Hashable  # whatever finds the same value again in another look
OPEN = object()  # is due where a correct implementation may show anything


def labels(text: str) -> frozenset[str]:
    return frozenset(text.split())


# Words that a label can hold and still be the quantity's own. Any other word may make it another
# figure's, so wording that is new to us can cost a failure, but never cause one.
OF_THE_PRESENT = labels("now current currently")
PLAIN_WORDS = OF_THE_PRESENT | labels(
    """a an the s it is are has have with and of for your so far player players points point pts
    game state status summary live final joint"""
)


class Kind(IntEnum):
    NUMBER = auto()
    PICTURE = auto()  # a number that is drawn, spelt out, or part of an image's name
    NAMES = auto()  # a sorted tuple of players
    MARK = auto()  # is there or not; only play gives it a meaning


class Sign(NamedTuple):
    """One channel's value in one look."""

    kind: Kind
    value: Any
    place: Hashable  # the line or the element
    text: str  # to quote
    label: frozenset[str] = frozenset()
    owner: str | None = None  # the player that it stands with
    heading: frozenset[str] = frozenset()
    company: tuple[Any, ...] = ()  # every value under the same label, as in `4 + 5 = 9`
    mapped: tuple[str, ...] = ()  # the keys under which a target file names it
    span: Hashable = 0  # which of its place's values it is
    source: Any = None  # the driver's own


class Look(NamedTuple):
    signs: Mapping[Channel, Sign]
    shapes: Mapping[Hashable, str]  # what each place says, with its values masked
    is_fresh: bool = False  # a game begins here


@dataclass(frozen=True)
class Quantity:
    name: str
    map_key: str
    labels: frozenset[str] = frozenset()  # the brief's words for it
    qualifiers: frozenset[str] = frozenset()  # the brief's words that may stand beside those
    kinds: tuple[Kind, ...] = (Kind.NUMBER,)
    rest: Any = 0  # its value in a new game
    owner: str | None = None
    view: str = ""  # tells apart ways of showing one quantity, such as on each player's card
    # Whether a channel that slips now and then can be its readout. If not, a fault in it has to
    # show in some other way, and nothing that merely resembles it is ever believed.
    may_slip: bool = True

    def is_named_by(self, sign: Sign) -> bool:
        is_exact = sign.label & self.labels and self.allows(sign.label)
        return bool(is_exact) and sign.kind in self.kinds and self.owner in (None, sign.owner)

    def allows(self, words: frozenset[str]) -> bool:
        return not words - self.labels - self.qualifiers - PLAIN_WORDS

    def value_of(self, sign: Sign) -> Any:
        """Where there is no value at rest, a 0 stands for that."""
        return None if self.rest is None and sign.value == 0 else sign.value
