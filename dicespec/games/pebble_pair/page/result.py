"""Signs of who has won and of whether the game is over, told from signs of who is leading."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence

from dicespec.drivers.page.dom import Node, View, sentences, shape
from dicespec.drivers.page.labels import NO_OTHER_PRIZE, captions, context, words
from dicespec.drivers.page.reading.recording import Recording
from dicespec.drivers.page.reading.signs import Label, Sign
from dicespec.drivers.page.reading.tracks import Quantity
from dicespec.games.pebble_pair import rules
from dicespec.games.pebble_pair.driver import PLAYERS
from dicespec.games.pebble_pair.page.names import NAME, PLAYER_NAMES, players_in
from dicespec.games.pebble_pair.page.regions import Regions
from dicespec.games.pebble_pair.page.trial_play import Entered

_ONE = rf"(?:{'|'.join(PLAYERS)})(?: ?\([^)]*\)|:? \d+(?: points| pts)?)?"
_SEVERAL = rf"({_ONE}(?:(?:,? and |,? ?[,&+·/|] ?| ){_ONE})*)"
_AFTER = (
    rf"(?:(?:wins?|won|takes?(?= the| it)|share[sd]?){NO_OTHER_PRIZE}"
    r"|winners?|champions?|victor\w*|game goes to|c[ao]mes? out on top|finish(?:e[sd])? first)"
)
_TIED = r"(?:ties?|tied|draws?|level)"
_LINKING = r"(?:is|are|has|have|both|all|the|an?|joint(?:ly)?|co|sole|our|now|finish|\w+ly)"
_NO_NAME = rf"(?:(?!{NAME.pattern}).)"
_WORD = words(rf"{_AFTER}|{_TIED}|congratulations")
_NOT_FINAL = words(
    r"lead(?:s|ing|ers?)?|so far|provisional|currently|yet|if|until|unless|would|could|will|can"
    r"|expected|should|no (?:final )?winners?|not (?:a |the )?(?:final|won|win\w*)|incomplete"
    r"|second|third|runners?\W?up|needs?|to win"
)
_ANOTHER_CONTEST = words(
    r"round ?\d|(?:the|this|each|by|per|of a) round|rounds? (?:winners?|won)|(?:last|previous) game"
    r"|(?:best|highest|top) (?:single )?(?:turn|throw|roll)|most|example|preview|projected"
)
_BADGE = re.compile(r"(?i)\W*(?:joint|co|shared|tied)?\W*(?:winner|wins?|champion)\W*")
_TROPHY = re.compile("[🏆👑🥇]")
_WINNER_CLASS = words(r"winner|won|win|champion")
_COMPLETE = re.compile(
    r"(?i)^\W*(?:the )?(?:game|sheet)(?: is)?\W+(?:now )?(?:completed?|over|finished)\b"
    r"|^\W*(?:status\W+)?complete\W+9 "
)
_BARE_COMPLETE = re.compile(
    r"(?i)\W*(?:status\W+)?(?:completed?|finished|final|all (?:nine |9 )?turns (?:are )?\w+)\W*"
)
_OPEN = re.compile(r"(?i)\W*(?:status\W+)?(?:game )?(?:incomplete|in progress)")
_DENIAL = re.compile(
    r"(?i)^\W*(?:\w+:\s*)?(?:game )?(?:no (?:final )?winner|incomplete|in progress)"
)
_COUNT = re.compile(
    r"(?i)\b([0-9]) ?(?:of|/) ?9(?: turns)? (?:are )?(?:recorded|entered|played|filled|complete)"
    r"|\b(?:recorded|entered|played|filled)\W+([0-9]) ?(?:of|/) ?9\b"
)
_PROGRESS = words(
    r"turns|slots|recorded|entered|played|filled|in|progress|complet\w+|game|sheet|of|the|nine"
)


def declared_in(text: str, is_full: bool) -> list[str]:
    """A bare tie is a result only on a full sheet; before that it is the state of play.

    Only the first names of a sentence are taken: in `Ari beats Bea to win`, play has to tell.
    """
    verbs = f"(?:{_AFTER}|{_TIED})" if is_full else _AFTER
    for sentence in sentences(text.replace(";", ".")) if _WORD.search(text) else ():
        if _NOT_FINAL.search(sentence):
            continue
        patterns = (
            rf"{_NO_NAME}*{_SEVERAL}\W*(?:{_LINKING}\W+)*{verbs}\b",
            rf"{_NO_NAME}*\b(?:{verbs}|congratulations)\b{_NO_NAME}{{0,40}}{_SEVERAL}",
        )
        if match := next(filter(None, (re.match(f"(?i){p}", sentence) for p in patterns)), None):
            is_a_side_contest = _ANOTHER_CONTEST.search(sentence[: match.end() + 14])
            return [] if is_a_side_contest else _those_level_with_the_first(match[1])
        if re.search(r"(?i)\b(all three|three.way|everyone|all players)\b", sentence) and is_full:
            return [] if NAME.search(sentence) else list(PLAYERS)
    return []


def _those_level_with_the_first(listed: str) -> list[str]:
    """`Winner: Ari 33, Bea 29` goes on to the standings."""
    entries = re.findall(rf"(?i)({'|'.join(PLAYERS)})\W*(\d*)", listed)
    top = entries[0][1]
    return [name.title() for name, total in entries if not top or total in ("", top)]


def winners(
    recording: Recording[Entered], regions: Regions, is_full: Callable[[View], bool]
) -> Quantity[Entered]:
    def signs(nodes: Sequence[Node]) -> Iterator[Sign]:
        # What each player's own card says is one readout, taken together.
        cards: dict[tuple[str, str, Label], list[tuple[str, Node]]] = {}
        for node in regions.outside(nodes):
            full = is_full(node.view)
            is_fresh = any(recording.is_from_play(node, text) for text in sentences(node.line))
            if any(map(_ANOTHER_CONTEST.search, context(node))):
                continue
            is_line = node.block is node and bool(node.line)
            names = _declared(node, full) if is_line and is_fresh else []
            is_claim = is_fresh and (_BADGE.fullmatch(node.line) or len(names) == 1)
            is_mark = full and (
                _WINNER_CLASS.search(node.identifiers) or (is_fresh and _TROPHY.search(node.line))
            )
            holder = _holder(node) if is_claim or is_mark else None
            if holder and names in ([], [holder]):
                label = Label.OWN if is_claim else Label.VAGUE
                cards.setdefault((node.path, node.tag, label), []).append((holder, node))
            elif names or (is_line and len(node.line) < 120 and _DENIAL.search(node.line)):
                form = (node.path, node.tag, node.stem, bool(PLAYER_NAMES.card_owner(node)))
                yield Sign(form, None, tuple(sorted(names)), Label.OWN, (node,), node.line)
            elif is_line and is_fresh and full:
                yield from _named_in(node)
        for (path, tag, label), marked in cards.items():
            names = sorted({holder for holder, _ in marked})
            mark = marked[0][1].line if label is Label.OWN else "the winner's mark"
            text = f"{mark}, on {' and '.join(names)}"
            yield Sign(
                (path, tag, label), None, tuple(names), label, tuple(n for _, n in marked), text
            )

    return Quantity(
        "the result",
        {None: "result"},
        signs,
        lambda at, _: rules.leaders(at) if rules.is_full(at) else (),
        # The head of a list of standings is one player, in a tie too.
        echoes=(lambda at, _: rules.leaders(at)[:1], lambda at, _: rules.leaders(at)[-1:]),
    )


def completion(last: View, regions: Regions) -> Quantity[Entered]:
    lines = " ".join(node.line for node in last.lines)

    # Each player or round may be marked as complete too.
    marked = Counter(node.path for node in last.lines if _BARE_COMPLETE.fullmatch(node.line))

    def is_the_status(node: Node) -> bool:
        return marked[node.path] == 1 and bool(_BARE_COMPLETE.fullmatch(node.line))

    def signs(nodes: Sequence[Node]) -> Iterator[Sign]:
        for node in regions.outside(nodes):
            if node.get("bar") and _is_the_sheets_progress(node):
                length, most = node.get("bar")
                text = f"{node.get('label')} a bar at {length:g} of {most:g}".strip()
                yield Sign((node.path, "bar"), None, length >= most, Label.OWN, (node,), text)
            for sentence in sentences(node.line) if node.block is node else ():
                form = (node.path, node.tag, node.stem)
                if count := _COUNT.search(sentence):
                    is_over = "9" in count.groups()
                    yield Sign((form, "count"), None, is_over, Label.OWN, (node,), sentence)
                says_so = _COMPLETE.search(sentence) and not _NOT_FINAL.search(sentence)
                if says_so or is_the_status(node):
                    yield Sign(form, None, True, Label.OWN, (node,), sentence)
                elif _DENIAL.search(sentence) and not PLAYER_NAMES.card_owner(node):
                    yield Sign(form, None, False, Label.OWN, (node,), sentence)

    return Quantity(
        "completion",
        {None: "result"},
        signs,
        lambda at, _: rules.is_full(at),
        # A count that moves with play and never gets to nine, or a badge that never changes.
        can_freeze=lambda sign, _: sign.text not in lines or bool(_OPEN.fullmatch(sign.text)),
    )


def _is_the_sheets_progress(bar: Node) -> bool:
    """Each player or round may have a bar too."""
    name = bar.get("label") or bar.block.line or next(captions(bar, reach=2), "")
    alike = [n for n in bar.view.by_path[bar.path] if n.get("bar") and n.tag == bar.tag]
    is_plain = _PROGRESS.search(name) and not re.search(r"[^\W\d]", _PROGRESS.sub("", name))
    return bool(is_plain) and len(alike) == 1


def _holder(node: Node) -> str | None:
    """The player on whose card it is. A sentence that names a winner is on nobody's."""
    owner = PLAYER_NAMES.card_owner(node)
    is_badge = not (players_in(node.line) or node.children or players_in(node.block.line)[1:])
    return owner or (PLAYER_NAMES.owner(node) if is_badge and node.line else None)


def _declared(node: Node, is_full: bool) -> list[str]:
    """In its own words, or as bare names under a caption such as Winner."""
    if names := declared_in(node.line, is_full):
        return names
    if not re.match(rf"(?i)\W*{_SEVERAL}", node.line) or len(node.line) > 60:
        return []
    beside = (text for text in captions(node, reach=2) if not re.fullmatch(_SEVERAL, text))
    caption = next(beside, "")
    is_label = re.search(r"(?i)winner|result", caption) and not players_in(caption)
    is_bare = re.fullmatch(
        rf"(?i)\W*{_SEVERAL}(?:\W|\d|with|each|points?|pts|on|tied?)*", node.line
    )
    is_about_one = _BADGE.fullmatch(caption) and not is_full
    is_standing = "result" in caption.lower() and PLAYER_NAMES.card_owner(node)
    if is_label and is_bare and not (is_about_one or is_standing):
        return declared_in(f"{caption} winner: {node.line}", is_full)
    return []


def _named_in(node: Node) -> Iterator[Sign]:
    """Each list of names in words that are not understood. Play may show that one is the result."""
    for sentence in sentences(node.line):
        runs = list(re.finditer(f"(?i){_SEVERAL}", sentence))
        for place, run in enumerate(runs):
            lead = sentence[runs[place - 1].end() if place else 0 : run.start()]
            names = tuple(sorted(_those_level_with_the_first(run[0])))
            label = Label.OTHER if _ANOTHER_CONTEST.search(sentence) else Label.UNKNOWN
            form = (node.path, node.stem, place, shape(lead))
            yield Sign(form, None, names, label, (node,), sentence)
