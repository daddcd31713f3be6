"""Finds the die: a digit, a glyph, an accessible name, a class, an image's name or pips."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from dicespec.drivers.page.bank_it.probe import Probes, share
from dicespec.drivers.page.bank_it.scores import CLEAR, LOOSE, NONE, Candidate, NumberAt
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.labels import NUMBER, NUMBER_WORDS, in_digits, value_of, words

DIE = words(r"face|die|dice|cube|rolled|pips?")
NOT_THE_DIE = words(r"next|upcoming|queue|queued|remaining")
NAMED_SOURCES = ("label", "alt", "title", "text")
_SHORT_NAME = re.compile(r"(?i)\bd([0-9])\b")


@dataclass(frozen=True)
class DrawnAt:
    key: str
    source: str  # an attribute, `text` for a number word, or `pips` with the class that marks one

    def read(self, view: View) -> Any:
        node = view.by_key.get(self.key)
        return dict(_drawings(node)).get(self.source) if node else None


@dataclass(frozen=True)
class Die:
    places: tuple[NumberAt | DrawnAt, ...]  # the first is the die; the rest must agree with it
    is_passing: bool  # a message that names the face, and may not name the next one

    def read(self, view: View, accepted: object) -> Any:
        """Where the drawing and the digit differ, the one that is not the accepted face."""
        first, *others = (place.read(view) or None for place in self.places)
        return next((face for face in others if face and first == accepted != face), first)


def find(probes: Probes, numbers: list[Candidate], excluded: Callable[[Node], bool]) -> Die | None:
    rolls = [n for n, frame in enumerate(probes.frames) if frame.expected.face]
    due = [probes.frames[number].expected.face for number in rolls]
    ranked: list[tuple[tuple[float, ...], NumberAt | DrawnAt]] = []

    def consider(place: NumberAt | DrawnAt, values: list[Any], strength: int, node: Node) -> None:
        if "face" in probes.start.map_keys and not node.is_mapped("face"):
            return
        seen = [values[number] for number in rolls]
        present = share([face in range(1, 7) for face in seen])
        fit = share([face == roll for face, roll in zip(seen, due, strict=True) if face])
        is_text = isinstance(place, NumberAt)
        if present >= 0.6 and (strength == CLEAR or fit >= (0.6 if strength == LOOSE else 0.9)):
            rank = (strength, present > 0.8, is_text, fit, not values[0], present)
            ranked.append((rank, place))

    for candidate in numbers:
        if candidate.is_live:
            strength = candidate.strength("face", "face")
            consider(candidate.place, candidate.values, strength, candidate.sample.node)
    for place, (node, values) in _drawn(probes, excluded).items():
        about = f"{node.identifiers} {node.get('label')} {node.get('alt')} {node.get('src')}"
        if not NOT_THE_DIE.search(about):
            named = place.source in NAMED_SOURCES
            strength = (CLEAR if named else LOOSE) if DIE.search(about) else NONE
            consider(place, values, LOOSE if node.is_mapped("face") else strength, node)
    if not ranked:
        return None
    ranked.sort(key=lambda entry: entry[0], reverse=True)
    best = ranked[0][1]
    witnesses = {
        place.key: place
        for rank, place in reversed(ranked)
        if rank[0] == CLEAR and rank[-1] == 1 and place.key != best.key
        if place.read(probes.start) in (None, 0)
    }
    passing = any(c.place == best and not c.sample.stands_alone for c in numbers)
    return Die((best, *witnesses.values()), passing)


def _drawn(
    probes: Probes, excluded: Callable[[Node], bool]
) -> dict[DrawnAt, tuple[Node, list[Any]]]:
    series: dict[DrawnAt, tuple[Node, list[Any]]] = {}
    for number, frame in enumerate(probes.frames):
        for node in frame.view.nodes if number == 0 or frame.expected.face else ():
            for source, face in _drawings(node):
                if not excluded(node):
                    blank = (node, [None] * len(probes.frames))
                    series.setdefault(DrawnAt(node.key, source), blank)[1][number] = face
    return {place: entry for place, entry in series.items() if len(set(entry[1]) - {None}) > 1}


def _drawings(node: Node) -> Iterator[tuple[str, Any]]:
    for source, written in node.attributes.items():
        if source in ("label", "alt", "title"):
            if number := NUMBER.search(in_digits(written)):
                yield source, value_of(number[0])
        elif source in ("src", "href"):
            yield from _coded_in(written.rpartition("/")[2].partition("?")[0], source)
        elif source == "class" or source.startswith("data-"):
            yield from _coded_in(written, source)
    if not node.children:
        if node.line.lower() in NUMBER_WORDS:
            yield "text", NUMBER_WORDS.index(node.line.lower()) + 1
    elif node.end - node.index <= 24 and not node.text:
        marks = [
            mark for pip in node.subtree()[1:] for mark in (pip.tag, *pip.get("class").split())
        ]
        yield from ((f"pips {mark}", marks.count(mark)) for mark in set(marks))


def _coded_in(name: str, source: str) -> Iterator[tuple[str, Any]]:
    """A face in a class or a file name, which may also hold a size, a year or a kind of die."""
    spaced = re.sub(r"[\W_]+", " ", name)
    # `d6` is a face only where `d5` is one too, so it is a series of its own.
    if short := _SHORT_NAME.search(spaced):
        yield f"{source} d", int(short[1])
    rest = in_digits(re.sub(r"(?<=[A-Za-z])(?=\d)", " ", _SHORT_NAME.sub("", spaced)))
    if digits := re.findall(r"(?i)\b0?([0-9])(?![0-9]|[xd]\b)", rest):
        yield source, int(digits[-1])
