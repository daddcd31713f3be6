"""Bank it: the ledger."""

import re

from dicespec.games import bank_it_ledger
from dicespec.games.bank_it import GAME, Scores
from dicespec.games.bank_it_ledger import Entry, describe
from dicespec.scene import Scene
from dicespec.verdicts import Difference, NotObserved, observed
from dicespec.vocabulary import Table, Vocabulary

from . import _cells
from .bank_it import game_is_unchanged, start

COLUMNS = ("actor", "action", "subtotal before", "banks before", "subtotal after", "banks after")

step = Vocabulary(GAME, {})


def read_entries(table: Table) -> list[Entry]:
    rows = _cells.rows(table, COLUMNS)
    if missing := [column for column in COLUMNS if column not in rows[0]]:
        raise ValueError(f"the table needs the column {missing[0]!r}")
    return [_entry(row) for row in rows]


def _entry(row: dict[str, str]) -> Entry:
    action = re.fullmatch(r"hold|roll ([1-6])", row["action"].lower())
    if not action or row["actor"] not in ("A", "B"):
        raise ValueError("an actor is A or B, and an action is `hold` or such as `roll 4`")
    face = int(action[1]) if action[1] else None
    return Entry(row["actor"], face, _scores(row, "before"), _scores(row, "after"))


def _scores(row: dict[str, str], moment: str) -> Scores:
    banks = re.fullmatch(r"(\d+) ?/ ?(\d+)", row[f"banks {moment}"])
    if not banks:
        raise ValueError(f"write banks as A/B, such as 9/0; saw {row[f'banks {moment}']!r}")
    return Scores(_cells.number(row[f"subtotal {moment}"]), int(banks[1]), int(banks[2]))


@step("outcome", "the ledger records", table=read_entries)
def ledger_records(scene: Scene, datatable: Table) -> None:
    """Columns: actor, action, subtotal before, banks before, subtotal after, banks after.
    The row of a Hold on 0 may be left out."""
    rows = observed(scene.driver.state().ledger)
    scene.expect(bank_it_ledger.compare(read_entries(datatable), rows))


@step("set-up", "the ledger's rows so far are noted")
def note_rows(scene: Scene) -> None:
    """Use it between turns: a page may merge a turn's rolls into one growing row."""
    scene.notes["rows"] = observed(scene.driver.state().ledger)


@step("outcome", "the noted rows are as they were")
def noted_rows_are_intact(scene: Scene) -> None:
    noted, rows = scene.notes.get("rows"), observed(scene.driver.state().ledger)
    if not noted or not any(row.figures for row in noted):
        raise NotObserved("no ledger row with scores had been noted")
    now = [*rows, *[None] * len(noted)]
    scene.expect(
        Difference(f"ledger row {number}", describe(was), describe(row) if row else "no row")
        for number, (was, row) in enumerate(zip(noted, now, strict=False), 1)
        if was != row
    )


@step("outcome", "the refusal has left the ledger as it was")
def refusal_keeps_the_ledger(scene: Scene) -> None:
    """A page that refuses the queue at load is offered it again, in the middle of a game."""
    driver = scene.driver
    if scene.notes.get("refused at load"):
        if not hasattr(driver, "offer"):
            raise NotObserved("the queue was refused at load, which leaves no ledger to look at")
        start(scene, None)
        scene.act("roll", driver.roll)
        scene.mark()
        scene.trace.append("submit the same queue")
        if driver.offer(scene.notes["bad queue"]).subtotal == 0:
            # It may have begun a new game after all, and refuse the whole queue at Roll.
            earlier = scene.before
            scene.mark()
            if not scene.act("roll", driver.roll).refused:
                scene.expect([Difference("subtotal", str(earlier.subtotal), "0")])
    game_is_unchanged(scene)
    observed(driver.state().ledger)
