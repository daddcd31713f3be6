"""What the channels of one quantity, taken together, prove."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from dicespec.verdicts import Disputed, Readout


class Sighting(NamedTuple):
    value: Any
    text: str
    is_readout: bool  # and not merely something that has followed play at times
    is_named: bool  # for this very quantity, or mapped
    company: tuple[Any, ...] = ()


def blame(sightings: Sequence[Sighting], due: Any) -> tuple[Any, list[Sighting]]:
    """The value to judge, and the sightings that are only doubts. One sighting is a readout's."""
    readouts = [seen for seen in sightings if seen.is_readout]
    right = [seen for seen in readouts if seen.value == due]
    if not right:
        return readouts[0].value, []  # Whichever is the real readout, it is wrong.
    wrong = [seen for seen in sightings if seen.value != due and due not in seen.company]
    if named := [seen for seen in wrong if seen.is_named]:
        quoted = dict.fromkeys(Readout(seen.value, seen.text) for seen in (right[0], *named))
        return Disputed("its readouts differ", tuple(quoted)), []
    return due, wrong
