"""Says which rule of Bank it a wrong position after a roll or a Hold breaks."""

from functools import lru_cache

from dicespec.games.bank_it.driver import State
from dicespec.games.bank_it.rules import FIELD_NAMES, Position
from dicespec.verdicts import Finding, Unseen, differs, one_of

BANKS = ("bank_a", "bank_b")
Exercised = dict[str, tuple[str, ...]]  # the rules that an action tries, with the fields of each
Judgements = dict[str, list[Finding]]
# They say nothing of their own about a roll that went wrong in another way.
_BUILT_ON_THE_ROLL = ("provisional", "queue-order")


def compare(state: State, expected: Position | State, *fields: str) -> list[Finding]:
    """These fields, or all five."""
    findings: list[Finding] = []
    for field in fields or FIELD_NAMES:
        findings += one_of(FIELD_NAMES[field], [getattr(expected, field)], getattr(state, field))
    return findings


def fits(state: State, expected: Position) -> bool:
    return not differs(compare(state, expected))


def row_count(state: State) -> int | Unseen:
    return state.ledger if isinstance(state.ledger, Unseen) else len(state.ledger)


def changes(what: str, was: object, now: object) -> list[Finding]:
    """For an optional readout: nothing unless it was seen both times."""
    return [] if isinstance(was, Unseen) or isinstance(now, Unseen) else one_of(what, [was], now)


@lru_cache(maxsize=4096)
def roll_rules(before: Position, face: int, winning_score: int) -> tuple[Position, Exercised]:
    after = before.after_roll(face)
    rules: Exercised = {"roll-adds": ("subtotal", *BANKS, "active")}
    if face == 1:
        rules = {"bust": ("subtotal", "active")}
        if before.bank_a or before.bank_b:
            rules["bust-keeps-banks"] = BANKS
    if (before if face == 1 else after).stake >= winning_score:
        rules["provisional"] = ("subtotal", *BANKS, "winner")
    return after, {**rules, "queue-order": ("subtotal",)}


def hold_rules(before: Position, after: Position) -> Exercised:
    if not before.subtotal:
        return {"hold-zero": Position._fields}
    banking = ("subtotal", *BANKS)
    if after.winner:
        return {"hold-banks": banking, "target": ("winner",), "win-keeps-turn": ("active",)}
    return {"hold-banks": banking, "hold-passes": ("active",)}


def of_roll(before: Position, face: int, state: State, winning_score: int) -> Judgements:
    after, rules = roll_rules(before, face, winning_score)
    banks = compare(state, after, *BANKS)
    has_held = face > 1 and state.subtotal == 0 and differs(banks)
    if differs(compare(state, after, "winner")) or ("provisional" in rules and has_held):
        return {"provisional": compare(state, after)}
    found = {rule: compare(state, after, *fields) for rule, fields in rules.items()}
    if face == 1 and differs(banks):
        found["bust-keeps-banks"] = banks  # Empty banks cannot pass the rule, but can break it.
    own = {rule: findings for rule, findings in found.items() if rule not in _BUILT_ON_THE_ROLL}
    return own if any(map(differs, own.values())) else found


def of_hold(before: Position, state: State, winning_score: int) -> Judgements:
    after = before.after_hold(winning_score)
    rules = hold_rules(before, after)
    found = {rule: compare(state, after, *fields) for rule, fields in rules.items()}
    if not before.subtotal:
        return found
    banking, result = found["hold-banks"], compare(state, after, "winner")
    if differs(result):
        # A wrong bank explains a wrong result, if the result is right for that bank.
        bank = state.bank_a if before.active == "A" else state.bank_b
        due = before.active if not isinstance(bank, Unseen) and bank >= winning_score else None
        is_explained = differs(banking) and state.winner == due
        return {"hold-banks": banking, **({} if is_explained else {"target": result})}
    if after.winner:
        kept_turn = one_of("active", [after.winner, None], state.active)
        found["win-keeps-turn"] = kept_turn if state.winner == after.winner else result
    elif differs(banking) and state.active != before.active:
        del found["hold-passes"]
    return found
