"""What discovery gives for any game."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, ClassVar, NamedTuple

from dicespec.drivers.page import controls, opening
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.reading.reader import quote
from dicespec.drivers.page.reading.recording import Shot
from dicespec.drivers.page.reading.signs import Sign
from dicespec.drivers.page.tab import Tab
from dicespec.drivers.page.transcript import Transcript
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


def found_signs(signs: Sequence[Sign]) -> Found:
    return Found([node.key for sign in signs for node in sign.nodes], list(map(quote, signs)))


class Discovery(ABC):
    map_keys: ClassVar[tuple[str, ...]]
    known_by: ClassVar[str]  # the controls that a page is recognised by
    shots: list[Shot]  # the play that it learnt from

    def __init__(self, tab: Tab, target: Target) -> None:
        self.tab = tab
        self.target = target
        self.actions = 0
        self.transcript = Transcript()
        self.notes: list[View] = []  # what had to be dismissed
        self.text_before_setup = ""
        self.unreadable: Unseen | None = None  # why play cannot be followed
        self.is_inert = False  # nothing on the page answered to play
        self.fault: TargetFault | None = None  # a hang or a crash that left play unreadable

    @staticmethod
    @abstractmethod
    def recognises(view: View) -> bool: ...

    @staticmethod
    @abstractmethod
    def main_control(view: View) -> Node | None: ...

    @staticmethod
    def claims(target: Target) -> bool:
        """Whether the target's settings mean this game, on a page that is not recognised."""
        return False

    @staticmethod
    def advice(view: View) -> str | None:
        """For a page that was not recognised, and may be a variant of this game."""
        return None

    @abstractmethod
    def driver(self) -> "PageDriver": ...

    @property
    @abstractmethod
    def is_on_course(self) -> bool:
        """Whether the play that it learnt from showed what a correct game would."""

    @abstractmethod
    def play_briefly(self) -> Iterator[View]:
        """A fresh load and a few actions, with a look after each."""

    @abstractmethod
    def fresh(self) -> None: ...

    @abstractmethod
    def own_controls(self) -> list[Node]:
        """The buttons on show that play the game."""

    @abstractmethod
    def selectors(self) -> Mapping[str, Found]: ...

    def everywhere(self) -> Iterator[View]:
        """The page as it stands; and then, only if asked for, all that a person could bring up."""
        yield self.tab.view
        yield from self.notes
        self.fresh()
        yield from opening.views_behind(self.tab, self.fresh, self.own_controls())
        self.fresh()

    def blame(self, fault: TargetFault, action: str) -> None:
        self.fault = replace(fault, cause=f"{fault}; it was met in trial play, at {action}")

    def require_play(self) -> None:
        if self.fault:
            # No play can be judged for it, so it need not be waited for again.
            raise replace(self.fault)
        if self.unreadable:
            raise NotObserved(self.unreadable.reason)
