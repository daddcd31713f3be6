"""What to look for in a Bank it engine that was written with no thought of us."""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import Any, ClassVar

from dicespec.drivers import Outcome
from dicespec.drivers.engine.protocol import Message
from dicespec.drivers.engine.written.apprentice import Action, Apprentice, Way
from dicespec.drivers.engine.written.fields import (
    Read,
    as_mark,
    as_one_of,
    as_sum,
    label_of,
    name_of,
    number,
    unswapped,
)
from dicespec.games.bank_it.driver import SEATS, State, is_face
from dicespec.games.bank_it.engine.written_ledger import LEDGER, WrittenLedger
from dicespec.games.bank_it.routes import faces_summing_to
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, START, Position
from dicespec.games.bank_it.variant import PigVariant
from dicespec.learning.signs import OPEN, Quantity, labels
from dicespec.verdicts import FaultKind, NotObserved, Seen, TargetFault, Unseen, observed

_BANK, _INDEX = labels("bank banks banked score scores total totals"), labels("index")
_FACE = labels("face die dice roll rolled"), labels("last shown showing")
_CURSOR = labels("cursor pos position index idx pointer"), labels("queue next")
_TARGET = labels("target goal winning win"), labels("score to default at")
SUBTOTAL = Quantity("the subtotal", "subtotal", labels("subtotal pot unbanked pending"))
BANKS = [Quantity(f"{s}'s bank", f"bank_{s.lower()}", _BANK, owner=s) for s in SEATS]
ACTIVE = Quantity("the active player", "active", labels("active current"), _INDEX, rest=None)
WINNER = Quantity("the winner", "winner", labels("winner"), _INDEX, rest=None)
OVER = Quantity("the end of the game", "over", labels("over finished ended"), may_slip=False)
FACE = Quantity("the face", "face", *_FACE, rest=None, may_slip=False)
CURSOR = Quantity("the cursor", "cursor", *_CURSOR, may_slip=False)
TARGET = Quantity("the target", "target", *_TARGET, may_slip=False)

_QUEUE = labels("queue rolls faces die dice fixture sequence script entries source")
_ROLLED = labels("face value roll die dice n number pips result")
DECOY = 2  # is what any other way in would give, so that play can tell which was taken
_NEW: Message = {"op": "new", "queue": [5, 5, 5, 1, 5, 5]}
_ROLL: Message = {"op": "roll", "face": 5}
_ROLLS = (
    (_NEW, ()),
    (_ROLL, [5]),
    (_ROLL, [10]),
    (_ROLL, [15]),
    (_ROLL | {"face": 1}, [None]),
    (_ROLL, [5]),
)
_TWO_ROLLS = [(request, ()) for request, _ in _ROLLS[:3]]
# A digit is a roll, H is Hold and X is Reset. They are short, so that a fault spoils little.
TRIAL_GAMES = ("35H24H21", "153H64H361", "6H34H52HH", "21431", "54H6X", "4H5H1", "1263H2")
SILENT = Unseen("the engine leaves every message to its caller", is_moot=True)


class BankItApprentice(Apprentice):
    actions: ClassVar = {
        "new": Action("pig bank it dice"),
        "load": Action("load queue start fixture reset", [{"queue": _QUEUE}, {"text": _QUEUE}]),
        "roll": Action("roll throw toss draw face", [{}, {"face": _ROLLED}], _ROLLS),
        "hold": Action(
            "hold held bank pass stop stay stand end cash commit collect",
            probe=[*_TWO_ROLLS, ({"op": "hold"}, [10, None])],
            is_vital=True,
        ),
        "reset": Action(
            "reset restart again new rewind clear", probe=[*_TWO_ROLLS, ({"op": "reset"}, [None])]
        ),
    }
    main = "roll"
    quantities = (SUBTOTAL, *BANKS, ACTIVE, WINNER, OVER, FACE, CURSOR, TARGET, LEDGER)
    getters = labels("subtotal active current winner over finished face cursor target last turn")
    getters |= labels("pot pending unbanked whose champion won") | _BANK | LEDGER.labels
    subjects = tuple({who: labels("player name seat who index")} for who in ("'A'", "'B'", *"01"))
    spare: ClassVar = {
        **dict.fromkeys(("", "queue"), _QUEUE),
        "['A', 'B']": labels("players names"),
        **dict.fromkeys(("'A'", "'B'"), labels("name player p")),
        "target": _TARGET[0],
        **dict.fromkeys(("die", "rng"), labels("die dice roll roller rng random rand")),
    }
    _state = State(*START, None, 0, 0, ())
    _queue: Any = ()
    _lends_a_queue = False
    _silence = Outcome()  # what it means when the engine says nothing

    def in_order(self, ways: list[Way]) -> list[Way]:
        """The more that the engine owns, the more can be judged."""
        order = ["queue", "argument", "math-random"]
        order = order[::-1] if self.declared.get("dice") == order[-1] else order
        # A `load` is of use if it takes the queue, and `new` does not.
        ways = [
            w
            for w in ways
            if "load" not in w[0]
            or _dice(w[0]) != _dice(w[0] | {"load": ""})
            or "load" in self.mapped
        ]
        return [way for dice in order for way in ways if _dice(way[0]) == dice]

    def given(self, request: Message) -> Message:
        queue, dice = request.get("queue", DEFAULT_QUEUE), _dice(self.calls)
        rolled = request.get("face" if dice == "math-random" else "decoy", DECOY)
        text = Unseen("a queue that is text has no sure way to miss an entry")
        return {
            "queue": queue,
            "text": text if None in queue else ", ".join(map(str, queue)),
            "face": request.get("face", DECOY) if dice == "argument" else DECOY,
            "chance": (rolled - 0.5) / 6 if request["op"] == "roll" else 0,
            "target": self.declared.get("winning_score", PigVariant.winning_score),
        }

    def takes_any_error_for_a_refusal(self, request: Message) -> bool:
        is_won = request["op"] in ("roll", "hold") and self._state.winner in SEATS
        return is_won or type(request.get("face", 0)) not in (int, float)

    def learn_fields(self) -> Message:
        dice, target = _dice(self.calls), self.given(_NEW)["target"]
        self._all_views, self._usual = (*self.views, "result", "printed"), {"#"}
        wins = [
            opening + "".join(map(str, faces_summing_to(target + more))) + "H"
            for more, opening in enumerate(("", "1", "2H4H", "3H"), 1)
        ]
        games = (_scenes(moves, target) for moves in (*TRIAL_GAMES, *wins))
        scenes = self.trial(games, lambda: self._usual.update(self._remarks()))
        positions, faces, cursors = ([scene[part] for scene in scenes] for part in range(3))
        finder, found = self.finder, self.finder.fields
        finder.bind(FACE, faces)
        subtotals = [p.subtotal for p in positions]
        if "subtotal" in self.mapped or not finder.bind(SUBTOTAL, subtotals):
            finder.bind(SUBTOTAL, subtotals, as_sum)
        active = finder.bind(
            ACTIVE, [OPEN if p.winner else p.active for p in positions], as_one_of(SEATS)
        )
        banks = [finder.bind(bank, [p.bank(str(bank.owner)) for p in positions]) for bank in BANKS]
        if unswapped(names := [bank and name_of(bank.path) for bank in banks]) != names:
            found[BANKS[0]], found[BANKS[1]] = found[BANKS[1]], found[BANKS[0]]
        spelling = as_one_of(SEATS, active.read if active else None)
        winner = finder.bind(WINNER, [p.winner for p in positions], spelling)
        ends = [bool(p.winner) for p in positions]
        if not (finder.bind(OVER, ends, as_mark, by_name=True) or winner):
            finder.bind(OVER, ends, as_mark)
        finder.bind(TARGET, [target] * len(scenes), _as_a_constant, by_name=True)
        if dice == "queue":
            finder.bind(CURSOR, cursors)
        states = []
        for at in range(len(scenes)):
            self.values = {field.path: finder.columns[field.path][at] for field in found.values()}
            states.append(self._position())
        self._ledger = WrittenLedger(finder, states, faces, self.mapped.get("ledger", ""), active)
        self.whole = found[LEDGER].path if LEDGER in found else None
        self.read_only()
        return self._what_it_owns(dice)

    def answer(self, request: Message) -> tuple[Outcome, State | None]:
        self.require("hold")
        is_new = request["op"] == "new"
        if is_new and self._lends_a_queue:
            request = {"queue": DEFAULT_QUEUE, **request}
        self._queue = request.get("queue", ()) if is_new else self._queue
        outcome, before = self.play(request), self._state
        if is_new and not (outcome.refused or all(map(is_face, self._queue))):
            outcome = self._said() or outcome
        if is_new and outcome.refused:
            return outcome, None
        position = self._position()
        observed(position.active)
        # Trial play cannot find the banks of a game that never fills them.
        scores = position[:1] if "hold" in self.crashing else position[:3]
        if not all(type(observed(score)) in (int, float) for score in scores):
            raise TargetFault(f"a score is no number: {scores}", FaultKind.WRONG_SHAPE)
        face, cursor, target = map(self.read, (FACE, CURSOR, TARGET))
        rows = self._ledger.rows(self.read(LEDGER, []))
        self._state = State(*position, face or None, cursor, target, rows)
        if request["op"] == "roll" and not outcome.refused and position == before[:5]:
            outcome = self._said() or self._silence
        return outcome, self._state

    def _what_it_owns(self, dice: str) -> Message:
        """Nothing is asked of an engine that it leaves wholly to its caller."""

        def first_roll(new: Message, roll: Message) -> tuple[Outcome, State | None]:
            with suppress(TargetFault, NotObserved):
                outcome, state = self.answer({"op": "new", **new})
                return self.answer({"op": "roll", **roll}) if state else (outcome, None)
            return Outcome(), None

        bad = [] if dice == "math-random" else [7, -1, 2.5]
        tries = [first_roll({"queue": [face]}, {"face": face}) for face in bad]
        tries += [first_roll({"queue": []}, {})] * (dice == "queue")
        if not any(outcome.refused for outcome, _ in tries):
            self._silence = Outcome(True, SILENT)
        firsts = {(s := first_roll({}, {"decoy": decoy})[1]) and s.subtotal for decoy in (2, 6)}
        has_a_default = len(firsts) == 1 and all(firsts) and not _gives("queue", self.calls["new"])
        # One that is named and was not understood is in doubt, and is not set apart.
        paths = (path for path in self.finder.columns if not any(map(str.isdigit, path)))
        said = frozenset[str]().union(*map(label_of, paths))
        self._lends_a_queue = dice == "queue" and not has_a_default
        lacks = {"default-queue": "default queue"} if self._lends_a_queue else {}
        if FACE not in self.finder.fields and "face" not in said:
            lacks["bank-it.face-shown"] = "record of the face"
        if not (self.whole or self._ledger.may_be_there or said & LEDGER.labels):
            lacks |= dict.fromkeys(("bank-it.ledger-rows", "bank-it.ledger-snapshots"), "ledger")
        checks_faces = any(state and state[:5] == START for _, state in tries)
        return {"dice": dice, "lacks": lacks, "checks_faces": checks_faces}

    def _position(self) -> Position:
        subtotal, bank_a, bank_b = (self.read(each, 0) for each in (SUBTOTAL, *BANKS))
        winner, is_over = self.read(WINNER), self.read(OVER)
        if is_over is False:
            winner = None  # Until then, it may name whoever leads.
        elif is_over is True and isinstance(winner, Unseen):
            winner = SEATS[observed(bank_b) > observed(bank_a)]
        return Position(subtotal, bank_a, bank_b, self.read(ACTIVE), winner)

    def _remarks(self) -> dict[str, Seen[str]]:
        """Each text and flag in sight, by its form."""
        remarks: dict[str, Seen[str]] = {}
        for path, value in self.look(self._all_views).items():
            if type(value) is bool:
                doubt = Unseen(f"{name_of(path)} is {value}, which may or may not be a message")
                remarks[re.sub(r"\d+", "#", doubt.reason)] = doubt
            elif type(value) is str and value not in ", ".join(map(str, self._queue)):
                remarks[re.sub(r"\w*\d\w*", "#", value)] = value
        return remarks

    def _said(self) -> Outcome | None:
        """A refusal that is returned, printed or kept is a remark that sound play never brings."""
        unusual = [remark for form, remark in self._remarks().items() if form not in self._usual]
        unusual.sort(key=lambda remark: isinstance(remark, Unseen))
        return Outcome(True, unusual[0]) if unusual else None


def _scenes(moves: str, target: int) -> Iterator[tuple[Message, tuple[Position, Any, int]]]:
    """Each request, with the position, the face and the cursor that it leads to."""
    position, cursor = START, 0
    yield {"op": "new", "queue": [*map(int, filter(str.isdigit, moves)), 3, 2]}, (START, None, 0)
    for move in moves:
        face = int(move) if move.isdigit() else None
        position, cursor = position.after(face, target), cursor + bool(face)
        request = {"op": "roll", "face": face} if face else {"op": "hold"}
        scene = position, face or OPEN, cursor
        yield ({"op": "reset"}, (START, None, 0)) if move == "X" else (request, scene)
        if position.winner:
            return


def _as_a_constant(values: Sequence[Any], dues: Sequence[Any]) -> Read | None:
    return number if type(values[0]) is int and values.count(values[0]) == len(values) else None


def _gives(role: str, call: str) -> bool:
    return bool(re.search(rf"(?<![\w.\"])({role})(?![\w\"=(])", call))


def _dice(calls: Mapping[str, str]) -> str:
    if _gives("queue|text", f"{calls.get('new')} {calls.get('load')}"):
        return "queue"
    return "argument" if _gives("face", calls.get("roll", "")) else "math-random"
