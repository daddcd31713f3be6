"""A line of a page's text, taken apart."""

import pytest

from dicespec.drivers.page.phrases import Language
from dicespec.learning.signs import Kind

LANGUAGE = Language({"A": "Ann", "B": "Bob"})


def items(text, kind=Kind.NUMBER):
    return [item for item in LANGUAGE.phrase(text).items if item.kind is kind]


@pytest.mark.parametrize(
    "text", ["Ann 9 | Bob 14", "Ann has 9, and Bob has 14.", "9 for Ann; 14 for Bob"]
)
def test_a_number_belongs_to_the_player_in_its_clause(text):
    assert [(item.owner, item.value) for item in items(text)] == [("A", 9), ("B", 14)]


def test_the_numbers_of_a_sum_share_a_label():
    found = {(item.label, item.company) for item in items("Subtotal: 4 + 5 = 9")}
    assert found == {(frozenset({"subtotal"}), (4, 5, 9))}


def test_a_condition_is_part_of_a_later_label():
    assert "if" in items("If you hold, Ann has banked 9")[0].label


def test_joint_winners_are_one_value():
    assert [item.value for item in items("Won by Bob (33) and Ann (33)", Kind.NAMES)] == [
        ("A", "B")
    ]


@pytest.mark.parametrize("text", ["⚄", "a Five"])
def test_a_face_may_be_drawn_or_spelt(text):
    assert [item.value for item in items(text, Kind.PICTURE)] == [5]


def test_a_dash_is_a_minus_only_before_a_lone_number():
    assert [item.value for item in items("9-14, then -3")] == [9, 14, -3]
