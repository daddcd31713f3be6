"""What a form lets a person choose among, and whether a field kept what was typed."""

from typing import NamedTuple

from dicespec.drivers.page import controls, pressing
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Tab
from dicespec.verdicts import Moot


class TextAltered(Moot):
    """A field kept some of the typed text out, so the page never had to judge it."""


class Option(NamedTuple):
    control: Node  # a select, or the radio or button itself
    position: int | None  # within a select
    text: str
    is_disabled: bool
    is_chosen: bool


def pick(tab: Tab, option: Option) -> None:
    if option.position is None:
        pressing.press(tab, option.control)
    else:
        tab.look(("choose", option.control.index, option.position))


def require_as_typed(view: View, field: Node, typed: str) -> None:
    """Characters may be kept out. Changing 7 into 6 is the page's doing, and is judged."""
    held, remaining = now.get("value") if (now := view.control(field.key)) else typed, iter(typed)
    if held != typed and (field.get("type") == "number" or all(c in remaining for c in held)):
        raise TextAltered(f"the field turned the typed {typed!r} into {held!r}")


def groups(view: View) -> list[list[Option]]:
    """Each select, each set of radios, and each run of buttons that may be a choice."""
    found: dict[object, list[Option]] = {}
    for node in view.controls:
        off = controls.is_disabled(node)
        if node.tag == "select":
            found[node.index] = [
                Option(node, index, text, off or disabled, index == node.get("chosen"))
                for index, (text, disabled) in enumerate(node.get("options"))
            ]
        elif node.get("type") == "radio":
            text = node.get("label") or node.get("value")
            option = Option(node, None, text, off, bool(node.get("checked")))
            found.setdefault(node.get("name"), []).append(option)
        elif node.parent and (node.get("aria-pressed") or node.get("aria-checked")):
            chosen = "true" in (node.get("aria-pressed"), node.get("aria-checked"))
            option = Option(node, None, node.text, off, chosen)
            found.setdefault(node.parent.key, []).append(option)
    return [group for group in found.values() if group]
