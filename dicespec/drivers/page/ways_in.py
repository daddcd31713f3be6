"""The presses that lead somewhere: past a note, through a form, or behind a tab."""

import re
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from typing import Any, NamedTuple

from dicespec.drivers.page import choices, controls, pressing
from dicespec.drivers.page.controls import Handle
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Tab
from dicespec.targets import Target

MOST_WAYS, MOST_CONTROLS = 40, 16
# What an empty field for a number may ask for, in any language.
A_SCORE, A_HEAD_COUNT = "score", "how many players"
FIRST_NAME = "PlayerA"  # as `plausibleAnswer` gives it
FIRST_TWO = "two names"  # and the other fields, which may seat more players, stay empty


class Press(NamedTuple):
    control: Handle
    fills_in: str = ""  # the empty fields first, taking those for a number to ask this
    option: str = ""  # to choose


Way = tuple[Press, ...]


class Entrance:
    """From a fresh load to the game."""

    def __init__(self, tab: Tab, target: Target) -> None:
        self.tab, self.target, self.first_view = tab, target, tab.view
        self.way: Way = ()  # learnt, and taken after the target file's `setup`

    def fresh(self, **options: Any) -> View:
        self.first_view = self.tab.load(**options)
        return self.enter()

    def enter(self) -> View:
        pressing.run_steps(self.tab, "setup", self.target.setup)
        return follow(self.tab, self.way)

    def candidates(self, is_wanted: Callable[[Way], object] = lambda way: True) -> Iterator[Way]:
        """The likeliest first, beginning with no press. Each is the way in while it is tried."""
        waiting: list[tuple[int, Way, Sequence[Handle]]] = [(0, (), ())]
        seen: set[object] = set()
        for _ in range(MOST_WAYS):
            if not (waiting := [entry for entry in waiting if is_wanted(entry[1])]):
                break
            cost, self.way, earlier = waiting.pop(0)
            # What was chosen may not show until a later press.
            chosen = frozenset(press for press in self.way if press.option)
            is_new = (state := (self.fresh().root.element.signature, chosen)) not in seen
            seen.add(state)
            offered = list(_on_offer(self.tab)) if is_new else []
            for press in offered:
                # What the last press brought up is likelier than what was there before it.
                stale = [] if press.option else [each.control for each in offered]
                step = -1 if _adds_a_player(self.way, press) else 1 + (press.control in earlier)
                waiting.append((cost + step, (*self.way, press), stale))
            waiting.sort(key=lambda entry: entry[0])
            # One press may wake a game and change nothing in sight.
            if is_new or len(self.way) == 1:
                yield self.way
        self.way = ()


def follow(tab: Tab, way: Way) -> View:
    """A press whose control is not on offer is passed over."""
    for step in way:
        if step.fills_in and step.control.find(tab.view):
            _fill_in(tab, step.fills_in)
        if (control := step.control.find(tab.view)) and control.tag == "select":
            pressing.fill(tab, control, step.option)
        elif control and tab.click(control):
            tab.look()
    return tab.view


def within_reach(tab: Tab) -> list[Node]:
    return list(islice(filter(tab.can_click, controls.buttons(tab.view)), MOST_CONTROLS))


def doors(view: View, known: Sequence[Node | None]) -> list[Way]:
    others = [button for button in controls.buttons(view) if button not in known]
    return [(Press(Handle.of(button)),) for button in others[:MOST_CONTROLS]]


def bring_up(tab: Tab, wanted: Callable[[View], object], ways: Sequence[Way] = ()) -> bool:
    """Goes through these ways, and the tabs of a page that draws only one, until this is there."""
    tabs = [(Press(Handle.of(node)),) for node in tab.view.controls if node.get("role") == "tab"]
    return any(wanted(follow(tab, way)) for way in ((), *ways, *tabs))


def _adds_a_player(way: Way, press: Press) -> bool:
    """A form that has just taken one name may be waiting for the other."""
    alike = [earlier for earlier in way if earlier.control.names == press.control.names]
    return bool(way) and alike == [way[-1]] and bool(way[-1].fills_in)


def _on_offer(tab: Tab) -> Iterator[Press]:
    """Only a page with nothing to press is taken for a menu of the pages in its folder."""
    view, empty = tab.view, _empty(tab.view)
    links = (n for n in view.controls if n.tag == "a" and not re.match(r"\w+:|//", n.get("href")))
    buttons = within_reach(tab) or list(islice(links, MOST_CONTROLS))
    # Two empty fields ask for names. A lone one may as well be an option.
    fillings = [[""], ["", A_SCORE], [A_SCORE, ""]][min(2, len(empty))]
    fillings += [FIRST_TWO] * (len(empty) > 2)
    fillings += [A_HEAD_COUNT] * any(field.get("type") == "number" for field in empty)
    yield from (Press(Handle.of(button), fills) for fills in fillings for button in buttons)
    for options in choices.groups(view):
        others = [option for option in options if not (option.is_chosen or option.is_disabled)]
        for option in sorted(others, key=lambda option: "2" not in option.text)[:2]:
            yield Press(Handle.of(option.control), option=option.text)


def _empty(view: View) -> list[Node]:
    """A lone field that still holds the first name may be the one for the second."""
    fields = controls.typed_fields(view)
    return [f for f in fields if f.get("value") in ("", FIRST_NAME * (len(fields) == 1))]


def _fill_in(tab: Tab, number: str) -> None:
    for key in [field.key for field in _empty(tab.view)][
        : 2 if number == FIRST_TWO else MOST_CONTROLS
    ]:
        if (field := tab.view.control(key)) and tab.can_click(field):
            asked = f"{controls.describe_field(field)} {number * (field.get('type') == 'number')}"
            pressing.fill(tab, field, tab.call(("plausibleAnswer", asked, "")))
