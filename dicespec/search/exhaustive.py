"""The search at `--depth exhaustive`: every transition, by ordinary play through the protocol."""

import gc
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import Any

from dicespec.drivers.engine.driver import EngineDriver
from dicespec.search.ahead import Replies, play_ahead
from dicespec.search.findings import MOST_BAD_STARTS, Findings, Search
from dicespec.search.model import Breach, Script
from dicespec.search.player import Player
from dicespec.verdicts import NotObserved, TargetFault

# A game ends at a fault. This many cases that it leaves unmet get a game of their own.
MOST_RETRIES = 10_000
MOST_FRUITLESS_GAMES = 256
GAMES_BETWEEN_PROGRESS = 64


def search(player: Player, seed: int, progress: Callable[[str], None]) -> Findings:
    if not isinstance(driver := player.driver, EngineDriver):
        raise NotObserved("exhaustive play is for engines; a page would take hours")
    if not player.game.exhaustive_plan:
        raise NotObserved("this game has no exhaustive play")
    plan, games = player.game.exhaustive_plan(), Search(player, avoids_faults=False)
    cases = plan.cases()
    findings, met = games.findings, games.findings.observations.cases
    size = sum(map(len, cases.values()))

    def while_worthwhile(scripts: Iterable[Script]) -> Iterator[Script]:
        for number, script in enumerate(scripts):
            is_fruitless = games.games >= MOST_FRUITLESS_GAMES and not findings.observations.held
            if findings.cut_short or is_fruitless:
                return
            if number % GAMES_BETWEEN_PROGRESS == 0:
                progress(f"exhaustive play: {min(100, 100 * len(met) // size)}% of {size:,}")
            yield script

    _play_all(games, driver, while_worthwhile(plan.scripts()))
    unmet = [case for listed in cases.values() for case in listed if case not in met]
    _play_all(games, driver, while_worthwhile(map(plan.script_for, unmet[:MOST_RETRIES])))
    games.conclude()
    counts = {name: (len(met.intersection(listed)), len(listed)) for name, listed in cases.items()}
    findings.coverage |= {name: {"observed": n, "of": of} for name, (n, of) in counts.items()}

    def gap(rule: str) -> str | None:
        for name in plan.needed_for(rule):
            observed, total = counts[name]
            if observed < total:
                return f"{name}: only {observed:,} of {total:,} were observed; {findings.obstacle}"
        return None

    findings.gap = gap
    return findings


def _play_all(games: Search, driver: EngineDriver[Any], scripts: Iterator[Script]) -> None:
    can_send_ahead, thresholds = driver.can_send_ahead, gc.get_threshold()
    gc.set_threshold(100_000)  # Play makes millions of small tuples and hardly a cycle.
    try:
        for script in scripts:
            # Nothing may follow a refused `new`, so games are sent ahead only once one has started.
            if len(games.play(script).moves) > 1 and can_send_ahead:
                can_send_ahead = _play_ahead(games, driver, scripts)
    finally:
        gc.set_threshold(*thresholds)


def _play_ahead(games: Search, driver: EngineDriver[Any], scripts: Iterator[Script]) -> bool:
    """Until the scripts run out or the engine faults. False if it must not be sent ahead to."""
    in_flight = deque[Script]()
    try:
        for script, replies in play_ahead(driver, scripts, in_flight):
            _judge(games, script, replies)
            if games.bad_starts >= MOST_BAD_STARTS:
                games.findings.cut_short = f"{games.bad_starts} new games did not start blank"
                games.player.start_afresh()
                break
    except NotObserved:
        _play_singly(games, in_flight)
        return False
    except TargetFault as fault:
        return _trace_fault(games, fault, in_flight, driver.engine.settings.timeout)
    return True


def _judge(games: Search, script: Script, replies: Replies) -> None:
    referee = games.player.referee(games.findings.observations)
    for move, reply in zip(script, replies, strict=True):
        if isinstance(reply, NotObserved):
            referee.drop(referee.rule_at_stake(move), str(reply))
        else:
            referee.judge(move, *reply)
        if not referee.following:
            break
    games.take(referee)


def _play_singly(games: Search, scripts: Iterable[Script]) -> None:
    for script in scripts:
        if not games.findings.cut_short:
            games.play(script)


def _trace_fault(
    games: Search, fault: TargetFault, in_flight: deque[Script], timeout: float
) -> bool:
    """An engine may die with replies unwritten, so any game in flight may be the one."""
    games.player.timeouts += fault.timed_out
    breached_before, began = games.games_with_a_breach, time.monotonic()
    _play_singly(games, in_flight)
    # A game played singly stops at a broken rule, short of any crash that would come of it.
    if games.games_with_a_breach > breached_before:
        return True
    if fault.timed_out and time.monotonic() - began > timeout / 2:
        return False  # It is only slow, and writes its replies in batches.
    # It needs requests sent ahead, or a long life, so no short game shows it.
    cause = f"{fault}, in a run of games sent ahead; played singly they did not bring it back"
    lasting = replace(fault, cause=cause)
    games.note([Breach("start", "start", in_flight[0][:1], fault=lasting, can_be_replayed=False)])
    games.findings.cut_short = cause
    return False
