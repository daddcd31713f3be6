"""Takes a line of text apart: its values, each with the words around it, and its shape."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import Any, NamedTuple

from dicespec.drivers.page.dom import tidy
from dicespec.learning.signs import Kind

FACES_IN_WORDS = ("one", "two", "three", "four", "five", "six")
FACES_IN_GLYPHS = "⚀⚁⚂⚃⚄⚅"
_NUMBER = r"(?:(?<![^\s(:=])-)?[0-9]{1,15}(?:\.[0-9]+)?|\bNaN\b|\bInfinity\b"
_PICTURE = rf"[{FACES_IN_GLYPHS}]|\b(?i:{'|'.join(FACES_IN_WORDS)})\b"
# A line is parsed as a string of codes, one for each token: n for a number, @ for a name, w for a
# word, a for "and", and one of these for a punctuation mark, or else "-".
_MARKS = {".": ".!?;|·•", ",": ",", ":": ":", ">": ("->", *"→⟶➜➔⇒"), "&": "&+/()", "a": ("and",)}
_CODES = {mark: code for code, marks in _MARKS.items() for mark in marks}
_CLAUSE = re.compile(r"(?:[^.,a]|(?<=n)[.,a](?=n))+")  # A comma between numbers ends nothing.
_FIGURES = re.compile(r"[^wa@]*n[^wa@]*")  # With no word or name between them, they share a label.
_NAMES = re.compile(r"@(?:[n,&a]*@)*")  # `Ari (33) and Bea (33)` is one value.
# Words that govern a later clause of their sentence, as in `If you hold, A has 9`.
_OPENING = re.compile(r"(?:^|(?<=\.))[^n@:.]*(?=(?::[^.]*)?$)")
# Those before its first value may too, as in `If A holds, A has 9` or `On a 1, it is B's turn`.
_BEFORE_A_DEED = re.compile(r"(?:^|(?<=\.))w+(?=@w[^.]*$)")
_BEFORE_A_VALUE = re.compile(r"(?:^|(?<=\.))w+(?=[n@][^.]*$)")


class Token(NamedTuple):
    code: str
    kind: Kind | None  # None for a word or a punctuation mark
    value: Any
    piece: int  # which of the line's pieces of text it is in
    masked: str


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
    clause: tuple[object, ...] = (0,)  # which it is in, its lead, and which of such it is there
    condition: frozenset[str] = frozenset()  # words that may govern it, as a heading does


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
        return next(iter(self.phrases((" ".join(text.split()),))), _phrase("", []))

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
    text = match[0].lower()
    if match.lastgroup == "number":
        whole = re.fullmatch(r"(-?\d+)(\.0+)?", text)
        return Token("n", Kind.NUMBER, int(whole[1]) if whole else match[0], piece, "#")
    if match.lastgroup == "picture":
        faces = FACES_IN_GLYPHS if len(text) == 1 else FACES_IN_WORDS
        return Token("n", Kind.PICTURE, faces.index(text) + 1, piece, "#")
    if match.lastgroup:
        return Token("@", Kind.NAMES, (match.lastgroup,), piece, "@")
    return Token(_CODES.get(text, "w" if text.isalpha() else "-"), None, text, piece, text)


def _phrase(text: str, tokens: list[Token]) -> Phrase:
    # Only a seat's number can be part of a mark. Any other number is a figure of play.
    spelt = [str(t.value) if t.code == "@" or t.value in (1, 2) else t.masked for t in tokens]
    pairs = map(" ".join, itertools.pairwise(["^", *spelt, "$"]))
    codes = "".join(token.code for token in tokens)
    items = (*_numbers(tokens, codes), *_runs_of_names(tokens, codes))
    shape = re.sub(r"#(?: [^\w@] #| #)+", "#", " ".join(token.masked for token in tokens))
    marks = tuple(dict.fromkeys([*spelt, *pairs])) if tokens else ()
    return Phrase(text, items, shape, _words(tokens), marks)


def _words(tokens: list[Token]) -> frozenset[str]:
    return frozenset(token.value for token in tokens if token.code in "wa")


def _opening(tokens: list[Token], earlier: str, kind: re.Pattern[str] = _OPENING) -> frozenset[str]:
    return _words(tokens[slice(*lead.span())] if (lead := kind.search(earlier)) else [])


def _numbers(tokens: list[Token], codes: str) -> Iterator[Item]:
    seen, edged = Counter[object](), [*tokens, Token("", None, "", -1, "")]
    for nth, (start, end) in enumerate(clause.span() for clause in _CLAUSE.finditer(codes)):
        for first, last in (group.span() for group in _FIGURES.finditer(codes, start, end)):
            before = tokens[max(start, codes.rfind("n", 0, first) + 1) : first]
            after = [] if "n" in codes[last:end] else tokens[last:end]
            nearest_first = (*before[::-1], *after, *tokens[start:first][::-1])
            owner = next((token.value[0] for token in nearest_first if token.code == "@"), None)
            words = _words(before + after) | _opening(tokens, codes[:start])
            places = [at for at in range(first, last) if codes[at] == "n"]
            figures = [tokens[at] for at in places]
            for at in places:
                _, kind, value, piece, _ = tokens[at]
                sides = {"before": codes[at:last], "after": codes[first:at]}
                label = words | {side for side in sides if ">" in sides[side]}
                beside = [t.masked * (t.piece == piece) for t in (edged[at - 1], edged[at + 1])]
                seen[piece, *beside] += 1
                context, lead = (*beside, seen[piece, *beside]), edged[at - 1].masked
                label = label or _words(tokens[start:first])
                seen[nth, lead] += 1
                # A number beside a picture of a die does not excuse it.
                kin = (t for t in figures if kind is Kind.NUMBER or t.kind is kind)
                about = (
                    context,
                    lead,
                    label,
                    owner,
                    tuple(token.value for token in kin),
                    (nth, lead, seen[nth, lead]),
                    _opening(tokens, codes[:start], _BEFORE_A_DEED),
                )
                yield Item(kind or Kind.NUMBER, value, piece, *about)


def _runs_of_names(tokens: list[Token], codes: str) -> Iterator[Item]:
    seen = Counter[object]()
    for first, last in (run.span() for run in _NAMES.finditer(codes)):
        lead = next((t.value for t in tokens[:first][::-1] if t.code in "wa"), "")
        tail = next((t.value for t in tokens[last:] if t.code in "wa"), "")
        clauses = [c for c in _CLAUSE.finditer(codes) if first < c.end() and c.start() < last]
        start, end = clauses[0].start(), clauses[-1].end()
        seen[lead, tail] += 1
        value = tuple(sorted({t.value[0] for t in tokens[first:last] if t.code == "@"}))
        label = _words(tokens[start:end]) | _opening(tokens, codes[:start])
        context = (lead, tail, seen[lead, tail])
        item = Item(Kind.NAMES, value, tokens[first].piece, context, lead, label, None, ())
        yield item._replace(condition=_opening(tokens, codes[:start], _BEFORE_A_VALUE))
