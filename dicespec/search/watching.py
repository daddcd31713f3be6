"""A referee for play that a scenario's own steps make."""

from collections.abc import Callable
from typing import Any, cast

from dicespec.check_run import AnyRun
from dicespec.drivers import AnyDriver, Outcome
from dicespec.search.model import Move
from dicespec.search.referee import Observations, Referee
from dicespec.search.verdict import failure, has_a_property, player_for
from dicespec.verdicts import NotObserved


class WatchedDriver:
    """Stands in for any game's Driver, and shows every move to the referee."""

    def __init__(self, driver: AnyDriver, referee: Referee) -> None:
        self._driver = driver
        self.referee = referee
        self.unjudged = 0

    def state(self) -> Any:
        return self._driver.state()

    def __getattr__(self, op: str) -> Callable[..., Outcome]:
        action: Callable[..., Outcome] = getattr(self._driver, op)
        if op not in self.referee.OPS:
            return action

        def act(*arguments: Any) -> Outcome:
            outcome = action(*arguments)
            move = Move(op, tuple(tuple(a) if isinstance(a, list) else a for a in arguments))
            if self.referee.is_left_open(move):
                self.referee.following = False
            if op == "new" or self.referee.following:
                no_game = op == "new" and outcome.refused
                self.referee.judge(move, outcome, None if no_game else self.state())
            else:
                self.unjudged += 1
            return outcome

        return act


def watch(run: AnyRun) -> None:
    referee = player_for(run).referee(Observations())
    run.driver = cast(AnyDriver, WatchedDriver(run.driver, referee))


def give_verdict(run: AnyRun) -> None:
    """Under a rule with a property, on that rule. Under any other, on all of them."""
    watched, rule = run.driver, run.check.rule.name
    if not isinstance(watched, WatchedDriver) or not watched.referee.moves:
        raise NotObserved("the referee saw no game; `a referee is watching` must come first")
    referee = watched.referee
    has_property = has_a_property(run)
    for breach in referee.breaches:
        if not has_property or rule in (breach.rule, breach.symptom) or breach.control:
            raise failure(breach)
    seen = referee.observations
    if rule not in seen.held and (reason := seen.unseen.get(rule) or seen.dropped.get(rule)):
        raise NotObserved(reason)
    if watched.unjudged:
        raise NotObserved("the referee had to stop early, at a broken rule or a point left open")
    if not seen.held:
        raise NotObserved(next(iter(seen.unseen.values()), "the referee could judge nothing"))
