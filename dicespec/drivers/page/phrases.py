"""Takes a line of text apart: its values, each with the words around it, and its shape."""

import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from dicespec.drivers.page.dom import tidy
from dicespec.learning.signs import Kind

FACES_IN_WORDS = ("one", "two", "three", "four", "five", "six")
FACES_IN_GLYPHS = "⚀⚁⚂⚃⚄⚅"
_NUMBER = r"(?:(?<![^\s(:=])-)?[0-9]{1,15}(?:\.[0-9]+)?|\bNaN\b|\bInfinity\b"
_PICTURE = rf"[{FACES_IN_GLYPHS}]|\b(?i:{'|'.join(FACES_IN_WORDS)})\b"
_CLAUSE_ENDS = frozenset({*".!?;|·•,", "and"})
_ARROWS = frozenset({"->", *"→⟶➜➔⇒"})
_BETWEEN_NAMES = frozenset({*",&+/()", "and"})


class Token(NamedTuple):
    kind: Kind | None  # None for a word or a punctuation mark
    value: Any
    piece: int  # which of the line's pieces of text it is in

    @property
    def masked(self) -> str:
        return "@" if self.kind is Kind.NAMES else "#" if self.kind else self.value

    @property
    def is_word(self) -> bool:
        return not self.kind and self.value.isalpha()


class Item(NamedTuple):
    """A value in a line."""

    kind: Kind
    value: Any
    piece: int
    context: tuple[object, ...]  # its neighbours within its own piece, and which of such it is
    lead: str  # what stands before it in the line
    label: frozenset[str]
    owner: str | None
    company: tuple[Any, ...]


class Phrase(NamedTuple):
    text: str
    items: tuple[Item, ...]
    shape: str
    words: frozenset[str]
    marks: tuple[str, ...]  # each word, and each pair of neighbours


class Language:
    """What the players are called. Nothing else about a page's words is known."""

    def __init__(self, names: Mapping[str, str]) -> None:
        """Each player, with a pattern for their name."""
        called = "|".join(rf"(?P<{player}>{pattern})" for player, pattern in names.items())
        self._names = re.compile(rf"(?<![\w'’])(?:{called})(?![^\W\d])")
        self._token = re.compile(
            rf"{self._names.pattern}|(?P<number>{_NUMBER})|(?P<picture>{_PICTURE})|[^\W\d_]+|->|\S"
        )
        self.players_in = lru_cache(8192)(self._players_in)
        self.phrase = lru_cache(8192)(self._phrase)
        self.phrases = lru_cache(8192)(self._phrases)

    def _phrase(self, text: str) -> Phrase:
        return next(iter(self.phrases((" ".join(text.split()),))), _phrase("", ()))

    def _players_in(self, text: str) -> frozenset[str]:
        return frozenset(match.lastgroup or "" for match in self._names.finditer(text))

    def _phrases(self, pieces: tuple[str, ...]) -> list[Phrase]:
        """One for each line of these pieces that is not blank."""
        owners = [number for number, text in enumerate(pieces) for _ in range(len(text) + 1)]
        text, found = " ".join(pieces), []
        for line in re.finditer(r".*\S.*", text):
            matches = self._token.finditer(text, *line.span())
            tokens = [_token(match, owners[match.start()]) for match in matches]
            found.append(_phrase(tidy(line[0]), tokens))
        return found


def _token(match: re.Match[str], piece: int) -> Token:
    text = match[0]
    if match.lastgroup == "number":
        whole = re.fullmatch(r"(-?\d+)(\.0+)?", text)
        return Token(Kind.NUMBER, int(whole[1]) if whole else text, piece)
    if match.lastgroup == "picture":
        faces = FACES_IN_GLYPHS if len(text) == 1 else FACES_IN_WORDS
        return Token(Kind.PICTURE, faces.index(text.lower()) + 1, piece)
    if match.lastgroup:
        return Token(Kind.NAMES, (match.lastgroup,), piece)
    return Token(None, text.lower(), piece)


def _phrase(text: str, tokens: Sequence[Token]) -> Phrase:
    # Only a seat's number can be part of a mark. Any other number is a figure of play.
    spelt = [
        str(token.value) if token.kind is Kind.NAMES or token.value in (1, 2) else token.masked
        for token in tokens
    ]
    pairs = map(" ".join, itertools.pairwise(["^", *spelt, "$"]))
    return Phrase(
        text=text,
        items=(*_numbers(tokens), *_runs_of_names(tokens)),
        shape=re.sub(r"#(?: [^\w@] #| #)+", "#", " ".join(token.masked for token in tokens)),
        words=_words(tokens),
        marks=tuple(dict.fromkeys([*spelt, *pairs])) if tokens else (),
    )


def _words(tokens: Sequence[Token]) -> frozenset[str]:
    return frozenset(token.value for token in tokens if token.is_word)


def _is_number(token: Token) -> bool:
    return token.kind in (Kind.NUMBER, Kind.PICTURE)


def _clause(tokens: Sequence[Token], at: int) -> tuple[int, int]:
    """Where it begins and ends. A comma between two numbers ends nothing."""

    def is_an_end(index: int) -> bool:
        is_listing = index > 0 and all(map(_is_number, tokens[index - 1 : index + 2 : 2]))
        return tokens[index].value in _CLAUSE_ENDS and not (is_listing and tokens[index + 1 :])

    start = next((index + 1 for index in range(at, -1, -1) if is_an_end(index)), 0)
    return start, next(filter(is_an_end, range(at, len(tokens))), len(tokens))


def _opening(tokens: Sequence[Token], start: int) -> frozenset[str]:
    """Words that govern a later clause of their sentence, as in `If you hold, A has 9`."""
    begins = max((i + 1 for i in range(start) if tokens[i].value in tuple(".!?;|·•")), default=0)
    earlier = tokens[begins:start]
    first = list(itertools.takewhile(lambda token: not token.kind and token.value != ":", earlier))
    is_a_lead = len(first) == len(earlier) or earlier[len(first)].value == ":"
    return _words(first) if is_a_lead else frozenset()


def _numbers(tokens: Sequence[Token]) -> Iterator[Item]:
    seen: list[tuple[object, ...]] = []
    for at, token in enumerate(tokens):
        if not (token.kind and _is_number(token)):
            continue
        start, end = _clause(tokens, at)
        # Numbers with no word or name between them share one label.
        first, last = at, at + 1
        while first > start and not (tokens[first - 1].is_word or _is_name(tokens[first - 1])):
            first -= 1
        while last < end and not (tokens[last].is_word or _is_name(tokens[last])):
            last += 1
        before = list(itertools.takewhile(lambda t: not _is_number(t), tokens[start:first][::-1]))
        after = () if any(map(_is_number, tokens[last:end])) else tokens[last:end]
        names = [t.value[0] for t in (*before, *after, *tokens[start:first][::-1]) if _is_name(t)]
        label = _words([*before, *after]) | _opening(tokens, start)
        for arrow in (index for index in range(first, last) if tokens[index].value in _ARROWS):
            label |= {"before" if at < arrow else "after"}
        beside = [t.masked if t.piece == token.piece else "" for t in _neighbours(tokens, at)]
        seen.append((token.piece, *beside))
        yield Item(
            *(token.kind, token.value, token.piece),
            context=(*beside, seen.count(seen[-1])),
            lead=_neighbours(tokens, at)[0].masked,
            label=label or _words(tokens[start:first]),
            owner=next(iter(names), None),
            company=tuple(t.value for t in tokens[first:last] if _is_number(t)),
        )


def _runs_of_names(tokens: Sequence[Token]) -> Iterator[Item]:
    """`Ari (33) and Bea (33)` is one value."""
    seen: list[tuple[str, ...]] = []
    indexes = range(len(tokens))
    in_run = (bool(token.kind) or token.value in _BETWEEN_NAMES for token in tokens)
    for _, run in itertools.groupby(zip(indexes, in_run, strict=True), lambda pair: pair[1]):
        if names := [at for at, _ in run if _is_name(tokens[at])]:
            lead = next((t.value for t in tokens[: names[0]][::-1] if t.is_word), "")
            tail = next((t.value for t in tokens[names[-1] :] if t.is_word), "")
            start, end = _clause(tokens, names[0])[0], _clause(tokens, names[-1])[1]
            seen.append((lead, tail))
            value = tuple(sorted({tokens[at].value[0] for at in names}))
            label = _words(tokens[start:end]) | _opening(tokens, start)
            context = (lead, tail, seen.count(seen[-1]))
            yield Item(Kind.NAMES, value, tokens[names[0]].piece, context, lead, label, None, ())


def _is_name(token: Token) -> bool:
    return token.kind is Kind.NAMES


def _neighbours(tokens: Sequence[Token], at: int) -> tuple[Token, Token]:
    edge = Token(None, "", -1)
    return tokens[at - 1] if at else edge, tokens[at + 1] if tokens[at + 1 :] else edge
