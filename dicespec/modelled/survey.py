"""Games that the model plays by itself, and what they tell of it."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from random import Random

from dicespec.learning.signs import OPEN
from dicespec.modelled.model import Action, Model, Stage
from dicespec.search.model import Move, Script

Course = list[Stage]
SURVEY_MOVES = 4000
LENGTHS = (4, 8, 20, 20, 60, 150)
# Each game favours some actions, or else one that takes a move back would keep most from ending.
WEIGHTS = (0.02, 1, 4)
CARELESS = 0.1  # the share of moves that are made whether or not the rules allow them
TRIES = 20
MOST_REFUSALS = 4
FRONTIER = 12


def random_games(model: Model, seed: int, moves: int) -> list[Course]:
    """Half of them go on from where an earlier one showed something new, to reach what is rare."""
    chance, games, frontier = Random(seed), [], [[model.opening]]
    known: set[tuple[str, Hashable]] = set()
    while moves > 0:
        start = chance.choice(frontier[-FRONTIER:] if chance.random() < 0.5 else frontier[:1])
        games.append(game := _played_on(model, start, chance))
        moves -= len(game)
        for at in range(len(start), min(len(game), max(LENGTHS))):
            if not known.issuperset(game[at].shown.items()):
                known.update(game[at].shown.items())
                frontier.append(game[: at + 1])
    return games


def _played_on(model: Model, start: Course, chance: Random) -> Course:
    actions = list(model.actions.values())
    weights = [chance.choice(WEIGHTS) for _ in actions]
    course, refusals, length = list(start), 0, len(start) + chance.choice(LENGTHS)
    while len(course) < length and refusals < MOST_REFUSALS:
        is_careless = chance.random() < CARELESS
        for attempt in range(TRIES):
            # The favourites may all be forbidden just now.
            action = chance.choices(actions, weights if attempt < TRIES / 2 else None)[0]
            stage = model.after(course[-1], _random_move(model, action, chance, is_careless))
            if is_careless or not stage.is_refused:
                break
        course.append(stage)
        refusals += stage.is_refused
    return course


def _random_move(model: Model, action: Action, chance: Random, is_careless: bool) -> Move:
    choices = [model.values[name] for name in action.parameters]
    values = [chance.choice(choice.right) for choice in choices]
    if is_careless and choices:
        # One at a time, so that no wrong value hides behind another.
        at = chance.randrange(len(choices))
        values[at] = chance.choice((values[at], *choices[at].wrong))
    return action.move(*values)


def script_of(course: Sequence[Stage]) -> Script:
    return tuple(stage.move for stage in course)


def changed(before: Stage, after: Stage) -> list[str]:
    return [name for name, value in after.shown.items() if value != before.shown[name]]


class Survey:
    """The same whatever the seed, since it decides which checks there are."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.games = random_games(model, 0, SURVEY_MOVES)
        first = model.quantities[0]
        self.rules = {model.opening.rule: first.place}  # each with where the model names it
        self.moving_rules: set[str] = set()  # of a quantity that was seen to change under them
        self.types: dict[str, type] = dict.fromkeys(model.readings, int)
        self.shortest: dict[Hashable, Course] = {}
        for game in self.games:
            for at in range(1, len(game)):
                self._note(game, at)

    @cached_property
    def fit_for_a_page(self) -> list[str]:
        """All readings but lists, unless those are of players."""
        values = {pair for game in self.games for stage in game for pair in stage.shown.items()}
        lists = {n for n, v in values if isinstance(v, tuple) and {*v} - {*self.model.players}}
        return [name for name in self.model.readings if name not in lists]

    def _note(self, game: Course, at: int) -> None:
        model, stage = self.model, game[at]
        action, values = stage.move.arguments
        self.rules.setdefault(stage.rule, model.actions[action].place)
        for name, rule in stage.own_rules.items():
            if rule not in self.rules:
                self.rules[rule] = model.readings[name].quantity.place
        moving = {stage.own_rules.get(name) for name in changed(game[at - 1], stage)}
        self.moving_rules.update(filter(None, moving))
        self.types |= {n: type(v) for n, v in stage.shown.items() if v not in (None, OPEN)}
        pairs = zip(model.actions[action].parameters, values, strict=True)
        wrong = [value for name, value in pairs if value in model.values[name].wrong]
        for case in (*moving, (stage.rule, action), *(("wrong", value) for value in wrong)):
            if case not in self.shortest or at < len(self.shortest[case]) - 1:
                self.shortest[case] = game[: at + 1]
