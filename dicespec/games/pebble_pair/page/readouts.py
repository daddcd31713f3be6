"""Pebble Pair's quantities, learnt from trial play and read in any later view."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from dicespec.drivers.page import controls
from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import View
from dicespec.games.pebble_pair import rules
from dicespec.games.pebble_pair.driver import PLAYERS, SLOTS, Slot, State, Turn
from dicespec.games.pebble_pair.page.form import LANGUAGE, REDO, RESET, UNDO
from dicespec.games.pebble_pair.rules import Sheet
from dicespec.learning.binding import Trial
from dicespec.learning.reader import Absent, Reading, not_found
from dicespec.learning.signs import OPEN, Kind, Look, Quantity, labels
from dicespec.verdicts import Disputed, Illegible, Readout, Seen, Unseen

HIGHEST_TOTAL = 51
_FACE = Quantity("", "sheet", labels("die"), kinds=(Kind.NUMBER, Kind.PICTURE), rest=None)
_SCORE = Quantity("", "sheet", labels("score scores"), labels("turn round"), rest=None)
FACES = {
    slot: [
        replace(_FACE, name=f"the {die} face of {slot}", owner=slot.player)
        for die in ("first", "second")
    ]
    for slot in SLOTS
}
SCORES = {slot: replace(_SCORE, name=f"the score of {slot}", owner=slot.player) for slot in SLOTS}
_TOTAL = labels("total totals standings"), labels("score scores grand running partial")
TOTALS = {p: Quantity(f"{p}'s total", "totals", *_TOTAL, rest=None, owner=p) for p in PLAYERS}
_WON = labels("winner winners wins win won result")
WINNERS = Quantity("the result", "result", _WON, kinds=(Kind.NAMES,), rest=())
COMPLETE = Quantity("completion", "result", labels("complete"), kinds=(Kind.MARK,), rest=())

Read = Callable[[Quantity, Any], Any]  # a quantity's value in one look, given what is due


class Readouts:
    def __init__(self, views: Sequence[View], sheets: Sequence[Sheet]) -> None:
        self._channels = channels = Channels(LANGUAGE, HIGHEST_TOTAL)
        channels.has_numbered_cards = True
        channels.pass_over_scenery(views, (*TOTALS.values(), WINNERS))
        frames = zip(views, sheets, strict=True)
        looks = [channels.look(view, is_fresh=not sheet) for view, sheet in frames]
        trial = Trial(looks, views[0].map_keys)
        self.readers = trial.learn(
            {
                quantity: [part(sheet[slot]) if slot in sheet else None for sheet in sheets]
                for slot in SLOTS
                for quantity, part in (
                    (FACES[slot][0], lambda faces: faces[0]),
                    (FACES[slot][1], lambda faces: faces[1]),
                    (SCORES[slot], rules.score),
                )
            }
        )
        # Each stage is due what the page's own earlier figures make it, so a fault spoils only one.
        reads = zip(map(self._plain, looks), sheets, strict=True)
        turns = [(read, self._turns(read, sheet), sheet) for read, sheet in reads]
        self.is_on_course = all(
            {turn.slot: turn.faces for turn in shown} == sheet for _, shown, sheet in turns
        )
        sums = [_sums(shown, sheet) for _, shown, sheet in turns]
        self.readers |= trial.learn({TOTALS[p]: [each[p] for each in sums] for p in PLAYERS})
        winners = [
            _winners(shown, self._totals(read, due), due) if len(shown) == len(sheet) else OPEN
            for (read, shown, sheet), due in zip(turns, sums, strict=True)
        ]
        is_over = [due if due in ((), OPEN) else True for due in winners]
        self.readers |= trial.learn({WINNERS: winners, COMPLETE: is_over})
        channels.wanted = {t.channel for reader in self.readers.values() for t in reader.tracks}

    def unreadable(self) -> Unseen | None:
        is_found = all(self.readers[face] for slot in SLOTS for face in FACES[slot])
        return None if is_found else not_found("the score sheet, with each turn's faces,", "sheet")

    def read(self, view: View, due: Sheet) -> tuple[State, dict[str, Reading]]:
        """What is due only chooses among channels that differ."""
        known = self, *sorted(due.items())
        if known not in view.memo:
            view.memo[known] = self._read(view, due)
        found: tuple[State, dict[str, Reading]] = view.memo[known]
        return found

    def _read(self, view: View, due: Sheet) -> tuple[State, dict[str, Reading]]:
        look, readings = self._channels.look(view), {}

        def read(quantity: Quantity, value: Any) -> Any:
            readings[quantity.name] = self.readers[quantity].read(look, value)
            return readings[quantity.name].value

        turns = self._turns(read, due)
        is_full, sums = len(turns) == len(SLOTS), _sums(turns, due)
        totals = self._totals(read, sums)
        winners = read(WINNERS, _winners(turns, totals, sums))
        says_so = read(COMPLETE, is_full or ())
        is_hidden = not any(self.readers[FACES[slot][0]].is_in_sight(look) for slot in SLOTS)
        hidden = Unseen("the score sheet was not on show at that moment")
        state = State(
            turns=hidden if is_hidden else turns,
            zeroed=hidden if is_hidden else self._zeroed(look, turns),
            totals={
                player: None if isinstance(total, Absent) and not is_full else total
                for player, total in totals.items()
            },
            complete=_is_complete(winners, says_so),
            winners=winners,
            can_undo=_is_enabled(UNDO, view),
            can_reset=_is_enabled(RESET, view),
            offers_redo=bool(REDO.find(view)),
        )
        return state, readings

    def _plain(self, look: Look) -> Read:
        return lambda quantity, due: self.readers[quantity].read(look, due).value

    def _turns(self, read: Read, due: Sheet) -> tuple[Turn, ...]:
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

    def _totals(self, read: Read, sums: dict[str, int | None]) -> dict[str, Any]:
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


def _winners(
    turns: Sequence[Turn], totals: dict[str, Any], sums: dict[str, Any]
) -> tuple[str, ...]:
    known = {player: _plain(totals[player], sums[player] or 0) for player in PLAYERS}
    top = tuple(player for player in PLAYERS if known[player] == max(known.values()))
    return top if len(turns) == len(SLOTS) else ()


def _is_complete(winners: Any, says_so: Any) -> Seen[bool]:
    """To name a winner is to say so. A wrong winner is another rule's business."""
    if isinstance(says_so, Disputed):
        return replace(
            says_so, readouts=tuple(Readout(bool(v), text) for v, text in says_so.readouts)
        )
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
