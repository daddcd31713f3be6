"""The ways of activating a control, and of moving about by keyboard."""

from dicespec.drivers.page.controls import typed_fields
from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.tab import Tab
from dicespec.verdicts import NotObserved

PRESS_MS = 120
# A keyboard waits about this long before it repeats, which outlasts most roll animations.
REPEAT_MS = 600
MOST_TAB_STOPS = 150
RING_MARGIN = 40


def click(tab: Tab, control: Node) -> None:
    """Time passes while the button is down, as it does under a real finger."""
    tab.send("input", "a click", *(point := _point_on(tab, control)), "move")
    _down_then_up(tab, "a click", *point)


def tap(tab: Tab, control: Node) -> None:
    _down_then_up(tab, "a tap", *_point_on(tab, control))
    # The browser turns a touch into a click some time after the finger lifts.
    tab.look(("awaitClick",))


def press_key(tab: Tab, control: Node, key: str, repeats: int = 0) -> None:
    if not tab.call(("focus", control.index)):
        raise NotObserved("the control cannot take keyboard focus")
    _down_then_up(tab, "a key", key, repeats=repeats)


def tab_stops(tab: Tab, wanted: set[str]) -> set[str]:
    """Presses Tab until it has met all of these elements, or has been round the page."""
    met: list[str] = []
    for _ in range(MOST_TAB_STOPS):
        tab.press("Tab")
        index = tab.call(("focusedIndex",))
        met.append(tab.view.at(index).key if 0 <= index < tab.view.root.end else "")
        if wanted <= set(met) or (met[-1] and met.count(met[-1]) > 3):
            break
    return set(met)


def shows_focus(tab: Tab, control: Node) -> bool:
    """Whether it has a caret, or any pixel around it changes when the keyboard brings it focus."""
    control = tab.view.control(control.key) or control
    if control in typed_fields(tab.view) and tab.call(("showsCaret", control.index)):
        return True
    area = tab.call(("areaAround", control.index, RING_MARGIN))
    # After any key, the browser treats a move of the focus as the keyboard's.
    tab.press("Shift")
    tab.look(("blur",))

    def picture() -> bytes:
        tab.call(("stillEndlessAnimations",))
        return tab.screenshot(clip=area)

    without = picture()
    if tab.view.is_busy and tab.look() and picture() != without:
        raise NotObserved("the page keeps changing around a control, with or without the focus")
    if not tab.call(("focus", (tab.view.control(control.key) or control).index)):
        raise NotObserved("a control cannot take keyboard focus")
    tab.look()
    return picture() != without


def _point_on(tab: Tab, control: Node) -> tuple[float, float]:
    tab.send("draw", shared=False)
    point = tab.call(("aim", control.index), ("nextFrame",), ("aim", control.index))
    if not point:
        raise NotObserved("something covers the control")
    return point[0], point[1]


def _down_then_up(tab: Tab, *what: object, repeats: int = 0) -> None:
    tab.was_timed, events = True, []
    for stroke in ("down", *["repeat"] * repeats):
        tab.send("input", *what, stroke, shared=False)  # The browser times it by the real clock.
        events += tab.look(wait_ms=REPEAT_MS if repeats else PRESS_MS).events
    tab.send("input", *what, "up")
    tab.look().events[:0] = events
