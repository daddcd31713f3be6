"""Gives one rule its verdict from a search that serves all the rules of its game."""

from collections.abc import Callable
from dataclasses import replace

from dicespec.check_run import AnyRun
from dicespec.search import exhaustive, shrinking, standard
from dicespec.search.findings import Findings
from dicespec.search.game import GameSearch
from dicespec.search.gherkin import counterexample
from dicespec.search.model import Breach
from dicespec.search.player import Player
from dicespec.verdicts import Counterexample, Moot, NotObserved, RuleBroken


def judge_generated_games(run: AnyRun) -> None:
    _judge(
        run,
        "generated",
        lambda player: standard.search(player, run.settings.seed, run.progress),
    )


def judge_every_transition(run: AnyRun) -> None:
    _judge(run, "exhaustive", lambda player: exhaustive.search(player, run.driver, run.progress))


def search_of(run: AnyRun) -> GameSearch:
    game = run.settings.suite.games[run.check.game]
    if game.search is None:
        raise NotObserved(f"{game.title} has no generated checks")
    return game.search(run.implementation.capabilities, run.implementation.variant)


def rule_name(run: AnyRun) -> str:
    return run.check.rule.id.partition(".")[2]


def failure(breach: Breach, example: Counterexample | None = None) -> Exception:
    if fault := breach.fault:
        return replace(fault, counterexample=example)
    return RuleBroken(*breach.differences, counterexample=example)


def _judge(run: AnyRun, kind: str, search: Callable[[Player], Findings]) -> None:
    game_id, rule = run.check.game, rule_name(run)
    player = Player(search_of(run), run.implementation, run.driver)
    if rule not in player.game.rules:
        raise NotObserved(f"{run.check.rule.id} has no property; tag a rule that has one")
    # The search never depends on which rules were selected, so `--only` repeats a verdict.
    searches: dict[str, Findings] = run.shared.setdefault(f"searches of {game_id}", {})
    if kind not in searches:
        searches[kind] = search(player)
    run.coverage[game_id] = {name: found.coverage for name, found in sorted(searches.items())}
    if breach := searches[kind].broken.get(rule):
        raise _reduced_failure(run, player, breach)
    if reason := searches[kind].why_not_passed(rule):
        raise (Moot if searches[kind].is_moot(rule) else NotObserved)(reason)


def _reduced_failure(run: AnyRun, player: Player, breach: Breach) -> Exception:
    run.progress(f"shrinking a counterexample for {run.check.rule.id}")
    if smallest := shrinking.reduce(player, breach):
        return failure(smallest, counterexample(run.check.rule, player.game, smallest))
    if not (player.capabilities.shows_exact_state or breach.fault):
        # A page is read from outside, so a reading that never comes again may be a misreading.
        return NotObserved(f"seen once, and not when the game was replayed: {failure(breach)}")
    if breach.can_be_replayed:
        set_up, actions, _ = player.game.steps(breach)
        run.trace += set_up + actions
    return failure(breach)
