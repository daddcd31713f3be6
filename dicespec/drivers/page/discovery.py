"""What is learnt once about a page, for any game: how to play it, and how to read it."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import ClassVar

from dicespec.drivers.page import controls, ways_in
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.readouts import Frame, Readouts
from dicespec.drivers.page.transcript import Transcript
from dicespec.targets import Target
from dicespec.verdicts import NotObserved, TargetFault


class Discovery(ABC):
    map_keys: ClassVar[tuple[str, ...]]
    known_by: ClassVar[str]  # the controls that a page is recognised by
    advice: ClassVar[str] = ""  # for a page that was not recognised, and may be a variant
    readouts: Readouts

    def __init__(self, entrance: ways_in.Entrance) -> None:
        self.entrance, self.tab = entrance, entrance.tab
        self.actions, self.transcript = 0, Transcript(self.tab.journal)
        self.obstacle: NotObserved | TargetFault | None = None  # why play cannot be followed
        self.fault: TargetFault | None = None  # a hang or a crash that ended trial play
        try:
            self.learn()
        except (NotObserved, TargetFault) as error:
            self.fault = error if isinstance(error, TargetFault) else self.fault
            cause = f"{self.fault}; it was met in trial play"
            self.obstacle = replace(self.fault, cause=cause) if self.fault else error

    @staticmethod
    @abstractmethod
    def recognises(view: View) -> bool: ...

    @staticmethod
    def claims(target: Target) -> bool:
        """Whether the target's settings mean this game, on a page that is not recognised."""
        return False

    @abstractmethod
    def learn(self) -> None:
        """Finds the controls, and then the `readouts` in what trial play will `record`."""

    @abstractmethod
    def games(self) -> Iterator[Iterator[Frame]]:
        """Those of trial play. Each is played, from a fresh load, as it is read."""

    @abstractmethod
    def parts(self) -> Iterator[tuple[str, object]]:
        """By map key: each control on show, or else whether it is found afresh at each look."""

    @property
    def is_on_course(self) -> bool:
        return not self.obstacle and self.readouts.is_on_course

    def record(self) -> list[Frame]:
        """Past the first move, what stands in the way is left for the checks that reach it."""
        frames, trouble = list[Frame](), NotObserved("the page took no move of trial play")
        for game in self.games():
            try:
                frames += game
            except NotObserved as error:
                trouble = error
            except TargetFault as fault:
                self.fault = fault
                break
        if all(frame.is_fresh for frame in frames):
            raise trouble
        return frames

    def require_play(self) -> None:
        """A hang need not be waited for again."""
        if isinstance(obstacle := self.obstacle, TargetFault):
            raise replace(obstacle)
        if obstacle:
            raise NotObserved(str(obstacle))

    def doors(self) -> list[ways_in.Way]:
        """The buttons of a new game that have no part in it."""
        view, known = self.entrance.fresh(), set[str]()
        with self.tab.looking_ahead(), suppress(NotObserved):
            known.update(part.key for _, part in self.parts() if isinstance(part, Node))
        return ways_in.doors(view, [node for node in view.controls if node.key in known])

    def selectors(self) -> dict[str, dict[str, str] | None]:
        """For a map: what each showed. None is for what has no one fixed place."""
        found: dict[str, dict[str, str]] = {key: {} for key in self.map_keys}
        afresh = set()
        self.entrance.fresh()
        for key, part in self.parts():
            if isinstance(part, Node):
                found[key][part.key] = controls.called(part)
            elif part:
                afresh.add(key)
        for quantity, reader in () if self.obstacle else self.readouts.readers.items():
            # Only those that are always on show, if any are: a map makes each one answerable.
            for track in [t for t in reader.readouts if t.presence == 1] or reader.readouts:
                found[quantity.map_key].setdefault(track.first.source.key, track.first.text)
        return {key: None if key in afresh else shown for key, shown in found.items()}
