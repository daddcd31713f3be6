"""Bank it's quantities, learnt from trial play and read in any later view."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.dom import View
from dicespec.drivers.page.readouts import Frame, Readings, Readouts
from dicespec.games.bank_it.driver import SEATS, State
from dicespec.games.bank_it.page import ledger
from dicespec.games.bank_it.page.messages import Messages
from dicespec.games.bank_it.page.trial_play import Scene
from dicespec.games.bank_it.rules import OTHER, Position
from dicespec.learning.reader import Absent, not_found
from dicespec.learning.signs import OPEN, Kind, Quantity, Sign, labels
from dicespec.learning.tracks import MOSTLY
from dicespec.support.text import clip
from dicespec.verdicts import Disputed, NotObserved, Readout, Seen, Unseen

_WHO = (Kind.NAMES, Kind.MARK)
SUBTOTAL = Quantity("the subtotal", "subtotal", labels("subtotal"), labels("turn this"))
FACE = Quantity(
    "the die face", "face", labels("die face"), kinds=(Kind.NUMBER, Kind.PICTURE), rest=None
)
_BANKED = labels("bank banks banked standings"), labels("total totals score scores")
BANKS = {s: Quantity(f"{s}'s bank", f"bank_{s.lower()}", *_BANKED, owner=s) for s in SEATS}
CURSOR = Quantity("the cursor", "cursor", may_slip=False)
ACTIVE = Quantity("the active player", "active", labels("active turn"), kinds=_WHO, rest=())
ACTIVE = replace(ACTIVE, may_slip=False)
WINNER = replace(
    ACTIVE, name="the result", map_key="winner", labels=labels("winner wins won result")
)
OVER = replace(WINNER, name="the end of the game", labels=labels(""), kinds=(Kind.MARK,))
TARGET = Quantity("the target", "target", labels("target"), labels("score to win"))
OF_A_TARGET = labels("target goal first win wins")
# Each player may have a subtotal and a die, and the players may take turns on one card.
OWN = {(q, seat): replace(q, view=seat, owner=seat) for q in (SUBTOTAL, FACE) for seat in SEATS}
PLAYING, WAITING = (
    Quantity(f"the {role} player's bank", key, view=role)
    for role, key in (("active", "bank_a"), ("waiting", "bank_b"))
)
WAYS_TO_SHOW = [([q], [OWN[q, seat] for seat in SEATS]) for q in (SUBTOTAL, FACE)]
WAYS_TO_SHOW += [([*BANKS.values()], [PLAYING, WAITING])]
NAMED = (SUBTOTAL, FACE, *BANKS.values(), ACTIVE, WINNER)
KEYS = (*(quantity.map_key for quantity in (*NAMED, TARGET, CURSOR)), "ledger")
Rows = Sequence[Sequence[Any]]  # the subtotal and the banks in each frame of trial play


class BankItReadouts(Readouts):
    def __init__(self, channels: Channels, frames: Sequence[Frame]) -> None:
        self._scenes: list[Scene] = [frame.due for frame in frames]
        whole, piles = list(channels.figures(frames[0].view)), ledger.growing_lists(frames)
        paths = {pile.path for pile in piles}
        channels.is_listed = lambda node: node.path in paths and any(p.holds(node) for p in piles)
        super().__init__(channels, frames, NAMED)
        scenes = self._scenes
        self.target, self.has_target_readout = self._stated_target(whole)
        self._in_play = Messages(channels, (f.view for f in frames if not f.due.position.winner))
        self._shows_stakes = self._is_shown("stake") and not self._is_shown("subtotal")
        self._learn_the_figures()
        scores = list(map(self._scores, self._trial_reads, scenes))
        # Where the board and the rules agree. After a fault of play, what follows may go by either.
        agreed = [list(map(_if_agreed, scores[at], s.position)) for at, s in enumerate(scenes)]
        is_astray = any(OPEN in agreed[at] for at, s in enumerate(scenes) if not s.position.winner)
        self.is_on_course = not (is_astray or self._unread())
        if self._is_swapped:
            scores = [(subtotal, bank_b, bank_a) for subtotal, bank_a, bank_b in scores]
        actives = _who_was_active(scenes, scores)
        pairs = zip(actives, scenes, strict=True)
        self.passes_turns = all(due in (OPEN, (scene.position.active,)) for due, scene in pairs)
        self._learn({ACTIVE: actives})
        self._learn_the_result(scores, agreed)
        listed = [
            ledger.Ledger(pile, frames, agreed, channels) for pile in piles if pile.outlasts_turns
        ]
        self.ledger = max((x for x in listed if x.worth), key=lambda x: x.worth, default=None)

    def require_scores(self) -> None:
        for quantity in self._unread():
            raise NotObserved(not_found(quantity.name, quantity.map_key).reason)

    def subtotal_in(self, view: View) -> Any:
        """By its best readout, where nothing is due."""
        quantity = OWN[SUBTOTAL, "A"] if SUBTOTAL not in self.readers else SUBTOTAL
        reading = self.readers[quantity].read(self.channels.look(view), 0)
        return reading.signs[0].value if reading.signs else reading.value

    def _unread(self) -> list[Quantity]:
        needed = [SUBTOTAL, OWN[SUBTOTAL, "A"], OWN[SUBTOTAL, "B"], PLAYING, *BANKS.values()]
        return [q for q in needed if q in self.readers and not self.readers[q]]

    def _state(self, read: Readings, view: View, scene: Scene) -> State:
        """The scene also says which player's readouts to read."""
        due = scene.position
        active = _seat(read(ACTIVE, (due.active,)))
        if isinstance(active, Unseen) and PLAYING in self.readers:
            # On a card that the players share, the other's bank says that it is the other's turn.
            own, others = due.bank(due.active), due.bank(OTHER[due.active])
            active = OTHER[due.active] if own != others == read(PLAYING, own) != 0 else active
        if active in SEATS and active != due.active:
            scene = scene._replace(position=due._replace(active=str(active)))
        subtotal, bank_a, bank_b = self._scores(read, scene)
        winner = self._winner(read, scene, view)
        # What a restart wipes, or leaves behind as the page goes, is no other rule's fault.
        has_restarted = Unseen("the page starts again as soon as the game is won")
        if due.winner and not scene.before.winner and (bank_a, bank_b) == (0, 0):
            bank_a, bank_b, active = has_restarted, has_restarted, Absent(has_restarted.reason)
            winner = winner or has_restarted
        elif due.winner and view.said("restart"):
            subtotal = 0 if subtotal == 0 else has_restarted
            active = active if active == winner else Absent(has_restarted.reason)
        active = None if isinstance(active, Absent) and winner in SEATS else active
        rows = self.ledger.read(view) if self.ledger else not_found("the ledger", "ledger")
        face = self._face(read, scene)
        if (face is None or isinstance(face, Absent)) and scene.action != "roll":
            face = None
        elif (face is None or isinstance(face, Absent)) and scene.face == 1:
            # The die may go blank for the next player.
            ends = () if isinstance(rows, Unseen) else (*rows[:1], *rows[-1:])
            is_listed = any(isinstance(row.faces, tuple) and 1 in row.faces for row in ends)
            face = 1 if is_listed else Absent("the face was no longer on show")
        cursor = read(CURSOR, scene.used)
        return State(subtotal, bank_a, bank_b, active, winner, face, cursor, self.target, rows)

    def _stated_target(self, whole: list[Sign]) -> tuple[Seen[int], bool]:
        """It never moves, so only words can find it. Also whether it is more than prose."""
        target, signs = self._scenes[0].target, (look.signs.values() for look in self._trial.looks)
        shown = {(s.place, s.span, s.label, s.value) for each in signs for s in each}
        values = Counter(spot[:-1] for spot in shown)
        still = [s for s in whole if s.kind is Kind.NUMBER and values[s.place, s.span, s.label] < 2]
        own = [sign for sign in still if "target" in sign.mapped or TARGET.is_named_by(sign)]
        # In a sentence that says more, another number may be another game's target.
        phrase = self.channels.language.phrase
        own = [
            s for s in own if s.value == target or s.mapped or TARGET.allows(phrase(s.text).words)
        ]
        said = [sign for sign in still if sign.value == target and sign.label & OF_A_TARGET]
        if any(sign.value == target for sign in own) or (said and not own):
            return target, any(len(s.label) < 4 or "target" in s.label for s in own or said)
        return (own[0].value, True) if own else (not_found(TARGET.name, TARGET.map_key), False)

    def _is_shown(self, score: str) -> bool:
        """While A rolls with points in the bank. Some games show only the sum of the two."""
        dues = [
            getattr(at, score) if at.active == "A" and at.subtotal and at.bank_a else OPEN
            for at in (scene.position for scene in self._scenes)
        ]
        tracks = self._trial.tracks(SUBTOTAL, dues)
        return any(track.is_named or (track.follows and track.share >= MOSTLY) for track in tracks)

    def _learn_the_figures(self) -> None:
        def each(due: Callable[[Scene], Any]) -> list[Any]:
            return list(map(due, self._scenes))

        def banks(seat: Callable[[Position], str]) -> list[Any]:
            may_be_added_to = (at for at in positions if self._shows_stakes and at.subtotal)
            unsure = {at for at in may_be_added_to if at.active == seat(at)}
            return [OPEN if at in unsure else at.bank(seat(at)) for at in positions]

        positions = each(lambda s: s.position)
        stakes = [at.stake if at.subtotal else OPEN for at in positions]
        dues = {
            SUBTOTAL: stakes if self._shows_stakes else [at.subtotal for at in positions],
            FACE: each(lambda s: s.face if s.action == "roll" or s.is_fresh else OPEN),
            BANKS["A"]: banks(lambda _: "A"),
            BANKS["B"]: banks(lambda _: "B"),
            PLAYING: banks(lambda at: at.active),
            WAITING: banks(lambda at: OTHER[at.active]),
            CURSOR: each(lambda s: s.used),
        }
        for (quantity, seat), own in OWN.items():
            pairs = zip(dues[quantity], self._scenes, strict=True)
            dues[own] = [due if s.before.active == seat or s.is_fresh else OPEN for due, s in pairs]
        self._learn(dues)

        def shown(way: Sequence[Quantity]) -> int:
            """How many of trial play's values their readouts showed."""
            tracks = [self.readers[quantity].readouts for quantity in way]
            return sum(len({at for t in ts for at in t.right & t.course.busy}) for ts in tracks)

        owners = [
            {t.first.owner for t in self.readers[q].readouts} - {None} for q in BANKS.values()
        ]
        self._is_swapped = any(track.is_swapped for track in self.readers[BANKS["A"]].readouts)
        self.has_seats_reversed = self._is_swapped or owners == [{"B"}, {"A"}]
        for usual, other in WAYS_TO_SHOW:
            is_settled = self._is_swapped and PLAYING in other
            for quantity in usual if shown(other) > shown(usual) and not is_settled else other:
                del self.readers[quantity]
        self.shares_a_subtotal = SUBTOTAL in self.readers or self._shows_stakes

    def _learn_the_result(self, scores: Rows, agreed: Rows) -> None:
        """A game that is won too soon, on unbanked points, binds only at the second try."""
        for is_lenient in (False, True):
            winners = _who_had_won(self._scenes, scores, agreed, is_lenient)
            over = [due if due in ((), OPEN) else True for due in winners]
            self._learn({WINNER: winners, OVER: over})
            self._has_seen_a_win = True in over
            if self.readers[WINNER] or self.readers[OVER]:
                return

    def _scores(self, read: Readings, scene: Scene) -> tuple[Any, Any, Any]:
        due, seat = scene.position, scene.position.active
        roles = {seat: PLAYING, OTHER[seat]: WAITING} if PLAYING in self.readers else BANKS
        banks = {each: read(roles[each], due.bank(each)) for each in SEATS}
        if not self._shows_stakes:
            subtotal = self._of_the_actor(read, SUBTOTAL, scene, due.subtotal)
        elif due.subtotal:
            stake = self._of_the_actor(read, SUBTOTAL, scene, due.stake)
            subtotal = stake - due.bank(seat) if isinstance(stake, int) else stake
            banks[seat] = due.bank(seat) if banks[seat] == stake else banks[seat]
        else:
            subtotal = Absent("the subtotal shows only as a part of the player's score")
        is_idle = scene.action == "hold" and not scene.before.subtotal
        if is_idle and not self.shares_a_subtotal and subtotal != 0:
            subtotal = Unseen("this player's subtotal may be left over from an earlier turn")
        return subtotal, banks["A"], banks["B"]

    def _face(self, read: Readings, scene: Scene) -> Any:
        if FACE not in self.readers and scene.action in ("hold", "refused"):
            return Unseen("each player has a die, and none shows this action", is_moot=True)
        return self._of_the_actor(read, FACE, scene, scene.face)

    def _of_the_actor(self, read: Readings, quantity: Quantity, scene: Scene, due: Any) -> Any:
        if quantity in self.readers:
            return read(quantity, due)
        seats = SEATS if scene.is_fresh else (scene.before.active,)
        shown = [read(OWN[quantity, seat], due) for seat in seats]
        return next((seen for seen in shown if seen != due and type(seen) is not Absent), shown[0])

    def _winner(self, read: Readings, scene: Scene, view: View) -> Seen[str | None]:
        due = scene.position.winner
        named = _seat(read(WINNER, (due,) if due else ()))
        if named in SEATS or isinstance(named, Disputed):
            return named
        if (due or not self.readers[WINNER]) and read(OVER, True if due else ()) is True:
            return scene.before.active  # A win that names nobody is that of who acted.
        if due and (said := self._in_play.unusual(view, least_words=1)):
            return Unseen(f"it is unclear whether {clip(said[0].text, 80)!r} tells of a win")
        is_known = self.readers[WINNER] or self.readers[OVER]
        # Where wins were played and nothing at all came with them, there is nothing to miss.
        shows_none = self._has_seen_a_win and not view.has_blind_spot
        could_be_won = due or scene.position.stake >= scene.target
        return named if could_be_won and not (is_known or shows_none) else None


def _seat(value: Any) -> Seen[str | None]:
    if isinstance(value, Disputed):
        readouts = tuple(Readout(_seat(names), text) for names, text in value.readouts)
        return replace(value, readouts=readouts)
    return value if isinstance(value, Unseen) else " and ".join(value) or None


def _who_was_active(scenes: Sequence[Scene], scores: Rows) -> list[Any]:
    """Whoever went on to bank. That holds in a game that passes the turn wrongly, too."""
    dues: list[Any] = [OPEN] * len(scenes)
    for at in range(len(scenes) - 1, 0, -1):
        scene, pairs = scenes[at], zip(SEATS, scores[at - 1][1:], scores[at][1:], strict=True)
        if scene.action == "hold" and scene.before.subtotal:
            seen = {seat: now > was for seat, was, now in pairs if type(was) is type(now) is int}
            risen = [seat for seat in seen if seen[seat]] if seen else [scene.before.active]
            dues[at - 1] = tuple(risen) if len(risen) == 1 else OPEN
        elif scene.action == "roll" and scene.face != 1:
            dues[at - 1] = dues[at]
    return dues


def _if_agreed(seen: Any, due: Any) -> Any:
    return due if seen == due or isinstance(seen, Unseen) else OPEN


def _who_had_won(
    scenes: Sequence[Scene], scores: Rows, agreed: Rows, is_lenient: bool
) -> list[Any]:
    dues: list[Any] = []
    is_after_a_reset = False
    for at, scene in enumerate(scenes):
        due, banks = scene.position, zip(SEATS, scores[at][1:], strict=True)
        # What a Reset leaves behind is for that rule to judge.
        is_after_a_reset = scene.action == "reset" or (is_after_a_reset and not scene.is_fresh)
        read = [seat for seat, bank in banks if type(bank) is int and bank >= scene.target]
        is_earned = bool(due.winner and (is_lenient or OPEN not in agreed[at - 1]))
        winners = tuple(read or [due.winner] * is_earned)
        most = sum(score if type(score) is int else scene.target for score in scores[at])
        is_astray = OPEN in agreed[at] and max(most, due.stake) >= scene.target
        is_unsure = is_astray or due.winner or (is_lenient and due.stake >= scene.target)
        dues.append(OPEN if is_after_a_reset or (is_unsure and not winners) else winners)
    return dues
