"""The subtotal, the banks, the cursor, the target and the die: their words and their lookalikes."""

import re
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace

from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.labels import cues, words
from dicespec.drivers.page.reading import drawings
from dicespec.drivers.page.reading.numbers import Number, Numbers, in_order, owned_signs
from dicespec.drivers.page.reading.reader import shows
from dicespec.drivers.page.reading.recording import NEARBY_ELEMENTS
from dicespec.drivers.page.reading.signs import ASIDE, FILLER, Glossary, Label, Sign
from dicespec.drivers.page.reading.tracks import OPEN, Quantity, Value
from dicespec.games.bank_it.driver import SEATS
from dicespec.games.bank_it.page.seats import Seats
from dicespec.games.bank_it.page.trial_play import Expected
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, OTHER

ORIGINAL_TARGET = 100
_POINTS = r"scores?|points?|pts|totals?|current|tally"
GLOSSARY = Glossary(
    own=cues(
        subtotal=r"(?:turn )?sub[- ]?total(?: this turn)?"
        r"|(?:turn|round)(?:'s)? (?:total|score|points)"
        r"|(?:at (?:risk|stake)|un-?banked|not (?:yet )?banked)(?: (?:this|on the) turn)?"
        r"|this turn|on the line|riding(?: on this turn)?",
        bank=r"bank(?:s|ed)?(?! it)|(?:total|global|overall) scores?|safe(?:ly)?|secured"
        r"|locked in|put away",
        cursor=r"(?:queue )?cursor|queue position|(?:(?:entries|faces|rolls) )?(?:used|consumed)",
        target=r"target|goal|finish line|first (?:\w+ ){0,3}?(?:to|banks?|reaches|puts)"
        r"(?: bank| reach)?"
        r"|race to|play(?:ing)? to|win(?:s|ning)? (?:at|score)",
        face=r"(?:die |dice )?face|die|dice|(?:just )?rolled(?: was)?|threw|came up|landed on",
    ),
    vague=cues(
        subtotal=rf"{_POINTS}|turn|round|running|pot|sum|in hand|in play|pending|provisional",
        bank=rf"{_POINTS}|running(?= (?:total|score))|saved|committed|kept"
        r"|scoreboard|standings|leaderboard|progress|race",
        cursor=r"position|queue",
        face=r"(?:last|latest|current|accepted)(?: roll| throw)?|roll|throw|rolls(?= an?\b)",
    ),
    aside=words(
        rf"{ASIDE}|plus|becomes|lost|loses?|discard\w*|wiped|gone|busts?|hold(?:s|ing)?|held|added"
        r"|adds?|gain\w*|turns|rolls(?! an?\b)|actions?|rows?|entry|steps?|no|wins|games"
        r"|original|classic|kraft|pig"
    ),
    filler=words(FILLER),
    badges=words(
        r"(?:your|@ *'s) (?:turn|go|move)(?! (?:total|score|points|sub))|to (?:play|roll|move)"
        r"|@ *wins|active|waiting|winner|playing(?! to)|rolling|current player|runner-up"
        r"|(?:towards?|against|(?<=progress )to) (?:the |a )?(?:target|goal|win)|holds(?= *\|)"
    ),
)


def quantities(seats: Seats, target: int) -> dict[str, Quantity[Expected]]:
    numbers = Numbers(seats, GLOSSARY)

    def unowned(kind: str, nodes: Sequence[Node]) -> Iterator[Sign]:
        for number in numbers.on(nodes):
            sign = number.sign(kind)
            label = Label.UNKNOWN if number.meaning.is_empty else sign.label
            yield sign._replace(form=(sign.form, number.block.stem), owner=None, label=label)

    def subtotals(nodes: Sequence[Node]) -> Iterator[Sign]:
        """Where each player has one, the waiting player's must be 0 or blank."""
        alike: dict[Hashable, list[Sign]] = {}
        for sign in (number.sign("subtotal") for number in numbers.on(nodes)):
            alike.setdefault(sign.form, []).append(sign)
        for group in alike.values():
            first, last = group[0], group[-1]
            is_close = first.nodes[0].distance(last.nodes[0])[0] <= NEARBY_ELEMENTS
            if is_close and [sign.owner for sign in group] in (["A", "B"], ["B", "A"]):
                whole = all(type(sign.value) is int for sign in group)
                group = [
                    first._replace(
                        value=first.value + last.value if whole else first.value,
                        nodes=first.nodes + last.nodes,
                        text=" / ".join(dict.fromkeys([first.text, last.text])),
                    )
                ]
            yield from (sign._replace(owner=None) for sign in group)
        for bar in drawings.bars(nodes, numbers, "subtotal", target):
            yield from (
                [bar._replace(owner=None)] if bar.label >= Label.VAGUE and not bar.owner else []
            )

    def banks(nodes: Sequence[Node]) -> Iterator[Sign]:
        found = in_order(list(numbers.on(nodes)), seats)
        yield from owned_signs([_as_mapped(number) for number in found], "bank")
        yield from drawings.bars(nodes, numbers, "bank", target)

    def cursors(nodes: Sequence[Node]) -> Iterator[Sign]:
        """It may count from 0 or from 1, so even its own label is vague."""
        for sign in unowned("cursor", nodes):
            if sign.label > Label.UNKNOWN or sign.nodes[0].is_mapped("cursor"):
                yield sign._replace(label=Label.VAGUE if sign.label is Label.OWN else Label.UNKNOWN)

    def targets(nodes: Sequence[Node]) -> Iterator[Sign]:
        for number in numbers.on(nodes):
            sign = number.sign("target")._replace(owner=None)
            to_win = re.search(rf"\b{number.value} (?:\w+ )?to win\b", number.text)
            is_ours = number.value == target and ("target" in number.meaning.own or to_win)
            # In prose only the game's own figure is believed: 100 is often named for contrast.
            if is_ours or (sign.label is Label.OWN and not sign.is_prose):
                yield sign._replace(form=(sign.form, sign.value), label=Label.OWN, is_prose=False)
            elif number.block.is_mapped("target"):
                yield sign

    def dice(nodes: Sequence[Node]) -> Iterator[tuple[Sign, str | None, bool]]:
        """Each with the player whose card holds it, and whether the other's has one like it."""
        signs = (*unowned("face", nodes), *drawings.dice(nodes, numbers))
        found = [(sign, seats.card_owner(sign.nodes[0])) for sign in signs]
        places = {(sign.form, seat) for sign, seat in found}
        for sign, seat in found:
            # A die on a player's card may keep that player's last face.
            if seat and sign.label is Label.OWN and not sign.is_prose:
                sign = sign._replace(label=Label.VAGUE)
            if sign.value != 0:
                yield sign, seat, bool(seat and (sign.form, OTHER[seat]) in places)

    face: Quantity[Expected] = Quantity(
        "the die face",
        {None: "face"},
        lambda nodes: (sign for sign, _, has_twin in dice(nodes) if not has_twin),
        lambda at, _: at.face or (OPEN if at.faces else None),
        lookalikes=_LIKE_A_FACE,
        echoes=(lambda at, _: at.subtotal, lambda at, _: at.before.subtotal),
        namesakes=(_next_face, lambda at, _: at.subtotal, lambda at, _: len(at.faces)),
        ceiling=7,
    )
    return {
        "bank": Quantity(
            "{}'s bank",
            {"A": "bank_a", "B": "bank_b"},
            banks,
            lambda at, seat: at.bank(seat),
            lookalikes=_LIKE_A_BANK,
            echoes=(
                lambda at, seat: at.before.bank(seat),
                lambda at, seat: at.bank(seat) - at.before.bank(seat),
                lambda at, seat: next(iter(_gains(at, seat)[::-1]), 0),
                lambda at, seat: max(_gains(at, seat), default=0),
                lambda at, seat: abs(at.bank_a - at.bank_b),
                lambda at, seat: at.bank(OTHER[seat]),
            ),
            can_freeze=_is_a_frozen_score,
        ),
        "subtotal": Quantity(
            "the subtotal",
            {None: "subtotal"},
            subtotals,
            lambda at, _: at.subtotal,
            lookalikes=_LIKE_A_SUBTOTAL,
            echoes=(
                lambda at, _: at.before.subtotal,
                lambda at, _: at.face,
                lambda at, _: next((p.subtotal for p in at.history[::-1] if p.subtotal), 0),
                lambda at, _: max(p.subtotal for p in at.history),
            ),
            namesakes=[_own_subtotal_of(seat) for seat in SEATS],
            can_freeze=_is_a_frozen_score,
        ),
        "active_bank": Quantity(
            "the active player's bank",
            {None: "bank_a"},
            lambda nodes: (
                sign._replace(label=min(sign.label, Label.HINTED))
                for sign in unowned("bank", nodes)
            ),
            lambda at, _: at.bank(at.active),
            lookalikes=[*_LIKE_A_SUBTOTAL[:4], lambda at, _: at.subtotal],
        ),
        "cursor": Quantity(
            "the cursor",
            {None: "cursor"},
            cursors,
            lambda at, _: len(at.faces),
            lookalikes=(
                lambda at, _: len(at.faces) + 1,
                lambda at, _: len(at.faces) - 1,
                lambda at, _: len(DEFAULT_QUEUE) - len(at.faces),
                _next_face,
                lambda at, _: at.faces[-1] if at.faces else None,
            ),
        ),
        "target": Quantity(
            "the target",
            {None: "target"},
            targets,
            lambda at, _: at.target,
            is_constant=True,
            namesakes=[lambda at, _: ORIGINAL_TARGET] if target != ORIGINAL_TARGET else [],
        ),
        "face": face,
        "own_face": replace(
            face,
            name="{}'s die",
            keys=dict.fromkeys(SEATS, "face"),
            signs=lambda nodes: (
                sign._replace(owner=seat) for sign, seat, _ in dice(nodes) if seat
            ),
            due=lambda at, seat: at.face if at.face and at.before.active == seat else OPEN,
        ),
    }


def _as_mapped(number: Number) -> Number:
    seats = [seat for seat in SEATS if shows(number.block, f"bank_{seat.lower()}")]
    return replace(number, owner=seats[0], is_named=True) if len(seats) == 1 else number


def _is_a_frozen_score(sign: Sign, has_live: bool) -> bool:
    return sign.label is Label.OWN and sign.value == 0 and not (has_live or sign.is_prose)


def _own_subtotal_of(seat: str) -> Value[Expected]:
    return lambda at, _: at.subtotal * (at.active == seat)


def _last_face_of(seat: str) -> Value[Expected]:
    return lambda at, _: next(
        (p.face for p in at.history[::-1] if p.face and p.before.active == seat), None
    )


def _next_face(at: Expected, _: object) -> int | None:
    return next(iter(DEFAULT_QUEUE[len(at.faces) :]), None)


def _gains(at: Expected, seat: str) -> list[int]:
    return [gain for p in at.history if (gain := p.bank(seat) - p.before.bank(seat))]


def _turns(at: Expected) -> int:
    return sum(p.active != p.before.active for p in at.history)


def _stake(at: Expected, seat: str) -> int:
    return at.bank(seat) + at.subtotal * (at.active == seat)


_LIKE_A_SUBTOTAL: Sequence[Value[Expected]] = (
    lambda at, _: at.bank_a,
    lambda at, _: at.bank_b,
    lambda at, _: at.bank_a + at.bank_b,
    lambda at, _: _stake(at, at.active),
    lambda at, _: _stake(at, "A"),
    lambda at, _: _stake(at, "B"),
    *map(_own_subtotal_of, SEATS),
    lambda at, _: at.bank(at.active),
    lambda at, _: at.bank_a + at.bank_b + at.subtotal,
    lambda at, _: at.faces[-1] if at.faces else 0,
    lambda at, _: sum(at.faces),
    lambda at, _: sum(face for face in at.faces if face > 1),
    lambda at, _: max(p.subtotal for p in at.history),
    lambda at, _: len(at.faces),
    lambda at, _: _turns(at) + 1,
    lambda at, _: _turns(at) // 2 + 1,
    lambda at, _: at.target - _stake(at, at.active),
    lambda at, _: at.target - at.subtotal,
    lambda at, _: min(at.subtotal, at.target - at.bank(at.active)),
    lambda at, _: next((n for n, p in enumerate(at.history[::-1]) if not p.subtotal), 0),
)
_LIKE_A_FACE: Sequence[Value[Expected]] = (
    _next_face,
    lambda at, _: at.faces[-2] if at.faces[1:] else None,
    lambda at, _: at.subtotal,
    lambda at, _: len(at.faces),
    lambda at, _: len(at.history) - 1,
    lambda at, _: next((p.face for p in at.history[::-1] if not p.before.subtotal), None),
    *map(_last_face_of, SEATS),
)
_LIKE_A_BANK: Sequence[Value[Expected]] = (
    _stake,
    lambda at, seat: at.subtotal * (at.active == seat),
    lambda at, seat: at.subtotal,
    lambda at, seat: at.target - at.bank(seat),
    lambda at, seat: at.target - _stake(at, seat),
    lambda at, seat: min(at.bank(seat), at.target),
    lambda at, seat: at.bank_a + at.bank_b,
    lambda at, seat: len(_gains(at, seat)),
    lambda at, seat: at.bank(seat) * 100 // at.target,
)
