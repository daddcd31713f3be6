"""Signs of whose turn it is: said in words, or marked on a player's card."""

import re
from collections.abc import Hashable, Iterator, Sequence

from dicespec.drivers.page.controls import is_disabled
from dicespec.drivers.page.dom import Node, is_prose, sentences, shape
from dicespec.drivers.page.labels import cues, words
from dicespec.drivers.page.reading.numbers import Numbers
from dicespec.drivers.page.reading.signs import ASIDE, FILLER, SUPPOSING, Glossary, Label, Sign
from dicespec.drivers.page.reading.tracks import OPEN, Quantity
from dicespec.games.bank_it.page.board import ROLL
from dicespec.games.bank_it.page.seats import Seats
from dicespec.games.bank_it.page.trial_play import Expected
from dicespec.games.bank_it.rules import OTHER

GLOSSARY = Glossary(
    own=cues(
        active=r"(?:whose |your |on )?turn(?! (?:total|score|points|sub))|(?:whose|'s) (?:go|move)"
        r"|your (?:go|move|roll)|active|current player|to (?:play|roll|move|act|go)|is up|up now"
        r"|now up|playing(?! to)|rolling|(?:has|holds|on) the (?:die|dice)|die is with"
        r"|(?:passes|goes|moves|over|belongs) to|waiting (?:for|on)(?= @ +to )"
    ),
    vague=cues(active=r"current|phase|actor|who"),
    aside=words(
        rf"{ASIDE}|last|waiting|waits?|winner|result|lead\w*|opponent|then|end(?:s|ed)?|over|lost"
        r"|loses|first|start(?:s|ed)?|not"
    ),
    filler=words(rf"{FILLER}|or hold"),
)
_CLAUSE_BREAK = re.compile(
    r",(?! (?:it(?:['’]s| is) )?your )|[;|·•()]|\s[—–-]\s|\b(?:and|(?<!is )with|but|while|so)\b"
)
_MARKED = words(r"active|current|turn|playing|rolling|to (?:play|move|roll)")
_ON_EVERY_CARD = words(r"current|turn|rolling")  # as in `current-box`, which holds a subtotal
_NAMES_A_PART = re.compile(r"(?i)^[^=]*(?:score|point|total|sum|#|\d)[^=]*$")
_UNMARKED = words(r"inactive|waiting|idle|not|false")
_STATE_ATTRIBUTES = ("aria-current", "aria-pressed", "aria-selected", "paint")
_PLAYERS_NUMBER = re.compile(r"(?i)\D{0,20}\b(?:player|turn)\W+([012])")
BADGE_LENGTH = 30


def quantity(seats: Seats) -> Quantity[Expected]:
    numbers = Numbers(seats, GLOSSARY)
    return Quantity(
        "the active player",
        {None: "active"},
        lambda nodes: (
            *_said(nodes, numbers),
            *_marked(nodes, seats),
            *_numbered(nodes),
            *_holding_the_die(nodes, seats),
        ),
        lambda at, _: OPEN if at.winner else at.active,
        lookalikes=(
            lambda at, _: OTHER[at.active],
            lambda at, _: at.before.active,
            lambda at, _: "B" if at.bank_b > at.bank_a else "A",
        ),
        echoes=[lambda at, _: at.before.active],
        can_freeze=_is_stuck,
    )


def _is_stuck(sign: Sign, has_live: bool) -> bool:
    is_readout = re.search(r"(?i)\b(active|current) player|whose turn", sign.text)
    is_badge = sign.variant == "mark" or not (sign.is_prose or sign.nodes[0].closest("table", "li"))
    is_plain = (is_badge or bool(is_readout)) and sign.variant != "button"
    return sign.label is Label.OWN and sign.value == "A" and is_plain


def _said(nodes: Sequence[Node], numbers: Numbers) -> Iterator[Sign]:
    seats = numbers.players
    for node in nodes:
        if node.block is not node or not seats.mentions(node.line):
            continue
        for sentence in sentences(node.line):
            supposing = " ".join(SUPPOSING.findall(sentence))
            for clause in _CLAUSE_BREAK.split(sentence):
                named = seats.mentioned(clause)
                is_bare = bool(named) and numbers.meaning(clause).is_empty and clause == sentence
                caption = numbers.caption(node) if is_bare else ""
                for place, seat in enumerate(named):
                    meaning = numbers.meaning(f"{clause} | {caption} | {supposing}")
                    meaning = numbers.in_context(meaning, node)
                    label = meaning.label("active")
                    if len(named) > 1 or re.search(r"(?i)turn \d.*\d|:.*\d", seats.masked(clause)):
                        label = min(label, Label.UNKNOWN)
                    wording = " ".join(shape(seats.masked(clause)).split()).strip(".!")
                    kind = (node.path, node.stem, is_prose(sentence))
                    form = (kind, meaning, place, label is Label.OWN or wording)
                    text = f"{caption} {sentence}".strip()
                    yield Sign(form, None, seat, label, (node,), text, None, is_prose(sentence))


def _marked(nodes: Sequence[Node], seats: Seats) -> Iterator[Sign]:
    holders: dict[tuple[str, str, str], dict[str, Node]] = {}
    for node in nodes:
        marks = _marks(node, seats)
        seat = marks and seats.card_owner(node)
        # `Current player: B` is no badge of A's, wherever it stands.
        is_about_another = marks and seats.only(node.line) not in (None, seat)
        for mark in marks if seat and not is_about_another else ():
            holders.setdefault((node.path, node.tag, mark), {})[str(seat)] = node
    for form, marked in holders.items():
        mark, cards = form[2], tuple(marked.values())
        spelt = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", mark)
        is_inverse = bool(_UNMARKED.search(spelt))
        telling = _ON_EVERY_CARD.sub("", spelt) if len(marked) > 1 else spelt
        is_known = is_inverse or bool(_MARKED.search(telling) and not _NAMES_A_PART.match(spelt))
        is_plain = GLOSSARY.meaning(mark).label("active") is Label.OWN or not mark.startswith('"')
        # What both cards bear at once, and does not say so, is no mark of the turn.
        unlabelled = Label.UNKNOWN if len(marked) == 1 else Label.OTHER
        label = Label.OWN if is_known and (is_inverse or is_plain) else unlabelled
        holder = " and ".join(sorted(marked))
        text = f"{holder}'s card marked {mark.replace(chr(34), chr(39))}"
        readings: dict[Hashable, str] = {}
        if not is_inverse:
            readings["direct"] = holder
        if len(marked) == 1 and (is_inverse or not is_known):
            readings["inverse"] = OTHER[holder]
        for way, seat in readings.items():
            yield Sign((*form, way), None, seat, label, cards, text, "mark")


def _numbered(nodes: Sequence[Node]) -> Iterator[Sign]:
    """`Current player: 1` may count from 0 or from 1, so only play can tell."""
    for node in nodes:
        if node.block is node and (match := _PLAYERS_NUMBER.fullmatch(node.line)):
            for first in (0, 1):
                if seat := {first: "A", first + 1: "B"}.get(int(match[1])):
                    form = (node.path, shape(node.line))
                    yield Sign(form, None, seat, Label.UNKNOWN, (node,), node.line, first)


def _holding_the_die(nodes: Sequence[Node], seats: Seats) -> Iterator[Sign]:
    """The one Roll that can be pressed may be on a player's card, or bear a player's name."""
    view = nodes[0].view if nodes else None
    every_roll = ROLL.all_in(view) if view else []
    rolls = [node for node in every_roll if not is_disabled(node)]
    holder = rolls[0].parent if len(rolls) == 1 else None
    if not holder or holder not in nodes:
        return
    if seat := seats.only(rolls[0].text):
        yield Sign("named on Roll", None, seat, Label.UNKNOWN, (holder,), rolls[0].text, "button")
    if seat := seats.card_owner(holder):
        text = f"Roll is on offer on {seat}'s card alone"
        # A lone Roll may serve both players, wherever it stands.
        label = Label.OWN if len(every_roll) > 1 else Label.HINTED
        yield Sign("own Roll", None, seat, label, (holder,), text, "button")


def _marks(node: Node, seats: Seats) -> list[str]:
    # Each player may have a class of their own for it, such as `p1-glow`.
    marks = shape(node.get("class")).split()
    for name, value in node.attributes.items():
        if name in _STATE_ATTRIBUTES or name.startswith("data-"):
            marks += [f"{name}={value}"] if value != "false" else []
    own = [item for item in node.content if isinstance(item, str)]
    for part in _CLAUSE_BREAK.split(seats.masked(" ".join(own))):
        # A badge may repeat its player's name, which differs from card to card.
        badge = " ".join(part.replace("@", "").split())
        if 0 < len(badge) <= BADGE_LENGTH and not re.search(r"\d", badge):
            marks.append(f'"{badge}"')
    return [str(mark) for mark in marks]
