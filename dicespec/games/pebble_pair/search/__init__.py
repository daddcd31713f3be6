"""Generated checks of Pebble Pair."""

from functools import partial

from dicespec.drivers import Capabilities
from dicespec.games.pebble_pair.search import gherkin, simpler
from dicespec.games.pebble_pair.search.exhaustive import PebblePairPlan
from dicespec.games.pebble_pair.search.referee import PebblePairReferee
from dicespec.search.game import GameSearch
from dicespec.search.model import Script

RULES = """start slots any-order no-overwrite face-accepted face-rejected score-sum score-bonus
    totals missing-not-zero completion winner joint-winners recomputed correction same-faces undo
    undo-empty no-redo reset reset-undo reset-empty"""


def search_for(capabilities: Capabilities) -> GameSearch:
    def scripts(seed: int) -> tuple[list[Script], list[Script]]:
        from dicespec.games.pebble_pair.search import games  # Hypothesis is slow to import.

        return games.scripts(capabilities, seed)

    return GameSearch(
        rules=frozenset(RULES.split()),
        referee=partial(PebblePairReferee, capabilities),
        scripts=scripts,
        simpler=simpler.simpler,
        steps=gherkin.steps,
        exhaustive_plan=PebblePairPlan,
    )
