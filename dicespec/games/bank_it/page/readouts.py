"""Bank it's quantities, learnt from trial play and read in any later view."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.dom import View
from dicespec.games.bank_it.driver import SEATS, State
from dicespec.games.bank_it.page import ledger
from dicespec.games.bank_it.page.trial_play import Scene
from dicespec.games.bank_it.rules import OTHER, Position
from dicespec.learning.binding import Trial
from dicespec.learning.reader import Absent, Reader, Reading, not_found
from dicespec.learning.signs import OPEN, Kind, Look, Quantity, labels
from dicespec.verdicts import Disputed, Readout, Seen, Unseen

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
# Each player may have a subtotal and a die, and the players may take turns on one card.
OWN = {(q, seat): replace(q, view=seat, owner=seat) for q in (SUBTOTAL, FACE) for seat in SEATS}
PLAYING, WAITING = (
    Quantity(f"the {role} player's bank", key, view=role)
    for role, key in (("active", "bank_a"), ("waiting", "bank_b"))
)
NAMED = (SUBTOTAL, FACE, *BANKS.values(), ACTIVE, WINNER)
KEYS = (*(quantity.map_key for quantity in (*NAMED, TARGET, CURSOR)), "ledger")

Read = Callable[[Quantity, Any], Any]  # a quantity's value in one look, given what is due


class Readouts:
    def __init__(self, views: Sequence[View], scenes: Sequence[Scene], channels: Channels) -> None:
        self._channels, self._scenes = channels, scenes
        self._target = channels.full_bar
        whole = channels.look(views[0])
        channels.pass_over_scenery(views, NAMED)
        piles = ledger.growing_lists(views, scenes)
        channels.is_listed = lambda node: any(pile.holds(node) for pile in piles)
        self._looks = [
            channels.look(view, is_fresh=scene.is_fresh)
            for view, scene in zip(views, scenes, strict=True)
        ]
        self.target, self.has_target_readout = _stated_target(whole, self._looks, self._target)
        self._trial = Trial(self._looks, views[0].map_keys)
        self.readers: dict[Quantity, Reader] = {}
        self._learn_the_figures()
        scores = [self._scores(self._plain(look), scene) for look, scene in self._frames()]
        self.is_on_course = (
            all(
                seen == due or isinstance(seen, Unseen)
                for row, scene in zip(scores, scenes, strict=True)
                for seen, due in zip(row, scene.position, strict=False)
                if not scene.position.winner
            )
            and not self.unreadable()
        )
        actives = _who_was_active(scenes, scores)
        pairs = zip(actives, scenes, strict=True)
        self.passes_turns = all(due in (OPEN, (scene.position.active,)) for due, scene in pairs)
        self._learn({ACTIVE: actives})
        self._learn_the_result(scores)
        self.ledger = ledger.Ledger(piles, ledger.Play(views, scenes, scores), channels)
        channels.wanted = {t.channel for reader in self.readers.values() for t in reader.tracks}

    def unreadable(self) -> Unseen | None:
        """Why play cannot be followed at all."""
        needed = self._views_of(SUBTOTAL) + ([PLAYING] if self._is_by_role else [*BANKS.values()])
        return next((not_found(q.name, q.map_key) for q in needed if not self.readers[q]), None)

    def in_use(self) -> list[Reader]:
        banks = [PLAYING, WAITING] if self._is_by_role else BANKS.values()
        used = (*self._views_of(SUBTOTAL), *banks, *self._views_of(FACE), ACTIVE, WINNER, CURSOR)
        return [self.readers[quantity] for quantity in used]

    def subtotal_in(self, view: View) -> Any:
        """By its best readout, where nothing is due."""
        reading = self.readers[self._views_of(SUBTOTAL)[0]].read(self._channels.look(view), 0)
        return reading.signs[0].value if reading.signs else reading.value

    def read(self, view: View, scene: Scene) -> tuple[State, dict[str, Reading]]:
        """The scene only chooses among channels that differ, and says which player's to read."""
        known = self, scene, *view.events
        if known not in view.memo:
            view.memo[known] = self._read(view, scene)
        found: tuple[State, dict[str, Reading]] = view.memo[known]
        return found

    def _read(self, view: View, scene: Scene) -> tuple[State, dict[str, Reading]]:
        look, due, readings = self._channels.look(view), scene.position, {}

        def read(quantity: Quantity, value: Any) -> Any:
            readings[quantity.name] = self.readers[quantity].read(look, value)
            return readings[quantity.name].value

        active = _seat(read(ACTIVE, (due.active,)))
        if active in SEATS and active != due.active:
            scene = scene._replace(position=due._replace(active=str(active)))
        subtotal, bank_a, bank_b = self._scores(read, scene)
        winner = self._winner(read, scene, view)
        if due.winner and winner == due.winner and (bank_a, bank_b) == (0, 0):
            bank_a = bank_b = Unseen("the page starts again as soon as the game is won")
            active = Absent("")
        active = None if isinstance(active, Absent) and winner in SEATS else active
        rows = self.ledger.read(view)
        face = self._face(read, scene)
        if face is None or isinstance(face, Absent):
            last = rows[-1].faces if rows and not isinstance(rows, Unseen) else None
            if scene.action != "roll":
                face = None
            elif scene.face == 1:  # The die may go blank for the next player.
                is_listed = isinstance(last, tuple) and last[-1:] == (1,)
                face = 1 if is_listed else Absent("the face was no longer on show")
        cursor = read(CURSOR, scene.used)
        state = State(subtotal, bank_a, bank_b, active, winner, face, cursor, self.target, rows)
        return state, readings

    def _views_of(self, quantity: Quantity) -> list[Quantity]:
        return [OWN[quantity, seat] for seat in SEATS] if self._own[quantity] else [quantity]

    def _frames(self) -> list[tuple[Look, Scene]]:
        return list(zip(self._looks, self._scenes, strict=True))

    def _plain(self, look: Look) -> Read:
        return lambda quantity, due: self.readers[quantity].read(look, due).value

    def _learn(self, dues: dict[Quantity, list[Any]]) -> None:
        self.readers |= self._trial.learn(dues)

    def _learn_the_figures(self) -> None:
        def each(due: Callable[[Scene], Any]) -> list[Any]:
            return list(map(due, self._scenes))

        def banks(seat: Callable[[Position], str]) -> list[Any]:
            return [scene.position.bank(seat(scene.position)) for scene in self._scenes]

        dues = {
            SUBTOTAL: each(lambda s: s.position.subtotal),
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

        def right(*quantities: Quantity) -> int:
            """How many of trial play's values their readouts showed."""
            tracks = [self.readers[quantity].readouts for quantity in quantities]
            return sum(len({at for t in ts for at in t.right & t.course.busy}) for ts in tracks)

        self._own = {q: right(OWN[q, "A"], OWN[q, "B"]) > right(q) for q in (SUBTOTAL, FACE)}
        self.shares_a_subtotal = not self._own[SUBTOTAL]
        self._is_by_role = right(PLAYING, WAITING) > right(*BANKS.values())

    def _learn_the_result(self, scores: Sequence[Sequence[Any]]) -> None:
        """A game that is won too soon, on unbanked points, binds only at the second try."""
        for is_lenient in (False, True):
            winners = _who_had_won(self._scenes, scores, self._target, is_lenient)
            over = [due if due in ((), OPEN) else True for due in winners]
            self._learn({WINNER: winners, OVER: over})
            self._has_seen_a_win = True in over
            if self.readers[WINNER] or self.readers[OVER]:
                return

    def _scores(self, read: Read, scene: Scene) -> tuple[Any, Any, Any]:
        due = scene.position
        subtotal = self._of_the_actor(read, SUBTOTAL, scene, due.subtotal)
        is_idle = scene.action == "hold" and not scene.before.subtotal
        if self._own[SUBTOTAL] and is_idle and subtotal != 0:
            subtotal = Unseen("this player's subtotal may be left over from an earlier turn")
        if not self._is_by_role:
            return subtotal, read(BANKS["A"], due.bank_a), read(BANKS["B"], due.bank_b)
        roles = {due.active: PLAYING, OTHER[due.active]: WAITING}
        return subtotal, read(roles["A"], due.bank_a), read(roles["B"], due.bank_b)

    def _face(self, read: Read, scene: Scene) -> Any:
        if self._own[FACE] and scene.action in ("hold", "refused"):
            return Unseen("each player has a die, and none shows this action", is_moot=True)
        return self._of_the_actor(read, FACE, scene, scene.face)

    def _of_the_actor(self, read: Read, quantity: Quantity, scene: Scene, due: Any) -> Any:
        if not self._own[quantity]:
            return read(quantity, due)
        seats = SEATS if scene.is_fresh else (scene.before.active,)
        shown = [read(OWN[quantity, seat], due) for seat in seats]
        return next((seen for seen in shown if seen != due and type(seen) is not Absent), shown[0])

    def _winner(self, read: Read, scene: Scene, view: View) -> Seen[str | None]:
        due = scene.position.winner
        named = _seat(read(WINNER, (due,) if due else ()))
        if named in SEATS or isinstance(named, Disputed):
            return named
        if (due or not self.readers[WINNER]) and read(OVER, True if due else ()) is True:
            return scene.before.active  # A win that names nobody is that of who acted.
        is_known = self.readers[WINNER] or self.readers[OVER]
        # Where wins were played and nothing at all came with them, there is nothing to miss.
        shows_none = self._has_seen_a_win and not view.has_blind_spot
        could_be_won = due or scene.position.stake >= self._target
        return named if could_be_won and not (is_known or shows_none) else None


def _seat(value: Any) -> Seen[str | None]:
    if isinstance(value, Disputed):
        readouts = tuple(Readout(_seat(names), text) for names, text in value.readouts)
        return replace(value, readouts=readouts)
    return value if isinstance(value, Unseen) else " and ".join(value) or None


def _who_was_active(scenes: Sequence[Scene], scores: Sequence[Sequence[Any]]) -> list[Any]:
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


def _who_had_won(
    scenes: Sequence[Scene], scores: Sequence[Sequence[Any]], target: int, is_lenient: bool
) -> list[Any]:
    dues: list[Any] = []
    is_after_a_reset = is_astray = False
    for scene, (subtotal, *banks) in zip(scenes, scores, strict=True):
        due = scene.position
        # What a Reset leaves behind is for that rule to judge.
        is_after_a_reset = scene.action == "reset" or (is_after_a_reset and not scene.is_fresh)
        read = [
            s for s, bank in zip(SEATS, banks, strict=True) if type(bank) is int and bank >= target
        ]
        winners = tuple(read or [due.winner] * bool(due.winner and (is_lenient or not is_astray)))
        is_astray = any(
            type(seen) is int and seen != value
            for seen, value in zip((subtotal, *banks), due, strict=False)
        )
        is_open = not winners and (is_astray or due.winner or (is_lenient and due.stake >= target))
        dues.append(OPEN if is_open or is_after_a_reset else winners)
    return dues


def _stated_target(whole: Look, looks: Sequence[Look], target: int) -> tuple[Seen[int], bool]:
    """It never moves, so only words can find it. Also whether it is a readout, or only prose."""
    signs = (sign for look in looks for sign in look.signs.values())
    shown = {(sign.place, sign.span, sign.label, sign.value) for sign in signs}
    values = Counter(spot[:-1] for spot in shown)
    numbers = [
        sign
        for sign in whole.signs.values()
        if sign.kind is Kind.NUMBER and values[sign.place, sign.span, sign.label] < 2
    ]
    own = [sign for sign in numbers if "target" in sign.mapped or TARGET.is_named_by(sign)]
    said = [sign for sign in numbers if sign.value == target and sign.label & _OF_A_TARGET]
    if any(sign.value == target for sign in own) or (said and not own):
        return target, any(len(sign.label) < 4 or "target" in sign.label for sign in own or said)
    return (own[0].value, True) if own else (not_found(TARGET.name, TARGET.map_key), False)


_OF_A_TARGET = labels("target goal first win wins")
