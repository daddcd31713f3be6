"""Each Bank it reply repeats the ledger of the one before, so those rows are cut out unread.

This rejects nothing. A line that is not sound after the cut is read whole, and judged as it came.
"""

import re

from dicespec.drivers.engine.protocol import Message, parse
from dicespec.games.bank_it.driver import GAME_ID, LedgerRow
from dicespec.games.bank_it.ledger import exact_row
from dicespec.spec import schemas
from dicespec.verdicts import TargetFault

SCHEMA = f"{GAME_ID}-reply"
KEY = b'"ledger"'
_AFTER_A_ROW = re.compile(rb"[ \t]*(,[ \t]*(?=\{)|(?=\]))")


class QuickParser:
    def __init__(self) -> None:
        self._known = KEY  # the last ledger's text, from its key to the end of its last row
        self._rows: tuple[LedgerRow, ...] = ()

    def parse(self, line: bytes) -> Message | None:
        """The reply, with its ledger read already."""
        start, short = line.find(KEY), line
        earlier: tuple[LedgerRow, ...] = ()
        is_repeated = self._rows and line.startswith(self._known, start)
        if is_repeated and (rest := _AFTER_A_ROW.match(line, start + len(self._known))):
            short, earlier = b"%b%b:[%b" % (line[:start], KEY, line[rest.end() :]), self._rows
        try:
            reply = parse(short)
        except TargetFault:
            return None
        if short.count(KEY) > 1 or schemas.problem(SCHEMA, reply) or not reply.get("state"):
            return None
        if (rows := reply["state"].get("ledger")) is None:
            return None if earlier else reply
        self._rows = reply["state"]["ledger"] = (*earlier, *map(read_row, rows))
        # If this bracket is inside a row, the next cut leaves no JSON.
        self._known = line[start : line.find(b"]", start)].rstrip()
        return reply


def read_row(row: Message) -> LedgerRow:
    before, after = row["before"], row["after"]
    return exact_row(
        row["actor"],
        row["action"],
        row.get("face"),
        (before["subtotal"], before["banks"]["A"], before["banks"]["B"]),
        (after["subtotal"], after["banks"]["A"], after["banks"]["B"]),
    )
