"""How a page's own words are read, with no browser."""

import pytest

from dicespec.drivers.page.dom import View
from dicespec.games.bank_it.driver import Scores
from dicespec.games.bank_it.ledger import Entry, compare
from dicespec.games.bank_it.page import wording
from dicespec.games.bank_it.page.ledger_rows import Cell, read_row
from dicespec.games.bank_it.page.seats import Seats
from dicespec.games.bank_it.page.winner import claimed_in, tells_you_have_won
from dicespec.games.pebble_pair.page.result import declared_in
from dicespec.verdicts import Difference
from tests.support.recorded import reread
from tests.support.sketches import board

# B, with 11 banked against A's 8, rolls a 5 on a subtotal of 4. `{}` is the subtotal before.
ROLL = Entry("B", 5, Scores(4, 8, 11), Scores(9, 8, 11))
ROWS = [
    "Player B rolled a 5: subtotal {} → 9, banks 8/11 → 8/11",
    "Turn 3 · B · Roll 5 · Before: subtotal {}, A 8, B 11. After: subtotal 9, A 8, B 11.",
    "#7 B rolls five. Turn points went from {} to 9 (+5); cursor 6 → 7",
    "10:42:07 B roll 5: subtotal {}, banks [8, 11] -> subtotal 9, banks [8, 11]",
    "B rolled 5. Subtotal went from {} to 9. Bank A stayed at 8. Bank B stayed at 11.",
    "B rolls 5. Subtotal: 9 (was {})",
    "B threw ⚄; subtotal {} before, 9 after",
    "B rolled 5. Before: {} at risk, 8–11 banked. After: 9 at risk, 8–11 banked, 2 entries left.",
    "Turn=3|Actor=B|Action=Roll|Face=5|Subtotal before={}|Subtotal after=9 (+5)|Cursor after=7",
    "#=7|Player=B|Move=Roll 5|Before (A / B / subtotal)=8 / 11 / {}|After=8 / 11 / 9",
    "Who=B|Action=Roll 5|Before (subtotal · A/B)={} · 8/11|After (subtotal · A/B)=9 · 8/11",
    "Actor=B|Action=Roll 5|Subtotal={} → 9|Bank A=8 → 8|Bank B=11 → 11|Result=B has 9, needs 9",
]


def findings(row, before):
    text = row.format(before)
    cells = (
        [Cell(*part.split("=")) for part in text.split("|")] if "=" in text else [Cell("", text)]
    )
    return compare([ROLL], [read_row(tuple(cells), Seats())])


@pytest.mark.parametrize("row", ROWS)
def test_a_ledger_row_is_read_in_any_form(row):
    assert findings(row, before=4) == []
    [wrong] = findings(row, before=9)
    assert isinstance(wrong, Difference)
    assert wrong.seen == "9"


@pytest.mark.parametrize("line", ["No actions yet.", "Player B wins!", "Game reset"])
def test_a_line_that_records_no_action_is_no_row(line):
    assert read_row((Cell("", line),), Seats()) is None


@pytest.mark.parametrize(
    ("text", "winner"),
    [
        ("Player B wins with 20 banked, and no more rolls are possible.", "B"),
        ("Game over. Winner: Player A", "A"),
        ("A lost nothing. B has won!", "B"),
        ("Player 2 is the winner", "B"),
        ("B has 20 unbanked: Hold to win.", None),
        ("If B holds, B wins.", None),
        ("B has not won yet", None),
        ("No winner. A to play", None),
        ("Expected: B wins", None),
        ("A wins the toss.", None),
    ],
)
def test_a_win_is_told_from_a_hint(text, winner):
    assert claimed_in(text, Seats()) == winner


@pytest.mark.parametrize(
    ("text", "winners"),
    [
        ("Ari wins with 33 points, ahead of Bea.", ["Ari"]),
        ("Joint winners: Ari, Bea, and Cleo", ["Ari", "Bea", "Cleo"]),
        ("Ari (33) & Bea (33) share the win", ["Ari", "Bea"]),
        ("Joint winners: Ari 33, Bea 33", ["Ari", "Bea"]),
        ("Winner: Bea 33, Ari 29, Cleo 27", ["Bea"]),
        ("Cleo wins; Bea is second.", ["Cleo"]),
        ("It is a tie between Bea and Cleo.", ["Bea", "Cleo"]),
        ("All three players are joint winners.", ["Ari", "Bea", "Cleo"]),
        ("And the winner is... Bea!!", ["Bea"]),
        ("state=final; winners=Ari,Bea", ["Ari", "Bea"]),
        ("Honours are shared by Bea and Cleo.", ["Bea", "Cleo"]),
        ("Leading so far: Ari", []),
        ("Cleo takes the wooden spoon.", []),
        ("No winner yet. Bea is next.", []),
    ],
)
def test_the_result_is_told_from_the_standings(text, winners):
    assert declared_in(text, is_full=True) == winners


def test_a_tie_before_the_end_is_no_result():
    assert declared_in("Ari and Bea are tied", is_full=False) == []


def test_a_number_is_still_found_when_a_list_in_its_line_changes_length():
    def line(game):
        faces, used = list(game.queue), game.cursor
        return f"Loaded: {faces}. Cursor: {used} of {len(faces)}. Still to come: {faces[used:]}"

    assert reread(board(cursor=line)).right.count("cursor") == 20


@pytest.mark.parametrize(
    ("attribute", "rolled", "idle"),
    [
        ("src", "d6-side/{}.svg", "d6-idle.svg"),
        ("src", "img/d{}.png", "img/blank.png"),
        ("src", "d6_{}.png", "d6.png"),
        ("src", "Dice0{}@2x.png?v=3", "dice-3d-64.png"),
        ("class", "die d6 show-{}", "die d6"),
        ("data-face", "{}", ""),
    ],
)
def test_a_face_is_read_from_a_name_and_an_idle_die_shows_none(attribute, rolled, idle):
    def die(game):
        return f'<img id="die" {attribute}="{rolled.format(game.face) if game.face else idle}">'

    assert reread(board(face=die)).right.count("face") == 20


@pytest.mark.parametrize(
    ("line", "is_mentioned", "is_a_target"),
    [
        ("Her game is played to 100.", True, True),
        ("Pig needs 100pts", True, True),
        ("Target 20 vs.100 in the original", True, True),
        ("The original asks for one hundred.", True, True),
        ("Entries may be 100 characters long.", True, False),
        ("Pig, 100% local", False, False),
        ("The target is 1,100 or 1000 or 0.100", False, False),
        ("The original's die spins for 100 ms.", False, False),
    ],
)
def test_the_original_target_is_told_from_any_other_100(line, is_mentioned, is_a_target):
    view = View({"tree": ["body", 1, {}, ["p", 1, {}, line]]})
    assert wording.mentions(line, 100) == is_mentioned
    assert wording.names_a_target(view, 100) == is_a_target


@pytest.mark.parametrize(
    ("alert", "is_a_win"),
    [
        ("You are the winner!", True),
        ("You won, yay", True),
        ("Game over. You win!!!", True),
        ("Hold, and you can win", False),
        ("Reach 20 and you win", False),
    ],
)
def test_an_alert_may_tell_the_actor_of_a_win(alert, is_a_win):
    assert tells_you_have_won(alert) == is_a_win
