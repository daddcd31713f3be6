"""Whether an ordinary Pig game's die is the one that dicespec supplies, with no browser."""

import pytest

from dicespec.drivers.page.dom import View
from dicespec.drivers.page.reading.recording import Shot
from dicespec.games.bank_it.page import random_die, trial_play
from dicespec.games.bank_it.page.board import random_for
from dicespec.games.bank_it.page.readouts import Readouts
from dicespec.games.bank_it.page.seats import Seats
from dicespec.verdicts import CannotJudge
from tests.support.sketches import look

TARGET = 50


def played(throw, draws):
    """Trial play of a game in which `throw` makes a roll's points from Math.random."""
    shots = []
    for moves in trial_play.plans(TARGET):
        banks, subtotal, active, face = [0, 0], 0, 0, ""
        for move in ("new", *moves):
            if move is None:
                banks[active] += subtotal
            elif move != "new":
                face = throw(random_for(move))
                subtotal += face or 0
            if move != "new" and (move is None or face in (1, None)):
                subtotal, active, face = 0, 1 - active, ""
            lines = (
                *(f"Player {seat} bank: {bank}" for seat, bank in zip("AB", banks, strict=True)),
                f"Subtotal: {subtotal}",
                f"Active player: {'AB'[active]}",
                f"Die face: {face}",
            )
            action = {"new": "new", None: "hold"}.get(move, "roll")
            events = [["random", ""]] * draws * (action == "roll")
            view = View({**look("".join(f"<p>{line}</p>" for line in lines)), "events": events})
            shots.append(Shot(action, [move] * (action == "roll"), view))
    return Readouts(trial_play.recording(shots, TARGET, has_queue=False), Seats())


@pytest.mark.parametrize(
    ("throw", "draws", "cause"),
    [
        (lambda chance: int(chance * 6) + 1, 1, None),
        (lambda chance: int(chance * 6) + 1, 5, None),
        (lambda chance: None if chance > 5 / 6 else int(chance * 6) + 1, 1, None),
        (lambda chance: 3, 0, "never calls Math.random"),
        (lambda chance: 6 - int(chance * 6), 1, "do not follow Math.random"),
        (lambda chance: int(chance * 5) + 1, 1, "its die has 5 faces"),
        (lambda chance: 2 * int(chance * 6) + 2, 2, "two dice"),
    ],
    ids=["plain", "tumbling", "a 6 is lost", "its own", "reversed", "five faces", "two dice"],
)
def test_only_one_six_sided_die_that_follows_is_ours(throw, draws, cause):
    try:
        random_die.confirm_it_is_ours(played(throw, draws), is_cut_short=False)
    except CannotJudge as refusal:
        assert cause
        assert cause in str(refusal)
    else:
        assert cause is None
