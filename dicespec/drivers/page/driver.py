"""What steps can do to a page and see of it, whichever game it is."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, ClassVar

from dicespec.drivers import Outcome
from dicespec.drivers.page import ways_in
from dicespec.drivers.page.discovery import Discovery
from dicespec.drivers.page.dom import Node, View
from dicespec.verdicts import NotObserved


class PageDriver(ABC):
    learner: ClassVar[type[Discovery]]

    def __init__(self, page: Discovery) -> None:
        self.page, self.tab = page, page.tab

    @abstractmethod
    def reset(self) -> Outcome: ...

    @abstractmethod
    def state(self) -> object: ...

    @abstractmethod
    def afresh(self, action: str) -> object:
        """Reads the latest look, in which a new game is due."""

    @abstractmethod
    def main_controls(self) -> list[Node]: ...

    @property
    def view(self) -> View:
        return self.tab.view

    def open(self, **options: Any) -> None:
        """Loads the page, whether or not its play can be read."""
        self.page.entrance.fresh(**options)
        self.page.transcript.looks = []
        if not self.page.obstacle:
            self.afresh("new game")

    def new(self) -> Outcome:
        self.count_action()
        self.open()
        return Outcome()

    def count_action(self) -> None:
        self.page.require_play()
        self.page.actions += 1

    def read(self, view: View, due: Any, action: str = "") -> Any:
        """The state, which goes into the transcript if it follows an action."""
        self.page.require_play()
        state, readings = self.page.readouts.read(view, due)
        if action:
            self.page.transcript.note(action, readings)
        return state

    def everywhere(self) -> Iterator[View]:
        """The page as it stands; and then, only if asked for, all that a person could bring up."""
        yield from (self.view, self.page.entrance.first_view)
        for door in (*self.page.doors(), ()):
            self.page.entrance.fresh()
            yield ways_in.follow(self.tab, door)

    def reload(self) -> None:
        # Set-up steps might clear a game that the page has brought back.
        if self.tab.reload().root.text == self.page.entrance.first_view.root.text:
            self.page.entrance.enter()
        self.afresh("reload")

    def leave_and_return(self) -> None:
        self.tab.leave_and_return()
        if not self.tab.was_restored:
            raise NotObserved("the browser loaded the page again, and did not restore it")
        self.afresh("going back")

    def show_as_restored(self) -> None:
        self.tab.look(("pageShow",))
        self.afresh("pageshow")

    def requests(self) -> list[str]:
        self.tab.send("draw", shared=False)  # Requests come in real time.
        # A lazy image below the fold has not been asked for yet.
        sources = [n.get("src") for n in self.tab.look().nodes if n.tag in ("img", "iframe")]
        lazy = [src for src in sources if src and not re.match("data:|blob:|about:", src)]
        return list(dict.fromkeys(self.tab.log.requests or lazy))

    def stored(self) -> dict[str, str]:
        """Cookies, Web Storage and IndexedDB, by place."""
        return dict(self.tab.call(("stored",), shared=False))
