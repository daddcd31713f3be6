"""Which path in an engine's state is which quantity, and how it spells the values."""

import json
import re
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from functools import cache, partial
from itertools import takewhile
from operator import eq
from typing import Any, NamedTuple

from dicespec.drivers.engine.written.proposals import words
from dicespec.learning.binding import Trial
from dicespec.learning.signs import OPEN, Kind, Look, Quantity, Sign, labels
from dicespec.learning.tracks import Track

Path = tuple[str, ...]  # a view, and then keys
Values = dict[Path, Any]
Read = Callable[[Any], Any]
Dues = Sequence[Any]  # what a quantity should have been after each request of trial play
# From a path's values in trial play and what was due, how to read it. None if it is another kind.
Spelling = Callable[[Sequence[Any], Sequence[Any]], Read | None]
UNTELLING = labels("value name id a b 0 1 2 p one two get select")


class Field(NamedTuple):
    path: Path
    read: Read

    def of(self, values: Values) -> Any:
        return self.read(values.get(self.path))


def name_of(path: Path) -> str:
    return path[0] + "".join(f".{key}" if key.isidentifier() else f"[{key}]" for key in path[1:])


def shared_start(paths: Sequence[Path]) -> Path:
    levels = takewhile(lambda keys: len({*keys}) == 1, zip(*paths, strict=False))
    return tuple(keys[0] for keys in levels)


def flatten(tree: Any, keys: frozenset[str], whole: Path | None = None, at: Path = ()) -> Values:
    """Every part by its path. A record in a list goes by its `keys`, wherever it stands."""
    values: Values = {}
    for index, (key, part) in enumerate(tree.items() if type(tree) is dict else _keyed(tree, keys)):
        path = (*at, key) if (*at, key) not in values else (*at, f"{key} {index}")
        values[path] = part
        if type(part) in (dict, list) and path != whole:
            values |= flatten(part, keys, whole, path)
    return values


def _keyed(items: list[Any], keys: frozenset[str]) -> list[tuple[str, Any]]:
    def identity(item: Any) -> list[Any]:
        if type(item) is list:
            return item[:-1][:2] if keys and [*map(type, item[:2])] == [str, int] else []
        fields = item.items() if type(item) is dict else ()
        return [v for k, v in fields if type(v) in (str, int) and words(k) <= keys]

    return [(" ".join(map(str, identity(item) or [at])), item) for at, item in enumerate(items)]


def number(value: Any) -> Any:
    """Anything else stays as it is, to be found wrong."""
    return int(value) if type(value) is str and re.fullmatch(r" *[1-9] *", value) else value


def as_number(values: Sequence[Any], dues: Dues) -> Read | None:
    return number if any(type(number(value)) in (int, float) for value in values) else None


def as_sum(values: Sequence[Any], dues: Dues) -> Read | None:
    """Of a list, or of one field of its records, as when each player has a subtotal."""

    def total(key: str | None, items: Any) -> Any:
        with suppress(TypeError, KeyError):
            return sum(item[key] if key else item for item in items)

    first = next((value[0] for value in values if value and type(value) is list), None)
    keys = first if type(first) is dict else [None]
    reads: list[Read] = [number, *(partial(total, key) for key in keys)]
    return max(reads, key=lambda read: sum(map(eq, map(read, values), dues)))


def as_flag(values: Sequence[Any], dues: Dues) -> Read | None:
    return bool if any(type(value) is bool for value in values) else None


def as_mark(values: Sequence[Any], dues: Dues) -> Read | None:
    """A flag, or a phase, of which a new game has another value."""
    marked = [value for value, due in zip(values, dues, strict=True) if due is True]
    marked = [value for value in marked if type(value) in (bool, str) and value != values[0]]
    return (lambda value: value == marked[0]) if marked else as_flag(values, dues)


def as_names(names: Sequence[str]) -> Spelling:
    def read(value: Any) -> tuple[str, ...]:
        if type(value) is list and all(type(item) is int for item in value):
            return tuple(name for seat, name in enumerate(names) if seat in value)
        said = words(json.dumps(value)) if type(value) in (str, list) else ()
        return tuple(name for name in names if name.lower() in said)

    return lambda values, dues: read


def as_one_of(pair: Sequence[str], known: Read | None = None) -> Spelling:
    """Trial play meets the pair in order. `known` is how the engine spells them elsewhere."""

    def spell(values: Sequence[Any], dues: Dues) -> Read | None:
        if {dict, list} & {*map(type, values)}:
            return None
        seen = [(value, due) for value, due in zip(values, dues, strict=True) if due is not OPEN]
        spelt = [value for value in dict(seen) if value is not None]
        if dues[0] is None:
            # Nobody is spelt as in a new game, or as any phase in which nobody was due.
            named = {value for value, due in seen if due}
            spelt = [v for v in spelt if v != values[0] and (v in named or type(v) is not str)]
        if len(spelt) > len(pair) or (dues[0] is None and bool in map(type, spelt)):
            return None
        meanings = dict.fromkeys([*values, None]) | dict(zip(unswapped(spelt), pair, strict=False))
        if known and all(known(value) in pair for value in spelt):
            meanings |= {value: known(value) for value in spelt}
        by_text = {repr(value): meaning for value, meaning in meanings.items()}
        # A third player is a fault, but a phase that is new to us names no winner.
        return lambda value: by_text.get(repr(value), dues[0] and value)

    return spell


def unswapped(pair: list[Any]) -> list[Any]:
    """Play cannot tell two players who are swapped throughout. A 1 and a 2, or A and B, can."""
    one, other = (words(str(each)) for each in pair) if len(pair) == 2 else (frozenset(),) * 2
    is_swapped = (*(one - other), *(other - one)) in (("1", "0"), ("2", "1"), ("b", "a"))
    return pair[::-1] if is_swapped else pair


class Finder:
    """Binds quantities one by one, so the surest should come first."""

    def __init__(self, looks: Sequence[Values], fresh: Collection[int], mapped: Mapping[str, str]):
        paths = dict.fromkeys(path for look in looks for path in look)
        # What a getter shows under a field's name is what the author means to be read.
        keys = (path[1] for path in paths if path[1:] and "(" in path[0])
        shown = {("game", key) for key in keys if key.isidentifier()}
        self.columns: dict[Path, list[Any]] = {
            path: [look.get(path) for look in looks]
            for path in paths
            if path[:2] not in shown or any(map(name_of(path).startswith, mapped.values()))
        }
        self.fields: dict[Quantity, Field] = {}
        self._fresh, self._mapped = fresh, mapped

    def bind(
        self, quantity: Quantity, dues: Dues, spell: Spelling = as_number, by_name: bool = False
    ) -> Field | None:
        """`by_name` is for what play cannot tell from other things, and so has only its name."""
        start = self._mapped.get(quantity.map_key, "")
        is_figure = spell in (as_number, as_sum)
        taken = {field.path: self.columns[field.path] for field in self.fields.values()}
        busy = [(at, due) for at, due in enumerate(dues) if due not in (OPEN, quantity.rest)]
        looks: list[dict[Any, Sign]] = [{} for _ in dues]
        for path, column in self.columns.items():
            if (is_figure and path in taken) or (start and not name_of(path).startswith(start)):
                continue
            sign = Sign(Kind.NUMBER, None, path, "", label_of(path, quantity.owner), quantity.owner)
            is_named = start or quantity.is_named_by(sign)
            if not (read := spell(column, dues) if is_named or not by_name else None):
                continue
            if is_figure and not is_named:
                right = sum(read(column[at]) == due for at, due in busy)
                if right <= len(busy) / 4 or column in taken.values():
                    continue  # It is far off, or is another way to something that is bound.
            for look, value in zip(looks, column, strict=True):
                look[path] = sign._replace(value=read(value), source=Field(path, read))
        trial = Trial([Look(signs, {}, at in self._fresh) for at, signs in enumerate(looks)])
        tracks = [t for t in trial.tracks(quantity, dues) if start or by_name or _is_believed(t)]
        if tracks:
            self.fields[quantity] = max(tracks, key=_merit).first.source
        return self.fields.get(quantity)

    def name(self, map_key: str) -> str | None:
        """What the names start with of the fields under this key."""
        paths = [field.path for each, field in self.fields.items() if each.map_key == map_key]
        start = shared_start(paths) or shared_start([(path[0].split("(")[0],) for path in paths])
        return name_of(start) if start else None


@cache
def label_of(path: Path, owner: str | None = None) -> frozenset[str]:
    """The words of its last key that says more than whose it is."""
    said = (words(key.partition("(")[0].rpartition(".")[2]) - UNTELLING for key in path[::-1])
    return next((key for key in said if key and str(owner).lower() not in key), frozenset())


def _is_exact(track: Track) -> bool:
    return not track.wrong and track.course.busy <= track.right


def _is_believed(track: Track) -> bool:
    """One that slips may be a fault's doing, or may be some other thing."""
    quantity, said = track.course.quantity, words(name_of(track.first.source.path))
    # A row of a log, or one player's figure, is the quantity only for a while.
    is_one_of_many = not quantity.owner and any(word.isdigit() or word in "ab" for word in said)
    if _is_exact(track) or is_one_of_many:
        return _is_exact(track)
    signs = (track.is_named, quantity.may_slip, track.has_followed or track.follows)
    return sum(signs) >= 2


def _merit(track: Track) -> tuple[int, ...]:
    """Of several that may be it, the one that the author meant to be read."""
    path, is_named = track.first.source.path, track.is_named
    # Of those that are only named for it, a deep one is more likely a copy in some record.
    fit = (1, len(track.right)) if track.follows else (0, -len(path) * is_named)
    is_public = is_named and "._" not in name_of(path)
    return _is_exact(track), is_named, *fit, -len(path) * is_named, len(track.right), is_public
