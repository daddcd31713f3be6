"""What to look for in a Pebble Pair engine that was written with no thought of us."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any, ClassVar

from dicespec.drivers import Outcome
from dicespec.drivers.engine.protocol import Message
from dicespec.drivers.engine.written.apprentice import Action, Apprentice, Way
from dicespec.drivers.engine.written.fields import as_flag, as_mark, as_names, shared_start
from dicespec.games.pebble_pair import rules
from dicespec.games.pebble_pair.driver import GAME_ID, PLAYERS, SLOTS, Slot, State, Turn
from dicespec.learning.signs import Quantity, labels
from dicespec.verdicts import Moot, NotObserved, Seen, TargetFault, Unseen, observed

_FACE = Quantity("", "turns", rest=None)
FACES = {s: [replace(_FACE, name=f"die {n} of {s}", owner=s.player) for n in (1, 2)] for s in SLOTS}
_SCORE = Quantity(
    "", "scores", labels("score scores"), labels("turn round"), rest=None, may_slip=False
)
SCORES = {s: replace(_SCORE, name=f"the score of {s}", owner=s.player) for s in SLOTS}
_TOTAL = labels("total totals standings")
TOTALS = {p: Quantity(f"{p}'s total", "totals", _TOTAL, rest=None, owner=p) for p in PLAYERS}
WINNERS = Quantity("the result", "winners", labels("winner winners"), rest=())
_COMPLETE = labels("complete completed finished over done")
COMPLETE = Quantity("completion", "complete", _COMPLETE, labels("is"))
CAN_UNDO, CAN_RESET = (
    Quantity(f"whether {op} is on offer", f"can_{op}", labels(op), labels("can"), may_slip=False)
    for op in ("undo", "reset")
)

_WHO, _WHEN = labels("player name alias who seat p"), labels("round rnd r")
_DICE = (
    labels("first a 1 x left"),
    labels("second b 2 y right"),
    labels("faces dice pair texts rolls values"),
)
_TYPED = ("first", "second", "[first, second]")
_COUNTED = ("first_number", "second_number", "[first_number, second_number]")
_PLAYER = ("player", "seat", f"[{str(PLAYERS)[1:-1]}, player][seat]")
_TURN = [
    {who: _WHO, when: _WHEN, **dict(zip(faces, _DICE, strict=True))}
    for faces, who, when in product((_TYPED, _COUNTED), _PLAYER, ("round", "round - 1"))
]
_SURE = labels("confirm confirmed sure yes force")
# The faces of Ari's, Bea's and Cleo's rounds, and the order in which they are entered.
TRIAL_SHEETS = (
    "31 52 51  35 13 54  26 16 23  036147258",
    "46 23 34  41 65 26  43 62 64  036147258",
    "63 64 66  25 44 12  32 41 15  012345678",
    "12 35 25  64 32 51  55 53 14  825714603",
)


def _turn(op: str, slot: Slot, faces: str) -> Message:
    return {"op": op, "player": slot.player, "round": slot.round, "faces": [*faces]}


_NEW: Message = {"op": "new"}
_ONE_TURN = ((_NEW, ()), (_turn("add", Slot("Bea", 2), "45"), ()))
_BAD_TURNS = {
    "slots": [_turn("add", Slot(*slot), "34") for slot in (("Dan", 1), ("Ari", 0), ("Ari", 4))],
    "faces": [_turn("add", SLOTS[0], faces) for faces in ("74", "04")],
}


class PebblePairApprentice(Apprentice):
    actions: ClassVar = {
        "new": Action("pebble pair score scorecard scoresheet ledger tally"),
        "add": Action(
            "add record enter submit put log set play score turn",
            _TURN,
            [
                (_NEW, ()),
                (_turn("add", Slot("Ari", 1), "45"), [4, 5, 9]),
                (_turn("add", Slot("Cleo", 1), "64"), [6, 4, 10]),
                (_turn("add", Slot("Cleo", 3), "65"), [6, 5]),
            ],
        ),
        "correct": Action(
            "correct correction edit amend update change save fix replace revise modify",
            _TURN,
            [*_ONE_TURN, (_turn("correct", Slot("Bea", 2), "61"), [6, 1])],
            may_take_two_calls=True,
        ),
        "cancel": Action("cancel cancelled abandon"),
        "undo": Action("undo undone revert back", probe=[*_ONE_TURN, ({"op": "undo"}, [None])]),
        "reset": Action(
            "reset clear confirm restart wipe",
            [{"yes": _SURE}, {"agree": _SURE}],
            [*_ONE_TURN, ({"op": "reset"}, [None])],
            may_take_two_calls=True,
        ),
    }
    main = "add"
    quantities = (FACES[SLOTS[0]][0], _SCORE, TOTALS["Ari"], WINNERS, COMPLETE, CAN_UNDO, CAN_RESET)
    getters = _TOTAL | WINNERS.labels | _COMPLETE | labels("score scores turn turns faces rows can")
    getters |= labels("result results outcome sheet ledger entries entry grid table player round")
    getters |= labels("points ranking sums tally champions leaders won cell slot")
    subjects = tuple(
        {who: _WHO, f"{when:+}": _WHEN}
        for who, when in product((*map(repr, PLAYERS), *"012"), range(4))
    )
    spare: ClassVar = {str([*PLAYERS]): labels("players names"), "3": labels("rounds")}
    keys = _WHO | _WHEN | labels("no number index")
    _slot = SLOTS[0]  # of the latest Add or correction

    _unchecked: frozenset[str] = frozenset()  # what it leaves wholly to its caller to check

    def in_order(self, ways: list[Way]) -> list[Way]:
        return [way for way in ways if "first" in way[0]["add"]]

    def given(self, request: Message) -> Message:
        player, faces = request.get("player"), request.get("faces", ("1", "1"))
        numbers = [
            (float if "." in text else int)(text)
            if re.fullmatch(r"-?(0|[1-9][0-9]*)(\.5)?", text)
            else Unseen("the engine takes numbers, so reading typed text is not its work")
            for text in faces
        ]
        return {
            **dict(zip((*_TYPED[:2], *_COUNTED[:2]), (*faces, *numbers), strict=True)),
            **{"player": player, "round": request.get("round"), "yes": True, "chance": 0},
            "seat": PLAYERS.index(player) if player in PLAYERS else len(PLAYERS),
        }

    def takes_any_error_for_a_refusal(self, request: Message) -> bool:
        return "player" in request and Slot(request["player"], request["round"]) not in SLOTS

    def learn_fields(self) -> Message:
        sheets = self.trial(map(self._scenes, TRIAL_SHEETS))
        bind = self.finder.bind
        faces = [
            bind(
                FACES[slot][side],
                [sheet[slot][side] if slot in sheet else None for sheet in sheets],
            )
            for slot, side in product(SLOTS, (0, 1))
        ]
        for player, total in TOTALS.items():
            bind(total, [rules.totals(sheet)[player] or None for sheet in sheets])
        for slot, score in SCORES.items():
            bind(score, [rules.score(sheet[slot]) if slot in sheet else None for sheet in sheets])
        bind(WINNERS, [rules.leaders(s) * rules.is_full(s) for s in sheets], as_names(PLAYERS))
        bind(COMPLETE, [*map(rules.is_full, sheets)], as_mark)
        for flag in (CAN_UNDO, CAN_RESET):
            bind(flag, [*map(bool, sheets)], as_flag, by_name=True)
        self._faces = [field.path for field in faces if field]
        self._sheet = shared_start(self._faces)
        self.read_only(self._sheet)
        with suppress(TargetFault, NotObserved):
            self._unchecked = frozenset(kind for kind in _BAD_TURNS if self._takes_all(kind))
        need_undo = () if "undo" in self.offered else ("no-redo", "reset-undo", "reset-empty")
        return {"dice": "queue", "lacks": {f"{GAME_ID}.{rule}": "Undo" for rule in need_undo}}

    def answer(self, request: Message) -> tuple[Outcome, State | None]:
        if "player" in request:
            self._slot = Slot(request["player"], request["round"])
            is_bad = {
                "slots": self._slot not in SLOTS,
                "faces": not rules.read_faces(request["faces"]),
            }
            if kinds := [kind for kind in self._unchecked if is_bad[kind]]:
                raise Moot(f"the engine leaves it to its caller to check the {kinds[0]}")
        outcome = self.play(request)
        totals = {player: self.read(total) for player, total in TOTALS.items()}
        pairs = {slot: self._faces_of(slot) for slot in SLOTS}
        scores = {slot: self.read(score) for slot, score in SCORES.items()}
        filled = [
            s for s in SLOTS if (observed(scores[s]) if isinstance(pairs[s], Unseen) else pairs[s])
        ]
        for slot in filled:
            # Where no score is shown, a player's total shows that of their only turn.
            if (
                isinstance(scores[slot], Unseen)
                and [s.player for s in filled].count(slot.player) == 1
            ):
                scores[slot] = totals[slot.player] or scores[slot]
        turns = [Turn(slot, pairs[slot], scores[slot]) for slot in filled]
        if strays := self._strays():
            turns.append(Turn(self._slot, strays, Unseen("the turn has no place on the sheet")))
        winners = self.read(WINNERS)
        return outcome, State(
            turns=tuple(sorted(turns, key=lambda turn: turn.slot)),
            zeroed=tuple(slot for slot in SLOTS if scores[slot] == 0 and slot not in filled),
            totals=totals,
            complete=self.read(COMPLETE)
            if COMPLETE in self.finder.fields or isinstance(winners, Unseen)
            else bool(winners),
            winners=winners,
            can_undo=self.read(CAN_UNDO),
            can_reset=self.read(CAN_RESET),
            offers_redo=False,
        )

    def _scenes(self, written: str) -> Iterator[tuple[Message, rules.Sheet]]:
        *pairs, order = written.split()
        sheet: rules.Sheet = {}
        yield _NEW, sheet
        moves = [("add", SLOTS[int(place)], pairs[int(place)]) for place in order]
        # A correction and a reset tell the sheet from a log of what was entered.
        for op, slot, faces in moves + [("correct", moves[0][1], "21")] * ("correct" in self.calls):
            sheet = {**sheet, slot: tuple(map(int, faces))}
            yield _turn(op, slot, faces), sheet
        if written == TRIAL_SHEETS[-1]:
            yield {"op": "reset"}, {}

    def _faces_of(self, slot: Slot) -> Seen[tuple[int, ...]]:
        faces = tuple(map(self.read, FACES[slot]))
        return next((face for face in faces if isinstance(face, Unseen)), faces * any(faces))

    def _takes_all(self, kind: str) -> bool:
        """Typed text is always the engine's to check."""
        taken = (
            self.play(_NEW) and (state := self.answer(turn)[1]) and state.turns
            for turn in _BAD_TURNS[kind]
        )
        return (kind == "slots" or "_number" in self.calls["add"]) and all(taken)

    def _strays(self) -> tuple[Any, ...]:
        """Faces on the sheet that are in none of the nine slots."""
        return tuple(
            value
            for path, value in self.values.items()
            if path not in self.finder.columns and type(value) in (int, str)
            if self._sheet == path[: len(self._sheet) or 1]
            if any(path[-1] == face[-1] for face in self._faces)
        )
