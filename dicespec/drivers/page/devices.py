"""A mouse, a keyboard and a finger, as the DevTools commands that real ones would cause."""

from collections.abc import Callable

from dicespec.drivers.page.devtools import Message

Commands = list[tuple[str, Message]]
# By name: the key's code for old scripts, and what else tells it from a key that only has a name.
KEYS: dict[str, tuple[int, Message]] = {
    "Backspace": (8, {"commands": ["deleteBackward"]}),  # On macOS the key alone deletes nothing.
    "Tab": (9, {}),
    "Enter": (13, {"text": "\r"}),
    "Shift": (16, {"code": "ShiftLeft", "location": 1, "modifiers": 8}),
    "Escape": (27, {}),
    "Space": (32, {"key": " ", "text": " "}),
    **{digit: (ord(digit), {"code": f"Digit{digit}", "text": digit}) for digit in "0123456789"},
}
STROKES: dict[str, Message] = {
    "down": {"type": "keyDown"},
    "repeat": {"type": "keyDown", "autoRepeat": True},
    "up": {"type": "keyUp", "commands": [], "modifiers": 0},
}
MOUSE: dict[str, Message] = {
    "move": {"type": "mouseMoved"},
    "down": {"type": "mousePressed", "button": "left", "buttons": 1, "clickCount": 1, "force": 0.5},
    "up": {"type": "mouseReleased", "button": "left", "clickCount": 1},
}


def mouse(x: float, y: float, *steps: str) -> Commands:
    return [("Input.dispatchMouseEvent", {**MOUSE[step], "x": x, "y": y}) for step in steps]


def key(name: str, *strokes: str) -> Commands:
    number, particulars = KEYS[name]
    event = {"key": name, "code": name, "windowsVirtualKeyCode": number, **particulars}
    return [("Input.dispatchKeyEvent", {**event, **STROKES[stroke]}) for stroke in strokes]


def typing(text: str) -> Commands:
    """Over what is selected. More than one digit is inserted as if pasted."""
    if len(text) > 1 or (text and text not in KEYS):
        return [("Input.insertText", {"text": text})]
    return key(text or "Backspace", "down", "up")


def touch(x: float, y: float, step: str) -> Commands:
    kind, points = ("touchStart", [{"x": x, "y": y}]) if step == "down" else ("touchEnd", [])
    return [("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})]


INPUTS: dict[str, Callable[..., Commands]] = {
    "a click": mouse,
    "a key": key,
    "typing": typing,
    "a tap": touch,
}
