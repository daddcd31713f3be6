"""Parses the ordinary Bank it reply several times faster than it can be parsed and validated.

Each reply repeats the ledger of the one before, so rows whose bytes are unchanged are not read
again. The types here accept less than the schema does, and this parser rejects nothing: a line
that it cannot vouch for goes to the full one, which alone calls a reply malformed.
"""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import Any, Literal, NotRequired, TypedDict

import msgspec

from dicespec.drivers.engine.protocol import Message
from dicespec.games.bank_it.driver import LedgerRow
from dicespec.games.bank_it.ledger import exact_row
from dicespec.support import limits

# Below the 4,300 digits at which Python refuses a number, even one in an unknown field.
MOST_NEW_BYTES = 4096
ROW_DEPTH = 3
# Beside the required fields of a state or a row, this leaves no room to nest past the limit.
PLAIN_BYTES = 190


class _Banks(TypedDict):
    A: int
    B: int


class _Scores(TypedDict):
    banks: _Banks
    subtotal: int


class _Row(TypedDict):
    actor: Literal["A", "B"]
    action: Literal["roll", "hold"]
    face: NotRequired[int | None]
    before: _Scores
    after: _Scores


class _State(_Scores):
    active: Literal["A", "B"] | None
    winner: Literal["A", "B"] | None
    face: NotRequired[int | None]
    cursor: NotRequired[int | None]
    target: NotRequired[int | None]
    ledger: NotRequired[msgspec.Raw]


class _Reply(TypedDict):
    seq: int
    state: _State
    refused: NotRequired[str | None]
    unsupported: NotRequired[bool | None]


_decode_reply: Callable[[str], Any] = msgspec.json.Decoder(_Reply).decode
_decode_rows = msgspec.json.Decoder(list[_Row]).decode


class QuickParser:
    def __init__(self) -> None:
        self._known = b"["  # the text of the last ledger, without its closing bracket
        self._rows: tuple[LedgerRow, ...] = ()

    def parse(self, line: bytes) -> Message | None:
        """The reply, with its ledger read already."""
        try:
            reply: Message = _decode_reply(line.decode("utf-8"))
            text = bytes(reply["state"].pop("ledger", b"null"))
            if len(line) - len(text) > PLAIN_BYTES:
                _require_small(line, besides=text)
            if text != b"null":
                reply["state"]["ledger"] = self._read_ledger(text)
        except (ValueError, RecursionError, msgspec.MsgspecError):
            return None
        return reply

    def _read_ledger(self, text: bytes) -> tuple[LedgerRow, ...]:
        if self._rows and text.startswith(self._known):
            self._rows += _rows_in(text[len(self._known) :])
        elif text.startswith(b"["):
            self._rows = _rows_in(text[1:])
        else:
            raise ValueError("not an array")
        self._known = text[:-1].rstrip()
        return self._rows


def read_row(row: Mapping[str, Any]) -> LedgerRow:
    before, after = row["before"], row["after"]
    return exact_row(
        row["actor"],
        row["action"],
        row.get("face"),
        (before["subtotal"], before["banks"]["A"], before["banks"]["B"]),
        (after["subtotal"], after["banks"]["A"], after["banks"]["B"]),
    )


@lru_cache(maxsize=4096)
def _rows_in(tail: bytes) -> tuple[LedgerRow, ...]:
    """From the end of a valid JSON array, cut at its start or just after a row."""
    if len(tail) > PLAIN_BYTES:
        _require_small(tail)
    return tuple(map(read_row, _decode_rows(b"[" + tail.lstrip().removeprefix(b","))))


def _require_small(text: bytes, besides: bytes = b"") -> None:
    """Unknown fields are skipped unread, so they must be too small to pass any limit."""
    brackets = text.count(b"{") + text.count(b"[") - besides.count(b"{") - besides.count(b"[")
    if len(text) - len(besides) > MOST_NEW_BYTES or brackets > limits.NESTING - ROW_DEPTH:
        raise ValueError("too large to vouch for")
