"""Getting to what a person gets to: past an opening note, and behind tabs and buttons."""

from collections.abc import Callable, Iterator, Sequence

from dicespec.drivers.page import controls, pressing
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Tab

Finder = Callable[[View], Node | None]
MOST_NOTES = 6
MOST_DOORS = 12
_HARMFUL = r"\b(clear|reset|delete|erase|hide|copy|export|download|save|print)\b"


def dismiss_notes(tab: Tab, main_control: Finder) -> list[View]:
    """Learns the clicks that bring the game within reach, and repeats them after every load.

    Returns what was on show before each, which is part of the page.
    """
    notes: list[View] = []
    clicks: list[list[str]] = []
    while not _is_within_reach(tab, main_control):
        button = _way_on(tab, [] if main_control(tab.view) else clicks)
        if button is None or len(clicks) == MOST_NOTES:
            if clicks:
                tab.load()
            return []
        notes.append(tab.view)
        clicks.append(controls.names(button))
        pressing.press(tab, button)

    def repeat(tab: Tab) -> None:
        for names in clicks:
            named = [node for node in tab.view.controls if controls.names(node) == names]
            if button := next((node for node in named if _can_click(tab, node)), None):
                pressing.press(tab, button)

    tab.on_arrival = repeat
    return notes


def open_door(tab: Tab, name: str, main_control: Finder) -> bool:
    """Presses a tab or button that shows this part, now and after every load, if play stays on."""
    door = Button("", "", (rf"((show|view|open|see) )?(the )?(\w+ )?({name})( \d+)?",), _HARMFUL)

    def press(tab: Tab) -> bool:
        found = door.find(tab.view)
        return bool(found and pressing.press(tab, found) and _is_within_reach(tab, main_control))

    if not press(tab):
        return False
    arrive = tab.on_arrival
    tab.on_arrival = lambda tab: (arrive(tab), press(tab))
    return True


def views_behind(tab: Tab, reopen: Callable[[], object], known: Sequence[Node]) -> Iterator[View]:
    """What each of the page's other buttons and tabs brings up, each on a fresh load."""
    skipped = {node.key for node in known}
    doors = [node.key for node in _buttons(tab.view) if node.key not in skipped]
    for key in doors[:MOST_DOORS]:
        reopen()
        if (door := tab.view.by_key.get(key)) and tab.click(door):
            yield tab.look()


def go_to(tab: Tab, wanted: Callable[[View], object]) -> bool:
    """Goes through the tabs of a page that draws only the chosen one, until this is on show."""
    for key in [node.key for node in tab.view.controls if node.get("role") == "tab"]:
        if not wanted(tab.view) and key in tab.view.by_key:
            pressing.press(tab, tab.view.by_key[key])
    return bool(wanted(tab.view))


def _is_within_reach(tab: Tab, main_control: Finder) -> bool:
    control = main_control(tab.view)
    if control is None or tab.call(("count", "dialog:modal")):
        return False
    return controls.is_disabled(control) or _can_click(tab, control)


def _can_click(tab: Tab, control: Node) -> bool:
    return bool(tab.call(("aim", control.index)))


def _buttons(view: View) -> list[Node]:
    return [
        node
        for node in view.controls
        if node.get("control") != "field" and not controls.is_disabled(node)
        if not controls.leaves_the_page(node) and len(node.text) <= controls.LONGEST_NAME
    ]


def _way_on(tab: Tab, tried: list[list[str]]) -> Node | None:
    """A button that can be clicked: first those in a dialog, and those that sound like a way on."""
    dismissals = pressing.DISMISS.all_in(tab.view)

    def in_a_dialog(node: Node) -> bool:
        return any("dialog" in (level.tag, level.get("role")[-6:]) for level in node.ancestors())

    buttons = [node for node in _buttons(tab.view) if controls.names(node) not in tried]
    buttons.sort(key=lambda node: (not in_a_dialog(node), node not in dismissals, -node.index))
    return next((node for node in buttons[: MOST_DOORS * 3] if _can_click(tab, node)), None)
