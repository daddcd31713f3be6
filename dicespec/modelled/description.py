"""A modelled game for a reader of the specification, and for the author of an engine."""

import json
from pathlib import Path

import jinja2

from dicespec.drivers.engine.protocol import Message
from dicespec.game import SmokeTest
from dicespec.learning.signs import OPEN
from dicespec.modelled.engine import state_of
from dicespec.modelled.model import Model, Stage
from dicespec.modelled.steps import in_words
from dicespec.modelled.survey import Survey, changed
from dicespec.search.model import Move
from dicespec.spec.introduction import Cell, Grid, Introduction
from dicespec.support import files
from dicespec.support.text import shown

STARTERS = Path(__file__).with_name("starters")


def introduction(survey: Survey, about: str) -> Introduction:
    model = survey.model
    fair = (game for game in survey.shortest.values() if not any(s.is_refused for s in game))
    game = max(fair, key=lambda game: len({r for s in game for r in _rules(s)}) - len(game) / 100)

    def told(before: Stage, after: Stage) -> list[Cell]:
        values = {name: after.shown[name] for name in changed(before, after)}
        said = "; ".join(f"{name}: {shown(v)}" for name, v in values.items() if v is not OPEN)
        return [Cell(in_words(model, after.move)), Cell(said or "nothing"), Cell(after.rule)]

    worked = Grid("A game", ["Action", "What changes", "Rule"], [*map(told, game, game[1:])])
    state = {field: json.dumps(v) for field, v in state_of(model, game[-1].shown).items()}
    return Introduction(
        [" ".join(paragraph.split()) for paragraph in about.split("\n\n") if paragraph.strip()],
        worked,
        "The suite's model played this game. Each row is what any implementation must then show.",
        None,
        {"new": "Starts a game.", **_ops(survey)},
        {each.name: f"{each.help} Such as `{state[each.name]}`." for each in model.quantities},
    )


def smoke_test(survey: Survey) -> SmokeTest:
    """It sends what the model allows of each action, after the play that leads there."""
    model = survey.model
    moves = [move for game in _allowed(survey).values() for move in (s.move for s in game[1:])]
    return SmokeTest(
        play=[{"op": "new"}, *(_request(model, move) for move in moves)],
        optional=[quantity.name for quantity in model.quantities],
    )


def starter(survey: Survey, language: str) -> str:
    model = survey.model
    environment = jinja2.Environment(trim_blocks=True, keep_trailing_newline=True)
    template = environment.from_string(files.read_text(STARTERS / f"{language}.txt"))
    ops = {op: text.replace("`", "") for op, text in _ops(survey).items()}
    as_json = json.dumps(state_of(model, model.opening.shown))
    return template.render(model=model, ops=ops, as_json=as_json, opening=json.loads(as_json))


def _request(model: Model, move: Move) -> Message:
    op, values = move.arguments
    return {"op": op, **dict(zip(model.actions[op].parameters, values, strict=True))}


def _rules(stage: Stage) -> list[str]:
    return [stage.rule, *stage.own_rules.values()]


def _allowed(survey: Survey) -> dict[str, list[Stage]]:
    """For each action, a short game that ends in it."""
    games = sorted(survey.shortest.values(), key=lambda game: (not game[-1].is_refused, -len(game)))
    found = {game[-1].move.arguments[0]: game for game in games}
    return {name: found[name] for name in survey.model.actions}


def _ops(survey: Survey) -> dict[str, str]:
    model = survey.model
    requests = {op: _request(model, g[-1].move) for op, g in _allowed(survey).items()}
    return {
        op: f"{model.actions[op].help} Such as `{json.dumps(request)}`.".strip()
        for op, request in requests.items()
    }
