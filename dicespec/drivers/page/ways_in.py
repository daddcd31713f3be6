"""The presses that lead somewhere: past a note, through a form, or behind a tab."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from dicespec.drivers.page import controls, pressing
from dicespec.drivers.page.controls import Handle
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Tab

MOST_PRESSES = 4
MOST_WAYS = 40
MOST_BUTTONS = 16
MOST_EMPTY_FIELDS = 12  # More are what a goal gives, when it is typed for the number of players.
# What an empty field for a number may ask for, in any language.
A_SCORE, A_HEAD_COUNT = "score", "how many players"


class Press(NamedTuple):
    button: Handle
    fills_in: str = ""  # the empty fields first, taking those for a number to ask this


Way = tuple[Press, ...]


def follow(tab: Tab, way: Way) -> None:
    """A press whose button is not on offer is passed over."""
    for step in way:
        if step.fills_in and step.button.find(tab.view):
            _fill_in(tab, step.fills_in)
        if (button := step.button.find(tab.view)) and tab.click(button):
            tab.look()


def candidates(tab: Tab, take: Callable[[Way], object]) -> Iterator[Way]:
    """The likeliest first, beginning with no press. The page is left at the end of each."""
    waiting: list[tuple[int, Way, Sequence[Handle]]] = [(0, (), ())]
    seen: set[int] = set()
    for _ in range(MOST_WAYS):
        if not waiting:
            return
        cost, way, earlier = waiting.pop(0)
        take(way)
        if way and way[-1].fills_in and len(_empty(tab.view)) > MOST_EMPTY_FIELDS:
            other = Press(way[-1].button, A_HEAD_COUNT)
            waiting[:0] = [(cost, (*way[:-1], other), earlier)] * (other != way[-1])
            continue
        is_new = tab.view.root.element.signature not in seen
        seen.add(tab.view.root.element.signature)
        if is_new and len(way) < MOST_PRESSES:
            # Two empty fields ask for names. A lone one may as well be an option.
            fillings = [("",), ("", A_SCORE), (A_SCORE, "")][min(2, len(_empty(tab.view)))]
            offered = [Handle.of(button) for button in within_reach(tab) or _links(tab.view)]
            waiting += [
                # What the last press brought up is likelier than what was there before it.
                (cost + 1 + (button in earlier), (*way, Press(button, fills)), offered)
                for fills in fillings
                for button in offered
            ]
            waiting.sort(key=lambda entry: entry[0])
        # One press may wake a game and change nothing in sight.
        if is_new or len(way) == 1:
            yield way


def within_reach(tab: Tab) -> list[Node]:
    found = (button for button in controls.buttons(tab.view) if tab.can_click(button))
    return [button for button, _ in zip(found, range(MOST_BUTTONS), strict=False)]


def views_behind(tab: Tab, start: Callable[[], object], known: Sequence[Node]) -> Iterator[View]:
    """What each of the page's other buttons and tabs brings up, each on a fresh load."""
    for way in doors(tab.view, known):
        start()
        follow(tab, way)
        yield tab.view


def doors(view: View, known: Sequence[Node]) -> list[Way]:
    others = [button for button in controls.buttons(view) if button not in known]
    return [(Press(Handle.of(button)),) for button in others[:MOST_BUTTONS]]


def bring_up(tab: Tab, wanted: Callable[[View], object], ways: Sequence[Way] = ()) -> bool:
    """Goes through these ways, and the tabs of a page that draws only one, until this is there."""
    tabs = [node for node in tab.view.controls if node.get("role") == "tab"]
    for way in (*ways, *((Press(Handle.of(node)),) for node in tabs)):
        if not wanted(tab.view):
            follow(tab, way)
    return bool(wanted(tab.view))


def _links(view: View) -> list[Node]:
    """To pages of its own folder. Only a page with nothing to press is taken for a menu."""
    links = filter(controls.leaves_the_page, view.controls)
    return [link for link in links if not re.match(r"\w+:|//", link.get("href"))][:MOST_BUTTONS]


def _empty(view: View) -> list[Node]:
    return [field for field in controls.typed_fields(view) if not field.get("value")]


def _fill_in(tab: Tab, number: str) -> None:
    for key in [field.key for field in _empty(tab.view)]:
        if (field := tab.view.control(key)) and tab.can_click(field):
            question = (
                f"{controls.describe_field(field)} {number * (field.get('type') == 'number')}"
            )
            pressing.fill(tab, field, tab.call(("plausibleAnswer", question, "")))
