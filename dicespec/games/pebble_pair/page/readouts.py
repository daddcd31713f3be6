"""Pebble Pair's quantities, learnt from trial play and read in any later view."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from dicespec.drivers.page import controls
from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import View
from dicespec.drivers.page.readouts import Frame, Readings, Readouts
from dicespec.games.pebble_pair import rules
from dicespec.games.pebble_pair.driver import PLAYERS, SLOTS, Slot, State, Turn
from dicespec.games.pebble_pair.page.form import LANGUAGE, REDO, RESET, UNDO
from dicespec.games.pebble_pair.rules import Sheet
from dicespec.learning.reader import Absent, not_found
from dicespec.learning.signs import OPEN, Kind, Look, Quantity, labels
from dicespec.verdicts import Disputed, Illegible, NotObserved, Readout, Seen, Unseen

HIGHEST_TOTAL = 51
_FACE = Quantity("", "sheet", labels("die"), kinds=(Kind.NUMBER, Kind.PICTURE), rest=None)
_SCORE = Quantity("", "sheet", labels("score scores"), labels("turn round"), rest=None)
_DICE = ("the first face", "the second face")
FACES = {s: [replace(_FACE, name=f"{die} of {s}", owner=s.player) for die in _DICE] for s in SLOTS}
SCORES = {slot: replace(_SCORE, name=f"the score of {slot}", owner=slot.player) for slot in SLOTS}
_TOTAL = labels("total totals standings"), labels("score scores grand running partial")
TOTALS = {p: Quantity(f"{p}'s total", "totals", *_TOTAL, rest=None, owner=p) for p in PLAYERS}
_WON = labels("winner winners wins win won result")
WINNERS = Quantity("the result", "result", _WON, kinds=(Kind.NAMES,), rest=())
COMPLETE = Quantity("completion", "result", labels("complete"), kinds=(Kind.MARK,), rest=())

KEYS = ("sheet", "totals", "result")


class PebblePairReadouts(Readouts):
    def __init__(self, frames: Sequence[Frame]) -> None:
        super().__init__(Channels(LANGUAGE, HIGHEST_TOTAL), frames, (*TOTALS.values(), WINNERS))
        sheets, reads = [frame.due for frame in frames], self._trial_reads
        dues: dict[Quantity, list[Any]] = {}
        for slot in SLOTS:
            faces = [sheet.get(slot) for sheet in sheets]
            dues |= {FACES[slot][die]: [each and each[die] for each in faces] for die in (0, 1)}
            dues[SCORES[slot]] = [each and rules.score(each) for each in faces]
        self._learn(dues)
        if not all(self.readers[face] for slot in SLOTS for face in FACES[slot]):
            raise NotObserved(not_found("the score sheet, with each turn's faces,", "sheet").reason)
        # Each stage is due what the page's own earlier figures make it, so a fault spoils only one.
        turns = list(map(self._turns, reads, sheets))
        self.is_on_course = [{t.slot: t.faces for t in shown} for shown in turns] == sheets
        sums = list(map(_sums, turns, sheets))
        self._learn({TOTALS[player]: [each[player] for each in sums] for player in PLAYERS})
        winners = [
            _winners(shown, self._totals(read, due), due) if len(shown) == len(sheet) else OPEN
            for read, shown, sheet, due in zip(reads, turns, sheets, sums, strict=True)
        ]
        # A result that comes a turn too soon binds only at the second try.
        lenient = [
            OPEN if len(s) == len(SLOTS) - 1 else w for s, w in zip(sheets, winners, strict=True)
        ]
        for results in (winners, lenient):
            is_over = [due if due in ((), OPEN) else True for due in results]
            self._learn({WINNERS: results, COMPLETE: is_over})
            if self.readers[WINNERS]:
                return

    def _state(self, read: Readings, view: View, due: Sheet) -> State:
        turns = self._turns(read, due)
        is_full, sums = len(turns) == len(SLOTS), _sums(turns, due)
        totals = self._totals(read, sums)
        winners = read(WINNERS, _winners(turns, totals, sums))
        says_so = read(COMPLETE, is_full or ())
        is_hidden = not any(self.readers[FACES[slot][0]].is_in_sight(read.look) for slot in SLOTS)
        hidden = Unseen("the score sheet was not on show at that moment")
        return State(
            turns=hidden if is_hidden else turns,
            zeroed=hidden if is_hidden else self._zeroed(read.look, turns),
            totals={p: None if type(t) is Absent and not is_full else t for p, t in totals.items()},
            complete=_is_complete(winners, says_so),
            winners=winners,
            can_undo=_is_enabled(UNDO, view),
            can_reset=_is_enabled(RESET, view),
            offers_redo=bool(REDO.find(view)),
        )

    def _turns(self, read: Readings, due: Sheet) -> tuple[Turn, ...]:
        found = []
        for slot in SLOTS:
            faces = tuple(map(read, FACES[slot], due.get(slot, (None, None))))
            is_plain = all(type(face) is int for face in faces)
            score = read(SCORES[slot], rules.score(faces) if is_plain else None)
            if is_plain or any(type(part) not in (type(None), Absent) for part in faces):
                shown = Absent(f"the score of {slot} was not on show") if score is None else score
                found.append(Turn(slot, _paired(slot, *faces), shown))
            elif Absent in map(type, faces):
                unread = Unseen(f"the faces of {slot} could not be read")
                found.append(Turn(slot, unread, unread))
        return tuple(found)

    def _totals(self, read: Readings, sums: dict[str, int | None]) -> dict[str, Any]:
        return {player: read(TOTALS[player], sums[player]) for player in PLAYERS}

    def _zeroed(self, look: Look, turns: Sequence[Turn]) -> tuple[Slot, ...]:
        return tuple(
            slot
            for slot in SLOTS
            if slot not in (turn.slot for turn in turns)
            if any(self.readers[q].shows_zero(look) for q in (*FACES[slot], SCORES[slot]))
        )


def _plain(value: Any, otherwise: Any) -> Any:
    return value if type(value) is int else otherwise


def _sums(turns: Sequence[Turn], due: Sheet) -> dict[str, int | None]:
    sums = dict.fromkeys(PLAYERS, 0)
    for slot, _, score in turns:
        sums[slot.player] += _plain(score, rules.score(due[slot]) if slot in due else 0)
    return {player: total or None for player, total in sums.items()}


def _winners(turns: Sequence[Turn], totals: dict[str, Any], sums: dict[str, Any]) -> Any:
    known = {player: _plain(totals[player], sums[player] or 0) for player in PLAYERS}
    top = tuple(player for player in PLAYERS if known[player] == max(known.values()))
    return top if len(turns) == len(SLOTS) else ()


def _is_complete(winners: Any, says_so: Any) -> Seen[bool]:
    """To name a winner is to say so. A wrong winner is another rule's business."""
    if isinstance(says_so, Disputed):
        readouts = tuple(Readout(bool(value), text) for value, text in says_so.readouts)
        return replace(says_so, readouts=readouts)
    if isinstance(winners, Disputed):
        return any(names for names, _ in winners.readouts)
    if isinstance(winners, Unseen):
        return winners if isinstance(says_so, Unseen) else bool(says_so)
    return bool(winners)


def _paired(slot: Slot, first: Any, second: Any) -> Seen[tuple[int, ...]]:
    faces = (first, second)
    if any(face is None or type(face) in (Absent, Unseen) for face in faces):
        shown = ", ".join(str(face) for face in faces if type(face) in (int, str))
        return Illegible(f"the faces of {slot} could not both be read", shown)
    sides = [f.readouts if isinstance(f, Disputed) else (Readout(f, ""),) for f in faces]
    if not any(isinstance(face, Disputed) for face in faces):
        return faces
    pairs = (Readout((a.value, b.value), a.text or b.text) for a in sides[0] for b in sides[1])
    return Disputed(f"the readouts of {slot} differ", tuple(pairs))


def _is_enabled(button: Button, view: View) -> Seen[bool]:
    if found := button.find(view):
        return not controls.is_disabled(found)
    hidden = f'"{button.label}" is hidden or absent, so it cannot be seen to be disabled'
    return Unseen(hidden, is_moot=True)
