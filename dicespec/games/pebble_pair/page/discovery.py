"""Pebble Pair on a page: recognising it, and learning once how to fill it in and read it."""

import contextlib
import re
from collections.abc import Iterator

from dicespec.drivers.page.discovery import Discovery
from dicespec.drivers.page.dom import View
from dicespec.drivers.page.readouts import Frame
from dicespec.drivers.page.ways_in import Entrance
from dicespec.games.pebble_pair.driver import SLOTS
from dicespec.games.pebble_pair.page import form
from dicespec.games.pebble_pair.page.readouts import KEYS, PebblePairReadouts
from dicespec.games.pebble_pair.rules import Sheet
from dicespec.verdicts import NotObserved

FACE_KEYS = ("first_face", "second_face")
# Trial play: the faces of Ari's, Bea's and Cleo's rounds; the order of entry; and other faces for
# the last turn, each after an Undo. Between them, each player wins alone and each pair ties. Each
# slot has a double in two, which no other player has in that round. The orders keep a line of a
# log from standing for a slot. One game alone takes the rounds backwards, which does the same for
# a player's first turn, and spoils little on a page that ignores the round.
SHEETS = (
    ("31 52 51  35 13 54  26 16 23", "036147258", "15 52"),
    ("34 23 46  26 65 41  64 62 43", "852741630", "46 65"),
    ("55 11 66  44 55 11  11 33 44", "306174285", "33 44"),
    ("66 44 33  55 22 66  22 66 55", "630741852", ""),
)


class PebblePairDiscovery(Discovery):
    map_keys = (*form.CHOICES, *FACE_KEYS, *(button.key for button in form.BUTTONS), *KEYS)
    known_by = "Add turn"

    def __init__(self, entrance: Entrance) -> None:
        self.form = form.Form(entrance.tab, entrance.target)
        super().__init__(self.form)

    @staticmethod
    def recognises(view: View) -> bool:
        has_a_form = form.ADD_TURN.find(view) and form.LANGUAGE.players_in(view.root.text)
        return bool(has_a_form or re.search(r"(?i)pebble\W*pair", view.name))

    def learn(self) -> None:
        self.form.find_the_way()
        self.readouts = PebblePairReadouts(self.record())

    def games(self) -> Iterator[Iterator[Frame]]:
        return (self._play(*sheet) for sheet in SHEETS)

    def parts(self) -> Iterator[tuple[str, object]]:
        """Some show only during an edit or a reset, and are found by going through both."""
        yield from ((b.key, node) for b in form.BUTTONS for node in b.all_in(self.tab.view))
        yield from (("sheet", not self.obstacle), ("add", self.form.row_buttons()))
        with contextlib.suppress(NotObserved):
            yield form.ADD_TURN.key, (commit := self.form.open())
            yield from ((what, o.control) for what in form.CHOICES for o in self.form.options(what))
            yield from zip(FACE_KEYS, self.form.face_fields(commit) if commit else (), strict=False)
            self.form.add(SLOTS[0], ("1", "2"))
            yield from (("edit", bool(self.form.begin_edit(SLOTS[0]))), ("save", True))
            yield form.CANCEL.key, bool(form.CANCEL.find(self.tab.view))
            self.form.leave_edit()
            yield form.CLEAR.key, bool(self.form.ask_to_reset())
            yield form.KEEP.key, bool(form.ANY_KEEP.find(self.tab.view))

    def _play(self, written: str, order: str, endings: str) -> Iterator[Frame]:
        """A game ends at a turn that is not taken, or an Undo that does nothing."""
        turns = [(SLOTS[int(place)], written.split()[int(place)]) for place in order]
        sheet: Sheet = {}
        yield Frame(self.form.fresh(), sheet, is_fresh=True)
        for slot, faces in [*turns, *((turns[-1][0], end) for end in endings.split())]:
            if slot in sheet:
                before, sheet = self.tab.view.root.text, dict([*sheet.items()][:-1])
                self.form.submit(form.UNDO.find(self.tab.view))
                if self.tab.view.root.text == before:
                    return
                yield Frame(self.tab.view, sheet)
            if not self.form.add(slot, (faces[0], faces[1])):
                return
            yield Frame(self.tab.view, sheet := {**sheet, slot: tuple(map(int, faces))})
