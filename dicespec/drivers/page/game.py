"""What discovery gives for any game."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Any, ClassVar

from dicespec.drivers.page.dom import View
from dicespec.drivers.page.tab import Tab
from dicespec.targets import Target
from dicespec.verdicts import NotObserved, TargetFault, Unseen


class Discovery(ABC):
    map_keys: ClassVar[tuple[str, ...]]

    def __init__(self, tab: Tab, target: Target) -> None:
        self.tab = tab
        self.target = target
        self.actions = 0
        self.unreadable: Unseen | None = None  # why play cannot be followed
        self.is_inert = False  # nothing on the page answered to play
        self.fault: TargetFault | None = None  # how the very first action hung or crashed it

    @staticmethod
    @abstractmethod
    def recognises(view: View) -> bool: ...

    @abstractmethod
    def driver(self) -> Any: ...

    @abstractmethod
    def selectors(self) -> Mapping[str, list[str] | None]:
        """CSS or labels by map key: empty if not found, None if it has no one fixed place."""

    def require_play(self) -> None:
        if self.fault:
            # Every check of play starts with that action, so it need not be waited for again.
            raise TargetFault(str(self.fault), self.fault.log, timed_out=self.fault.timed_out)
        if self.unreadable:
            raise NotObserved(self.unreadable.reason)
