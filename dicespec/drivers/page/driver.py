"""What steps can do to a page and see of it, whichever game it is."""

import re
from abc import ABC, abstractmethod
from collections.abc import Iterator
from typing import Any, NamedTuple

from dicespec.drivers import Outcome
from dicespec.drivers.page import controls, gestures, pressing, prose
from dicespec.drivers.page.discovery import Discovery
from dicespec.drivers.page.dom import Node, View
from dicespec.verdicts import NotObserved


class Overflow(NamedTuple):
    pixels: int
    element: str


class PageDriver(ABC):
    def __init__(self, discovery: Discovery) -> None:
        self._discovery = discovery
        self._tab = discovery.tab

    @abstractmethod
    def open(self, **options: Any) -> None:
        """Loads the page, whether or not its play can be read."""

    @abstractmethod
    def reset(self) -> Outcome: ...

    @abstractmethod
    def state(self) -> object: ...

    @abstractmethod
    def refresh(self, action: str) -> object:
        """The state in the latest look, after input that was no action of the game."""

    @abstractmethod
    def main_controls(self) -> list[Node]: ...

    @property
    def view(self) -> View:
        return self._tab.view

    def everywhere(self) -> Iterator[View]:
        return self._discovery.everywhere()

    def reload(self) -> None:
        # Set-up steps might clear a game that the page has brought back.
        entrance = self._discovery.entrance
        if self._tab.reload().root.text == entrance.first_view.root.text:
            entrance.enter()
        self.refresh("reload")

    def leave_and_return(self) -> None:
        self._tab.leave_and_return()
        if not self._tab.was_restored:
            raise NotObserved("the browser loaded the page again, and did not restore it")
        self.refresh("going back")

    def show_as_restored(self) -> None:
        self._tab.look(("pageShow",))
        self.refresh("pageshow")

    def requests(self) -> list[str]:
        self._tab.send("draw", shared=False)  # Requests come in real time.
        # A lazy image below the fold has not been asked for yet.
        sources = [n.get("src") for n in self._tab.look().nodes if n.tag in ("img", "iframe")]
        lazy = [src for src in sources if src and not re.match("data:|blob:|about:", src)]
        return list(dict.fromkeys(self._tab.log.requests or lazy))

    def stored(self) -> dict[str, str]:
        """Cookies, Web Storage and IndexedDB, by place."""
        return dict(self._tab.call(("stored",), shared=False))

    def count(self, selector: str) -> int:
        return int(self._tab.call(("count", selector)))

    def can_click(self, control: Node) -> bool:
        return self._tab.can_click(control)

    def tab_stops(self, wanted: list[Node]) -> set[str]:
        return gestures.tab_stops(self._tab, {node.key for node in wanted})

    def shows_focus(self, control: Node) -> bool:
        current = self.view.control(control.key) or control
        is_typed = current in controls.typed_fields(self.view)
        has_caret = is_typed and self._tab.call(("showsCaret", current.index))
        return has_caret or gestures.shows_focus(self._tab, current)

    def sideways_overflow(self) -> Overflow:
        return Overflow(*self._tab.call(("sidewaysOverflow",)))

    def cut_off_text(self) -> Overflow:
        return Overflow(*self._tab.call(("cutOffText",)))

    def out_of_reach(self) -> list[Node]:
        def unreachable() -> list[Node]:
            return [n for n in self.main_controls() if not self._tab.call(("reachable", n.index))]

        if unreachable():
            # A note may cover at this width what it leaves free at another.
            pressing.dismiss(self._tab)
        return unreachable()

    def paragraphs(self) -> list[prose.Block]:
        return prose.paragraphs(self._tab)

    def text_without_scripts(self) -> str:
        return self._tab.text_without_scripts()
