"""Reads one ledger row, whether it is table cells or a sentence.

A number becomes a figure only as far as its words make its meaning plain. Where they do not, it
keeps every meaning that it could have, or is passed over.
"""

import itertools
import re
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from dicespec.drivers.page.labels import DIE_GLYPHS, NUMBER_WORDS, cues, first_kind, value_of, words
from dicespec.games.bank_it.driver import LedgerFigure, LedgerRow
from dicespec.games.bank_it.page.seats import Seats
from dicespec.verdicts import Unseen

BANKS = ("bank_a", "bank_b")
EVERY_SCORE = ("subtotal", *BANKS)
_KINDS = cues(
    subtotal=r"sub[- ]?totals?|sub|turn(?: (?:total|score|points))?|round|at (?:risk|stake)"
    r"|un-?banked|provisional|pending|pot|running|in hand",
    bank=r"bank(?:s|ed)?|totals?",
    other=r"cursor|queue|entry|position|index|step|row|no|number|face|die|roll(?:s|ed)?|time|target"
    r"|actor|player|action|result|outcome|phase|note|next|lost|loses?|los(?:ing|s)|discard\w*|adds?",
)
_MOMENTS = cues(
    before=r"before|was|were|prior|start(?:ing)?|old", after=r"after(?:wards?)?|now|new"
)
# `Turn 2` counts turns. Only beside a before or an after does such a word mean the subtotal.
_SCORE_WORD = words(r"sub[- ]?totals?|bank(?:s|ed)?")
_FILLER = {"before", "after", "afterward", "score", "scores", "state", "from", "points", "pts"}
_UNCHANGED = words(r"stay(?:s|ed)?|remain(?:s|ed)?|unchanged")
_ROLL = words(r"roll(?:s|ed)?|threw|throws?|drew|bust(?:s|ed)?|face")
_HOLD = words(r"hold(?:s|ing)?|held|pass(?:ed)?(?! (?:the|to))")
_REFUSAL = words(r"reject\w*|invalid|refus\w*|exhaust\w*")
_FACE = rf"(?:[0-9]+(?:\.[0-9]+)?|[{DIE_GLYPHS}]|{'|'.join(NUMBER_WORDS)})(?![\w/])"
_FACES = re.compile(
    rf"(?i)\b(?:roll(?:s|ed)?|threw|drew|face|die)\W{{0,3}}(?:an? |of |face )?"
    rf"({_FACE}(?:(?:, ?| \+ |, and | and | ){_FACE}(?! ?(?:→|->|to )))*)"
)
_ARROW = r"\s*(?:→|->|⟶|➜|➔|⇒|=>|\u203a|»|\bto\b|\bbecame\b)\s*"
# Both banks as `A 9, B 0`, `[9, 0]` or `9/0`; or one number that is no step, gain or time of day.
_VALUE = (
    r"\bA\W{0,3}(\d+)\W{1,5}(?:and )?B\W{0,3}(\d+)|\[(\d+), ?(\d+)\]"
    r"|(?<![\d/])(?<!/ )(\d+) ?[/–-] ?(\d+)(?!\d| ?/)"
    r"|(?<![\w.#+\u2212])(?<!\d:)(?<![ (]-)(\d+)(?!\d|:\d)"
)
_BREAK = re.compile(r"[,;.|·•\n()—]|\b(?:and|with)\b")


class Cell(NamedTuple):
    header: str
    text: str


class _Value(NamedTuple):
    numbers: tuple[int, ...]  # one score, or both banks
    start: int
    end: int


def names_an_action(text: str) -> bool:
    return bool(_ROLL.search(text) or _HOLD.search(text))


@lru_cache(maxsize=4096)
def read_row(cells: tuple[Cell, ...], seats: Seats) -> LedgerRow | None:
    """None for a line that records no action, such as a heading or `B wins`."""
    cells = tuple(Cell(seats.plain(cell.header), seats.plain(cell.text)) for cell in cells)
    text = " ; ".join(cell.text for cell in cells)
    deeds = " ; ".join(c.text for c in cells if re.search(r"(?i)action|move|event", c.header))
    action = first_kind(deeds, {"roll": _ROLL, "hold": _HOLD}) or first_kind(
        text, {"roll": _ROLL, "hold": _HOLD}
    )
    figures = tuple(figure for cell in cells for figure in _figures(cell))
    actors = [c.text for c in cells if re.search(r"(?i)^(actor|player|who|by)\b", c.header)]
    actor = next(iter(seats.mentioned(" ; ".join([*actors, text]))), None)
    if not (
        (_REFUSAL.search(text) and not action) or ((action or figures) and re.search(r"\d", text))
    ):
        return None
    return LedgerRow(
        actor=actor or Unseen("a ledger row's actor could not be read"),
        action=action or Unseen("a ledger row's action could not be read"),
        faces=() if action == "hold" else _faces(cells, text),
        figures=figures if _is_coherent(figures) else (),
    )


def _is_coherent(figures: tuple[LedgerFigure, ...]) -> bool:
    """Two values for one score at one moment mean a misreading, and not a wrong row."""
    exact = {figure for figure in figures if len(figure.moments) == len(figure.scores) == 1}
    return len(exact) == len({(figure.moments, figure.scores) for figure in exact})


def _faces(cells: tuple[Cell, ...], text: str) -> tuple[int, ...] | Unseen:
    own = [cell.text for cell in cells if re.search(r"(?i)\b(faces?|die|dice)\b", cell.header)]
    listed = own[0] if own else match[1] if (match := _FACES.search(text)) else ""
    written = re.findall(_FACE, listed.lower())
    glyphs = [face for face in written if face in DIE_GLYPHS]
    faces = [
        NUMBER_WORDS.index(f) + 1 if f in NUMBER_WORDS else value_of(f) for f in glyphs or written
    ]
    return tuple(faces) or Unseen("a ledger row's face could not be read")


def _values(text: str) -> list[_Value]:
    return [
        _Value(tuple(int(number[:15]) for number in match.groups() if number), *match.span())
        for match in re.finditer(_VALUE, text)
    ]


def _figures(cell: Cell) -> Iterator[LedgerFigure]:
    text = _FACES.sub(lambda match: "rolled;".ljust(len(match[0])), cell.text)
    text = re.sub(r"(\d+) \((?:was|from) (\d+)\)", r"\2 → \1", text)
    # Of a merged turn's running subtotals, only the first and the last are its before and after.
    text = re.sub(rf"(\d{_ARROW})(?:\d+{_ARROW})+(?=\d)", r"\1", text)
    values = _values(text)
    joined = {
        index
        for index, (left, right) in enumerate(itertools.pairwise(values))
        if len(left.numbers) == len(right.numbers)
        and re.fullmatch(_ARROW, text[left.end : right.start])
    }
    for index, value in enumerate(values):
        first = index - 1 if index - 1 in joined else index
        last = index + 1 if index in joined else index
        lead = text[values[first - 1].end if first else 0 : values[first].start]
        tail = text[values[last].end : values[last + 1].start if values[last + 1 :] else None]
        lead, tail = _BREAK.split(lead.rstrip("\n ("))[-1], _BREAK.split(tail)[0]
        if first != last:
            moment: str | None = "before" if index == first else "after"
        else:
            moment = _moment(cell.header, text, values, index, tail, bool(joined))
        is_alone = len(values) == 1 + (first != last)
        scores = _scores(cell.header, lead, tail, value, moment, is_alone)
        # A Hold's `bank stays at 9` is exact, where `9 remains at risk` is not.
        if scores and not moment and _UNCHANGED.search(lead):
            meanings = [(bank,) for bank in BANKS] if len(value.numbers) == 2 else [scores]
            for number, meaning in zip(value.numbers, meanings, strict=True):
                yield from (LedgerFigure(number, (at,), meaning) for at in _MOMENTS)
        elif scores and len(value.numbers) == 2:
            moments = (moment,) if moment else ("before", "after")
            yield from (
                LedgerFigure(n, moments, (b,)) for n, b in zip(value.numbers, BANKS, strict=True)
            )
        elif scores and moment:
            yield LedgerFigure(value.numbers[0], (moment,), scores)
        elif scores and _SCORE_WORD.search(f"{cell.header} {lead} {tail}"):
            # `banked 9` may be the amount, the new bank or the old one.
            yield LedgerFigure(value.numbers[0], ("before", "after"), EVERY_SCORE)


def _moment(
    header: str, text: str, values: list[_Value], index: int, tail: str, has_pairs: bool
) -> str | None:
    value = values[index]
    arrows = [match.start() for match in re.finditer(r"→|->|⟶|➜|➔|⇒|=>", text)]
    if len(arrows) == 1 and not has_pairs:
        sides = sum(other.start < arrows[0] for other in values)
        if sides * 2 == len(values):
            return "before" if value.start < arrows[0] else "after"
    # In `4 before, 9 after`, each word follows its number.
    if re.match(r"(?i)(?:(?!before|after).)*\d ?(?:before|after)\b(?! ?[:\w])", text):
        return first_kind(tail, _MOMENTS)
    said = [
        (match.start(), moment)
        for moment, cue in _MOMENTS.items()
        for match in cue.finditer(text, 0, value.start)
        # `Before` holds until `After`; a word such as `now` holds only for its own number.
        if match[0].lower() in _MOMENTS or value.start - match.end() < 3
    ]
    in_header = [moment for moment, cue in _MOMENTS.items() if cue.search(header)]
    return max(said)[1] if said else in_header[0] if len(in_header) == 1 else None


def _scores(
    header: str, lead: str, tail: str, value: _Value, moment: str | None, is_alone: bool
) -> tuple[str, ...]:
    """The scores that a number may stand for; none if it is something else, or unexplained."""
    kinds = {kind for kind, cue in _KINDS.items() if cue.search(header)}
    if set(re.findall(r"\b[AB]\b", header)) == {"A", "B"}:
        kinds.add("bank")
    in_header = next(iter(kinds)) if len(kinds) == 1 else None
    backwards = [(m.end(), kind) for kind, cue in _KINDS.items() for m in cue.finditer(lead)]
    kind = max(backwards)[1] if backwards else first_kind(tail, _KINDS) or in_header
    if "#" in header or kind == "other" or (in_header == "other" and not (moment and backwards)):
        return ()
    if len(value.numbers) == 2:
        # Under `Subtotal before / after` or `Subtotal / bank`, a lone pair is not the two banks.
        both_moments = all(cue.search(f"{header} {lead}") for cue in _MOMENTS.values())
        mixed = kind == "subtotal" or ("subtotal" in kinds and is_alone)
        unexplained = not moment and (kind is None or both_moments)
        return () if mixed or unexplained else BANKS
    if kind == "subtotal":
        return ("subtotal",)
    seats = set(re.findall(r"\b[AB]\b", lead)) or set(re.findall(r"\b[AB]\b", header))
    # Without the word, a letter may name the actor and not the bank: `A: 4 → 9`.
    if kind == "bank":
        return (f"bank_{seats.pop().lower()}",) if len(seats) == 1 else BANKS
    lists_scores = kinds == {"subtotal", "bank"}
    said = f"{'' if lists_scores else header} {lead} {tail}".lower()
    return EVERY_SCORE if moment and set(re.findall(r"[a-z]{3,}", said)) <= _FILLER else ()
