"""Generated checks of Pebble Pair."""

from dicespec.generated.game import Game
from dicespec.generated.model import Script, Terms
from dicespec.generated.pebble_pair import gherkin, simpler
from dicespec.generated.pebble_pair.referee import PebblePairReferee
from dicespec.generated.pebble_pair.survey import PebblePairSurvey

RULES = """start slots any-order no-overwrite face-accepted face-rejected score-sum score-bonus
    totals missing-not-zero completion winner joint-winners recomputed correction same-faces undo
    undo-empty no-redo reset reset-undo reset-empty"""


def _scripts(terms: Terms, seed: int) -> tuple[list[Script], list[Script]]:
    from dicespec.generated.pebble_pair import games  # Hypothesis is slow to import.

    return games.scripts(terms, seed)


GAME = Game(
    rules=frozenset(RULES.split()),
    referee=PebblePairReferee,
    scripts=_scripts,
    simpler=simpler.simpler,
    steps=gherkin.steps,
    survey=PebblePairSurvey,
)
