"""Signs of who has won, told from hints of who might."""

import re
from collections.abc import Iterator, Sequence

from dicespec.drivers.page.dom import Node, sentences, shape
from dicespec.drivers.page.labels import NO_OTHER_PRIZE, captions, context, words
from dicespec.drivers.page.reading.reader import shows
from dicespec.drivers.page.reading.recording import Recording
from dicespec.drivers.page.reading.signs import Label, Sign
from dicespec.drivers.page.reading.tracks import Quantity
from dicespec.games.bank_it.page.seats import Seats
from dicespec.games.bank_it.page.trial_play import Expected

_NO_SEAT = r"(?:(?!\b[AB]\b)[^.!?])"
_CLAIM = re.compile(
    rf"^{_NO_SEAT}*\b([AB])\b(?:{_NO_SEAT}{{0,60}}?\b(?i:(?:wins|won){NO_OTHER_PRIZE}"
    r"|is (?:the |a |our )?(?:winner|champion|victor\w*)|takes (?:it|the (?:game|win|match)))"
    r"\b(?! by [AB]\b)|\W{1,4}(?i:winner)\b)"
    r"|(?i:\b(?:winner|victory|champion|congratulations|won by|win for|game goes to)"
    r"\W*(?:is |for |to |goes to )?)([AB])\b"
)
_HYPOTHETICAL = words(
    r"if|unless|until|would|could|can|will|may|to win|only|expected|expect|should|provisional"
    r"|first to|no one|nobody|not|never|\w+n['’]t|yet|once|when|hold(?:ing)?|last|previous|needs?"
    r"|away|from|games|rounds?"
)
_DENIAL = re.compile(
    r"(?i)^\W*(?:(?:result|winner|outcome)\W+)?(?:no winner|nobody has won|no one has won)\b"
)
_UNDECIDED = re.compile(
    r"(?i)\W*(?:(?:result|winner|outcome)\W+)?(?:none|nobody|no one|not|undecided|pending"
    r"|(?:game )?in (?:progress|play))(?: yet| decided)*\W*"
)
_RESULT = words(r"result|winner|outcome")
_BADGE = re.compile(r"(?i)\W*(winner|wins|won|victory|champion)\W*")
# It begins a clause: `Reach 20 and you win` only states the rule.
_YOU_WIN = re.compile(
    r"(?i)(?:^|[.!,:])\W*you(?:['’]re|['’]ve| are| have)? (?:the |a )?"
    rf"(?:winner|win|won){NO_OTHER_PRIZE}\b"
)
_FEW_WORDS = re.compile(r"[^#@]{1,30}")
_TROPHY = re.compile("[🏆👑]")
_WINNER_CLASS = words(r"winner|won")
_ANOTHER_GAME = words(r"previous|last|earlier|example|expected|preview|forecast")
_PART_BREAK = re.compile(r"[|·•;]")


def claimed_in(text: str, seats: Seats) -> str | None:
    """With both players named before the verb, the words alone do not say which has won."""
    for sentence in sentences(seats.plain(text)):
        for part in _PART_BREAK.split(sentence):
            if (match := _CLAIM.search(part)) and not _HYPOTHETICAL.search(part):
                seat = next(filter(None, match.groups()))
                return seat if seat in seats.mentioned(text) else None
    return None


def tells_you_have_won(text: str) -> bool:
    return bool(_YOU_WIN.search(text)) and not _HYPOTHETICAL.search(text)


def quantity(seats: Seats, recording: Recording[Expected]) -> Quantity[Expected]:
    def signs(nodes: Sequence[Node]) -> Iterator[Sign]:
        for node in nodes:
            said = sentences(node.line) if node.block is node or _BADGE.fullmatch(node.line) else []
            fresh = [text for text in said if recording.is_from_play(node, text)]
            if said and not any(map(_ANOTHER_GAME.search, context(node))):
                yield from _said(node, said, fresh, seats)
            has_trophy = _TROPHY.search(" ".join(fresh))
            is_marked = has_trophy or _WINNER_CLASS.search(node.get("class"))
            is_bare = has_trophy and not re.search(r"\w", seats.masked(node.line))
            if is_marked and (seat := seats.only(node.line) if is_bare else seats.card_owner(node)):
                text = f"{seat} marked as the winner"
                yield Sign((node.path, node.tag, "mark"), None, seat, Label.VAGUE, (node,), text)

    return Quantity(
        "the result",
        {None: "winner"},
        signs,
        lambda at, _: at.winner,
        lookalikes=[lambda at, _: "AB"[at.bank_b > at.bank_a] if at.bank_a != at.bank_b else None],
        can_freeze=lambda sign, _: sign.value is None and _is_result(sign.nodes[0]),
    )


def _said(node: Node, said: list[str], fresh: list[str], seats: Seats) -> Iterator[Sign]:
    seat = next(filter(None, (claimed_in(text, seats) for text in fresh)), None)
    bare = re.sub(r"^.*:", "", seats.plain(node.line)).strip(" .!")
    if not seat and bare in ("A", "B") and _is_result(node):
        seat = bare
    is_badge = bool(fresh and _BADGE.fullmatch(node.line))
    seat = seats.card_owner(node) if is_badge else seat
    is_denied = any(map(_DENIAL.search, said)) or (
        bool(_UNDECIDED.fullmatch(node.line)) and _is_result(node)
    )
    if seat or is_denied:
        form = (node.path, node.tag, "claim", _is_result(node), "" if is_badge else node.stem)
        text = f"{seat}'s card marked '{node.line}'" if is_badge else node.line
        yield Sign(form, None, seat, Label.OWN, (node,), text)
    for text in [] if seat else fresh:
        wording = " ".join(shape(seats.masked(text)).split())
        # Words of any kind may come up on the winner's card alone.
        if _FEW_WORDS.fullmatch(wording) and (owner := seats.card_owner(node)):
            quoted = f"{owner}'s card marked '{text}'"
            yield Sign((node.path, wording), None, owner, Label.UNKNOWN, (node,), quoted)
        for place, named in enumerate(seats.mentioned(text)):
            yield Sign((node.path, wording, place), None, named, Label.UNKNOWN, (node,), text)


def _is_result(node: Node) -> bool:
    own, colon, _ = node.block.line.partition(":")
    label = own if colon else next(captions(node), "")
    return shows(node, "winner") or (len(label) < 20 and bool(_RESULT.search(label)))
