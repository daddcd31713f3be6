"""Bank it: the ledger."""

import re
from collections.abc import Sequence

from dicespec.games.bank_it import ledger
from dicespec.games.bank_it.driver import GAME_ID, LedgerRow
from dicespec.games.bank_it.ledger import COLUMNS, Entry
from dicespec.games.bank_it.rules import Position
from dicespec.spec import cells
from dicespec.spec.vocabulary import Table, Vocabulary
from dicespec.verdicts import Difference, NotObserved, Unseen, observed

from .bank_it import Run, game_is_unchanged, start

step = Vocabulary(GAME_ID, {})


def read_entries(table: Table) -> list[Entry]:
    rows = cells.rows(table, COLUMNS)
    if missing := [column for column in COLUMNS if column not in rows[0]]:
        raise ValueError(f"the table needs the column {missing[0]!r}")
    return [_entry(row) for row in rows]


def _entry(row: dict[str, str]) -> Entry:
    action = re.fullmatch(r"hold|roll ([1-6])", row["action"].lower())
    if not action or row["actor"] not in ("A", "B"):
        raise ValueError("an actor is A or B, and an action is `hold` or such as `roll 4`")
    face = int(action[1]) if action[1] else None
    return Entry(_position(row, "before"), face, _position(row, "after"))


def _position(row: dict[str, str], moment: str) -> Position:
    banks = re.fullmatch(r"(\d+) ?/ ?(\d+)", row[f"banks {moment}"])
    if not banks:
        raise ValueError(f"write banks as A/B, such as 9/0; saw {row[f'banks {moment}']!r}")
    subtotal = cells.number(row[f"subtotal {moment}"])
    return Position(subtotal, int(banks[1]), int(banks[2]), row["actor"])


def _rows(run: Run) -> Sequence[LedgerRow]:
    """An engine with no ledger is set apart before this, so one that cannot be read is not moot."""
    if isinstance(rows := run.driver.state().ledger, Unseen):
        raise NotObserved(rows.reason)
    return rows


@step("outcome", "the ledger records", table=read_entries)
def ledger_records(run: Run, datatable: Table) -> None:
    """Columns: actor, action, subtotal before, banks before, subtotal after, banks after.
    The row of a Hold on 0 may be left out."""
    run.expect(ledger.compare(read_entries(datatable), _rows(run)))


@step("set-up", "the ledger's rows so far are noted")
def note_rows(run: Run) -> None:
    """Use it between turns: a page may merge a turn's rolls into one growing row."""
    run.notes["rows"] = _rows(run)


@step("outcome", "the noted rows are as they were")
def noted_rows_are_intact(run: Run) -> None:
    noted, rows = run.notes.get("rows"), _rows(run)
    if not noted or not any(row.figures for row in noted):
        raise NotObserved("no ledger row with scores had been noted")
    run.expect(ledger.changes(noted, rows[: len(noted)]))


@step("outcome", "the refusal has left the ledger as it was")
def refusal_keeps_the_ledger(run: Run) -> None:
    """A page that refuses the queue at load is offered it again, in the middle of a game."""
    driver = run.driver
    if run.notes.get("refused at load"):
        start(run, None)
        run.act("roll", driver.roll)
        run.mark()
        run.trace.append("submit the same queue")
        if driver.offer(run.notes["bad queue"]).subtotal == 0:
            # It may have begun a new game after all, and refuse the whole queue at Roll.
            earlier = run.before
            run.mark()
            if not run.act("roll", driver.roll).refused:
                run.expect([Difference("subtotal", str(earlier.subtotal), "0")])
    game_is_unchanged(run)
    observed(driver.state().ledger)
