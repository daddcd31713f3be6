"""A sign: one thing on a page that might show a quantity, and how well its label says so."""

import re
from collections.abc import Hashable, Mapping
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache
from typing import Any, NamedTuple

from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.labels import words


class Label(IntEnum):
    OTHER = 0  # it says that this is something else: a preview, a record, an example
    UNKNOWN = 1
    HINTED = 2  # a fitting word among others that are not understood
    VAGUE = 3  # only words that could mean the quantity
    OWN = 4  # only words that do mean it


class Sign(NamedTuple):
    form: Hashable  # what finds it again: its nesting and its label's words, never its position
    owner: Hashable  # the player or slot that it is about, or None
    value: Any
    label: Label
    nodes: tuple[Node, ...]
    text: str  # to quote
    variant: Hashable = None  # one of several ways to read the same element
    is_prose: bool = False


class Meaning(NamedTuple):
    """A label's words, sorted by what they are known to say."""

    own: frozenset[str] = frozenset()
    vague: tuple[frozenset[str], ...] = ()  # for each vague word, the kinds that it could mean
    unknown: tuple[str, ...] = ()
    is_aside: bool = False

    @property
    def is_empty(self) -> bool:
        return not any(self)

    def label(self, kind: str) -> Label:
        if self.is_aside or (self.own and kind not in self.own):
            return Label.OTHER
        fitting = [kind in kinds for kinds in self.vague]
        if not (self.own or any(fitting)):
            return Label.OTHER if fitting else Label.UNKNOWN
        if self.unknown or len(self.own) > 1 or not all(fitting):
            return Label.HINTED
        return Label.OWN if self.own else Label.VAGUE


FILLER = (
    r"in (?:short|brief)|an?|the|of|for|by|in|on|at|to|is|are|has|have|with|and|s|now|so far"
    r"|right now|still|its?|their|your|you|players?|seats?|currently|live|stands?|sits?|shows?"
    r"|showing|value|up|at a glance|summary|status|state|overview|recap|game|play|towards?"
    r"|where things stand|both|each|there|yet|anything|any"
)
# A sentence with one of these is about something that has not happened.
SUPPOSING = words(r"if|unless|would|could|will|should|expect\w*|might|after|once|when")
_OTHER_FIGURES = (
    rf"{SUPPOSING.pattern}|best|high(?:est)?|biggest|largest|low(?:est)?|max\w*|min\w*|averages?"
    r"|avg|mean|per|previous|prior|earlier|before|next|upcoming|preview|forecast|projected|projections?"
    r"|potential|possible|draft|examples?|sample|worked|reference|legend|stat(?:istic)?s|needs?"
    r"|needed|to go|remaining|behind|ahead|gaps?|margins?|difference|all[- ]time|session|without"
    r"|starting|initial"
)
# A heading with one of these has no readout below it. `Take turns` or `Race to win` may.
ASIDE_HEADING = words(
    rf"{_OTHER_FIGURES}|records|last|latest|lost|busts|wins|games|bonus(?:es)?|doubles|pairs|pips"
    r"|by round|round (?:totals|winners)"
)
ASIDE = (
    rf"{_OTHER_FIGURES}|record|was|were|had|to win|away|(?<!in )short|more|left|combined|together"
    r"|percent|rank|place|excluding|including|incl|count|times|number of"
)


@dataclass(frozen=True, eq=False)
class Glossary:
    """A game's words for its quantities. A label is plain only if every word of it is here."""

    own: Mapping[str, re.Pattern[str]]  # by kind, tried in order
    vague: Mapping[str, re.Pattern[str]]
    aside: re.Pattern[str]
    filler: re.Pattern[str]
    badges: re.Pattern[str] = re.compile(r"(?!)")  # come and go beside a label without changing it

    def meaning(self, text: str) -> Meaning:
        return _meaning(self, text)


@lru_cache(maxsize=16384)
def _meaning(glossary: Glossary, text: str) -> Meaning:
    text = glossary.badges.sub(" ", text.replace("’", "'"))
    own = set()
    for kind, cue in glossary.own.items():
        text, count = cue.subn(" ", text)
        own |= {kind} if count else set()
    is_aside = bool(glossary.aside.search(text))
    vague: dict[str, set[str]] = {}
    for kind, cue in glossary.vague.items():
        for match in cue.finditer(text):
            vague.setdefault(match[0].lower(), set()).add(kind)
    for cue in glossary.vague.values():
        text = cue.sub(" ", text)
    unknown = re.findall(r"[^\W\d_]{2,}", glossary.filler.sub(" ", text).lower())
    return Meaning(
        frozenset(own),
        tuple(dict.fromkeys(map(frozenset, vague.values()))),
        tuple(word.removesuffix("s") for word in unknown),
        is_aside,
    )
