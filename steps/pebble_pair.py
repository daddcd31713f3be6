"""Pebble Pair: entering turns, and what the sheet shows."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from dicespec.check_run import CheckRun
from dicespec.games.pebble_pair.driver import GAME_ID, PLAYERS, ROUNDS, SLOTS, Driver, Slot, State
from dicespec.games.pebble_pair.rules import Faces
from dicespec.games.pebble_pair.search.properties import compare_sheet
from dicespec.spec import cells, fixtures
from dicespec.spec.vocabulary import Placeholder, Table, Vocabulary
from dicespec.verdicts import Difference, Finding, NotObserved, Unseen, observed, one_of

Run = CheckRun[Driver, State]


def _player(text: str) -> str:
    """An adapted game may have aliases of its own."""
    if not re.fullmatch(r"\w+", text):
        raise ValueError(f"expected a player's alias, such as {PLAYERS[0]}, saw {text!r}")
    return text.title() if text.title() in PLAYERS else text


def read_winners(text: str) -> tuple[str, ...]:
    if text.lower() == "none":
        return ()
    return tuple(sorted(_player(name.strip()) for name in re.split(r",| and ", text)))


COLUMNS: dict[str, Callable[[str], Any]] = {
    "turns": cells.number,
    "complete": cells.yes_or_no,
    "winners": read_winners,
    "can undo": cells.yes_or_no,
    "can reset": cells.yes_or_no,
}


def read_slot(text: str) -> Slot:
    player, _, round_ = text.partition("'s round ")
    return Slot(player, cells.number(round_))


def read_faces(text: str) -> Faces:
    if text in ("", "-", "none"):
        return ()
    if not re.fullmatch(r"[1-6] ?, ?[1-6]", text):
        raise ValueError(f"write a turn as two faces, such as 3, 4, or as a dash; saw {text!r}")
    return int(text[0]), int(text[-1])


def read_sheet(table: Table) -> dict[Slot, list[Faces]]:
    others = [int(m[1]) for cell in table[0] if (m := re.fullmatch(r"(?i)round\s+(\d{1,3})", cell))]
    rounds = {f"round {round_}": round_ for round_ in (*ROUNDS, *others)}
    sheet: dict[Slot, list[Faces]] = {}
    for row in cells.rows(table, ("player", *rounds)):
        player = _player(row.pop("player", ""))
        for column, options in cells.alternatives(row, dict.fromkeys(rounds, read_faces)).items():
            if sheet.setdefault(Slot(player, rounds[column]), options) is not options:
                raise ValueError(f"{player} has two rows")
    return sheet


def read_turns(table: Table) -> dict[Slot, Faces]:
    sheet = read_sheet(table)
    if any(len(options) > 1 for options in sheet.values()):
        raise ValueError("a turn to be entered cannot have alternatives")
    return {slot: options[0] for slot, options in sheet.items() if options[0]}


def read_expectation(table: Table) -> dict[str, list[Any]]:
    aliases = [m[1] for cell in table[0] if (m := re.fullmatch(r"(?i)total\s+(\w+)", cell))]
    totals = {f"total {_player(alias)}": cells.number_or_none for alias in (*PLAYERS, *aliases)}
    return cells.alternatives(cells.only_row(table, totals | COLUMNS), totals | COLUMNS)


_TYPED = Placeholder(rf"\d|{cells.QUOTED}", cells.unquote)
PLACEHOLDERS = {
    "slot": Placeholder(r"\w+'s round -?\d+", read_slot),
    "first": _TYPED,
    "second": _TYPED,
    "score": Placeholder(r"\d+", cells.number),
    "record": Placeholder(cells.QUOTED, lambda name: fixtures.record(GAME_ID, cells.unquote(name))),
}
step = Vocabulary(GAME_ID, PLACEHOLDERS)


def reading(state: State, column: str) -> object:
    if column.startswith("total "):
        alias = column.removeprefix("total ")
        return state.totals.get(alias, Unseen(f"no total was found for {alias}"))
    if column == "turns":
        return state.turns if isinstance(state.turns, Unseen) else len(state.turns)
    return getattr(state, column.replace(" ", "_"))


def compare(state: State, expected: Mapping[str, Sequence[object]]) -> list[Finding]:
    return [
        finding
        for column, allowed in expected.items()
        for finding in one_of(column, allowed, reading(state, column))
    ]


def compare_score(state: State, slot: Slot, score: int) -> list[Finding]:
    seen = next((turn.score for turn in observed(state.turns) if turn.slot == slot), None)
    return one_of(f"score of {slot}", [score], seen)


def by_slot(per_player: Mapping[str, Sequence[Any]]) -> dict[Slot, Any]:
    return {slot: per_player[slot.player][slot.round - 1] for slot in SLOTS}


def enter(run: Run, op: str, slot: Slot, first: str, second: str) -> None:
    run.mark()
    description = f"{op} {slot}: {json.dumps(first)}, {json.dumps(second)}"
    action = run.driver.add if op == "add" else run.driver.correct
    run.act(description, partial(action, slot, (first, second)))


def fill(run: Run, turns: Mapping[Slot, Faces]) -> None:
    start(run)
    for slot, (first, second) in turns.items():
        enter(run, "add", slot, str(first), str(second))
    if run.setting_up:
        run.expect(compare_sheet(run.driver.state(), {s: [f] for s, f in turns.items()}))


@step("set-up", "a new Pebble Pair sheet")
def start(run: Run) -> None:
    if run.act("new sheet", run.driver.new).refused:
        raise NotObserved("a new game was refused")


@step("action", "a new sheet is filled with", table=read_turns)
def fill_from_table(run: Run, datatable: Table) -> None:
    """Columns: player, round 1, round 2, round 3. A cell is two faces, or a dash for none."""
    fill(run, read_turns(datatable))


@step("set-up", "a new sheet is filled from the expected record {record}")
def fill_from_record(run: Run, record: dict[str, Any]) -> None:
    """A record of fixtures/pebble-pair.yaml."""
    fill(run, {slot: tuple(faces) for slot, faces in by_slot(record["faces"]).items()})


@step("set-up", "Undo is known to take back an Add")
def require_undo(run: Run) -> None:
    """Tries it on a sheet of its own. History can be seen only through an Undo that works."""
    fill(run, {SLOTS[0]: (2, 3)})
    undo(run)
    sheet_is_empty(run)


@step("action", "{slot} is added as {first} and {second}")
def add(run: Run, slot: Slot, first: str, second: str) -> None:
    """A slot is such as Ari's round 1. A face is a digit, or quoted text typed as it is."""
    enter(run, "add", slot, first, second)


@step("action", "{slot} is corrected to {first} and {second}")
def correct(run: Run, slot: Slot, first: str, second: str) -> None:
    enter(run, "correct", slot, first, second)


@step("action", "Undo is used")
def undo(run: Run) -> None:
    run.mark()
    run.act("undo", run.driver.undo)


@step("outcome", "the sheet holds", table=read_sheet)
def sheet_holds(run: Run, datatable: Table) -> None:
    """The faces, in the same columns. Slots left out must be empty; `3, 4 or -` allows either."""
    run.expect(compare_sheet(run.driver.state(), read_sheet(datatable)))


@step("outcome", "the sheet is empty")
def sheet_is_empty(run: Run) -> None:
    run.expect(compare_sheet(run.driver.state(), {}))


@step("outcome", "the sheet is unchanged")
def sheet_is_unchanged(run: Run) -> None:
    """Since before the last action: every turn's faces, and whether Undo is on offer if shown."""
    before, after = run.before, run.driver.state()
    findings = compare_sheet(after, {turn.slot: [turn.faces] for turn in observed(before.turns)})
    if isinstance(before.can_undo, bool) and isinstance(after.can_undo, bool):
        findings += one_of("can undo", [before.can_undo], after.can_undo)
    run.expect(findings)


@step("outcome", "the sheet shows", table=read_expectation)
def sheet_shows(run: Run, datatable: Table) -> None:
    """Any of: total Ari (or any other alias), turns, complete, winners, can undo, can reset.
    A cell may give alternatives: `9 or none`."""
    run.expect(compare(run.driver.state(), read_expectation(datatable)))


@step("outcome", "{slot} scores {score}")
def turn_scores(run: Run, slot: Slot, score: int) -> None:
    run.expect(compare_score(run.driver.state(), slot, score))


@step("outcome", "no unrecorded turn is shown as scoring 0")
def nothing_is_zeroed(run: Run) -> None:
    zeroed = observed(run.driver.state().zeroed)
    run.expect(Difference(str(slot), "missing", "a score of 0") for slot in zeroed)


@step("outcome", "no Redo is offered")
def no_redo(run: Run) -> None:
    """On a page, as a control. The engine protocol has no such op."""
    run.expect(one_of("a Redo control", [False], run.driver.state().offers_redo))


@step("outcome", "the sheet matches the expected record {record}")
def sheet_matches_record(run: Run, record: dict[str, Any]) -> None:
    """Faces, scores, totals and winners."""
    state = run.driver.state()
    faces = {slot: [tuple(pair)] for slot, pair in by_slot(record["faces"]).items()}
    findings = compare_sheet(state, faces)
    for slot, score in by_slot(record["scores"]).items():
        findings += compare_score(state, slot, score)
    totals = {f"total {player}": [total] for player, total in record["totals"].items()}
    run.expect(findings + compare(state, {**totals, "winners": [tuple(record["winners"])]}))
