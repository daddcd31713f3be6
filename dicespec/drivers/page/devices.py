"""A mouse and a keyboard, as the DevTools events that real ones would cause."""

from dicespec.drivers.page.devtools import Message

# By name: the key's code for old scripts, and what else tells it from a key that only has a name.
KEYS: dict[str, tuple[int, Message]] = {
    "Backspace": (8, {"commands": ["deleteBackward"]}),  # On macOS the key alone deletes nothing.
    "Tab": (9, {}),
    "Enter": (13, {"text": "\r"}),
    "Shift": (16, {"code": "ShiftLeft", "location": 1}),
    "Escape": (27, {}),
    "Space": (32, {"key": " ", "text": " "}),
    **{digit: (ord(digit), {"code": f"Digit{digit}", "text": digit}) for digit in "0123456789"},
}
MOUSE: dict[str, Message] = {
    "move": {"type": "mouseMoved"},
    "down": {"type": "mousePressed", "button": "left", "buttons": 1, "clickCount": 1, "force": 0.5},
    "up": {"type": "mouseReleased", "button": "left", "clickCount": 1},
}


def key_event(name: str, direction: str, is_repeat: bool) -> Message:
    number, particulars = KEYS[name]
    event = {"key": name, "code": name, "windowsVirtualKeyCode": number, **particulars}
    if direction == "up":
        return {**event, "type": "keyUp", "commands": []}
    return {**event, "type": "keyDown", "autoRepeat": is_repeat, "modifiers": 8 * (name == "Shift")}
