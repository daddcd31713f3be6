"""Recordings of pages: making one in a browser, and reading it again without.

python -m tests.support.recorded PAGE_OR_TARGET tests/recordings/correct/NAME.json.xz
"""

import contextlib
import json
import lzma
import sys
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from dicespec import targets
from dicespec.drivers.page.dom import View
from dicespec.drivers.page.implementation import Page
from dicespec.drivers.page.reading.recording import Shot
from dicespec.games.bank_it import ledger
from dicespec.games.bank_it.driver import SEATS, Scores
from dicespec.games.bank_it.page import trial_play
from dicespec.games.bank_it.page.board import HOLD, ROLL
from dicespec.games.bank_it.page.readouts import Readouts
from dicespec.games.bank_it.page.seats import Seats
from dicespec.games.pebble_pair.driver import PLAYERS, SLOTS, Slot
from dicespec.games.pebble_pair.page import readouts as pebble_pair
from dicespec.settings import Settings
from dicespec.support import yaml_files
from dicespec.verdicts import Difference, NotObserved, Unseen, one_of

FOLDER = Path(__file__).parents[1] / "recordings"


@cache
def trial(game):
    return yaml_files.read(FOLDER / "trials.yaml")[game]


def load(path):
    """{game, probe: [[action, arguments, look]], trial: [look]}, a look being {tree, events}."""
    return json.loads(lzma.decompress(path.read_bytes()))


@dataclass
class Result:
    """Each comparison of a reading with the true state, by quantity."""

    right: list
    unread: list  # (quantity, reason)
    wrong: list  # (quantity, what was read)


def reread(recording):
    shots = [Shot(action, given, View(look)) for action, given, look in recording["probe"]]
    views = list(map(View, recording["trial"]))
    compare = _bank_it if recording["game"] == "bank-it" else _pebble_pair
    result = Result([], [], [])
    for number, quantity, findings in compare(shots, views):
        if wrong := [found for found in findings if isinstance(found, Difference)]:
            result.wrong.append((quantity, f"step {number}: {wrong[0]}"))
        elif findings:
            result.unread.append((quantity, f"step {number}: {findings[0].reason}"))
        else:
            result.right.append(quantity)
    return result


def _bank_it(shots, views):
    readouts, play = Readouts(trial_play.recording(shots, 20), Seats()), trial("bank-it")
    entries, was, state = [], None, None
    for number, ((action, *values), view) in enumerate(zip(play["steps"], views, strict=False)):
        true = dict(zip(play["columns"], values, strict=True))
        is_new, has_rolled = action in ("new", "reset"), action == "roll"
        state = readouts.read(
            view,
            earlier=None if is_new else state,
            actor=None if is_new or state.active not in SEATS else state.active,
            has_rolled=has_rolled,
            has_ended_turn=action == "hold" or (has_rolled and true["face"] == 1),
            is_new=is_new,
            has_stopped=bool(true["winner"]),
        )
        for column, value in {**true, "target": 20}.items():
            allowed = value if isinstance(value, list) else [value]
            yield number, column, one_of(column, allowed, getattr(state, column))
        if is_new:
            entries = []
        else:
            face = true["face"] if has_rolled else None
            entries.append(ledger.Entry(was[3], face, Scores(*was[:3]), Scores(*values[:3])))
        if isinstance(state.ledger, Unseen):
            yield number, "ledger", [state.ledger]
        elif not true["subtotal"]:
            yield number, "ledger", ledger.compare(entries, state.ledger)
        was = values


def _pebble_pair(shots, views):
    readouts, sheets = pebble_pair.discover(shots), [{}]
    if readouts is None:
        yield 0, "sheet", [Unseen("no score sheet was found")]
        return
    steps = zip(trial("pebble-pair")["steps"], views, strict=False)
    for number, ((action, turn, totals, winners), view) in enumerate(steps):
        if action == "undo":
            sheets.pop()
        else:
            sheets.append({**sheets[-1], Slot(*turn[:2]): turn[2:]} if turn else {})
        state, sheet = readouts.read(view), sheets[-1]
        if isinstance(state.turns, Unseen):
            yield number, "faces", [state.turns]
            continue
        shown = {turn.slot: turn for turn in state.turns}
        faces = [
            one_of(str(s), [tuple(sheet.get(s, ())[:2])], shown[s].faces if s in shown else ())
            for s in SLOTS
        ]
        scores = [one_of(str(s), sheet[s][2:], shown[s].score) for s in shown.keys() & sheet]
        yield number, "faces", [finding for found in faces for finding in found]
        yield number, "scores", [finding for found in scores for finding in found]
        yield number, "zeroed", one_of("zeroed", [()], state.zeroed)
        for player, total in zip(PLAYERS, totals, strict=True):
            allowed = [total] if winners else [total, None]
            yield number, "totals", one_of(player, allowed, state.totals[player])
        yield number, "winners", one_of("winners", [tuple(winners)], state.winners)
        yield number, "complete", one_of("complete", [bool(winners)], state.complete)


def record(target, path):
    def look(view):
        return {"tree": view.tree, "events": view.events}

    with contextlib.closing(Page(targets.from_argument(target), Settings())) as page:
        game, looks = page.games[0], []
        with contextlib.suppress(NotObserved):
            for view in (_play_bank_it if game == "bank-it" else _play_pebble_pair)(page.discovery):
                looks.append(look(view))
        shots = [[action, given, look(view)] for action, given, view in page.discovery.shots]
    text = json.dumps({"game": game, "probe": shots, "trial": looks}, separators=(",", ":"))
    Path(path).write_bytes(lzma.compress(text.encode()))


def _play_bank_it(discovery):
    board, play = discovery.board, trial("bank-it")
    board.fresh()
    yield board.load(play["queue"])
    for action, *_ in play["steps"][1:]:
        yield (
            board.reset() if action == "reset" else board.press(ROLL if action == "roll" else HOLD)
        )


def _play_pebble_pair(discovery):
    driver = discovery.driver()
    for action, turn, *_ in trial("pebble-pair")["steps"]:
        arguments = (Slot(*turn[:2]), (str(turn[2]), str(turn[3]))) if turn else ()
        getattr(driver, action)(*arguments)
        yield discovery.tab.view


if __name__ == "__main__":
    record(*sys.argv[1:])
