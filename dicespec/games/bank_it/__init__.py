"""Bank it: a short Pig game for two, with a controlled roll queue."""

from functools import partial
from pathlib import Path
from pkgutil import resolve_name

from dicespec.authoring import Game, SmokeTest
from dicespec.games.bank_it.driver import GAME_ID
from dicespec.games.bank_it.engine.apprentice import BankItApprentice
from dicespec.games.bank_it.engine.driver import BankItEngine
from dicespec.games.bank_it.introduction import introduction
from dicespec.games.bank_it.search import SEARCH
from dicespec.games.bank_it.variant import PigVariant
from dicespec.support import files

GAME = Game(
    id=GAME_ID,
    title="Bank it",
    engine=BankItEngine,
    reference="bank_it.py:BankIt",
    heart=("roll-adds", "bust", "hold-banks", "provisional"),
    smoke=SmokeTest(
        play=({"op": "new"}, {"op": "roll"}, {"op": "hold"}, {"op": "reset"}),
        bad_input=(
            "bank-it.invalid-",
            "bank-it.exhausted/",
            "bank-it.exhausted-hold/after-a-refused-roll",
            "bank-it.face-shown/after-a-rejection",
            "bank-it.reset/after-the-queue-ran-out",
        ),
        optional=("face", "cursor", "target", "ledger"),
        hints={
            "bank-it.queue-order/custom-queue": (
                'does the adapter hand the "queue" of new to the game?'
            ),
            "bank-it.start/after-another-game": "new must discard the last game",
        },
    ),
    introduction=introduction,
    starter=lambda language: files.read_text(Path(__file__).parent / f"starters/{language}.txt"),
    variant=PigVariant,
    search=SEARCH,
    apprentice=BankItApprentice,
    page=partial(resolve_name, f"{__name__}.page.driver:BankItPage"),
)
