import gc

import pytest

from tests.support.command import run_in
from tests.support.generating import FULL


def pytest_collection_modifyitems(items):
    items[:] = [item for item in items if FULL or not item.get_closest_marker("full")]


def pytest_collection_finish():
    # Reading a page makes many objects, and each full collection would walk pytest's too.
    gc.freeze()
    gc.set_threshold(50_000, 5, 5)


@pytest.fixture
def dicespec(tmp_path):
    """Runs the command in a scratch folder."""
    return lambda *arguments, cwd=tmp_path, **options: run_in(cwd, *arguments, **options)
