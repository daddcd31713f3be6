"""What a Pebble Pair state must show, given the faces on its sheet."""

from collections.abc import Iterator, Mapping, Sequence

from dicespec.games.pebble_pair.driver import PLAYERS, SLOTS, Slot, State
from dicespec.games.pebble_pair.rules import (
    Faces,
    Sheet,
    is_full,
    leaders,
    score,
    scoring_rule,
    totals,
)
from dicespec.support.text import shown
from dicespec.verdicts import Difference, Finding, Seen, Unseen, differs, observed, one_of

DERIVED_RULES = frozenset(
    {"score-sum", "score-bonus", "totals", "completion", "winner", "joint-winners"}
)


def holds(state: State, sheet: Sheet) -> bool:
    turns = state.turns
    if isinstance(turns, Unseen) or len(turns) != len(sheet):
        return False
    return {turn.slot: turn.faces for turn in turns} == sheet


def compare_sheet(state: State, sheet: Mapping[Slot, Sequence[Seen[Faces]]]) -> list[Finding]:
    """With the faces that each slot may hold. Slots that `sheet` does not name must be empty."""
    turns = observed(state.turns)
    findings: list[Finding] = []
    for slot in dict.fromkeys([*SLOTS, *sheet, *(turn.slot for turn in turns)]):
        records = [turn.faces for turn in turns if turn.slot == slot] or [()]
        if len(records) > 1:
            findings.append(Difference(str(slot), "one record", " and ".join(map(shown, records))))
        else:
            findings += one_of(str(slot), sheet.get(slot, [()]), records[0])
    return findings


def options(allowed: Sequence[Sheet]) -> dict[Slot, list[Faces]]:
    """What each slot holds in one or another of these sheets."""
    return {slot: list(dict.fromkeys(sheet.get(slot, ()) for sheet in allowed)) for slot in SLOTS}


def of_derived_values(state: State, sheet: Sheet) -> Iterator[tuple[str, list[Finding]]]:
    """Each rule with its findings. Stops at a wrong value that the next ones are built on."""
    is_complete = is_full(sheet)
    zeroed = state.zeroed
    if isinstance(zeroed, Unseen):
        yield "missing-not-zero", [zeroed]
    elif zeroed or not is_complete:
        yield "missing-not-zero", [Difference(str(s), "missing", "a score of 0") for s in zeroed]
    progress = one_of("complete", [is_complete], state.complete)
    if not is_complete:
        progress += one_of("winners", [()], state.winners)
    yield "completion", progress

    scores: dict[str, list[Finding]] = {}
    for turn in () if isinstance(state.turns, Unseen) else state.turns:
        faces = sheet[turn.slot]
        findings = scores.setdefault(scoring_rule(faces), [])
        if turn.score != score(faces):
            findings += one_of(f"score of {turn.slot}", [score(faces)], turn.score)
    yield from scores.items()
    if any(map(differs, scores.values())):
        return

    wrong_totals: list[Finding] = []
    for player, total in totals(sheet).items():
        allowed = [total] if is_complete else [total, None]
        wrong_totals += one_of(f"total {player}", allowed, state.totals[player])
    if wrong_totals or any(state.totals[player] for player in PLAYERS):
        yield "totals", wrong_totals
    if is_complete and not differs([*wrong_totals, *progress]):
        winners = leaders(sheet)
        rule = "winner" if len(winners) == 1 else "joint-winners"
        yield rule, one_of("winners", [winners], state.winners)
