"""Ties each sentence of a brief to its rules, by place and digest and with none of its words.

A copy is matched as a stream of words, so its line ends, wrapping and Markdown make no difference.
"""

import hashlib
import re
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

from dicespec.spec.suites import Suite
from dicespec.support import limits, yaml_files
from dicespec.verdicts import CannotJudge

_WORD = re.compile(r"(?<![^\s|#])[-:*_`>]*+[^\s|#]+")  # Markdown's marks alone are none.
_SENTENCE_END = re.compile(r"[.!?][\"')\]*_]*$")
_PLAIN_QUOTES = str.maketrans({"“": '"', "”": '"', "’": "'"})


@dataclass(frozen=True)
class Traced:
    number: int  # of its first occurrence in the brief
    part: str  # of the brief, in our words
    words: int
    digest: str
    rules: tuple[str, ...]
    why: str | None  # it has no rule


@dataclass(frozen=True)
class Sentence:
    """Of a reader's own copy."""

    text: str
    words: int
    digest: str
    traced: Traced | None


@dataclass(frozen=True)
class Copy:
    name: str
    sentences: list[Sentence]
    brief: Sequence[Traced] = ()  # empty if it has no sentence of any brief

    @property
    def untraced(self) -> list[Sentence]:
        return [sentence for sentence in self.sentences if not sentence.traced]

    @property
    def absent(self) -> list[Traced]:
        found = {sentence.digest for sentence in self.sentences}
        return [each for each in self.brief if each.digest not in found]


@cache
def load(suite: Suite, game: str) -> tuple[Traced, ...]:
    path = suite.folder / "fixtures" / "briefs" / f"{game}.yaml"
    parts = yaml_files.read(path)["parts"] if path.exists() else {}
    return tuple(
        Traced(
            entry["at"],
            part,
            entry["words"],
            entry["digest"],
            tuple(f"{game}.{rule}" for rule in entry.get("rules", ())),
            entry.get("why"),
        )
        for part, entries in parts.items()
        for entry in entries
    )


def sources_of(suite: Suite, rule: str) -> dict[str, list[int]]:
    """The numbers of the sentences that it comes from, by part of the brief."""
    found: dict[str, list[int]] = {}
    for traced in load(suite, rule.partition(".")[0]):
        if rule in traced.rules:
            found.setdefault(traced.part, []).append(traced.number)
    return found


def read_copy(suite: Suite, name: str, text: str) -> Copy:
    """As a copy of the brief that it has most words of."""
    words = list(_WORD.finditer(text))
    if len(words) > limits.BRIEF_WORDS:
        raise CannotJudge(f"{name}: longer than the limit of {limits.BRIEF_WORDS:,} words")
    briefs = (load(suite, game) for game in suite.games)
    copies = [Copy(name, [*_sentences(text, words, brief)], brief) for brief in briefs]
    best = min(copies, key=lambda copy: sum(sentence.words for sentence in copy.untraced))
    return best if len(best.untraced) < len(best.sentences) else Copy(name, best.sentences)


def _plain(word: str) -> str:
    return unicodedata.normalize("NFKC", word).translate(_PLAIN_QUOTES).casefold().strip("*`")


def _digest(words: Sequence[str]) -> str:
    return hashlib.sha256(" ".join(words).encode()).hexdigest()[:12]


def _sentences(
    text: str, words: Sequence[re.Match[str]], known: Sequence[Traced]
) -> Iterator[Sentence]:
    plain = [_plain(word[0]) for word in words]
    by_digest = {traced.digest: traced for traced in known}
    lengths = sorted({traced.words for traced in known}, reverse=True)

    def known_at(start: int) -> Traced | None:
        digests = (_digest(plain[start : start + length]) for length in lengths)
        return next(filter(None, map(by_digest.get, digests)), None)

    def is_boundary(place: int) -> bool:
        gap = text[words[place - 1].end() : words[place].start()]
        if _SENTENCE_END.search(plain[place - 1]) or re.search(r"#|\n\s*\n|\|\s+\|", gap):
            return True
        return "\n" in gap and known_at(place) is not None  # Else it may only be wrapped.

    start = 0
    while start < len(words):
        if traced := known_at(start):
            end = start + traced.words
        else:
            end = next(filter(is_boundary, range(start + 1, len(words))), len(words))
        shown = " ".join(text[words[start].start() : words[end - 1].end()].split())
        yield Sentence(shown, end - start, _digest(plain[start:end]), traced)
        start = end
