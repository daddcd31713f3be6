"""Finds the ledger of an engine as written: a list that gains a record for each action."""

import re
from collections.abc import Sequence
from itertools import product
from typing import Any

from dicespec.drivers.engine.written.fields import (
    Field,
    Finder,
    Read,
    Values,
    as_number,
    as_one_of,
    flatten,
    name_of,
)
from dicespec.drivers.engine.written.proposals import words
from dicespec.games.bank_it.driver import SEATS, LedgerFigure, LedgerRow, Scores
from dicespec.games.bank_it.rules import Position
from dicespec.learning.signs import OPEN, Quantity, labels
from dicespec.verdicts import Seen, Unseen

LEDGER = Quantity("the ledger", "ledger", labels("ledger history log"), may_slip=False)
ACTOR = Quantity("actor", "", labels("actor player who seat"), rest=None, may_slip=False)
FACE = Quantity("face", "", labels("face die"), rest=None, may_slip=False)
ACTION = Quantity("action", "", rest=None, may_slip=False)
OWN = "own"  # the bank of whoever acted


class WrittenLedger:
    def __init__(
        self,
        finder: Finder,
        states: Sequence[Position],
        faces: Sequence[Any],
        mapped: str,
        active: Field | None,
    ) -> None:
        """`states` are the engine's own, so that a fault in play does not hide its ledger."""
        self._known: tuple[list[Any], tuple[LedgerRow, ...]] = ([], ())
        self._fields: dict[Quantity, Field] = {}
        self.may_be_there = False  # some list gains a record with each action
        acts = [at for at, face in enumerate(faces) if face is not None]
        for (path, lists), step in product(finder.columns.items(), (1, -1)):
            if {*map(type, lists)} != {list} or lists[0] or not name_of(path).startswith(mapped):
                continue
            growth = {at: len(lists[at]) - len(lists[at - 1]) for at in acts}
            if not {*growth.values()} <= {0, 1} or sum(growth.values()) <= len(acts) / 2:
                continue
            grown = [at for at in acts if growth[at]]
            self.may_be_there |= type(lists[grown[0]][0]) is dict
            rows = [flatten({"row": lists[at][::step][-1]}, frozenset()) for at in grown]
            found = _fields_of(
                rows, [states[at - 1 : at + 1] for at in grown], [faces[at] for at in grown], active
            )
            if ACTOR in found and {FACE, ACTION} & found.keys() and len(found) > len(self._fields):
                self._fields = found
                finder.fields[LEDGER] = Field(path, list if step > 0 else lambda rows: rows[::-1])

    def rows(self, records: Seen[list[Any]]) -> Seen[Sequence[LedgerRow]]:
        if isinstance(records, Unseen):
            return records
        earlier, rows = self._known
        rows = rows if records[: len(earlier)] == earlier else ()
        self._known = records, (*rows, *map(self._row, records[len(rows) :]))
        return self._known[1]

    def _row(self, record: Any) -> LedgerRow:
        values = flatten({"row": record}, frozenset())
        read = {quantity: field.of(values) for quantity, field in self._fields.items()}
        actor, face, action = read.pop(ACTOR), read.pop(FACE, None), read.pop(ACTION, None)
        own = "bank_b" if actor == "B" else "bank_a"
        figures = tuple(
            LedgerFigure(value, (figure.view,), (own if figure.name == OWN else figure.name,))
            for figure, value in read.items()
            if value is not None
        )
        if FACE not in self._fields:
            return LedgerRow(actor, action, Unseen("the rows have no face"), figures)
        return LedgerRow(actor, "roll" if face else "hold", (face,) if face else (), figures)


def _as_a_face(values: Sequence[Any], dues: Sequence[Any]) -> Read:
    """It may stand in a text, such as `Roll 4`."""
    return lambda value: (
        int(found[1]) if (found := re.fullmatch(r"\D*([1-9])\D*", str(value))) else None
    )


def _fields_of(
    rows: Sequence[Values],
    moments: Sequence[Sequence[Position]],
    faces: Sequence[Any],
    active: Field | None,
) -> dict[Quantity, Field]:
    def as_the_active_player(values: Sequence[Any], dues: Sequence[Any]) -> Read | None:
        return active.read if active and all(active.read(v) in SEATS for v in values) else None

    whole = Finder(rows, (), {})
    # A field that is too often wrong for play to find it is believed for its name.
    actors = [before.active for before, _ in moments]
    if not whole.bind(ACTOR, actors, as_one_of(SEATS)):
        whole.bind(ACTOR, actors, as_the_active_player, by_name=True)
    rolled = [None if face is OPEN else face for face in faces]
    if not whole.bind(FACE, rolled, _as_a_face):
        whole.bind(FACE, rolled, as_number, by_name=True)
    actions = ["hold" if face is OPEN else "roll" for face in faces]
    whole.bind(ACTION, actions, as_one_of(("roll", "hold")))
    for side, moment in enumerate(("before", "after")):
        # Only its name says that a figure is from before, if it has the value from after.
        said = [{p: v for p, v in row.items() if moment in words(name_of(p))} for row in rows]
        finder = Finder(said, (), {}) if any(said) else whole
        for score in (*Scores._fields, OWN):
            dues = [
                pair[side].bank(pair[0].active) if score == OWN else getattr(pair[side], score)
                for pair in moments
            ]
            names = labels("subtotal" if score == "subtotal" else "bank banks banked scores")
            finder.bind(
                Quantity(
                    score, "", names, labels(moment), owner=score, view=moment, may_slip=False
                ),
                dues,
            )
        whole.fields |= finder.fields
    return whole.fields
