"""A game's quantities on a page: learnt from trial play, and read in any later view."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.dom import View
from dicespec.learning.binding import Trial
from dicespec.learning.reader import Reader, Reading
from dicespec.learning.signs import Look, Quantity


class Frame(NamedTuple):
    """A moment of trial play."""

    view: View
    due: Any  # what the rules make of the play so far, in the game's own terms
    is_fresh: bool = False  # a game begins here


class Readings(dict[str, Reading]):
    """Of one look, by the quantity's name. A call reads one more, given what is due."""

    def __init__(self, readers: Mapping[Quantity, Reader], look: Look) -> None:
        self.readers, self.look = readers, look

    def __call__(self, quantity: Quantity, due: Any) -> Any:
        reading = self[quantity.name] = self.readers[quantity].read(self.look, due)
        return reading.value


class Readouts(ABC):
    """A game's own kind learns in its constructor, and raises NotObserved if it cannot."""

    is_on_course: bool  # whether trial play showed what a correct game would

    def __init__(self, channels: Channels, frames: Sequence[Frame], named: Sequence[Quantity]):
        self.channels, self.readers = channels, dict[Quantity, Reader]()
        channels.pass_over_scenery([frame.view for frame in frames], named)
        looks = [channels.look(frame.view, is_fresh=frame.is_fresh) for frame in frames]
        self._trial = Trial(looks, frames[0].view.map_keys)
        self._trial_reads = [Readings(self.readers, look) for look in looks]

    def read(self, view: View, due: Any) -> tuple[Any, Readings]:
        """The state. What is due only chooses among channels that differ."""
        known = self, repr(due), *view.events
        if known not in view.memo:
            read = Readings(self.readers, self.channels.look(view))
            view.memo[known] = self._state(read, view, due), read
        return view.memo[known][0], view.memo[known][1]

    def _learn(self, dues: Mapping[Quantity, Sequence[Any]]) -> None:
        self.readers |= (learnt := self._trial.learn(dues))
        self.channels.keep_to(track for reader in learnt.values() for track in reader.tracks)

    @abstractmethod
    def _state(self, read: Readings, view: View, due: Any) -> Any: ...
