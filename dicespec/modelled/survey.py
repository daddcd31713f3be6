"""Games that the model plays by itself, and what they tell of it."""

from collections.abc import Hashable, Sequence
from random import Random

from dicespec.learning.signs import OPEN
from dicespec.modelled.model import Action, Model, Stage
from dicespec.search.model import Script

Course = list[Stage]
SURVEY_GAMES = 200
LENGTHS = (8, 20, 20, 60, 60, 200)
# Each game favours some actions, or else one that takes a move back would keep most from ending.
WEIGHTS = (0.02, 1, 4)
CARELESS = 0.1  # the share of moves that are made whether or not the rules allow them
TRIES = 12
MOST_REFUSALS = 5


def random_games(model: Model, seed: int, count: int) -> list[Course]:
    chance = Random(seed)
    return [_random_game(model, chance) for _ in range(count)]


def _random_game(model: Model, chance: Random) -> Course:
    actions = list(model.actions.values())
    weights = [chance.choice(WEIGHTS) for _ in actions]
    course, refusals, length = [model.opening], 0, chance.choice(LENGTHS)
    while len(course) <= length and refusals < MOST_REFUSALS:
        course.append(_random_move(model, course[-1], chance.choices(actions, weights)[0], chance))
        refusals += course[-1].is_refused
    return course


def _random_move(model: Model, before: Stage, action: Action, chance: Random) -> Stage:
    is_careless = chance.random() < CARELESS
    choices = [model.values[name] for name in action.parameters]
    for _ in range(TRIES):
        values = [chance.choice(choice.right) for choice in choices]
        if is_careless and choices:
            # One at a time, so that no wrong value hides behind another.
            at = chance.randrange(len(choices))
            values[at] = chance.choice((values[at], *choices[at].wrong))
        stage = model.after(before, action.move(*values))
        if is_careless or not (stage.is_refused and choices):
            break
    return stage


def script_of(course: Sequence[Stage]) -> Script:
    return tuple(stage.move for stage in course)


def changed(before: Stage, after: Stage) -> list[str]:
    return [name for name, value in after.shown.items() if value != before.shown[name]]


class Survey:
    """The same whatever the seed, since it decides which checks there are."""

    def __init__(self, model: Model) -> None:
        self.model = model
        self.games = random_games(model, 0, SURVEY_GAMES)
        first = model.quantities[0]
        self.rules = {model.opening.rule: first.place}  # each with where the model names it
        self.moving_rules: set[str] = set()  # of a quantity that was seen to change under them
        self.types: dict[str, type] = dict.fromkeys(model.readings, int)
        self.shortest: dict[Hashable, Course] = {}
        for game in self.games:
            for at in range(1, len(game)):
                self._note(game, at)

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
