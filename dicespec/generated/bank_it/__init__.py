"""Generated checks of Bank it."""

from dicespec.generated.bank_it import gherkin, simpler
from dicespec.generated.bank_it.referee import BankItReferee
from dicespec.generated.bank_it.survey import BankItSurvey
from dicespec.generated.game import Game
from dicespec.generated.model import Script, Terms

RULES = """start reset roll-adds bust bust-keeps-banks hold-banks hold-passes hold-zero target
    provisional win-keeps-turn game-over queue-order face-shown invalid-face invalid-unconsumed
    exhausted exhausted-hold ledger-rows ledger-snapshots"""


def _scripts(terms: Terms, seed: int) -> tuple[list[Script], list[Script]]:
    from dicespec.generated.bank_it import games  # Hypothesis is slow to import.

    return games.scripts(terms, seed)


GAME = Game(
    rules=frozenset(RULES.split()),
    referee=BankItReferee,
    scripts=_scripts,
    simpler=simpler.simpler,
    steps=gherkin.steps,
    tags=gherkin.tags,
    survey=BankItSurvey,
    stand_in=simpler.on_default_queue,
)
