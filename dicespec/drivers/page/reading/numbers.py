"""The numbers in a line of text, each with its owner and the words that label it."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from dicespec.drivers.page.dom import Node, is_prose, sentences
from dicespec.drivers.page.labels import (
    DIE_GLYPHS,
    NUMBER,
    NUMBER_WORDS,
    column_header,
    context,
    headers,
    inner_labels,
    neighbouring_labels,
    stated_labels,
    value_of,
)
from dicespec.drivers.page.reading.owners import Cast
from dicespec.drivers.page.reading.signs import (
    ASIDE_HEADING,
    SUPPOSING,
    Glossary,
    Label,
    Meaning,
    Sign,
)

_SPELT = {"nothing": 0, "zero": 0, "no": 0} | {word: n for n, word in enumerate(NUMBER_WORDS, 1)}
_IN_WORDS = "|".join(["nothing|zero|no(?= points)|(?<= a )one", *NUMBER_WORDS[1:]])
_AMOUNT = re.compile(rf"{NUMBER.pattern}|(?i:\b(?:{_IN_WORDS})\b(?!-))")
_YOU = re.compile(r"(?i)\byour?\b")
_NOBODY = re.compile(r"(?i)(?:neither|nobody|no one)\b")
_CLAUSE_BREAK = re.compile(
    r"[,;|·•()\[\]]|(?<!\d)\s[—–-]\s|\s[—–-]\s(?!\s*\d)"
    r"|\b(?:and|with|but|while|so(?! far)|whereas|vs|versus|against)\b"
)
_SO_FAR = re.compile(r"(?i)^after \d+ (?:of \d+ )?(?:turn|action|move)s?[,:]")
_RANK = re.compile(r"^\W{0,2}\d[.)](?= |$)|#\s?\d+")
_LIMIT = re.compile(r"\s*(?:out )?of\s*(?:a (?:possible|maximum)(?: of)? )?")
_AFTER_A_LIMIT = re.compile(r" (?:possible|max\w*)")
_JOINT = re.compile(r"\s*(?:[/:–—-]|to)\s*")
_UNIT = re.compile(r"(?i)\b(?:points?|pts?)\b")
# Symbols that change what a number is, spelt so that a glossary can list them. `|` is the number.
_SYMBOLS = {
    "plus": re.compile(r"\+\s*\|"),
    "equals": re.compile(r"=\s*\|"),
    "percent": re.compile(r"\|\s*%"),
    "becomes": re.compile("→|->|⇒|➜"),
    "times": re.compile("×"),
}
LONGEST_LINE = 600
CAPTION_REACH = 3


class Phrase(NamedTuple):
    """A number, and what its own sentence says of it."""

    value: Any
    words: str
    owner: str | None
    is_named: bool  # its owner is in its own clause
    half: int | None  # its place in a pair such as `9 / 4`
    other: str | None  # the last of the other names before it
    is_glyph: bool
    sentence: str


@dataclass(frozen=True)
class Number:
    value: Any
    meaning: Meaning
    owner: str | None
    is_named: bool
    half: int | None
    other: str | None
    is_glyph: bool
    block: Node
    text: str
    is_prose: bool

    def sign(self, kind: str) -> Sign:
        label = self.meaning.label(kind)
        if label is Label.UNKNOWN and self.owner:
            label = Label.HINTED if self.meaning.unknown else Label.VAGUE
        if self.half:
            label = min(label, Label.HINTED)
        form = (self.block.path, self.meaning, self.half, self.is_prose)
        return Sign(
            form, self.owner, self.value, label, (self.block,), self.text, None, self.is_prose
        )


@dataclass(frozen=True, eq=False)
class Numbers:
    """Reads numbers in one game's words."""

    players: Cast
    glossary: Glossary
    others: Cast | None = None  # more names that hold a digit, such as Round 2

    def on(self, nodes: Iterable[Node]) -> Iterator[Number]:
        for node in nodes:
            if (node.content or node.is_readout) and node.block is node:
                yield from self.in_line(node)

    def in_line(self, node: Node) -> list[Number]:
        if self not in node.memo:
            node.memo[self] = list(self._in_block(node)) if len(node.line) <= LONGEST_LINE else []
        found: list[Number] = node.memo[self]
        return found

    def masked(self, text: str) -> str:
        masked = self.players.masked(text)
        return self.others.masked(masked) if self.others else masked

    def caption(self, node: Node, item: Node | str | None = None, *, stated: bool = False) -> str:
        """The nearest label that says anything, and among equally near ones, a known one."""
        if node.cell is node and (column := self.meaning(header := column_header(node))).own:
            # The first cell of a row may hold a value, and not the row's name.
            whole = self.meaning(" ".join(stated_labels(node)))
            if not whole.is_aside and whole.own == column.own and _is_in_a_record(node):
                return header
        for texts in _labels_by_level(node, item, stated, self.players):
            meant = [(text, self.meaning(text)) for text in texts]
            if telling := [(text, meaning) for text, meaning in meant if not meaning.is_empty]:
                return next((text for text, m in telling if m.own or m.vague), telling[0][0])
        return ""

    def meaning(self, text: str) -> Meaning:
        return _meaning_of(self, text)

    def in_context(self, meaning: Meaning, node: Node) -> Meaning:
        """Whatever its own label, nothing under a heading such as Example is a readout."""
        is_aside = node.is_offscreen or any(map(ASIDE_HEADING.search, context(node)))
        return meaning._replace(is_aside=True) if is_aside else meaning

    def _unbroken(self, runs: Sequence[tuple[Any, str]]) -> list[tuple[Any, str]]:
        """Joins a label that is broken over two lines, such as `Turn` above `total: 4`."""
        joined: list[tuple[Any, str]] = []
        for item, text in runs:
            for line in text.split("\n"):
                above = joined[-1][1] if joined else ""
                is_half = above.strip().isalpha() and not self.meaning(line).own
                if is_half and self.meaning(f"{above} {line}").own > self.meaning(above).own:
                    joined[-1] = joined[-1][0], f"{above} {line}"
                else:
                    joined.append((item, line))
        return joined

    def _in_block(self, block: Node) -> Iterator[Number]:
        runs = self._unbroken(block.runs) if "\n" in block.line else [(None, block.line)]
        phrases = ((i, p) for i, text in runs for p in _phrases(text, self.players, self.others))
        for item, phrase in phrases:
            prose, said, caption = is_prose(phrase.sentence), phrase.words, ""
            if not (self.glossary.meaning(said).own or prose):
                is_bare = self.glossary.meaning(_UNIT.sub("", said)).is_empty
                named = (n.get("label") for n, _ in block.pieces if n.get("inline"))
                caption = next(filter(None, named), "") if is_bare else ""
                caption = caption or self.caption(block, item, stated=not is_bare)
            meaning = self.glossary.meaning(f"{said} | {self.masked(caption)}")
            if meaning.is_empty and (by_id := self.meaning(block.own_id)).own and not by_id.unknown:
                meaning = Meaning(vague=(by_id.own,))  # Nobody sees an id, so it only suggests.
            inner = (self.players.only(text) for text in inner_labels(block, item))
            owner = phrase.owner or self.players.only(caption) or next(filter(None, inner), None)
            addressed = self.players.only(block.line) if _YOU.search(phrase.sentence) else None
            owner = owner or addressed or self.players.owner(block)
            yield Number(
                phrase.value,
                self.in_context(meaning, block),
                owner,
                phrase.is_named or bool(self.players.only(caption)),
                phrase.half,
                phrase.other,
                phrase.is_glyph,
                block,
                f"{caption} {phrase.sentence}".strip(),
                prose,
            )


@lru_cache(maxsize=16384)
def _meaning_of(numbers: Numbers, text: str) -> Meaning:
    return numbers.glossary.meaning(numbers.masked(text))


def _is_in_a_record(cell: Node) -> bool:
    firsts = [header for header in headers(cell) if header.parent is cell.parent]
    return bool(firsts) and all(first.tag == "td" and column_header(first) for first in firsts)


def _labels_by_level(
    node: Node, item: Node | str | None, stated: bool, players: Cast
) -> Iterator[list[str]]:
    yield [] if stated else list(inner_labels(node, item))
    for level in [level for level in node.lineage() if level.block is level][:CAPTION_REACH]:
        stands_alone = stated or players.is_a_card_apart(level)
        yield [
            " ".join(stated_labels(level)),
            *(() if stands_alone else neighbouring_labels(level)),
        ]


def owned_signs(numbers: Sequence[Number], kind: str) -> Iterator[Sign]:
    """An owner who is only nearby is believed where another player has the same kind of number."""
    signs = [(number, number.sign(kind)) for number in numbers if number.owner]
    owners = Counter(form for form, _ in {(sign.form, sign.owner) for _, sign in signs})
    for number, sign in signs:
        is_sure = number.is_named or owners[sign.form] > 1
        label = sign.label if is_sure else min(sign.label, Label.HINTED)
        yield sign._replace(form=(sign.form, number.block.stem), label=label)


def in_order(numbers: Sequence[Number], players: Cast) -> list[Number]:
    """Gives a pair such as `Banks 9 / 4`, or two bare numbers, to two players in their order."""
    alike: dict[object, list[Number]] = {}
    for number in numbers:
        where = number.block.path if number.half is None else number.block.index
        alike.setdefault((where, number.meaning, number.half is None), []).append(number)
    found, names = [], players.names
    for group in alike.values():
        is_pair = len(group) == len(names) and len({number.owner for number in group}) == 1
        is_pair = is_pair and not players.card_owner(group[0].block)  # There, 9/20 is one bank.
        if is_pair and not group[0].is_named and (group[0].half == 0 or not group[0].owner):
            vague = (*group[0].meaning.vague, group[0].meaning.own)
            meaning = group[0].meaning._replace(own=frozenset(), vague=tuple(filter(None, vague)))
            found += [
                replace(number, owner=name, half=None, meaning=meaning)
                for number, name in zip(group, names, strict=True)
            ]
        found += group
    return found


@lru_cache(maxsize=16384)
def _phrases(line: str, players: Cast, others: Cast | None) -> tuple[Phrase, ...]:
    lines = (_RANK.sub("", part) for part in line.splitlines())
    return tuple(
        phrase
        for part in lines
        for sentence in sentences(part.strip())
        for phrase in _in_sentence(sentence, players, others)
    )


def _in_sentence(sentence: str, players: Cast, others: Cast | None) -> Iterator[Phrase]:
    text = players.masked(sentence)
    text = others.masked(text) if others else text
    text = _SO_FAR.sub(lambda match: " " * len(match[0]), text)
    if _NOBODY.match(text) and not NUMBER.search(text):
        for name in players.names:
            yield Phrase(0, _NOBODY.sub("", text), name, True, None, None, False, sentence)
        return
    colon = re.match(r"[^\d:]*:", text)
    shared = " ".join([colon[0] if colon else "", *SUPPOSING.findall(text)])
    mentions = players.mentions(sentence)
    edges = [0, *(edge for m in _CLAUSE_BREAK.finditer(text) for edge in m.span()), len(text)]
    unclaimed, last_words = 0, ""
    for start, end in zip(edges[::2], edges[1::2], strict=True):
        for amount, lead, tail, half in _amounts(text, start, end):
            before, after = text[slice(*lead)], text[slice(*tail)]
            said = f"{before} | {after}"
            said += "".join(f" {word}" for word, cue in _SYMBOLS.items() if cue.search(said))
            if not re.search(
                r"[^\W\d]{3}", re.sub(r"\b(has|holds|for)\b", "", _UNIT.sub("", said))
            ):
                # `Subtotal (at risk): 4`, or the second half of `Banked A 9, B 4`.
                earlier = text[unclaimed:start]
                if "@" in text[start:end]:
                    earlier = _CLAUSE_BREAK.sub("", earlier)
                last_words = earlier if re.search("[a-z]{3}", earlier) else last_words
                said += f" | {last_words}"
            else:
                last_words = said
            sides = (tail, lead) if half == 1 else (lead, tail)
            near = [[m.name for m in mentions if low <= m.start < high] for low, high in sides]
            named = next(filter(None, near), [])
            earlier_names = [m.name for m in mentions if m.start < amount.start()]
            owner = next(reversed(named or earlier_names), None)
            is_named = len(set(named)) == 1
            if half == 1 and near[0] and near[1]:
                half = None  # `A 9 – 4 B` has a name for each.
            written = amount[0]
            value = value_of(written) if NUMBER.fullmatch(written) else _SPELT[written.lower()]
            other = next(reversed(others.mentioned(sentence[: tail[1]])), None) if others else None
            said, is_glyph = f"{said} | {shared}", written in DIE_GLYPHS
            yield Phrase(value, said, owner, is_named, half, other, is_glyph, sentence)
            unclaimed = end


Span = tuple[int, int]


def _amounts(
    text: str, start: int, end: int
) -> Iterator[tuple[re.Match[str], Span, Span, int | None]]:
    """Each number of a clause, with the stretches before and after it that label it."""
    runs: list[list[re.Match[str]]] = []
    ends: list[int] = []
    for amount in _AMOUNT.finditer(text, start, end):
        between = text[ends[-1] : amount.start()] if runs else "?"
        if _LIMIT.fullmatch(between):
            ends[-1] = (_AFTER_A_LIMIT.match(text, amount.end(), end) or amount).end()
        elif _JOINT.fullmatch(between):
            runs[-1].append(amount)
            ends[-1] = amount.end()
        else:
            runs.append([amount])
            ends.append(amount.end())
    words_follow = bool(runs) and not re.search(r"[\w@]", text[start : runs[0][0].start()])
    for place, run in enumerate(runs):
        is_last = place + 1 == len(runs)
        lead = (ends[place - 1] if place else start, run[0].start())
        tail = (ends[place], end if is_last else runs[place + 1][0].start())
        if words_follow and re.search(r"[^\W\d]|@", text[slice(*lead)]):
            lead = (lead[1], lead[1])
        elif not (words_follow or is_last):
            tail = (tail[0], tail[0])
        for half, amount in enumerate(run):
            yield amount, lead, tail, half if len(run) > 1 else None
