"""Generated checks of Bank it."""

from dicespec.games.bank_it.search.exhaustive import BankItPlan
from dicespec.games.bank_it.search.games import scripts
from dicespec.games.bank_it.search.gherkin import steps
from dicespec.games.bank_it.search.referee import BankItReferee
from dicespec.games.bank_it.search.simpler import on_default_queue, simpler_games
from dicespec.search.game import GameSearch

SEARCH = GameSearch(BankItReferee, scripts, steps, BankItPlan, simpler_games, on_default_queue)
