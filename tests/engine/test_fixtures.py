"""The expected records cannot drift from the features unnoticed."""

import pytest

from dicespec import targets
from dicespec.runner import judge
from dicespec.settings import Settings
from dicespec.spec import catalogue, fixtures, schemas
from tests.support.judging import GAMES, SUITE


def checks_of(rule):
    return [check for check in catalogue.checks_of(SUITE.features()) if check.rule.id == rule]


def examples(rule, column):
    return {check.example[column] for check in checks_of(rule) if column in check.example}


def test_every_invalid_entry_is_an_example():
    entries = fixtures.load("bank-it")["invalid_entries"]
    assert set(entries) <= examples("bank-it.invalid-face", "entry")


def test_every_rejected_face_is_an_example():
    quoted = {f'"{text}"' for text in fixtures.load("pebble-pair")["rejected_faces"]}
    assert quoted <= examples("pebble-pair.face-rejected", "text")


def test_the_default_queue_is_the_one_that_is_played():
    (check,) = (c for c in checks_of("bank-it.queue-order") if c.id.endswith("/default-queue"))
    played = [int(step.text[-1]) for step in check.steps if step.type == "then"]
    assert played == fixtures.load("bank-it")["default_queue"]


@pytest.mark.parametrize("name", fixtures.load("pebble-pair")["records"])
def test_a_pebble_pair_record_holds_when_it_is_played(dicespec, tmp_path, name):
    (tmp_path / "record.feature").write_text(
        "Feature: f\nScenario: s\n"
        f'Given a new sheet is filled from the expected record "{name}"\n'
        f'Then the sheet matches the expected record "{name}"\n'
    )
    assert dicespec("run", "--feature", tmp_path / "record.feature").code == 0


def test_a_changed_record_fails_the_reference(monkeypatch):
    monkeypatch.setitem(fixtures.record("bank-it", "early hold"), "bank A", 8)
    (check,) = judge(targets.reference(), Settings(only=("bank-it.fixture-early-hold",))).checks
    assert check.reason == "bank A: expected 8, saw 9"


@pytest.mark.parametrize("game", GAMES)
def test_a_fixture_must_be_labelled_as_expected_records(game):
    relabelled = fixtures.load(game) | {"kind": "observed"}
    assert "expected records" in str(schemas.problem(f"{game}-fixture", relabelled))
