"""Everything that a recording teaches about reading one Bank it page. It needs no browser."""

import re
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from dicespec.drivers.page.dom import View, shape
from dicespec.drivers.page.reading.choice import choose
from dicespec.drivers.page.reading.reader import Absent, Reader
from dicespec.drivers.page.reading.recording import Recording
from dicespec.drivers.page.reading.signs import Sign
from dicespec.games.bank_it.driver import SEATS, LedgerRow, State
from dicespec.games.bank_it.page import ledger, scores, turn, winner
from dicespec.games.bank_it.page.seats import Seats
from dicespec.games.bank_it.page.trial_play import Expected
from dicespec.games.bank_it.rules import OTHER
from dicespec.verdicts import Seen, Unseen

KEYS = ("subtotal", "bank_a", "bank_b", "active", "winner", "face", "target", "cursor", "ledger")


class Readouts:
    def __init__(self, recording: Recording[Expected], seats: Seats) -> None:
        self.recording, self.seats = recording, seats
        self.ledger = ledger.Ledgers(recording, seats)
        quantities = {
            **scores.quantities(seats, recording.frames[0].position.target),
            "active": turn.quantity(seats),
            "winner": winner.quantity(seats, recording),
        }
        active_bank, own_face = quantities.pop("active_bank"), quantities.pop("own_face")
        self.readers: dict[str, Reader[Expected]] = {}
        for name, quantity in quantities.items():
            earlier = self.readers.values() if name in ("subtotal", "face") else ()
            self.readers[name] = choose(quantity, recording, earlier)
        if all(map(self.readers["bank"].doubt, SEATS)):
            self.readers["active_bank"] = choose(active_bank, recording)
        if not any(track.is_standing for track in self.readers["face"].tracks()):
            dice = choose(own_face, recording, self.readers.values())
            if all(any(track.is_standing for track in dice.tracks(seat)) for seat in SEATS):
                self.readers["own_face"] = dice
        alerts = {
            has_won: {
                shape(text)
                for view, position, _ in recording.frames
                if bool(position.winner) == has_won
                for text in view.said("alert")
            }
            for has_won in (True, False)
        }
        self._winning_alerts = alerts[True] - alerts[False]
        self.announces_wins = any(self._announced(frame.view, "A") for frame in recording.frames)

    @property
    def is_on_course(self) -> bool:
        """Whether the scores and the turn all went as the recording supposes."""
        readers = [self.readers[name] for name in ("subtotal", "bank", "active")]
        found = [(*reader.witnesses, *reader.stand_ins) for reader in readers]
        return bool(found[0]) and all(any(t.agreement == 1 for t in ts) for ts in found if ts)

    def unreadable(self) -> Unseen | None:
        """Why play cannot be followed at all."""
        doubts = [self.readers["subtotal"].doubt()]
        if not self._shows_one_bank:
            doubts += map(self.readers["bank"].doubt, SEATS)
        return next(filter(None, doubts), None)

    def read(
        self,
        view: View,
        *,
        began: View | None = None,
        earlier: State | None = None,
        actor: str | None = None,
        has_rolled: bool = False,
        has_ended_turn: bool = False,
        is_new: bool = False,
        has_stopped: bool = False,
    ) -> State:
        """It is told what was done and whether the buttons still work, and nothing that is due."""

        def value(name: str, owner: str | None = None) -> Any:
            return self.readers[name].read(view, owner, is_new=is_new)

        active, banks = value("active"), [value("bank", seat) for seat in SEATS]
        if self._shows_one_bank:
            hidden = Unseen("the page shows only the active player's bank")
            banks = [value("active_bank") if seat == active else hidden for seat in SEATS]
        actor, subtotal = actor or _who_banked(earlier, banks), value("subtotal")
        if isinstance(subtotal, Absent) and (is_new or has_ended_turn) and not has_stopped:
            subtotal = 0 if self._is_subtotal_blank_at_zero else subtotal
        result = self._announced(view, actor) or self._no_winner(view, banks, subtotal, has_stopped)
        if result not in SEATS and not has_stopped:
            empty = self._banks_blank_at_zero & _still_empty(earlier, actor, has_rolled)
            banks = [
                0 if isinstance(bank, Absent) and seat in empty else bank
                for seat, bank in zip(SEATS, banks, strict=True)
            ]
        rows, face = self.ledger.read(view, began), self._die(view, actor, has_rolled, is_new)
        return State(
            subtotal=subtotal,
            bank_a=banks[0],
            bank_b=banks[1],
            active=None if isinstance(active, Absent) and result in SEATS else active,
            winner=result,
            face=self._face(view, face, rows, has_rolled),
            cursor=value("cursor"),
            target=value("target"),
            ledger=rows,
        )

    def samples(self) -> dict[str, list[Sign]]:
        readers = {**self.readers, "ledger": self.ledger.reader}
        found: dict[str, list[Sign]] = {key: [] for key in KEYS}
        for name, reader in readers.items():
            for owner, key in reader.quantity.keys.items() if name != "active_bank" else ():
                found[key] += reader.samples(owner)
        return found

    @cached_property
    def _banks_blank_at_zero(self) -> set[str]:
        """Many games write a bank for the first time at its owner's first Hold."""
        return {seat for seat in SEATS if self._is_blank_at_zero("bank", seat)}

    @cached_property
    def _is_subtotal_blank_at_zero(self) -> bool:
        is_fixed = any(not track.is_message for track in self.readers["subtotal"].tracks())
        return is_fixed and self._is_blank_at_zero("subtotal")

    def _is_blank_at_zero(self, name: str, owner: str | None = None) -> bool:
        reader = self.readers[name]
        return {0} == {
            reader.quantity.due(position, owner)
            for view, position, _ in self.recording.frames
            if isinstance(reader.read(view, owner), Absent)
            if not (position.winner or self._announced(view, SEATS[0]))
        }

    @property
    def _shows_one_bank(self) -> bool:
        return "active_bank" in self.readers and not self.readers["active_bank"].doubt()

    def _announced(self, view: View, actor: str | None) -> Seen[str | None]:
        for text in view.said("alert", "confirm"):
            if seat := winner.claimed_in(text, self.seats):
                return seat
            if shape(text) in self._winning_alerts or winner.tells_you_have_won(text):
                # In `A new record!`, the A is nobody.
                named = self.seats.only(re.sub(r"^A (?=[a-z])", "", text))
                return named or actor or Unseen(f"it is not clear whose win {text[:40]!r} means")
        shown: Seen[str | None] = self.readers["winner"].read(view)
        return None if type(shown) in (Absent, Unseen) else shown

    def _no_winner(
        self, view: View, banks: list[Any], subtotal: Any, has_stopped: bool
    ) -> Unseen | None:
        """Silence means no winner only where a win would have been read, or play goes on."""
        reader = self.readers["winner"]
        if reader.read(view) is None:
            return None
        target = self.recording.frames[0].position.target
        # A wrong game may count unbanked points.
        needed = target - (subtotal if type(subtotal) is int else 0)
        may_have_won = any(type(bank) is not int or bank >= needed for bank in banks)
        if may_have_won and (has_stopped or (self._stops_at_a_win and not self.announces_wins)):
            return reader.doubt() or Unseen("play has stopped, and the result could not be read")
        return None

    @property
    def _stops_at_a_win(self) -> bool:
        """A game that takes no notice of a win passes the turn."""
        active = self.readers["active"]
        return any(
            active.read(view) not in set(SEATS) - {position.winner}
            for view, position, _ in self.recording.frames
            if position.winner
        )

    def _die(self, view: View, actor: str | None, has_rolled: bool, is_new: bool) -> Any:
        if "own_face" not in self.readers:
            return self.readers["face"].read(view, is_new=is_new)
        if is_new or (has_rolled and actor):
            shown = self.readers["own_face"].read(view, actor or SEATS[0], is_new=is_new)
            if not isinstance(shown, Absent):
                return shown
        return None if is_new else Unseen("each player has a die, and none shows this action")

    def _face(
        self, view: View, shown: Any, rows: Seen[Sequence[LedgerRow]], has_rolled: bool
    ) -> Seen[int | None]:
        if not isinstance(shown, Absent):
            face: Seen[int] = shown
            return face
        last = rows[-1].faces if has_rolled and rows and not isinstance(rows, Unseen) else None
        if isinstance(last, tuple) and last[-1:] == (1,):
            return 1  # The die may go blank for the next player, if the ledger shows the 1.
        dice = [t for t in self.readers["face"].tracks() if not t.is_message]
        if has_rolled and (not dice or not isinstance(last, tuple)):
            return Unseen("the face was no longer on show")
        for key in {sign.nodes[0].key for track in dice for sign in track.signs.values()}:
            now, idle = view.by_key.get(key), self.recording.start.by_key.get(key)
            is_placeholder = not (now and now.text) or (idle and idle.text == now.text)
            if now and not is_placeholder and (has_rolled or re.search(r"\d", now.text)):
                return Unseen(f"the die shows {now.text[:40]!r}, which could not be read")
        return None


def _who_banked(earlier: State | None, banks: Sequence[Any]) -> str | None:
    pairs = zip(SEATS, (earlier.bank_a, earlier.bank_b), banks, strict=True) if earlier else ()
    risen = [seat for seat, was, now in pairs if type(was) is type(now) is int and now > was]
    return risen[0] if len(risen) == 1 else None


def _still_empty(earlier: State | None, actor: str | None, has_rolled: bool) -> set[str]:
    """A bank that goes out of sight, or that a Hold may have filled, is not known to be 0."""
    if earlier is None:
        return set(SEATS)
    banks = zip(SEATS, (earlier.bank_a, earlier.bank_b), strict=True)
    banked_nothing = has_rolled or earlier.subtotal == 0
    return {seat for seat, was in banks if was == 0 and (banked_nothing or actor == OTHER[seat])}
