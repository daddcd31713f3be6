"""A modelled game's quantities on a page: the games that teach them, and how they are read."""

import re
from collections import Counter
from collections.abc import Hashable, Sequence
from dataclasses import replace
from typing import Any

from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.dom import View
from dicespec.drivers.page.phrases import Language
from dicespec.learning.binding import Trial
from dicespec.learning.reader import Reading
from dicespec.learning.signs import OPEN, Kind, Quantity, labels
from dicespec.modelled.model import Shown, Stage
from dicespec.modelled.survey import Course, Survey
from dicespec.verdicts import Disputed, Readout, Unseen

LONGEST_TRIAL = 24
MOST_TRIALS = 10
VALUES_WANTED = 3  # of a number, which is then known from chance
TIMES_WANTED = 2  # of any other value


def trial_games(survey: Survey) -> list[Course]:
    """Few, short and with no refusal, so that one wrong action spoils little."""
    fair = [_fair_start(game) for game in survey.games]
    left = [(game, _values_in(game)) for game in fair if len(game) > 1]
    chosen, learnt = list[Course](), Counter[tuple[str, Hashable]]()

    def worth(values: set[tuple[str, Hashable]]) -> int:
        known = Counter(name for name, _ in learnt)
        new = Counter(name for name, value in values if (name, value) not in learnt)
        numbers = (min(new[n], max(0, VALUES_WANTED - known[n])) for n in new if is_a_number(n))
        others = (learnt[each] < TIMES_WANTED for each in values if not is_a_number(each[0]))
        return sum(numbers) + sum(others)

    def is_a_number(name: str) -> bool:
        return survey.types[name] is int

    while left and len(chosen) < MOST_TRIALS:
        best = max(left, key=lambda each: (worth(each[1]), -len(each[0])))
        if not worth(best[1]):
            break
        left.remove(best)
        chosen.append(best[0])
        learnt.update(best[1])
    return chosen


def _fair_start(game: Course) -> Course:
    """A refused move changes nothing, so the rest of the game stands without it."""
    return [stage for stage in game if not stage.is_refused][: LONGEST_TRIAL + 1]


def _values_in(game: Course) -> set[tuple[str, Hashable]]:
    at_rest = game[0].shown
    pairs = ((name, value) for stage in game for name, value in stage.shown.items())
    return {(name, value) for name, value in pairs if value not in (OPEN, at_rest[name], None)}


class Readouts:
    def __init__(self, survey: Survey, views: Sequence[View], stages: Sequence[Stage]) -> None:
        self._model, self._types = survey.model, survey.types
        # The learner knows a player by a name that could be a variable's.
        self._ids = {p: re.sub(r"\W|^(?=\d)", "_", p) for p in self._model.players}
        # A lone letter in lower case is a word.
        names = {id: f"(?{'i' * (len(p) > 1)}:{re.escape(p)})" for p, id in self._ids.items()}
        self._channels = channels = Channels(Language(names or {"nobody": "(?!)"}), 100)
        self._sought = {name: self._quantity(name) for name in self._model.readings}
        channels.has_numbered_cards = any(r.arguments[1:] for r in self._model.readings.values())
        channels.pass_over_scenery(views, self._sought.values())
        frames = zip(views, stages, strict=True)
        looks = [channels.look(view, is_fresh=stage.move.op == "new") for view, stage in frames]
        dues = {q: [self._due(n, s.shown) for s in stages] for n, q in self._sought.items()}
        self.readers = Trial(looks, views[0].map_keys).learn(dues)
        channels.wanted = {t.channel for reader in self.readers.values() for t in reader.tracks}

    @property
    def follows_play(self) -> bool:
        """If nothing does, the controls may have been mistaken, and no label can be believed."""
        tracks = (track for reader in self.readers.values() for track in reader.readouts)
        return any(track.is_faultless or track.follows for track in tracks)

    def read(self, view: View, due: Shown) -> tuple[Shown, dict[str, Reading]]:
        look = self._channels.look(view)
        found = {n: self.readers[q].read(look, self._due(n, due)) for n, q in self._sought.items()}
        return {name: self._value(name, each.value) for name, each in found.items()}, found

    def _quantity(self, name: str) -> Quantity:
        (part, arguments), kind = self._model.readings[name], self._types[name]
        player = dict(zip(part.parameters, arguments, strict=True)).get("player")
        kinds = {int: (Kind.NUMBER, Kind.PICTURE), bool: (Kind.MARK,)}
        return Quantity(
            name,
            part.name,
            labels(part.labels.lower()),
            labels(" ".join(part.parameters)),
            kinds.get(kind, (Kind.NAMES, Kind.MARK)),
            rest=(0 if self._model.opening.shown[name] == 0 else None) if kind is int else (),
            owner=self._ids.get(str(player)),
        )

    def _due(self, name: str, shown: Shown) -> Any:
        """As the learner has values: a number, a mark, or some players."""
        value, kind = shown[name], self._types[name]
        if value is OPEN or kind is int:
            return value
        if kind is bool or value is None:
            return value or ()
        items = value if isinstance(value, tuple) else [value]
        return tuple(sorted(self._ids.get(str(item), str(item)) for item in items))

    def _value(self, name: str, read: Any) -> Any:
        kind = self._types[name]
        if isinstance(read, Disputed):
            readouts = (Readout(self._value(name, value), text) for value, text in read.readouts)
            return replace(read, readouts=tuple(readouts))
        if isinstance(read, Unseen) or kind is int:
            return read
        if kind is bool:
            return bool(read)
        players = {id: player for player, id in self._ids.items()}
        items = tuple(players.get(item, item) for item in read)
        return items if kind is not str or items[1:] else next(iter(items), None)
