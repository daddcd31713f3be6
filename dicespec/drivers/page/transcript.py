"""What was read off the page after each action, for someone who disputes a verdict."""

from collections.abc import Mapping
from typing import Any

from dicespec.learning.reader import Reading
from dicespec.support.text import shown
from dicespec.verdicts import Doubt

MOST_ACTIONS = 12
Readings = Mapping[str, Reading]  # by the quantity's name


class Transcript:
    def __init__(self) -> None:
        self.looks: list[tuple[str, Readings]] = []
        self.doubts: dict[str, Doubt] = {}  # the first about each quantity, in the whole run

    def note(self, action: str, readings: Readings) -> None:
        self.looks = [*self.looks[1 - MOST_ACTIONS :], (action, readings)]
        for name, reading in readings.items():
            for doubt in reading.doubts:
                self.doubts.setdefault(name, doubt)

    def last_elements(self) -> list[int]:
        last = self.looks[-1][1].values() if self.looks else ()
        return [sign.source.index for reading in last for sign in reading.signs]

    def entries(self) -> list[dict[str, Any]]:
        return [{"after": action, "read": _rows(readings)} for action, readings in self.looks]


def _rows(readings: Readings) -> list[dict[str, str]]:
    found = {
        (name, shown(sign.value), sign.source.key): sign.text
        for name, reading in readings.items()
        for sign in reading.signs
    }
    return [
        {"what": name, "value": value, "text": text, "selector": selector}
        for (name, value, selector), text in found.items()
    ]
