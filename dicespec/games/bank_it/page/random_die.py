"""Whether an ordinary Pig game has one six-sided die, which follows Math.random."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from dicespec.drivers.page.dom import View
from dicespec.drivers.page.reading.tracks import share
from dicespec.games.bank_it.driver import is_face
from dicespec.games.bank_it.page.board import random_for
from dicespec.games.bank_it.page.readouts import Readouts
from dicespec.verdicts import CannotJudge

MOSTLY = 0.8
OTHER_SIDES = (4, 5, 7, 8, 10, 12, 20)


class Roll(NamedTuple):
    face: int  # as supplied
    before: View
    after: View

    @property
    def gains(self) -> set[int]:
        """How the numbers on the page changed, for when no readout could be made out."""
        return {b - a for a, b in zip(_numbers(self.before), _numbers(self.after), strict=False)}

    @property
    def came_up(self) -> bool:
        return _numbers(self.after).count(self.face) > _numbers(self.before).count(self.face)


def confirm_it_is_ours(readouts: Readouts, *, is_cut_short: bool) -> None:
    frames = readouts.recording.frames
    rolls = [
        Roll(face, frames[earlier].view, frames[later].view)
        for earlier, later in readouts.recording.steps()
        if (face := frames[later].position.face or 1) > 1 and frames[later].view.said("random")
    ]
    # Both dice get the one face that is supplied.
    twice = [len(roll.after.said("random")) > 1 and 2 * roll.face in roll.gains for roll in rolls]
    if rolls and share(twice) >= MOSTLY:
        raise CannotJudge("this is another game: each Roll adds up two dice, and Pig has one")
    if is_cut_short:
        return
    if not rolls:
        raise CannotJudge("cannot control the die: Roll never calls Math.random")
    if not _follows(rolls, readouts):
        unreadable = readouts.unreadable()
        unread = f", or else {unreadable.reason}" if unreadable else ""
        raise CannotJudge(
            _other_die(rolls)
            or f"cannot control the die: its faces do not follow Math.random{unread}"
        )


def _follows(rolls: Sequence[Roll], readouts: Readouts) -> bool:
    """A die that shows our face or none is ours, in a game that throws some rolls away."""

    def faces_shown(roll: Roll) -> set[object]:
        was, now = (readouts.readers["subtotal"].read(view) for view in (roll.before, roll.after))
        gained = now - was if type(was) is type(now) is int else None
        return set(filter(is_face, (gained, readouts.readers["face"].read(roll.after))))

    landed = [roll.face for roll in rolls if roll.came_up or roll.face in faces_shown(roll)]
    shown = sum(roll.came_up or bool(faces_shown(roll)) for roll in rolls)
    return len(landed) >= MOSTLY * len(rolls) or (len(landed) == shown and len(set(landed)) > 1)


def _other_die(rolls: Sequence[Roll]) -> str | None:
    for sides in OTHER_SIDES:
        if all(int(random_for(roll.face) * sides) + 1 in roll.gains for roll in rolls):
            return f"this is another game: its die has {sides} faces, and Pig's has 6"
    return None


def _numbers(view: View) -> list[int]:
    return [int(digits) for digits in re.findall(r"\d+", view.root.text) if len(digits) < 5]
