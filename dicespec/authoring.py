"""All that the author of a suite imports. docs/suites.md is its manual."""

import keyword
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from dicespec.check_run import CheckRun
from dicespec.game import Game, SmokeTest
from dicespec.learning.signs import OPEN
from dicespec.modelled import description
from dicespec.modelled.engine import engine_driver
from dicespec.modelled.model import (
    Action,
    Choice,
    Die,
    Model,
    ModelDriver,
    Quantity,
    Refused,
    Ruled,
    Typed,
    Value,
)
from dicespec.modelled.search import search_for
from dicespec.modelled.steps import Run, play, ready_steps
from dicespec.modelled.survey import Survey
from dicespec.spec.vocabulary import Placeholder, Vocabulary
from dicespec.verdicts import NotObserved, one_of

__all__ = ["OPEN", "Choice", "Die", "Refused", "Ruled", "Typed", "action", "by", "game", "quantity"]
__all__ += ["NotObserved", "Placeholder", "Run", "Vocabulary", "one_of", "play"]  # for own steps
__all__ += ["CheckRun", "Game", "SmokeTest"]  # for own drivers, as the built-in games have
_Function = Callable[..., Any]
# The protocol and the steps have their own uses for these.
_TAKEN_OPS = ("hello", "new", "state", "game")
_TAKEN_PARAMETERS = ("seq", "op", "run", "datatable")


def by(rule: str, value: Any) -> Ruled:
    """An action's next state, or a quantity's value, with the rule that decides it."""
    return Ruled(rule, value)


def action(phrase: str, *, button: str = "") -> Callable[[_Function], Action]:
    """`phrase` is its step, and `button` its label on a page. Both may hold `{parameter}`."""
    return lambda function: Action(function, phrase, button or function.__name__.replace("_", " "))


def quantity(labels: str = "") -> Callable[[_Function], Quantity]:
    """What a game shows. `labels` are words, beside its name, that a page may call it by."""
    if not isinstance(labels, str):
        raise TypeError("write @quantity(), with its parentheses")
    return lambda function: Quantity(function, f"{function.__name__.replace('_', ' ')} {labels}")


def game(
    id: str,
    title: str,
    *,
    start: Any,
    actions: Sequence[Action],
    quantities: Sequence[Quantity],
    values: Mapping[str, Choice | Iterable[Value]] | None = None,
    reference: str | None = None,
    about: str = "",
    heart: Sequence[str] | None = None,
) -> Game:
    """`values` says what each parameter may be. Those of `player` are the players' names."""
    if not re.fullmatch(r"[a-z][a-z0-9-]*", id):
        raise ValueError(f"an id has lower-case letters, digits and hyphens, unlike {id!r}")
    choices = {n: v if isinstance(v, Choice) else Choice(v) for n, v in (values or {}).items()}
    _check(actions, Action, choices)
    _check(quantities, Quantity, choices)
    model = Model(id, title, start, choices, {each.name: each for each in actions}, quantities)
    survey = Survey(model)

    def page() -> Any:
        from dicespec.modelled.page.discovery import driver_for  # It is slow to import.

        return driver_for(survey)

    return Game(
        id,
        title,
        engine_driver(survey),
        reference,
        heart=tuple(survey.rules if heart is None else heart),
        smoke=description.smoke_test(survey),
        starter=partial(description.starter, survey),
        introduction=partial(description.introduction, survey, about),
        search=search_for(survey),
        page=page,
        steps=ready_steps(survey),
        model=partial(ModelDriver, model),
        model_rules=survey.rules,
    )


def _check(parts: Sequence[Action | Quantity], kind: type, choices: Mapping[str, Choice]) -> None:
    decorator = kind.__name__.lower()
    if not parts or not all(isinstance(part, kind) for part in parts):
        raise TypeError(f"give at least one {decorator}, and put @{decorator}(...) above each")
    for part in parts:
        for name in part.parameters:
            if name in _TAKEN_PARAMETERS or keyword.iskeyword(name):
                raise part.mistake(f"needs another name for its parameter {name!r}")
            if name not in choices:
                raise part.mistake(f"has a parameter {name!r}, which is not among the `values`")
        if isinstance(part, Action):
            if part.name in _TAKEN_OPS:
                raise part.mistake("is a name that the protocol uses; choose another")
            if sorted(re.findall(r"\{(\w+)\}", part.phrase)) != sorted(part.parameters):
                raise part.mistake("needs each of its parameters once in its phrase, in braces")
