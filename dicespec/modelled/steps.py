"""The steps that come ready for a modelled game."""

import json
import re
from collections.abc import Callable
from typing import Any

from dicespec.check_run import CheckRun
from dicespec.learning.signs import OPEN
from dicespec.modelled.model import Action, Choice, Driver, Model, Shown, Typed, Value
from dicespec.modelled.survey import Survey
from dicespec.search.model import Move
from dicespec.spec import cells
from dicespec.spec.vocabulary import Placeholder, Table, Vocabulary
from dicespec.verdicts import one_of

Run = CheckRun[Driver, Shown]
NEW_GAME = "a new game"
SHOWS = "the game shows"
_WORD = r"[\w+.-]+"


def in_words(model: Model, move: Move) -> str:
    name, values = move.arguments
    written = (
        v if re.fullmatch(_WORD, str(v)) else json.dumps(v, ensure_ascii=False) for v in values
    )
    action = model.actions[name]
    return action.phrase.format_map(dict(zip(action.parameters, written, strict=True)))


def play(run: Run, action: Action, *values: Value) -> None:
    """In a Given, a break of any other rule puts the check out of reach."""
    model, move = run.driver.model, action.move(*values)
    run.mark()
    run.act(in_words(model, move), lambda: run.driver.act(action.name, values))
    stage = run.notes["stage"] = model.after(run.notes.get("stage", model.opening), move)
    if run.setting_up:
        rule = run.check.rule.name
        others = [name for name in stage.shown if stage.own_rules.get(name, stage.rule) != rule]
        run.expect(stage.compare(run.driver.state(), others))


def ready_steps(survey: Survey) -> Vocabulary:
    model = survey.model
    placeholders = {name: _placeholder(choice) for name, choice in model.values.items()}
    step = Vocabulary(model.id, placeholders)
    columns = {name: _reader(kind, model) for name, kind in survey.types.items()}

    def expectation(table: Table) -> dict[str, list[Any]]:
        return cells.alternatives(cells.only_row(table, columns), columns)

    @step("set-up", NEW_GAME)
    def new_game(run: Run) -> None:
        run.act("new game", run.driver.new)
        run.notes["stage"] = model.opening

    @step("outcome", SHOWS, expectation)
    def game_shows(run: Run, datatable: Table) -> None:
        state, expected = run.driver.state(), expectation(datatable)
        run.expect(found for n in expected for found in one_of(n, expected[n], state[n]))

    @step("outcome", "nothing has changed")
    def nothing_changed(run: Run) -> None:
        """Since before the last action."""
        state, due = run.driver.state(), run.notes.get("stage", model.opening).shown
        names = [name for name in state if due[name] is not OPEN]
        run.expect(found for n in names for found in one_of(n, [run.before[n]], state[n]))

    game_shows.__doc__ = f"One row, under any of: {', '.join(columns)}."
    for action in model.actions.values():
        _declare(step, action, {name: placeholders[name].convert for name in action.parameters})
    return step


def _declare(step: Vocabulary, action: Action, readers: dict[str, Callable[[str], Value]]) -> None:
    def act(run: Run, **values: Value) -> None:
        play(run, action, *(values[name] for name in readers))

    def moves(table: Table) -> list[list[Value]]:
        rows = cells.rows(table, readers)
        if lacking := [name for name in readers if name not in rows[0]]:
            raise ValueError(f"the table needs the column {lacking[0]!r}")
        return [[read(row[name]) for name, read in readers.items()] for row in rows]

    def act_for_each(run: Run, datatable: Table) -> None:
        for values in moves(datatable):
            play(run, action, *values)

    act.__doc__, act_for_each.__doc__ = action.help, f"The columns are {', '.join(readers)}."
    step("action", action.phrase)(act)
    if readers:
        step("action", f'each row is played as "{action.name}"', moves)(act_for_each)


def _placeholder(choice: Choice) -> Placeholder:
    known = {str(value): value for value in (*choice.right, *choice.wrong)}
    read = str if isinstance(choice, Typed) else cells.word_from(known)
    pattern = "|".join([cells.QUOTED, _WORD, *map(re.escape, filter(None, known))])
    return Placeholder(pattern, lambda text: read(cells.unquote(text)))


def _reader(kind: type, model: Model) -> Callable[[str], Any]:
    """Of a cell, for a quantity that has values of this type."""
    players = {player.lower(): player for player in model.players}

    def item(text: str) -> Any:
        is_a_number = kind is not str and re.fullmatch(r"-?\d+", text)
        return int(text) if is_a_number else players.get(text.lower(), cells.unquote(text))

    def read(text: str) -> Any:
        if text.lower() == "none":
            return () if issubclass(kind, tuple) else None
        if issubclass(kind, tuple):
            items = [item(part.strip()) for part in re.split(",| and ", text)]
            return tuple(items if kind is tuple else sorted(items, key=str))
        return {int: cells.number, bool: cells.yes_or_no}.get(kind, item)(text)

    return read
