"""Reads the ordinary Bank it reply several times faster than parsing and validating all of it.

Each reply repeats the ledger of the one before, so rows whose bytes are unchanged are not read
again. The types here accept less than the schema does, and this reader rejects nothing: a line
that it cannot vouch for goes to the full reader, which alone calls a reply malformed.
"""

from functools import lru_cache
from typing import Literal

import msgspec

from dicespec.drivers import Outcome
from dicespec.drivers.engine.driver import omitted
from dicespec.games.bank_it.driver import LedgerRow, State
from dicespec.games.bank_it.engine.rows import exact_row
from dicespec.support import limits

# Below the 4,300 digits at which Python refuses a number, even one in an unknown field.
MOST_NEW_BYTES = 4096
ROW_DEPTH = 3
# Beside the required fields of a state or a row, this leaves no room to nest past the limit.
PLAIN_BYTES = 190
_ACCEPTED = Outcome()
_NO_FACE, _NO_CURSOR, _NO_TARGET, _NO_LEDGER = map(omitted, ("face", "cursor", "target", "ledger"))
_NULL = msgspec.Raw(b"null")


class _Banks(msgspec.Struct, gc=False):
    A: int
    B: int


class _Scores(msgspec.Struct, gc=False):
    banks: _Banks
    subtotal: int

    def numbers(self) -> tuple[int, int, int]:
        return self.subtotal, self.banks.A, self.banks.B


class _Row(msgspec.Struct, gc=False):
    actor: Literal["A", "B"]
    action: Literal["roll", "hold"]
    before: _Scores
    after: _Scores
    face: int | None = None


class _State(msgspec.Struct, gc=False):
    banks: _Banks
    subtotal: int
    active: Literal["A", "B"] | None
    winner: Literal["A", "B"] | None
    face: int | msgspec.UnsetType | None = msgspec.UNSET
    cursor: int | None = None
    target: int | None = None
    ledger: msgspec.Raw = _NULL


class _Reply(msgspec.Struct, gc=False):
    seq: int
    state: _State
    refused: Literal[""] | None = None
    unsupported: bool | None = None


_decode_reply = msgspec.json.Decoder(_Reply).decode
_decode_rows = msgspec.json.Decoder(list[_Row]).decode


class QuickReader:
    """For the replies of one game, in order."""

    def __init__(self) -> None:
        self._known = b"["  # the text of the last ledger, without its closing bracket
        self._rows: tuple[LedgerRow, ...] = ()

    def read(self, line: bytes, seq: int) -> tuple[Outcome, State] | None:
        try:
            if not line.isascii():
                line.decode("utf-8")
            reply = _decode_reply(line)
            state = reply.state
            if reply.seq != seq or reply.unsupported:
                return None
            text = bytes(state.ledger)
            rows = None if text == b"null" else self._read_ledger(text)
            if len(line) - len(text) > PLAIN_BYTES:
                _require_small(line, besides=b"" if rows is None else text)
        except (ValueError, RecursionError, msgspec.MsgspecError):
            return None
        return _ACCEPTED, State(
            state.subtotal,
            state.banks.A,
            state.banks.B,
            state.active,
            state.winner,
            _NO_FACE if state.face is msgspec.UNSET else state.face,
            _NO_CURSOR if state.cursor is None else state.cursor,
            _NO_TARGET if state.target is None else state.target,
            _NO_LEDGER if rows is None else rows,
        )

    def _read_ledger(self, text: bytes) -> tuple[LedgerRow, ...]:
        if self._rows and text.startswith(self._known):
            self._rows += _rows_in(text[len(self._known) :])
        elif text.startswith(b"["):
            self._rows = _rows_in(text[1:])
        else:
            raise ValueError("not an array")
        self._known = text[:-1].rstrip()
        return self._rows


@lru_cache(maxsize=4096)
def _rows_in(tail: bytes) -> tuple[LedgerRow, ...]:
    """From the end of a valid JSON array, cut at its start or just after a row."""
    if len(tail) > PLAIN_BYTES:
        _require_small(tail)
    return tuple(
        exact_row(row.actor, row.action, row.face, row.before.numbers(), row.after.numbers())
        for row in _decode_rows(b"[" + tail.lstrip().removeprefix(b","))
    )


def _require_small(text: bytes, besides: bytes = b"") -> None:
    """Unknown fields are skipped unread, so they must be too small to pass any limit."""
    brackets = text.count(b"{") + text.count(b"[") - besides.count(b"{") - besides.count(b"[")
    if len(text) - len(besides) > MOST_NEW_BYTES or brackets > limits.NESTING - ROW_DEPTH:
        raise ValueError("too large to vouch for")
