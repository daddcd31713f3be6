"""Says which rule of Bank it a wrong position after a roll or a Hold breaks."""

from collections.abc import Iterator
from functools import lru_cache

from dicespec.games.bank_it import State
from dicespec.generated.bank_it.position import Position
from dicespec.scene import Finding, one_of
from dicespec.verdicts import Difference, Unseen

COLUMNS = dict(
    zip(Position._fields, ("subtotal", "bank A", "bank B", "active", "winner"), strict=True)
)
BANKS = ("bank_a", "bank_b")
Judgements = Iterator[tuple[str, list[Finding]]]


def compare(state: State, expected: Position | State, *fields: str) -> list[Finding]:
    """These fields, or all five."""
    findings: list[Finding] = []
    for field in fields or COLUMNS:
        value = getattr(expected, field)
        unseen = isinstance(value, Unseen)
        findings += [value] if unseen else one_of(COLUMNS[field], [value], getattr(state, field))
    return findings


def differs(findings: list[Finding]) -> bool:
    return any(isinstance(finding, Difference) for finding in findings)


def fits(state: State, expected: Position) -> bool:
    return not differs(compare(state, expected))


def row_count(state: State) -> int | Unseen:
    return state.ledger if isinstance(state.ledger, Unseen) else len(state.ledger)


def changes(what: str, was: object, now: object) -> list[Finding]:
    """For an optional readout: nothing unless it was seen both times."""
    return [] if isinstance(was, Unseen) or isinstance(now, Unseen) else one_of(what, [was], now)


@lru_cache(maxsize=4096)
def right_roll(before: Position, face: int, winning_score: int) -> tuple[Position, list[str]]:
    """Where a roll leads, and the rules kept by a state that shows just that, with its die."""
    after = before.after_roll(face)
    kept = ["queue-order", "face-shown", "bust" if face == 1 else "roll-adds"]
    if face == 1 and (before.bank_a or before.bank_b):
        kept.append("bust-keeps-banks")
    if (before if face == 1 else after).stake >= winning_score:
        kept.append("provisional")
    return after, kept


def kept_by_a_right_hold(before: Position, after: Position) -> tuple[str, ...]:
    if after.winner:
        return "hold-banks", "target", "win-keeps-turn"
    return ("hold-banks", "hold-passes") if before.subtotal else ("hold-zero",)


def of_roll(before: Position, face: int, state: State, winning_score: int) -> Judgements:
    after = before.after_roll(face)
    is_past_target = max(before.stake, after.stake if face > 1 else 0) >= winning_score
    has_won = differs(compare(state, after, "winner"))
    has_held = face > 1 and state.subtotal == 0 and differs(compare(state, after, *BANKS))
    if has_won or (is_past_target and has_held):
        yield "provisional", compare(state, after)
        return
    if face == 1:
        judgements = [
            ("bust", compare(state, after, "subtotal", "active")),
            ("bust-keeps-banks", compare(state, after, *BANKS)),
        ]
        # With nothing banked, there was nothing to keep.
        if not (after.bank_a or after.bank_b or differs(judgements[1][1])):
            judgements.pop()
    else:
        judgements = [("roll-adds", compare(state, after, "subtotal", *BANKS, "active"))]
    yield from judgements
    if is_past_target and not any(differs(findings) for _, findings in judgements):
        yield "provisional", compare(state, after, "subtotal", *BANKS, "winner")


def of_hold(before: Position, state: State, winning_score: int) -> Judgements:
    after = before.after_hold(winning_score)
    if before.subtotal == 0:
        yield "hold-zero", compare(state, after)
        return
    banking = compare(state, after, "subtotal", *BANKS)
    yield "hold-banks", banking
    result = compare(state, after, "winner")
    if differs(result):
        # A wrong bank explains a wrong result, if the result is right for that bank.
        bank = state.bank_a if before.active == "A" else state.bank_b
        due = before.active if not isinstance(bank, Unseen) and bank >= winning_score else None
        if not (differs(banking) and state.winner == due):
            yield "target", result
    elif after.winner:
        yield "target", result
        if state.winner == after.winner:
            yield "win-keeps-turn", one_of("active", [after.winner, None], state.active)
        else:
            yield "win-keeps-turn", result
    elif not differs(banking) or state.active == before.active:
        yield "hold-passes", compare(state, after, "active")
