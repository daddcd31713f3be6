"""What was read off the page after each action, for someone who disputes a verdict."""

from typing import Any

from dicespec.drivers.page.dom import View
from dicespec.drivers.page.reading.reader import consulted, quote
from dicespec.support.text import shown

MOST_ACTIONS = 12


class Transcript:
    def __init__(self) -> None:
        self._looks: list[tuple[str, View]] = []

    def clear(self) -> None:
        self._looks = []

    def note(self, action: str, view: View) -> None:
        self._looks = [*self._looks[1 - MOST_ACTIONS :], (action, view)]

    def entries(self) -> list[dict[str, Any]]:
        return [
            {
                "after": action,
                "read": [
                    {
                        "what": name,
                        "value": shown(sign.value),
                        "text": quote(sign),
                        "selector": sign.nodes[0].key,
                    }
                    for name, signs in consulted(view).items()
                    for sign in signs
                ],
            }
            for action, view in self._looks
        ]
