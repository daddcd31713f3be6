"""Finds the subtotal, the banks, the cursor and the target.

A readout with a clear label is chosen however it behaves, so a bug cannot be explained away by
another element that happens to be right. Behaviour decides only where labels do not.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from dicespec.drivers.page.bank_it.probe import Expected, Frame, Probes, share
from dicespec.drivers.page.bank_it.seats import Seats
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.labels import (
    Anchor,
    Token,
    anchors,
    captions,
    cues,
    first_kind,
    headers,
    tokens,
    words,
)

KINDS = cues(
    subtotal=r"sub[- ]?total|(?:turn|round|running|current)(?:'s)? (?:total|score|points|sum|pot)"
    r"|at (?:risk|stake)|un-?banked|not (?:yet )?banked|this turn|provisional|pending|in hand|pot",
    bank=r"bank(?:s|ed)?(?! it)|(?:total|global|overall) scores?|committed|safe|secured",
    cursor=r"(?:queue )?cursor|(?:(?:entries|faces|rolls) )?(?:used|consumed)|(?:queue )?position",
    target=r"target|goal|finish line|first (?:\w+ ){0,3}?(?:to|banks?|reaches|puts)"
    r"|race to|play(?:ing)? to|win(?:s|ning)? (?:at|score)|to reach",
    other=r"next|(?:faces? )?(?:remaining|left)|needs?|needed|to go|to win|away|short|more|if|would"
    r"|projected|potential|lost|discarded|previous|queue|entry|actions?|rows?|(?:turn|roll) (?:no"
    r"|number|count)|rolls|turns|wins",
    face=r"face|die|dice|rolled|last roll|latest roll",
)
VAGUE = words(r"banks?|banked|subtotal|scores?|points?|pts|totals?|current|turn|round")
HEADS_A_GROUP = ("bank", "subtotal", "target")
CLEAR, LOOSE, NONE = 2, 1, 0
# The least agreement with a correct game at which a readout is believed, by its label.
BELIEVED = {CLEAR: 0.0, LOOSE: 0.35, NONE: 0.85}
MOVES_ALIKE = 0.75  # what moving at the right moments is worth, against having the right values
Quantity = Callable[[Expected], int | None]
Series = list[Token | None]  # one a frame


@dataclass(frozen=True)
class NumberAt:
    key: str
    anchor: Anchor
    # Words that stood beside it. They outvote its position, which a list in its line can shift.
    landmarks: tuple[Anchor, ...] = ()

    def token(self, view: View) -> Token | None:
        node = view.by_key.get(self.key)
        found = anchors(tokens(node)) if node else {}
        votes = [found[anchor] for anchor in (*self.landmarks, self.anchor) if anchor in found]
        return max(votes, key=votes.count, default=None)

    def read(self, view: View) -> Any:
        token = self.token(view)
        return token.value if token else None


@dataclass
class Candidate:
    place: NumberAt
    values: list[Any]  # one a frame
    sample: Token
    kind: str | None
    vague: bool
    seat: str | None
    is_live: bool

    def strength(self, kind: str, map_key: str) -> int:
        """How well its label says that it is of this kind."""
        if self.sample.node.is_mapped(map_key):
            return CLEAR
        if self.kind == kind:
            return CLEAR if self.sample.stands_alone else LOOSE
        return LOOSE if self.vague and not self.kind and self.sample.stands_alone else NONE


@dataclass(frozen=True)
class Choice:
    place: NumberAt
    rank: tuple[float, ...]
    agreement: float


def label_texts(token: Token) -> Iterator[str]:
    yield from (token.lead, token.tail)
    yield re.split(r"[.!?]\s|\n", token.before)[-1] if token.before.count(":") == 1 else ""
    yield from captions(token.node, reach=1)
    yield from (node.identifiers for node in list(token.node.lineage())[:2])


def kind_of(token: Token) -> str | None:
    near = (first_kind(text, KINDS) for text in label_texts(token))
    # A caption further out may head a whole card, whose other contents it does not describe.
    far = (first_kind(text, KINDS) for text in captions(token.node, reach=2))
    return next(filter(None, near), None) or next((k for k in far if k in HEADS_A_GROUP), None)


def candidates(probes: Probes, seats: Seats, excluded: Callable[[Node], bool]) -> list[Candidate]:
    lines: dict[str, dict[Anchor, Series]] = {}
    for number, frame in enumerate(probes.frames):
        for node in frame.view.nodes:
            live = node.key in probes.live_keys
            if (live or number == 0) and not excluded(node) and not node.in_button:
                found = tokens(node)
                if not live and not _may_be_a_readout(node, probes):
                    continue
                for anchor, token in anchors(found).items() if found else ():
                    if not token.before.lower().endswith("player "):
                        blank: Series = [None] * len(probes.frames)
                        lines.setdefault(node.key, {}).setdefault(anchor, blank)[number] = token
    return [
        _candidate(NumberAt(key, anchor, _landmarks(anchor, line)), series, probes, seats)
        for key, line in lines.items()
        for anchor, series in line.items()
    ]


def _landmarks(anchor: Anchor, line: dict[Anchor, Series]) -> tuple[Anchor, ...]:
    """For a position: the words that, whenever they were there, led to the same number."""
    if anchor[0] != "index":
        return ()
    return tuple(
        other
        for other, series in line.items()
        if other[0] != "index"
        if all(token in (None, own) for token, own in zip(series, line[anchor], strict=True))
    )


def _may_be_a_readout(static: Node, probes: Probes) -> bool:
    """Example tables hold most of a page's numbers, and never the game's own."""
    table = static.cell and static.closest("table")
    if not table or table.key in probes.holders_of_live or static.is_mapped("target"):
        return True
    return any(KINDS["target"].match(header.text) for header in headers(static.cell or static))


def _candidate(place: NumberAt, found: Series, probes: Probes, seats: Seats) -> Candidate:
    present = [token for token in found if token]
    sample = present[0]
    values = [token.value if token else None for token in found]
    if place.key not in probes.live_keys:
        values = [sample.value] * len(found)
    named = seats.mentioned(sample.before)[-1:] if seats.only(sample.lead) else []
    seat = next(iter(named), None) or seats.only(sample.tail)
    if not seat and len(set(seats.mentioned(f"{sample.before} {sample.after}"))) < 2:
        seat = seats.owner(sample.node)
    wider = [*label_texts(sample), *captions(sample.node)]
    vague = seat is not None or any(map(VAGUE.search, wider))
    return Candidate(place, values, sample, kind_of(sample), vague, seat, len(set(values)) > 1)


def agreement(values: Sequence[Any], frames: Sequence[Frame], quantity: Quantity) -> float:
    """Zeros are left out where both agree on them, because most numbers are 0 most of the time."""
    pairs = [(value, quantity(frame.expected)) for value, frame in zip(values, frames, strict=True)]
    return share([seen == due for seen, due in pairs if due is not None and (seen or due)])


def moves_alike(values: Sequence[Any], frames: Sequence[Frame], quantity: Quantity) -> float:
    due = [quantity(frame.expected) for frame in frames]
    steps = [n for n, frame in enumerate(frames) if frame.expected.actions]
    moves = [(values[n] != values[n - 1], due[n] != due[n - 1]) for n in steps]
    return share([seen and expected for seen, expected in moves if seen or expected])


class Chooser:
    def __init__(self, found: list[Candidate], probes: Probes) -> None:
        self._found = found
        self._probes = probes
        self._taken: list[Token] = []

    def scores(self) -> dict[str, list[NumberAt]]:
        """Places by readout. A subtotal may be two places, one a player."""
        chosen = {"subtotal": self._subtotal()}
        banks = {
            "bank_a": self._best("bank", "bank_a", lambda state: state.bank_a, "A"),
            "bank_b": self._best("bank", "bank_b", lambda state: state.bank_b, "B"),
        }
        if not all(choice and choice.agreement == 1 for choice in banks.values()):
            own = self._best("bank", "", lambda s: s.bank_a if s.active == "A" else s.bank_b)
            if own and own.agreement > 0.8 and self._shows_one_bank(own, banks):
                return {**chosen, "active_bank": self._take(own)}
        first, second = banks.values()
        if first and second and self._same_number(first, second):
            banks["bank_b" if first.agreement > second.agreement else "bank_a"] = None
        chosen |= {name: self._take(choice) for name, choice in banks.items()}
        for name, seat in (("subtotal", None), ("bank_a", "A"), ("bank_b", "B")):
            kind = name.partition("_")[0]
            if (frozen := self._frozen(kind, name, seat)) and not self._is_dedicated(chosen[name]):
                chosen[name] = [frozen]
        return chosen

    def cursor(self) -> NumberAt | None:
        """Only one that counts from 0; otherwise the cursor is inferred from the next face."""
        choice = self._best("cursor", "cursor", lambda state: state.cursor)
        return choice.place if choice and choice.agreement == 1 and choice.rank[1] else None

    def target(self, anchor: Node) -> NumberAt | None:
        mapped = [c for c in self._found if c.sample.node.is_mapped("target")]
        labelled = [
            candidate
            for candidate in self._found
            if not candidate.is_live and None not in candidate.values
            if candidate.kind == "target" or re.match(r"\s*to win\b", candidate.sample.after)
            if not re.search(
                r"(?i)kraft|reference|\bher\b|\bpig\b", candidate.sample.node.block.line
            )
            or candidate.sample.value == 20
        ]
        # In prose only the brief's own figure is believed: 100 is often named for contrast.
        believed = mapped or [c for c in labelled if c.sample.stands_alone or c.sample.value == 20]
        ranked = sorted(
            believed, key=lambda c: (not c.sample.stands_alone, anchor.distance(c.sample.node))
        )
        return ranked[0].place if ranked else None

    def _subtotal(self) -> list[NumberAt]:
        single = self._best("subtotal", "subtotal", lambda state: state.subtotal)
        a = self._best("subtotal", "subtotal", lambda s: s.subtotal * (s.active == "A"), "A")
        b = self._best("subtotal", "subtotal", lambda s: s.subtotal * (s.active == "B"), "B")
        if a and b and not self._same_number(a, b):
            together = (a.agreement + b.agreement) / 2
            if not single or (min(a.rank[1], b.rank[1]), together) > (
                single.rank[1],
                single.agreement,
            ):
                return self._take(a) + self._take(b)
        return self._take(single)

    def _best(
        self, kind: str, map_key: str, quantity: Quantity, seat: str | None = None
    ) -> Choice | None:
        choices = []
        frames = self._probes.frames
        in_play = [frame.expected.winner is None for frame in frames]
        for candidate in self._found:
            mapped = candidate.sample.node.is_mapped(map_key)
            strength = candidate.strength(kind, map_key)
            if not candidate.is_live or candidate.sample in self._taken:
                continue
            if map_key in self._probes.start.map_keys and not mapped:
                continue
            other_seat = seat and candidate.seat not in (None, seat) and strength > NONE
            if other_seat and (kind == "subtotal" or not mapped):
                continue
            shown = [v is not None for v, on in zip(candidate.values, in_play, strict=True) if on]
            # A score that is gone from the page, as many are after a win, is no disagreement.
            pairs = [(v, f) for v, f in zip(candidate.values, frames, strict=True) if v is not None]
            fit = agreement([v for v, _ in pairs], [f for _, f in pairs], quantity)
            if kind == "bank" and strength == LOOSE and candidate.sample.stands_alone:
                # A bank with wrong sums in it still moves when a bank should, and only then.
                fit = max(fit, MOVES_ALIKE * moves_alike(candidate.values, frames, quantity))
            seatless = seat and candidate.seat is None and not mapped
            needed = max(BELIEVED[strength], 0.15 if seatless else 0)
            if fit >= needed and share(shown) >= (0.3 if seat and kind == "subtotal" else 0.6):
                rank = (share(shown) > 0.85, strength, fit, share(shown), len(pairs))
                choices.append(Choice(candidate.place, rank, fit))
        return max(choices, key=lambda choice: choice.rank, default=None)

    def _frozen(self, kind: str, map_key: str, seat: str | None) -> NumberAt | None:
        """A labelled readout that never moves, which is a bug to report and not an absence."""
        start = self._probes.start.by_key
        beside = [start[token.node.key] for token in self._taken if token.node.key in start]
        for candidate in self._found:
            node = start.get(candidate.place.key)
            if node is None or candidate.is_live or candidate.values[0] != 0:
                continue
            labelled = candidate.strength(kind, map_key) == CLEAR and candidate.seat == seat
            if node.is_mapped(map_key) or (labelled and self._probes.could_be_frozen(node, beside)):
                return candidate.place
        return None

    def _shows_one_bank(self, own: Choice, banks: dict[str, Choice | None]) -> bool:
        return all(choice is None or self._same_number(choice, own) for choice in banks.values())

    def _candidate(self, place: NumberAt) -> Candidate:
        return next(candidate for candidate in self._found if candidate.place == place)

    def _is_dedicated(self, places: list[NumberAt]) -> bool:
        found = [self._candidate(place) for place in places]
        return any(c.sample.stands_alone or c.values[0] is not None for c in found)

    def _same_number(self, one: Choice, other: Choice) -> bool:
        return self._candidate(one.place).values == self._candidate(other.place).values

    def _take(self, choice: Choice | None) -> list[NumberAt]:
        if choice is None:
            return []
        self._taken.append(self._candidate(choice.place).sample)
        return [choice.place]
