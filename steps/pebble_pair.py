"""Pebble Pair: entering turns, and what the sheet shows."""

import json
import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any

from dicespec import fixtures
from dicespec.games.pebble_pair import GAME, PLAYERS, ROUNDS, SLOTS, Slot, State
from dicespec.scene import Finding, Scene, one_of, shown
from dicespec.verdicts import Difference, NotObserved, Unseen, observed
from dicespec.vocabulary import Placeholder, Table, Vocabulary

from . import _cells

Faces = tuple[int, ...]
_player = _cells.word_from({player: player for player in PLAYERS})


def read_winners(text: str) -> tuple[str, ...]:
    if text.lower() == "none":
        return ()
    return tuple(sorted(_player(name.strip()) for name in re.split(r",| and ", text)))


COLUMNS: dict[str, Callable[[str], Any]] = {
    **{f"total {player}": _cells.number_or_none for player in PLAYERS},
    "turns": _cells.number,
    "complete": _cells.yes_or_no,
    "winners": read_winners,
    "can undo": _cells.yes_or_no,
    "can reset": _cells.yes_or_no,
}


def read_slot(text: str) -> Slot:
    player, _, round_ = text.partition("'s round ")
    return Slot(player, _cells.number(round_))


def read_faces(text: str) -> Faces:
    if text in ("", "-", "none"):
        return ()
    if not re.fullmatch(r"[1-6] ?, ?[1-6]", text):
        raise ValueError(f"write a turn as two faces, such as 3, 4, or as a dash; saw {text!r}")
    return int(text[0]), int(text[-1])


def read_sheet(table: Table) -> dict[Slot, list[Faces]]:
    rounds = {f"round {round_}": round_ for round_ in ROUNDS}
    sheet: dict[Slot, list[Faces]] = {}
    for row in _cells.rows(table, ("player", *rounds)):
        player = _player(row.pop("player", ""))
        for column, options in _cells.alternatives(row, dict.fromkeys(rounds, read_faces)).items():
            if sheet.setdefault(Slot(player, rounds[column]), options) is not options:
                raise ValueError(f"{player} has two rows")
    return sheet


def read_turns(table: Table) -> dict[Slot, Faces]:
    sheet = read_sheet(table)
    if any(len(options) > 1 for options in sheet.values()):
        raise ValueError("a turn to be entered cannot have alternatives")
    return {slot: options[0] for slot, options in sheet.items() if options[0]}


def read_expectation(table: Table) -> dict[str, list[Any]]:
    return _cells.alternatives(_cells.only_row(table, COLUMNS), COLUMNS)


_TYPED = Placeholder(rf"\d|{_cells.QUOTED}", _cells.unquote)
PLACEHOLDERS = {
    "slot": Placeholder(r"\w+'s round -?\d+", read_slot),
    "first": _TYPED,
    "second": _TYPED,
    "score": Placeholder(r"\d+", _cells.number),
    "record": Placeholder(_cells.QUOTED, lambda name: fixtures.record(GAME, _cells.unquote(name))),
}
step = Vocabulary(GAME, PLACEHOLDERS)


def reading(state: State, column: str) -> object:
    if column.startswith("total "):
        return state.totals[column.removeprefix("total ")]
    if column == "turns":
        return state.turns if isinstance(state.turns, Unseen) else len(state.turns)
    return getattr(state, column.replace(" ", "_"))


def compare(state: State, expected: Mapping[str, Sequence[object]]) -> list[Finding]:
    return [
        finding
        for column, allowed in expected.items()
        for finding in one_of(column, allowed, reading(state, column))
    ]


def compare_sheet(state: State, sheet: Mapping[Slot, Sequence[Faces]]) -> list[Finding]:
    """Slots that `sheet` does not name must be empty."""
    turns = observed(state.turns)
    findings: list[Finding] = []
    for slot in dict.fromkeys([*SLOTS, *(turn.slot for turn in turns)]):
        records = [turn.faces for turn in turns if turn.slot == slot]
        if len(records) > 1:
            findings.append(Difference(str(slot), "one record", " and ".join(map(shown, records))))
        else:
            findings += one_of(str(slot), sheet.get(slot, [()]), records[0] if records else ())
    return findings


def compare_score(state: State, slot: Slot, score: int) -> list[Finding]:
    seen = next((turn.score for turn in observed(state.turns) if turn.slot == slot), None)
    return one_of(f"score of {slot}", [score], seen)


def by_slot(per_player: Mapping[str, Sequence[Any]]) -> dict[Slot, Any]:
    return {slot: per_player[slot.player][slot.round - 1] for slot in SLOTS}


def enter(scene: Scene, op: str, slot: Slot, first: str, second: str) -> None:
    scene.mark()
    description = f"{op} {slot}: {json.dumps(first)}, {json.dumps(second)}"
    scene.act(description, partial(getattr(scene.driver, op), slot, (first, second)))


def fill(scene: Scene, turns: Mapping[Slot, Faces]) -> None:
    start(scene)
    for slot, (first, second) in turns.items():
        enter(scene, "add", slot, str(first), str(second))
    if scene.setting_up:
        scene.expect(compare_sheet(scene.driver.state(), {s: [f] for s, f in turns.items()}))


@step("set-up", "a new Pebble Pair sheet")
def start(scene: Scene) -> None:
    if scene.act("new sheet", scene.driver.new).refused:
        raise NotObserved("a new game was refused")


@step("action", "a new sheet is filled with", table=read_turns)
def fill_from_table(scene: Scene, datatable: Table) -> None:
    """Columns: player, round 1, round 2, round 3. A cell is two faces, or a dash for none."""
    fill(scene, read_turns(datatable))


@step("set-up", "a new sheet is filled from the expected record {record}")
def fill_from_record(scene: Scene, record: dict[str, Any]) -> None:
    """A record of fixtures/pebble-pair.yaml."""
    fill(scene, {slot: tuple(faces) for slot, faces in by_slot(record["faces"]).items()})


@step("set-up", "Undo is known to take back an Add")
def require_undo(scene: Scene) -> None:
    """Tries it on a sheet of its own. History can be seen only through an Undo that works."""
    fill(scene, {SLOTS[0]: (2, 3)})
    undo(scene)
    sheet_is_empty(scene)


@step("action", "{slot} is added as {first} and {second}")
def add(scene: Scene, slot: Slot, first: str, second: str) -> None:
    """A slot is such as Ari's round 1. A face is a digit, or quoted text typed as it is."""
    enter(scene, "add", slot, first, second)


@step("action", "{slot} is corrected to {first} and {second}")
def correct(scene: Scene, slot: Slot, first: str, second: str) -> None:
    enter(scene, "correct", slot, first, second)


@step("action", "Undo is used")
def undo(scene: Scene) -> None:
    scene.mark()
    scene.act("undo", scene.driver.undo)


@step("outcome", "the sheet holds", table=read_sheet)
def sheet_holds(scene: Scene, datatable: Table) -> None:
    """The faces, in the same columns. Slots left out must be empty; `3, 4 or -` allows either."""
    scene.expect(compare_sheet(scene.driver.state(), read_sheet(datatable)))


@step("outcome", "the sheet is empty")
def sheet_is_empty(scene: Scene) -> None:
    scene.expect(compare_sheet(scene.driver.state(), {}))


@step("outcome", "the sheet is unchanged")
def sheet_is_unchanged(scene: Scene) -> None:
    """Since before the last action: every turn's faces, and whether Undo is on offer if shown."""
    before, after = scene.before, scene.driver.state()
    findings = compare_sheet(after, {turn.slot: [turn.faces] for turn in observed(before.turns)})
    if isinstance(before.can_undo, bool) and isinstance(after.can_undo, bool):
        findings += one_of("can undo", [before.can_undo], after.can_undo)
    scene.expect(findings)


@step("outcome", "the sheet shows", table=read_expectation)
def sheet_shows(scene: Scene, datatable: Table) -> None:
    """Any of: total Ari, total Bea, total Cleo, turns, complete, winners, can undo, can reset.
    A cell may give alternatives: `9 or none`."""
    scene.expect(compare(scene.driver.state(), read_expectation(datatable)))


@step("outcome", "{slot} scores {score}")
def turn_scores(scene: Scene, slot: Slot, score: int) -> None:
    scene.expect(compare_score(scene.driver.state(), slot, score))


@step("outcome", "no unrecorded turn is shown as scoring 0")
def nothing_is_zeroed(scene: Scene) -> None:
    zeroed = observed(scene.driver.state().zeroed)
    scene.expect(Difference(str(slot), "missing", "a score of 0") for slot in zeroed)


@step("outcome", "no Redo is offered")
def no_redo(scene: Scene) -> None:
    """On a page, as a control. The engine protocol has no such op."""
    scene.expect(one_of("a Redo control", [False], scene.driver.state().offers_redo))


@step("outcome", "the sheet matches the expected record {record}")
def sheet_matches_record(scene: Scene, record: dict[str, Any]) -> None:
    """Faces, scores, totals and winners."""
    state = scene.driver.state()
    faces = {slot: [tuple(pair)] for slot, pair in by_slot(record["faces"]).items()}
    findings = compare_sheet(state, faces)
    for slot, score in by_slot(record["scores"]).items():
        findings += compare_score(state, slot, score)
    totals = {f"total {player}": [total] for player, total in record["totals"].items()}
    scene.expect(findings + compare(state, {**totals, "winners": [tuple(record["winners"])]}))
