"""Generated checks of Pebble Pair."""

from dicespec.games.pebble_pair.search.exhaustive import PebblePairPlan
from dicespec.games.pebble_pair.search.games import scripts
from dicespec.games.pebble_pair.search.gherkin import steps
from dicespec.games.pebble_pair.search.referee import PebblePairReferee
from dicespec.search.game import GameSearch

SEARCH = GameSearch(PebblePairReferee, scripts, steps, PebblePairPlan)
