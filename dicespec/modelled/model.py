"""A game as its author states it: values, actions and quantities, and what they give in play."""

import inspect
import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple, Protocol, TypeAlias

from dicespec.drivers import AnyDriver, Outcome
from dicespec.learning.signs import OPEN
from dicespec.search.model import NEW, Move
from dicespec.spec.mistakes import SuiteMistake, place
from dicespec.verdicts import Finding, one_of

Value: TypeAlias = str | int
Shown: TypeAlias = Mapping[str, Any]  # each reading's value, by its name
START = "start"  # the rule of a new game


class Choice:
    """One of some names or numbers. Generated games also try the `wrong` ones."""

    def __init__(self, right: Iterable[Value], wrong: Iterable[Value] = ()) -> None:
        self.right, self.wrong = tuple(right), tuple(wrong)
        if {type(value) for value in (*self.right, *self.wrong)} not in ({str}, {int}):
            raise TypeError("give some values, either all text or all whole numbers")


class Typed(Choice):
    """Text, exactly as a person types it."""

    def __init__(self, right: Iterable[Value], wrong: Iterable[Value] = ()) -> None:
        super().__init__(map(str, right), map(str, wrong))


class Die(Choice):
    """A face that chance decides. An engine is told it, and a page gets it from `Math.random`."""

    def __init__(self, sides: int = 6, wrong: Iterable[int] = ()) -> None:
        super().__init__(range(1, sides + 1), wrong)


class Refused(Exception):
    """Raised by an action that this rule forbids. The game must then stay as it was."""

    def __init__(self, rule: str) -> None:
        super().__init__(rule)
        self.rule = rule


@dataclass(frozen=True)
class Ruled:
    rule: str
    value: Any


@dataclass(frozen=True)
class Part:
    """One of the author's functions. Its first parameter is the state."""

    function: Callable[..., Any]

    def __call__(self, *arguments: Any) -> Any:
        """So that one part can build on another."""
        result = self.function(*arguments)
        return result.value if isinstance(result, Ruled) else result

    @property
    def name(self) -> str:
        return self.function.__name__

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        return tuple(inspect.signature(self.function).parameters)[1:]

    @property
    def help(self) -> str:
        return " ".join((self.function.__doc__ or "").split())

    @property
    def place(self) -> str:
        return place(self.function.__code__.co_filename, self.function.__code__.co_firstlineno)

    def mistake(self, what: str) -> SuiteMistake:
        return SuiteMistake(f"{self.place}: {self.name} {what}")


@dataclass(frozen=True)
class Action(Part):
    phrase: str
    button: str

    def move(self, *values: Value) -> Move:
        return Move("act", (self.name, values))


@dataclass(frozen=True)
class Quantity(Part):
    labels: str


class Reading(NamedTuple):
    """A quantity, for one choice of its parameters."""

    quantity: Quantity
    arguments: tuple[Value, ...]


class Stage(NamedTuple):
    """Where a game stands after a move."""

    move: Move
    rule: str
    state: Any
    shown: Shown
    own_rules: Mapping[str, str]  # by reading, for those that name one
    is_refused: bool = False

    def compare(self, seen: Shown, names: Iterable[str]) -> list[Finding]:
        due = [name for name in names if self.shown[name] is not OPEN]
        return [finding for name in due for finding in one_of(name, [self.shown[name]], seen[name])]


@dataclass(frozen=True, eq=False)
class Model:
    id: str
    title: str
    start: Any
    values: Mapping[str, Choice]
    actions: Mapping[str, Action]
    quantities: Sequence[Quantity]

    @property
    def players(self) -> tuple[str, ...]:
        return tuple(map(str, self.values["player"].right)) if "player" in self.values else ()

    @cached_property
    def readings(self) -> dict[str, Reading]:
        """By their names in a table, such as `total Ann`."""
        return {
            " ".join([quantity.name.replace("_", " "), *map(str, each)]): Reading(quantity, each)
            for quantity in self.quantities
            for each in itertools.product(*(self.values[p].right for p in quantity.parameters))
        }

    @cached_property
    def opening(self) -> Stage:
        return self._stage(NEW, START, self.start)

    def after(self, stage: Stage, move: Move) -> Stage:
        if move.op == "new":
            return self.opening
        name, values = move.arguments or (move.op, ())
        action = self.actions[name]
        try:
            result = action.function(deepcopy(stage.state), *values)
        except Refused as refusal:
            return stage._replace(move=move, rule=refusal.rule, is_refused=True)
        if not isinstance(result, Ruled):
            raise action.mistake('must return by("a-rule", the next state), or raise Refused')
        return self._stage(move, result.rule, result.value)

    def course(self, script: Iterable[Move]) -> list[Stage]:
        return list(itertools.accumulate(script, self.after, initial=self.opening))[1:]

    def _stage(self, move: Move, rule: str, state: Any) -> Stage:
        shown, own_rules = {}, {}
        for name, (quantity, arguments) in self.readings.items():
            value = quantity.function(state, *arguments)
            if isinstance(value, Ruled):
                own_rules[name], value = value.rule, value.value
            if isinstance(value, set | frozenset | list):
                value = (
                    tuple(value) if isinstance(value, list) else Unordered(sorted(value, key=str))
                )
            if not (value is OPEN or isinstance(value, int | str | tuple | None)):
                raise quantity.mistake(
                    f"gave a {type(value).__name__}; a quantity is a whole number, text, "
                    "True or False, None, or a set or list of those"
                )
            shown[name] = value
        return Stage(move, rule, state, shown, own_rules)


class Unordered(tuple[Any, ...]):
    """A set, sorted. What an implementation gives for it is sorted too."""


class Driver(AnyDriver, Protocol):
    model: Model

    def new(self) -> Outcome: ...

    def act(self, action: str, values: tuple[Value, ...]) -> Outcome: ...

    def state(self) -> Shown: ...


class ModelDriver:
    """The model as an implementation, on which scenarios are rehearsed."""

    def __init__(self, model: Model) -> None:
        self.model, self._stage = model, model.opening

    def new(self) -> Outcome:
        self._stage = self.model.opening
        return Outcome()

    def act(self, action: str, values: tuple[Value, ...]) -> Outcome:
        self._stage = self.model.after(self._stage, self.model.actions[action].move(*values))
        return Outcome(self._stage.is_refused)

    def reset(self) -> Outcome:
        if "reset" not in self.model.actions:
            raise ValueError("the game has no action named reset")
        return self.act("reset", ())

    def state(self) -> Shown:
        return self._stage.shown
