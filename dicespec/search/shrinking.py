"""Reduces a breach to the fewest actions that still break the same rule.

Hypothesis's own shrinker is not used. It cannot be given a budget in actions, which pages and
hanging engines need, and it knows nothing of shortest routes or of exhaustive play.
"""

from dicespec.search.model import Breach, Script, last_game
from dicespec.search.player import Player
from dicespec.search.referee import Observations

# In actions, by whether the target is quick.
QUICK_BUDGET = 12_000
SLOW_BUDGET = 120
MOST_TIMEOUTS = 1
REPLAYS_OF_A_READING = 2


def reduce(player: Player, breach: Breach) -> Breach | None:
    """The smallest breach that shows on a fresh start, as in a replay. None if there is none."""
    if not breach.can_be_replayed:
        return None
    smallest = _shrink(player, breach, afresh=False)
    if breach.timed_out:
        return smallest  # A restart came just before it, or will cost another time-out.
    for _ in range(1 if player.capabilities.shows_exact_state else REPLAYS_OF_A_READING):
        if confirmed := _replay(player, smallest.script, breach.rule, afresh=True):
            return confirmed
    # What an earlier game left behind is part of the cause, and has misled the shrinking.
    for earlier in ((), breach.played_after, breach.script):
        if confirmed := _replay(player, earlier + breach.script, breach.rule, afresh=True):
            return _shrink(player, confirmed, afresh=True)
    return None


def _shrink(player: Player, breach: Breach, *, afresh: bool) -> Breach:
    cost_limit = player.cost + (QUICK_BUDGET if player.capabilities.is_quick else SLOW_BUDGET)
    timeout_limit = player.timeouts + MOST_TIMEOUTS
    tried = {breach.script}
    while True:
        for candidate in _candidates(player, breach.script):
            if player.cost >= cost_limit or player.timeouts >= timeout_limit:
                return breach
            if candidate in tried:
                continue
            tried.add(candidate)
            found = _replay(player, candidate, breach.rule, afresh=afresh)
            if found and _size(found) < _size(breach):
                breach = found
                break
        else:
            return breach


def _candidates(player: Player, script: Script) -> list[Script]:
    """The smallest first, so that few attempts succeed: with a hang, success is what costs."""
    last = last_game(script)
    earlier = script[: -len(last)]
    found = [earlier + simpler for simpler in player.game.simpler(player.terms, last)]
    if earlier:
        openings = [earlier[:-1], *player.game.simpler(player.terms, earlier)]
        found += [opening + last for opening in openings]
    return sorted(dict.fromkeys(c for c in found if len(c) <= len(script)), key=_length)


def _length(script: Script) -> tuple[int, int]:
    return len(script), len(repr(script))


def _size(breach: Breach) -> tuple[int, bool, int]:
    moves, text = _length(breach.script)
    return moves, not breach.has_one_reading, text


def _replay(player: Player, script: Script, rule: str, *, afresh: bool) -> Breach | None:
    if afresh:
        player.start_afresh()
    for breach in player.play(script, Observations()).breaches:
        if rule in (breach.rule, breach.symptom) or breach.control:
            settled = player.settle(breach)
            if settled and settled.rule == rule:
                return settled
    return None
