"""The ledger's two properties: a row for each accepted action, and no change to an earlier row."""

from collections.abc import Sequence

from dicespec.games.bank_it import ledger
from dicespec.games.bank_it.driver import LedgerRow
from dicespec.games.bank_it.ledger import Entry, content, exact_row
from dicespec.search.referee import Referee
from dicespec.verdicts import Seen, Unseen

RULES = ("ledger-rows", "ledger-snapshots")


class LedgerWatch:
    """Follows one game's ledger from empty, up to its first fault."""

    def __init__(self, referee: Referee, *, active: bool) -> None:
        self._referee = referee
        self._active = active
        self._actions: list[Entry] = []
        self._rows: Sequence[LedgerRow] = ()  # as last judged
        self._judged = 0  # how many actions those rows stand for

    def follow(self, entry: Entry, rows: Seen[Sequence[LedgerRow]]) -> None:
        if not self._active:
            return
        actions, referee = self._actions, self._referee
        actions.append(entry)
        before, face, after = entry
        if isinstance(rows, Unseen):
            for rule in RULES:
                referee.observations.unseen.setdefault(rule, rows.reason)
            return
        action = "roll" if face else "hold"
        if not referee.capabilities.shows_exact_state:
            if face not in (None, 1):
                return  # A page may merge a turn's rolls, so it is judged between turns.
            self._judge(rows)
        elif (
            rows
            and len(actions) == self._judged + 1
            and rows[-1] == exact_row(before.active, action, face, before[:3], after[:3])
            and rows[:-1] == self._rows
        ):
            referee.held.update(RULES if self._rows else RULES[:1])
        else:
            self._judge(rows)
        self._rows, self._judged = rows, len(actions)

    def _judge(self, rows: Sequence[LedgerRow]) -> None:
        referee, earlier = self._referee, self._rows
        now = [content(row) for row in rows]
        # Rows that have only moved are in the wrong order, which is the other rule's business.
        if any(content(row) not in now for row in earlier):
            changed = ledger.changes(earlier, rows[: len(earlier)])
            self._active = referee.expect("ledger-snapshots", changed)
            return
        if any(row.figures for row in earlier):
            referee.held.add("ledger-snapshots")
        findings = ledger.compare(self._actions, rows)
        if findings or rows:
            self._active = referee.expect("ledger-rows", findings)
