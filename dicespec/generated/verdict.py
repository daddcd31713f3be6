"""Gives one rule its verdict from a search that serves all the rules of its game."""

from collections.abc import Callable

from dicespec.generated import exhaustive, game, shrinking, standard
from dicespec.generated.findings import Findings
from dicespec.generated.gherkin import counterexample
from dicespec.generated.model import Breach
from dicespec.generated.table import Table
from dicespec.scene import Scene
from dicespec.verdicts import Counterexample, NotObserved, RuleBroken, TargetFault


def judge_generated_games(scene: Scene) -> None:
    _judge(
        scene,
        "generated",
        lambda table: standard.search(table, scene.settings.seed, scene.progress),
    )


def judge_every_transition(scene: Scene) -> None:
    _judge(
        scene, "exhaustive", lambda table: exhaustive.search(table, scene.driver, scene.progress)
    )


def rule_name(scene: Scene) -> str:
    return scene.check.rule.id.partition(".")[2]


def failure(breach: Breach, example: Counterexample | None = None) -> Exception:
    if fault := breach.fault:
        return TargetFault(str(fault), fault.log, timed_out=fault.timed_out, counterexample=example)
    return RuleBroken(*breach.differences, counterexample=example)


def _judge(scene: Scene, kind: str, search: Callable[[Table], Findings]) -> None:
    game_id, rule = scene.check.game, rule_name(scene)
    table = Table(game.load(game_id), scene.implementation, scene.driver)
    if rule not in table.game.rules:
        raise NotObserved(f"{scene.check.rule.id} has no property; tag a rule that has one")
    # The search never depends on which rules were selected, so `--only` repeats a verdict.
    searches: dict[str, Findings] = scene.shared.setdefault(f"searches of {game_id}", {})
    if kind not in searches:
        searches[kind] = search(table)
    scene.coverage[game_id] = {name: found.coverage for name, found in sorted(searches.items())}
    if breach := searches[kind].broken.get(rule):
        raise _reduced_failure(scene, table, breach)
    if reason := searches[kind].why_not_passed(rule):
        raise NotObserved(reason)


def _reduced_failure(scene: Scene, table: Table, breach: Breach) -> Exception:
    scene.progress(f"shrinking a counterexample for {scene.check.rule.id}")
    if smallest := shrinking.reduce(table, breach):
        return failure(
            smallest, counterexample(scene.check.rule, table.game, smallest, table.terms)
        )
    if table.terms.is_page and not breach.fault:
        # A page is read from outside, so a reading that never comes again may be a misreading.
        return NotObserved(f"seen once, and not when the game was replayed: {failure(breach)}")
    if breach.can_be_replayed:
        set_up, actions, _ = table.game.steps(breach, table.terms)
        scene.trace += set_up + actions
    return failure(breach)
