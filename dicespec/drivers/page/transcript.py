"""What was read off the page after each action, for someone who disputes a verdict."""

from collections.abc import Mapping
from typing import NamedTuple

from dicespec.drivers.page.journal import Journal, Moment
from dicespec.learning.reader import Reading
from dicespec.verdicts import Doubt

MOST_ACTIONS = 12
Readings = Mapping[str, Reading]  # by the quantity's name


class Noted(NamedTuple):
    action: str
    read: Readings
    at: Moment


class Transcript:
    def __init__(self, journal: Journal) -> None:
        self._journal = journal
        self.looks: list[Noted] = []
        self.doubts: dict[str, Doubt] = {}  # the first about each quantity, in the whole run

    def note(self, action: str, readings: Readings) -> None:
        self.looks = [*self.looks[1 - MOST_ACTIONS :], Noted(action, readings, self._journal.now)]
        for name, reading in readings.items():
            for doubt in reading.doubts:
                self.doubts.setdefault(name, doubt)
