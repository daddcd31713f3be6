"""A modelled game through the protocol: an op for each action, and a field for each quantity."""

import json
from typing import Any, ClassVar

from dicespec.drivers import Outcome
from dicespec.drivers.engine.driver import EngineDriver
from dicespec.drivers.engine.protocol import Message
from dicespec.modelled.model import Model, Shown, Unordered, Value
from dicespec.modelled.survey import Survey
from dicespec.support.text import clip
from dicespec.verdicts import Unseen


def state_of(model: Model, shown: Shown) -> Message:
    """As an engine should send it: nested by each quantity's parameters."""
    state: Message = {}
    for name, (quantity, arguments) in model.readings.items():
        *outer, last = (quantity.name, *map(str, arguments))
        holder = state
        for key in outer:
            holder = holder.setdefault(key, {})
        holder[last] = shown[name] if isinstance(shown[name], int | str | tuple) else None
    return state


def engine_driver(survey: Survey) -> type[EngineDriver[Shown]]:
    class ModelEngine(EngineDriver[Shown]):
        model = survey.model
        game = model.id
        arguments: ClassVar = {name: each.parameters for name, each in model.actions.items()}

        def act(self, action: str, values: tuple[Value, ...]) -> Outcome:
            return self._act(action, *values)

        def read_state(self, state: Message) -> Shown:
            return {
                name: _read(state, quantity.name, arguments, survey.types[name])
                for name, (quantity, arguments) in self.model.readings.items()
            }

    return ModelEngine


def _read(state: Message, field: str, keys: tuple[Value, ...], kind: type) -> Any:
    """A value of another type is only another way to write a state, so it fails no rule."""
    if field not in state:
        return Unseen(f"the engine's state has no field {field!r}")
    value = state[field]
    for key in keys:
        if not isinstance(value, dict | None):
            return Unseen(f"{field!r} in the engine's state should be an object, with a key {key}")
        value = value.get(str(key)) if value else None
    if issubclass(kind, tuple) and isinstance(value, list | None):
        return tuple(sorted(value or (), key=str) if kind is Unordered else value or ())
    if value is None or type(value) is kind or (kind, type(value)) == (int, float):
        return value
    wanted = {int: "a number", str: "text", bool: "true or false"}.get(kind, "a list")
    return Unseen(f"{field!r} in the engine's state should be {wanted}: {clip(json.dumps(value))}")
