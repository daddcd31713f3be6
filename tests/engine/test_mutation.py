"""The mutation tool on a few mutants; `make mutation` runs them all."""

import importlib.util
import sys

import pytest

from tests.support.judging import ROOT

_spec = importlib.util.spec_from_file_location("mutation", ROOT / "tools" / "mutation.py")
mutation = sys.modules["mutation"] = importlib.util.module_from_spec(_spec)
_spec.loader.exec_module(mutation)

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def mutants():
    return {m.name: m for file in mutation.CLASSES for m in mutation.mutants_of(file)}


def test_every_listed_survivor_is_a_mutant(mutants):
    assert mutation.listed_survivors().keys() <= mutants.keys()


@pytest.mark.parametrize(
    ("name", "killer"),
    [
        ("bank_it.py module: TARGET = 21", "the briefs' fixtures"),
        ("bank_it.py roll: without self._refuse_after_a_win()", "other written scenarios"),
        (
            'pebble_pair.py read_faces: first, second = (text.strip("XX XX") for text in typed)',
            "generated games",
        ),
        ("pebble_pair.py undo: raise ValueError(None)", None),
    ],
)
def test_the_suite_alone_decides(mutants, name, killer):
    assert mutation.killer_of(mutants[name], list(mutation.STAGES)[:-1]) == killer
