"""Reduces a breach to the fewest actions that still break the same rule.

Hypothesis's own shrinker is not used. It cannot be given a budget in actions, which pages and
hanging engines need, and it knows nothing of shortest routes or of exhaustive play.
"""

from collections.abc import Iterator
from itertools import chain

from dicespec.generated.model import Breach, Script, last_game
from dicespec.generated.table import Table

ENGINE_BUDGET = 12_000
PAGE_BUDGET = 120
MOST_TIMEOUTS = 1
PAGE_REPLAYS = 2


def reduce(table: Table, breach: Breach) -> Breach | None:
    """The smallest breach that shows on a fresh start, as in a replay. None if there is none."""
    if not breach.can_be_replayed:
        return None
    smallest = _shrink(table, breach, afresh=False)
    if breach.timed_out:
        return smallest  # A restart came just before it, or will cost another time-out.
    for _ in range(PAGE_REPLAYS if table.terms.is_page else 1):
        if confirmed := _replay(table, smallest.script, breach.rule, afresh=True):
            return confirmed
    # What an earlier game left behind is part of the cause, and has misled the shrinking.
    for earlier in ((), breach.played_after, breach.script):
        if confirmed := _replay(table, earlier + breach.script, breach.rule, afresh=True):
            return _shrink(table, confirmed, afresh=True)
    return None


def _shrink(table: Table, breach: Breach, *, afresh: bool) -> Breach:
    cost_limit = table.cost + (PAGE_BUDGET if table.terms.is_page else ENGINE_BUDGET)
    timeout_limit = table.timeouts + MOST_TIMEOUTS
    tried = {breach.script}
    while True:
        for candidate in _candidates(table, breach.script):
            if table.cost >= cost_limit or table.timeouts >= timeout_limit:
                return breach
            if candidate in tried:
                continue
            tried.add(candidate)
            found = _replay(table, candidate, breach.rule, afresh=afresh)
            if found and _size(found) < _size(breach):
                breach = found
                break
        else:
            return breach


def _candidates(table: Table, script: Script) -> Iterator[Script]:
    """The smallest first, so that few attempts succeed: with a hang, success is what costs."""
    last = last_game(script)
    earlier = script[: -len(last)]
    found = chain(
        (earlier + simpler for simpler in table.game.simpler(last, table.terms)),
        (simpler + last for simpler in table.game.simpler(earlier, table.terms)) if earlier else (),
    )
    return iter(sorted(dict.fromkeys(c for c in found if len(c) <= len(script)), key=_length))


def _length(script: Script) -> tuple[int, int]:
    return len(script), len(repr(script))


def _size(breach: Breach) -> tuple[int, bool, int]:
    moves, text = _length(breach.script)
    return moves, not breach.has_one_reading, text


def _replay(table: Table, script: Script, rule: str, *, afresh: bool) -> Breach | None:
    if afresh:
        table.start_afresh()
    for breach in table.breaches_in(script):
        if rule in (breach.rule, breach.symptom) or breach.control:
            settled = table.settle(breach)
            if settled and settled.rule == rule:
                return settled
    return None


def gaps(length: int) -> Iterator[tuple[int, int]]:
    """Runs of moves to try leaving out, as slice bounds. The first and last move always stay."""
    sizes = {1, 2, 3, length // 4, length // 2, length - 4, length - 3, length - 2}
    for size in sorted((size for size in sizes if size > 0), reverse=True):
        for start in range(1, length - size):
            yield start, start + size
