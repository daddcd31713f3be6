"""Generated checks for a modelled game: its referee, its games and its counterexamples."""

from functools import partial
from itertools import takewhile

from dicespec.drivers import Outcome
from dicespec.learning.reader import Absent
from dicespec.learning.signs import OPEN
from dicespec.modelled.model import Shown, Stage
from dicespec.modelled.steps import NEW_GAME, SHOWS, in_words
from dicespec.modelled.survey import Survey, changed, random_games, script_of
from dicespec.search.game import GameSearch
from dicespec.search.gherkin import with_table
from dicespec.search.model import Breach, Move, Script, Steps, Terms, last_game
from dicespec.search.referee import Observations, OtherCause, Referee
from dicespec.support.text import shown
from dicespec.variant import Variant
from dicespec.verdicts import Unseen

DRAWN_MOVES = 2000


class ModelReferee(Referee):
    OPS = frozenset({"new", "act", "reset"})

    def __init__(self, survey: Survey, terms: Terms[Variant], seen: Observations) -> None:
        super().__init__(terms, seen)
        self._survey, self._model = survey, survey.model
        self._stage = self._model.opening

    def rule_at_stake(self, move: Move) -> str:
        return self._model.after(self._stage, move).rule

    def is_left_open(self, move: Move) -> bool:
        return False

    def judge(self, move: Move, outcome: Outcome, state: Shown | None) -> None:
        self.moves.append(move)
        before, stage = self._stage, self._model.after(self._stage, move)
        self._stage = stage
        if state is None:
            self.drop(stage.rule, "a new game was refused")
            return
        is_idle = move.op == "new" or stage.is_refused
        own_rules = {} if is_idle else stage.own_rules
        plain = [name for name in stage.shown if name not in own_rules]
        moved = [] if is_idle else changed(before, stage)
        # A move is seen to work in what it changes, and an idle one only in all that it leaves.
        telling = [name for name in moved if name in plain] or moved or list(stage.shown)
        self.following = self.forbid(stage.rule, stage.compare(state, plain))
        for name, rule in own_rules.items():
            tells = name in moved or rule not in self._survey.moving_rules
            judge = self.expect if tells and stage.shown[name] is not OPEN else self.forbid
            # Later quantities may be built on a wrong one.
            self.following = self.following and judge(rule, stage.compare(state, [name]))
            # What should have come up here and did not may be the very fault.
            self.following &= not (name in moved and isinstance(state[name], Absent))
        if self.following and outcome.refused and not is_idle:
            self.drop(stage.rule, "a move that the model allows was refused")
        if self.following:
            unseen = [found for found in stage.compare(state, telling) if isinstance(found, Unseen)]
            self.expect(stage.rule, unseen)
        self.held.difference_update(self.observations.unseen)

    def other_cause(self, symptom: str) -> OtherCause | None:
        """A move that should have led back to an earlier position may have left a trace."""
        script = last_game(tuple(self.moves))
        states = [(stage.state, stage.rule) for stage in self._model.course(script)]
        for end, (state, rule) in reversed(list(enumerate(states))):
            start = next((at for at in range(end) if states[at][0] == state), None)
            if start is not None and rule != symptom:
                return rule, script[: start + 1] + script[end + 1 :]
        return None


def search_for(survey: Survey) -> GameSearch:
    model = survey.model

    def has_checks(stage: Stage) -> bool:
        """A rule that is too rare for the survey has no check to report it."""
        return {stage.rule, *stage.own_rules.values()} <= survey.rules.keys()

    def scripts(terms: Terms[Variant], seed: int) -> tuple[list[Script], list[Script]]:
        drawn = random_games(model, seed + 1, DRAWN_MOVES)
        drawn += survey.games * terms.capabilities.is_quick
        planned = dict.fromkeys(map(script_of, survey.shortest.values()))
        return list(planned), [script_of([*takewhile(has_checks, game)]) for game in drawn]

    def steps(terms: Terms[Variant], breach: Breach) -> Steps:
        play = [in_words(model, m) if m.arguments else NEW_GAME for m in breach.script]
        given = len(play) - len(last_game(breach.script)) + 1
        due = model.course(breach.script)[-1].shown
        names = [difference.field for difference in breach.differences]
        names = names or [name for name in due if due[name] is not OPEN]
        table = with_table(SHOWS, [names, [shown(due[name]) for name in names]])
        return Steps(play[:given], play[given:], [table])

    return GameSearch(partial(ModelReferee, survey), scripts, steps)
