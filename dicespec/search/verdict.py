"""Gives one rule its verdict from a search that serves all the rules of its game."""

from dataclasses import replace

from dicespec.check_run import AnyRun
from dicespec.search import exhaustive, shrinking, standard
from dicespec.search.findings import Findings
from dicespec.search.gherkin import counterexample
from dicespec.search.model import Breach
from dicespec.search.player import Player
from dicespec.spec import catalogue
from dicespec.verdicts import Counterexample, Moot, NotObserved, RuleBroken


def player_for(run: AnyRun) -> Player:
    return Player(run.settings.suite.games[run.check.game], run.implementation, run.driver)


def has_a_property(run: AnyRun) -> bool:
    every = catalogue.checks_of(run.settings.suite.features())
    return any(check.id == f"{run.check.rule.id}/generated" for check in every)


def failure(breach: Breach, example: Counterexample | None = None) -> Exception:
    if fault := breach.fault:
        return replace(fault, counterexample=example)
    return RuleBroken(*breach.differences, counterexample=example)


def judge(run: AnyRun, kind: str) -> None:
    """`kind` is generated or exhaustive."""
    game_id, rule, player = run.check.game, run.check.rule.name, player_for(run)
    if run.check.scenario.row is None and not has_a_property(run):
        raise NotObserved(f"{run.check.rule.id} has no property; tag a rule that has one")
    # The search never depends on which rules were selected, so `--only` repeats a verdict.
    searches: dict[str, Findings] = run.shared.setdefault(f"searches of {game_id}", {})
    if kind not in searches:
        search = standard.search if kind == "generated" else exhaustive.search
        searches[kind] = search(player, run.settings.seed, run.progress)
    run.coverage[game_id] = {name: found.coverage for name, found in sorted(searches.items())}
    if breach := searches[kind].broken.get(rule):
        raise _reduced_failure(run, player, breach)
    if reason := searches[kind].why_not_passed(rule):
        raise (Moot if searches[kind].is_moot(rule) else NotObserved)(reason)


def _reduced_failure(run: AnyRun, player: Player, breach: Breach) -> Exception:
    run.progress(f"shrinking a counterexample for {run.check.rule.id}")
    if smallest := shrinking.reduce(player, breach):
        told = player.game.steps(player.terms, smallest)
        return failure(smallest, counterexample(run.check.rule, told, smallest))
    if not (player.capabilities.shows_exact_state or breach.fault):
        # A page is read from outside, so a reading that never comes again may be a misreading.
        return NotObserved(f"seen once, and not when the game was replayed: {failure(breach)}")
    if breach.can_be_replayed:
        set_up, actions, *_ = player.game.steps(player.terms, breach)
        run.trace += set_up + actions
    return failure(breach)
