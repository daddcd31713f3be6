"""Plays scripts on an implementation, one action at a time, under a referee."""

from dataclasses import replace
from functools import partial

from dicespec.drivers import AnyDriver, Implementation
from dicespec.game import Game
from dicespec.search.model import Breach, Script, Terms
from dicespec.search.referee import Observations, Referee
from dicespec.verdicts import Moot, NotObserved, TargetFault

# In actions: starting a game on a page, and starting an engine again after a fault.
NEW_GAME_COST = 4
RESTART_COST = 300


class Player:
    def __init__(self, game: Game, implementation: Implementation, driver: AnyDriver) -> None:
        if game.search is None:
            raise NotObserved(f"{game.title} has no generated checks")
        self.game = game.search
        # An engine may offer several games, and has one variant for all.
        variant = game.variant.of(implementation.variant.to_json())
        self.terms = Terms(implementation.capabilities, variant)
        self.referee = partial(self.game.referee, self.terms)
        self.implementation = implementation
        self.capabilities = implementation.capabilities
        self.cost = 0  # budgets count actions and never seconds, so that a run repeats
        self.faults = 0
        self.timeouts = 0
        self.driver = driver
        self._previous: Script = ()

    def play(
        self, script: Script, observations: Observations, avoided: frozenset[str] = frozenset()
    ) -> Referee:
        """Stops short of any move that exercises an avoided rule."""
        referee = self.referee(observations)
        last_new = max(index for index, move in enumerate(script) if move.op == "new")
        for index, move in enumerate(script):
            if not referee.following and move.op != "new":
                if index < last_new:
                    continue
                break
            if referee.is_left_open(move) or (avoided and referee.rule_at_stake(move) in avoided):
                break
            self.cost += NEW_GAME_COST if move.op == "new" else 1
            try:
                outcome = getattr(self.driver, move.op)(*move.arguments)
                no_game = move.op == "new" and outcome.refused
                referee.judge(move, outcome, None if no_game else self.driver.state())
            except NotObserved as reason:
                referee.drop(
                    referee.rule_at_stake(move), str(reason), is_moot=isinstance(reason, Moot)
                )
            except TargetFault as fault:
                referee.note_fault(move, fault)
                self.faults += 1
                self.timeouts += fault.timed_out
                self.cost += RESTART_COST
                break
        referee.breaches = [replace(b, played_after=self._previous) for b in referee.breaches]
        self._previous = tuple(referee.moves)
        return referee

    def settle(self, breach: Breach) -> Breach | None:
        """The breach under the rule that is really to blame. None if that cannot be told."""
        while breach.control:
            referee = self.play(breach.control, Observations())
            same = [found for found in referee.breaches if found.symptom == breach.symptom]
            if not same:
                upset_by_another_fault = referee.breaches and not referee.following
                return None if upset_by_another_fault else breach
            breach = same[0]
        return breach

    def start_afresh(self) -> None:
        self.implementation.restart()
        # Where an action is slow, every game starts afresh as it is.
        self.cost += RESTART_COST * self.capabilities.is_quick
        self._previous = ()
