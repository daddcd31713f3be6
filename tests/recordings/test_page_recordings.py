"""Recordings of model-written pages, read again with no browser against their true states."""

import pytest
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st

from dicespec.support import yaml_files
from tests.support.disturbances import KINDS, disturb, reword
from tests.support.generating import FULL, sampled
from tests.support.recorded import FOLDER, load, reread

CORRECT = sorted(FOLDER.glob("correct/*.json.xz"))
FAULTY = sorted(FOLDER.glob("faulty/*.json.xz"))
LABELS = yaml_files.read(FOLDER / "labels.yaml")
pytestmark = pytest.mark.slow


def name(path):
    return path.name.removesuffix(".json.xz")


@pytest.mark.parametrize("path", sampled(CORRECT, 16), ids=name)
def test_a_correct_page_is_read_rightly(path):
    found = reread(load(path))
    assert found.wrong == []
    assert {quantity for quantity, _ in found.unread} <= {"cursor"}  # A page need not show it.
    assert len(found.right) > 100


@pytest.mark.parametrize("path", sampled(FAULTY, 4), ids=name)
def test_a_wrong_second_readout_is_seen_and_nothing_else(path):
    wrong = {quantity for quantity, _ in reread(load(path)).wrong}
    assert wrong == set(LABELS[name(path)])


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
@settings(
    max_examples=200 if FULL else 5,
    derandomize=True,
    database=None,
    deadline=None,
    phases=[Phase.generate],
    suppress_health_check=[HealthCheck.too_slow],
)
@given(path=st.sampled_from(CORRECT), data=st.data())
def test_a_disturbed_page_is_read_rightly_or_not_at_all(kind, path, data):
    recording = load(path)
    disturb(recording, kind, data.draw)
    assert reread(recording).wrong == []


def test_the_head_of_the_standings_is_not_taken_for_a_result_in_unknown_words():
    recording = load(next(path for path in CORRECT if "a-vue-standings" in path.name))
    draws = iter([("winners?", "x"), "top of the heap"])
    disturb(recording, reword, lambda _: next(draws))
    assert reread(recording).wrong == []
