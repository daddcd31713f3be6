"""A modelled game's quantities on a page: the games that teach them, and how they are read."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache
from itertools import chain
from typing import Any

from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.dom import View
from dicespec.drivers.page.phrases import Language
from dicespec.drivers.page.readouts import Frame, Readings, Readouts
from dicespec.learning.reader import Absent
from dicespec.learning.signs import OPEN, Kind, Quantity, labels
from dicespec.modelled.model import Shown, Unordered
from dicespec.modelled.survey import SURVEY_MOVES, Course, Survey, random_games, script_of
from dicespec.verdicts import Disputed, NotObserved, Readout, Unseen, differs

LENGTHS = (10, 20, 60)  # of the starts of a game that are considered
LOAD_COST = 10  # in moves
MOST_TRIALS = 12
MOST_DRAWS = 6
VALUES_WANTED = 3  # of a number, which is then known from chance
TIMES_WANTED = 2  # of any other value


@cache
def trial_games(survey: Survey) -> list[Course]:
    """Few, short and with no refusal, so that one wrong action spoils little."""
    chosen, learnt = list[Course](), Counter[tuple[str, Hashable]]()

    def worth(values: set[tuple[str, Hashable]]) -> int:
        known = Counter(name for name, _ in learnt)
        new = Counter(name for name, value in values if (name, value) not in learnt)
        numbers = (min(new[n], max(0, VALUES_WANTED - known[n])) for n in new if is_a_number(n))
        others = (learnt[each] < TIMES_WANTED for each in values if not is_a_number(each[0]))
        return sum(numbers) + sum(others)

    def is_a_number(name: str) -> bool:
        return survey.types[name] is int

    # More are drawn only while some value, such as a tie, has been met just once.
    drawn = (random_games(survey.model, -seed, SURVEY_MOVES) for seed in range(1, MOST_DRAWS))
    for games in chain([[*survey.shortest.values(), *survey.games]], drawn):
        # A refused move changes nothing, so the rest of a game stands without it.
        fair = ([stage for stage in game if not stage.is_refused] for game in games)
        cuts = {
            script_of(cut): cut for game in fair for cut in (game[:n] for n in LENGTHS) if cut[1:]
        }
        left = [(game, _values_in(game, survey)) for game in cuts.values()]
        while left and len(chosen) < MOST_TRIALS:
            best, values = max(left, key=lambda each: worth(each[1]) / (LOAD_COST + len(each[0])))
            if not worth(values):
                break
            left = [each for each in left if each[0][1] is not best[1]]
            chosen.append(best)
            learnt.update(values)
        if all(count >= TIMES_WANTED for (n, _), count in learnt.items() if not is_a_number(n)):
            break
    return chosen


def _values_in(game: Course, survey: Survey) -> set[tuple[str, Hashable]]:
    at_rest = game[0].shown
    pairs = ((name, stage.shown[name]) for stage in game for name in survey.fit_for_a_page)
    return {(name, value) for name, value in pairs if value not in (OPEN, at_rest[name], None)}


class ModelReadouts(Readouts):
    def __init__(self, survey: Survey, frames: Sequence[Frame]) -> None:
        self._model, self._types = survey.model, survey.types
        # The learner knows a player by a name that could be a variable's.
        self._ids = {p: re.sub(r"\W|^(?=\d)", "_", p) for p in self._model.players}
        # A lone letter in lower case is a word.
        names = {id: f"(?{'i' * (len(p) > 1)}:{re.escape(p)})" for p, id in self._ids.items()}
        channels = Channels(Language(names or {"nobody": "(?!)"}), 100)
        self._met = {pair for frame in frames for pair in frame.due.shown.items()}
        self._sought = {name: self._quantity(name) for name in survey.fit_for_a_page}
        super().__init__(channels, frames, [*self._sought.values()])
        sought, stages = self._sought.items(), [frame.due for frame in frames]
        self._learn({q: [self._due(name, s.shown) for s in stages] for name, q in sought})
        # A tie is often put in words of its own, which play shows too seldom to follow by name.
        sets = ((name, q) for name, q in sought if self._types[name] is Unordered)
        self._ties = {
            name: replace(q, name=f"a tie in {name}", kinds=(Kind.MARK,)) for name, q in sets
        }
        self._learn({q: [self._tie(n, s.shown) for s in stages] for n, q in self._ties.items()})
        # Else the controls may have been mistaken, and no label can be believed.
        if not any(t.is_faultless or t.follows for r in self.readers.values() for t in r.readouts):
            raise NotObserved("nothing on the page followed trial play")
        found = (s.compare(self.read(view, s.shown)[0], s.shown) for view, s, _ in frames)
        self.is_on_course = not any(map(differs, found))

    def _state(self, read: Readings, view: View, due: Shown) -> Shown:
        found = {n: self._value(n, read(q, self._due(n, due))) for n, q in self._sought.items()}
        for name, tie in self._ties.items():
            if isinstance(found[name], Absent) and (
                tied := self._value(name, read(tie, self._tie(name, due)))
            ):
                found[name] = tied
        for name, value in found.items():
            if self._types[name] is int:
                # The learner takes a blank and a 0 for one thing, which a page may well do too.
                found[name] = due[name] if not due[name] and value in (0, None) else value
            elif value in (None, ()) and (name, due[name]) not in self._met:
                found[name] = Unseen(f"trial play never showed what {name} looks like then")
        unfit = "is a list, which cannot be read off a page; give a True or False for each item"
        return {name: found.get(name, Unseen(f"{name} {unfit}")) for name in self._model.readings}

    def _quantity(self, name: str) -> Quantity:
        (part, arguments), kind = self._model.readings[name], self._types[name]
        player = dict(zip(part.parameters, arguments, strict=True)).get("player")
        met = {value for reading, value in self._met if reading == name}
        # Play could give a mark either player's meaning, so a player is read only by name.
        is_of_players = kind is not bool and (kind is not str or met <= {*self._ids, None, OPEN})
        others = (Kind.NAMES,) if is_of_players else (Kind.MARK,)
        return Quantity(
            name,
            part.name,
            labels(part.labels.lower()),
            labels(" ".join(part.parameters)),
            (Kind.NUMBER, Kind.PICTURE) if kind is int else others,
            rest=(None if self._model.opening.shown[name] is None else 0) if kind is int else (),
            owner=self._ids.get(str(player)),
        )

    def _due(self, name: str, shown: Shown) -> Any:
        """As the learner has values: a number, a mark, or some players."""
        value, kind = shown[name], self._types[name]
        if value is OPEN or kind is int:
            return self._sought[name].rest if value in (0, None) else value
        if kind is bool or value is None:
            # The mark is whatever a new game lacks.
            return (value is not None and value != self._model.opening.shown[name]) or ()
        items = value if isinstance(value, tuple) else [value]
        return tuple(sorted(self._ids.get(str(item), str(item)) for item in items))

    def _tie(self, name: str, shown: Shown) -> Any:
        due = self._due(name, shown)
        return due if due is OPEN or due[1:] else ()

    def _value(self, name: str, read: Any) -> Any:
        kind = self._types[name]
        if isinstance(read, Disputed):
            readouts = (Readout(self._value(name, value), text) for value, text in read.readouts)
            return replace(read, readouts=tuple(readouts))
        if isinstance(read, Unseen) or kind is int:
            return read
        if kind is bool:
            return bool(read) != bool(self._model.opening.shown[name])
        players = {id: player for player, id in self._ids.items()}
        items = tuple(players.get(item, item) for item in read)
        return items if kind is not str or items[1:] else next(iter(items), None)
