"""The search at `--depth exhaustive`: every transition, by ordinary play through the protocol."""

import gc
import time
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from dicespec.drivers.engine.ahead import Pipeline, Replies
from dicespec.drivers.engine.driver import EngineDriver
from dicespec.search.findings import MOST_BAD_STARTS, Findings, Search
from dicespec.search.model import Breach, Script
from dicespec.search.player import Player
from dicespec.verdicts import NotObserved, TargetFault

# A game ends at a fault. This many cases that it leaves unmet get a game of their own.
MOST_RETRIES = 10_000
GAMES_BETWEEN_PROGRESS = 256


def search(player: Player, seed: int, progress: Callable[[str], None]) -> Findings:
    if not isinstance(driver := player.driver, EngineDriver):
        raise NotObserved("exhaustive play is for engines; a page would take hours")
    if not player.game.exhaustive_plan:
        raise NotObserved("this game has no exhaustive play")
    plan, games = player.game.exhaustive_plan(), Search(player, avoids_faults=False)
    met: set[Hashable] = set()
    games.findings.observations.cases = met

    def show_progress() -> None:
        progress(f"exhaustive play: {min(100, 100 * len(met) // plan.size)}% of {plan.size:,}")

    def unmet() -> dict[str, tuple[int, list[Hashable]]]:
        found = {}
        for name, cases in plan.cases().items():
            are_met = [None if case in met else case for case in cases]
            found[name] = len(are_met), [case for case in are_met if case is not None]
        return found

    _play_all(games, driver, plan.scripts(), show_progress)
    tally = unmet()
    if retries := [case for _, cases in tally.values() for case in cases][:MOST_RETRIES]:
        _play_all(games, driver, map(plan.script_for, retries), show_progress)
        tally = unmet()
    findings = games.conclude()
    findings.observations.cases = None
    counts = {name: (total - len(cases), total) for name, (total, cases) in tally.items()}
    findings.coverage |= {name: {"observed": n, "of": of} for name, (n, of) in counts.items()}

    def gap(rule: str) -> str | None:
        for name in plan.needed_for(rule):
            observed, total = counts[name]
            if observed < total:
                return f"{name}: only {observed:,} of {total:,} were observed; {findings.obstacle}"
        return None

    findings.gap = gap
    return findings


@contextmanager
def _collecting_garbage_rarely() -> Iterator[None]:
    """Play makes millions of small tuples and hardly a cycle."""
    thresholds = gc.get_threshold()
    gc.set_threshold(100_000)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)


@_collecting_garbage_rarely()
def _play_all(
    games: Search,
    driver: EngineDriver[Any],
    scripts: Iterator[Script],
    progress: Callable[[], None],
) -> None:
    # Nothing may follow a refused `new`, so games are sent ahead only once one has started.
    while (script := next(scripts, None)) and not games.findings.cut_short:
        if len(games.play(script).moves) > 1 and not _play_ahead(games, driver, scripts, progress):
            _play_singly(games, scripts, progress)
        if not games.findings.observations.held and games.games >= GAMES_BETWEEN_PROGRESS:
            return  # It starts none of these games.


def _play_ahead(
    games: Search,
    driver: EngineDriver[Any],
    scripts: Iterator[Script],
    progress: Callable[[], None],
) -> bool:
    """Until the scripts run out or the engine faults. False if it must not be sent ahead to."""
    pipeline = Pipeline[Script](driver)
    try:
        for script, replies in pipeline.play(scripts):
            _judge(games, script, replies)
            if games.bad_starts >= MOST_BAD_STARTS:
                games.findings.cut_short = f"{games.bad_starts} new games did not start blank"
                games.player.start_afresh()
                break
            if games.games % GAMES_BETWEEN_PROGRESS == 0:
                progress()
    except NotObserved:
        _play_singly(games, pipeline.unanswered, progress)
        return False
    except TargetFault as fault:
        return _trace_fault(games, fault, pipeline, progress)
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


def _play_singly(games: Search, scripts: Iterable[Script], progress: Callable[[], None]) -> None:
    for script in scripts:
        if games.findings.cut_short:
            return
        games.play(script)
        progress()


def _trace_fault(
    games: Search, fault: TargetFault, pipeline: Pipeline[Script], progress: Callable[[], None]
) -> bool:
    """An engine may die with replies unwritten, so any game in flight may be the one."""
    player, in_flight = games.player, list(pipeline.unanswered)
    player.timeouts += fault.timed_out
    breached_before, began = games.games_with_a_breach, time.monotonic()
    _play_singly(games, in_flight, progress)
    # A game played singly stops at a broken rule, short of any crash that would come of it.
    if games.games_with_a_breach > breached_before:
        return True
    if fault.timed_out and time.monotonic() - began > pipeline.timeout / 2:
        return False  # It is only slow, and writes its replies in batches.
    # It needs requests sent ahead, or a long life, so no short game shows it.
    referee = player.referee(games.findings.observations)
    rule = referee.rule_at_stake(in_flight[0][0])
    cause = f"{fault}, in a run of games sent ahead; played singly they did not bring it back"
    lasting = replace(fault, cause=cause)
    games.note([Breach(rule, rule, in_flight[0][:1], fault=lasting, can_be_replayed=False)])
    games.findings.cut_short = cause
    return False
