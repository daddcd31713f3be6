"""What discovery gives for any game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from dicespec.drivers.page import controls, pressing, ways_in
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Tab
from dicespec.drivers.page.transcript import Transcript
from dicespec.learning.reader import Reader
from dicespec.targets import Target
from dicespec.verdicts import NotObserved, TargetFault, Unseen

if TYPE_CHECKING:
    from dicespec.drivers.page.driver import PageDriver


class Found(NamedTuple):
    """For a map: CSS or labels, and what each showed. None is for what has no one fixed place."""

    selectors: Sequence[str] | None
    texts: Sequence[str] = ()


def found_control(*nodes: Node | None) -> Found:
    known = [node for node in nodes if node]
    return Found([node.key for node in known], [controls.called(node) for node in known])


def found_readouts(*readers: Reader) -> Found:
    """Those that are always on show, if there are any: a map makes each one answerable."""
    signs = [
        track.first
        for reader in readers
        for track in [t for t in reader.readouts if t.presence == 1] or reader.readouts
    ]
    return Found([sign.source.key for sign in signs], [sign.text for sign in signs][:3])


class Entrance:
    """From a fresh load to the game."""

    def __init__(self, tab: Tab, target: Target) -> None:
        self.tab, self.target = tab, target
        self.way: ways_in.Way = ()  # learnt, and taken after the target file's `setup`
        self.first_view = tab.view

    def fresh(self, **options: Any) -> View:
        self.first_view = self.tab.load(**options)
        return self.enter()

    def enter(self) -> View:
        pressing.run_steps(self.tab, "setup", self.target.setup)
        ways_in.follow(self.tab, self.way)
        return self.tab.view

    def candidates(self) -> Iterator[ways_in.Way]:
        """Each becomes the way in while it is tried."""

        def take(way: ways_in.Way) -> None:
            self.way = way
            self.fresh()

        yield from ways_in.candidates(self.tab, take)
        self.way = ()


class Discovery(ABC):
    map_keys: ClassVar[tuple[str, ...]]
    known_by: ClassVar[str]  # the controls that a page is recognised by
    entrance: Entrance
    is_on_course: bool  # whether trial play showed what a correct game would

    def __init__(self, tab: Tab, target: Target) -> None:
        self.tab = tab
        self.target = target
        self.actions = 0
        self.transcript = Transcript(tab.journal)
        self.unreadable: Unseen | None = None  # why play cannot be followed
        self.fault: TargetFault | None = None  # a hang or a crash that left play unreadable

    @staticmethod
    @abstractmethod
    def recognises(view: View) -> bool: ...

    @staticmethod
    def claims(target: Target) -> bool:
        """Whether the target's settings mean this game, on a page that is not recognised."""
        return False

    advice: ClassVar[str] = ""  # for a page that was not recognised, and may be a variant

    @abstractmethod
    def driver(self) -> "PageDriver": ...

    @abstractmethod
    def act_once(self) -> None:
        """A fresh load and one action."""

    @abstractmethod
    def own_controls(self) -> list[Node]:
        """The buttons on show that play the game."""

    @abstractmethod
    def selectors(self) -> Mapping[str, Found]: ...

    def everywhere(self) -> Iterator[View]:
        """The page as it stands; and then, only if asked for, all that a person could bring up."""
        yield self.tab.view
        yield self.entrance.first_view
        self.entrance.fresh()
        yield from ways_in.views_behind(self.tab, self.entrance.fresh, self.own_controls())
        self.entrance.fresh()

    def blame(self, fault: TargetFault) -> None:
        self.fault = replace(fault, cause=f"{fault}; it was met in trial play")

    def require_play(self) -> None:
        if self.fault:
            # No play can be judged for it, so it need not be waited for again.
            raise replace(self.fault)
        if self.unreadable:
            raise NotObserved(self.unreadable.reason)
