"""Everything that a recording teaches about reading one Pebble Pair page. It needs no browser."""

import itertools
from collections.abc import Sequence
from typing import Any

from dicespec.drivers.page import controls
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import View
from dicespec.drivers.page.reading.choice import choose
from dicespec.drivers.page.reading.reader import Absent, consulted, quote
from dicespec.drivers.page.reading.recording import Recording, Shot
from dicespec.games.pebble_pair.driver import PLAYERS, SLOTS, State
from dicespec.games.pebble_pair.page import regions, result, totals, trial_play
from dicespec.games.pebble_pair.page.form import REDO, RESET, UNDO, RowButtons
from dicespec.games.pebble_pair.page.sheet import Sheet
from dicespec.games.pebble_pair.page.trial_play import Entered
from dicespec.verdicts import Disputed, Readout, Seen, Unseen

LOG_GROWTH = 5  # turns in a row that each add an item


class Readouts:
    def __init__(self, recording: Recording[Entered], sheet: Sheet) -> None:
        self.sheet, last = sheet, recording.frames[-1].view
        self.totals = choose(totals.quantity(sheet.regions), recording)
        self.result = choose(result.winners(recording, sheet.regions, self._is_full), recording)
        self.completion = choose(result.completion(last, sheet.regions), recording)

    def read(self, view: View) -> State:
        turns, is_full = self.sheet.turns(view), self._is_full(view)
        winners = self.result.read(view)
        if isinstance(winners, Absent) and not is_full:
            winners = ()  # It has been seen to announce them, and does not now.
        shown = {player: self.totals.read(view, player, is_new=True) for player in PLAYERS}
        return State(
            turns=turns,
            zeroed=turns if isinstance(turns, Unseen) else self.sheet.zeroed(view, turns),
            totals={
                player: None if isinstance(total, Absent) and not is_full else total
                for player, total in shown.items()
            },
            complete=self._is_complete(view, winners),
            winners=winners,
            can_undo=_is_enabled(UNDO, view),
            can_reset=_is_enabled(RESET, view),
            offers_redo=bool(REDO.find(view)),
        )

    def _is_full(self, view: View) -> bool:
        turns = self.sheet.turns(view)
        return not isinstance(turns, Unseen) and len(turns) == len(SLOTS)

    def _is_complete(self, view: View, winners: Any) -> Seen[bool]:
        """To name a winner is to say so. A wrong winner is another rule's business."""
        said: Seen[bool] = self.completion.read(view)
        named = [sign for sign in consulted(view).get("the result", ()) if sign.value]
        if named and said is False:
            denial = Readout(False, quote(consulted(view)["completion"][0]))
            readouts = (Readout(True, quote(named[0])), denial)
            return Disputed("the page names a winner, and says that the game goes on", readouts)
        if isinstance(said, (bool, Disputed)):
            return said
        return True if named else winners if isinstance(winners, Unseen) else False


def discover(shots: Sequence[Shot]) -> Readouts | None:
    """None if no score sheet is found."""
    filling = list(itertools.takewhile(lambda shot: shot.action != "undo", shots))
    recording = trial_play.recording(filling)
    recording.pass_over(recording.growing_lists(_is_a_log))
    row_buttons = RowButtons(recording.start)
    candidates = (Sheet(recording, found) for found in regions.find(recording, row_buttons))
    sheet = next((sheet for sheet in candidates if sheet.is_readable), None)
    if sheet is None:
        return None
    # What follows an Undo is learnt from only as far as the sheet shows that it worked.
    frames = trial_play.recording(shots).frames
    later = itertools.takewhile(lambda f: _shows(sheet, f.view, f.position), frames[len(filling) :])
    whole = Recording([*recording.frames, *later])
    whole.pass_over(recording.lists)
    return Readouts(whole, sheet)


def _is_a_log(sizes: list[int]) -> bool:
    """An activity log keeps saying that someone won after it has been undone."""
    first = sizes[1 : LOG_GROWTH + 1]
    return len(first) == LOG_GROWTH and all(a < b for a, b in itertools.pairwise(first))


def _shows(sheet: Sheet, view: View, entered: Entered) -> bool:
    turns = sheet.turns(view)
    return not isinstance(turns, Unseen) and {turn.slot for turn in turns} == set(entered)


def _is_enabled(button: Button, view: View) -> Seen[bool]:
    if found := button.find(view):
        return not controls.is_disabled(found)
    return Unseen(f'"{button.label}" is hidden or absent, so it cannot be seen to be disabled')
