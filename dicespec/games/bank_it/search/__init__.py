"""Generated checks of Bank it."""

from functools import partial

from dicespec.drivers import Capabilities
from dicespec.games.bank_it.search import gherkin, simpler
from dicespec.games.bank_it.search.exhaustive import BankItPlan
from dicespec.games.bank_it.search.referee import BankItReferee
from dicespec.games.bank_it.search.terms import Terms
from dicespec.games.bank_it.variant import PigVariant
from dicespec.search.game import GameSearch
from dicespec.search.model import Script

RULES = """start reset roll-adds bust bust-keeps-banks hold-banks hold-passes hold-zero target
    provisional win-keeps-turn game-over queue-order face-shown invalid-face invalid-unconsumed
    exhausted exhausted-hold ledger-rows ledger-snapshots"""


def search_for(capabilities: Capabilities, variant: PigVariant) -> GameSearch:
    terms = Terms(capabilities, variant)

    def scripts(seed: int) -> tuple[list[Script], list[Script]]:
        from dicespec.games.bank_it.search import games  # Hypothesis is slow to import.

        return games.scripts(terms, seed)

    return GameSearch(
        rules=frozenset(RULES.split()),
        referee=partial(BankItReferee, terms),
        scripts=scripts,
        simpler=partial(simpler.simpler, terms=terms),
        steps=partial(gherkin.steps, terms=terms),
        tags=partial(gherkin.tags, terms=terms),
        exhaustive_plan=BankItPlan,
        stand_in=simpler.on_default_queue,
    )
