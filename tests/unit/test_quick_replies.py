"""The short cuts in reading replies never change what a reply means, or whether it is malformed."""

import json
import random
from types import SimpleNamespace

import pytest

from dicespec.drivers.engine import protocol
from dicespec.drivers.engine.driver import outcome_of
from dicespec.games.bank_it.engine.driver import BankItEngine
from dicespec.games.bank_it.engine.quick_replies import QuickParser
from dicespec.spec import schemas
from dicespec.support import limits
from dicespec.verdicts import TargetFault

DRIVER = BankItEngine(SimpleNamespace(apprentice=None, variant=None))


def scores(subtotal):
    return {"banks": {"A": 0, "B": 0}, "subtotal": subtotal}


def reply(rolls, **extra):
    rows = [
        {"actor": "A", "action": "roll", "face": 4, "before": scores(n), "after": scores(n + 4)}
        for n in range(0, 4 * rolls, 4)
    ]
    state = {**scores(4 * rolls), "active": "A", "winner": None, "face": 4, "ledger": rows}
    return {"seq": rolls, "state": {**state, "cursor": rolls, **extra}}


def line_of(message, separators=(",", ":")):
    return json.dumps(message, separators=separators, ensure_ascii=False).encode()


def read_in_full(line, seq):
    """None if it is malformed, or is anything but a state."""
    try:
        message = protocol.parse(line)
    except TargetFault:
        return None
    if schemas.problem("bank-it-reply", message) or message["seq"] != seq:
        return None
    return outcome_of(message), DRIVER.read_state(message["state"])


def read_quickly(line, separators=(",", ":")):
    parser = QuickParser()
    assert parser.parse(line_of(reply(1), separators))
    assert parser.parse(line_of(reply(2), separators))
    message = parser.parse(line)
    if not message or message["seq"] != 3:
        return None
    return outcome_of(message), DRIVER.read_state(message["state"])


def nested(depth):
    return json.loads("[" * depth + "]" * depth)


@pytest.mark.parametrize("separators", [(",", ":"), (", ", ": "), (" , ", " : ")])
@pytest.mark.parametrize("extra", [{}, {"mode": "fixture ⚀", "queue": [4] * 50}, {"ledger": None}])
def test_an_ordinary_reply_takes_the_short_cut(separators, extra):
    line = line_of(reply(3, **extra), separators)
    assert read_quickly(line, separators) == read_in_full(line, 3) != None  # noqa: E711


@pytest.mark.parametrize("note", [[], [{"a": []}], "]", "],{", '"ledger"', {"ledger": []}])
def test_what_looks_like_the_ledgers_end_is_read_the_same_or_declined(note):
    parser = QuickParser()
    for rolls in (1, 2, 2, 3):
        message = reply(rolls)
        message["state"]["ledger"][0]["note"] = note
        if quick := parser.parse(line_of(message)):
            assert DRIVER.read_state(quick["state"]) == DRIVER.read_state(message["state"])


def test_a_changed_earlier_row_is_read_again():
    message = reply(3)
    message["state"]["ledger"][0]["after"]["subtotal"] = 5
    assert read_quickly(line_of(message))[1].ledger[0].figures[3].value == 5


def test_a_damaged_reply_is_read_the_same_or_declined():
    chance, accepted = random.Random(0), 0
    pieces = [b"", b",", b"]", b"[", b"}", b'"', b"\\", b"0", b"-", b".5", b"e999", b"\xff", b"\t"]
    pieces += [b"null", b"true", b"NaN", b'"x":1,', b'"face":"4",', b'"ledger":[],', b'"ledger":3,']
    pieces += [b"\\ud800", b"\\x", b"9" * 5000, b'"seq":4,', b'"refused":"no",', b"\x00", b"\r"]
    whole = line_of(reply(3, note=["text", 12]))
    for _ in range(6000):
        start = chance.randrange(1, len(whole) + 1)
        line = whole[:start] + chance.choice(pieces) + whole[start + chance.choice([0, 0, 1, 4]) :]
        if quick := read_quickly(line):
            accepted += 1
            assert quick == read_in_full(line, 3), line
    assert accepted > 100


@pytest.mark.parametrize("in_a_row", [False, True])
@pytest.mark.parametrize("depth", range(limits.NESTING - 6, limits.NESTING + 2))
def test_the_nesting_limit_is_the_same_for_both(depth, in_a_row):
    message = reply(3)
    (message["state"]["ledger"][2] if in_a_row else message["state"])["x"] = nested(depth)
    too_deep = depth + (4 if in_a_row else 2) > limits.NESTING
    assert (read_in_full(line_of(message), 3) is None) == too_deep
    assert not (too_deep and read_quickly(line_of(message)))


@pytest.mark.parametrize("text", ["]", "[", '"]', "\\", "]]]]", ""])
@pytest.mark.parametrize("depth", [3, limits.NESTING, limits.NESTING + 1])
def test_brackets_in_text_do_not_count_as_nesting(text, depth):
    value = [text]
    for _ in range(depth - 2):
        value = [text, value, "["]
    line = line_of({"deep": value, "wide": [[]] * 100})
    if depth > limits.NESTING:
        with pytest.raises(TargetFault, match="nested deeper"):
            protocol.parse(line)
    else:
        assert protocol.parse(line)["deep"] == value
