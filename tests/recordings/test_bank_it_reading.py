"""Each way in which a Bank it page can mislead a reader, in several wordings, with no browser."""

import itertools

import pytest

from dicespec.drivers.page.dom import View
from dicespec.games.bank_it.page.board import HOLD, ROLL
from tests.support import recorded
from tests.support.recorded import reread
from tests.support.sketches import board, each, look


def result(template):
    return lambda game: template.format(game.winner, game.other) if game.winner else "In play"


def turn(template):
    return lambda game: "Finished" if game.winner else template.format(game.active, game.other)


def die(template, idle):
    def draw(game):
        number = 1 + [row["actor"] for row in game.ledger[-1:]].count("B")
        return template.format(face=game.face, player=number) if game.face else idle

    return draw


def seats(*parts):
    """A card for each player, with these parts below the bank."""

    def card(game, seat):
        lines = [f"Bank: {game.banks[seat]}", *(part(game, seat) for part in parts)]
        return f"<section><h3>Player {seat}</h3>{''.join(f'<p>{x}</p>' for x in lines)}</section>"

    return {"bank_a": lambda game: card(game, "A") + card(game, "B"), "bank_b": lambda game: ""}


def own_die(idle, shift=0):
    def draw(game, seat):
        last = game.ledger[-1] if game.ledger else {"actor": None}
        face = last["actor"] == seat and last["face"]
        return f'<img class=die src="{face + shift * (face == 5) if face else idle}.png">'

    return draw


def glow(game, seat):
    return f"<b class={'p1-glow' if seat == 'A' else 'p2-glow'}></b>" * (seat == game.active)


def outcome(won, lost):
    return lambda game, seat: (won if seat == game.winner else lost) if game.winner else ""


def stake(game):
    return game.subtotal + game.banks[game.active]


def pips(count):
    return f'<div class="die">{"<i dot=black></i>" * (count or 0)}</div>'


def glyphs(faces):
    return "".join(f"<span>{'⚀⚁⚂⚃⚄⚅'[face - 1]}</span>" for face in faces)


def first_bank(game, seat):
    return next(filter(None, (row["after"]["banks"][seat] for row in game.ledger)), 0)


@each(
    loser_before_the_verb={"winner": result("{} leaves {} behind and takes the game")},
    loser_first={"winner": result("{1} is beaten by {0}")},
    next_player_too={"active": turn("{} throws, and after that {}")},
    waiting_player_first={"active": turn("{1} watches while {0} has a go")},
    stake_with_a_likelier_label={
        "subtotal": lambda game: f"In the cup: {game.subtotal}",
        "extra": lambda game: f"<p>Current score: {stake(game)}</p>",
    },
    best_turn_with_a_likelier_label={
        "subtotal": lambda game: f"Up for grabs {game.subtotal}",
        "extra": lambda game: (
            f"<p>Points {max([0, *(row['after']['subtotal'] for row in game.ledger)])}</p>"
        ),
    },
    idle_die_with_a_range={"face": die("Die: {face}", "Die: shows 1–6 once you roll")},
    idle_die_with_its_sides={"face": die("Face {face}", "Face of a 6-sided die goes here")},
    player_number_beside_the_face={"face": die("Player {player} threw a {face}", "")},
    face_before_the_player={"face": die("Die shows {face} for player {player}", "")},
    final_score_for_the_subtotal={
        "subtotal": lambda game: (
            f"Won with {game.banks[game.winner]}" if game.winner else f"At risk {game.subtotal}"
        ),
        "extra": lambda game: f"<p>Subtotal {game.subtotal}</p>",
    },
    preview={"extra": lambda game: f"<p>Hold now and {game.active} banks {stake(game)}.</p>"},
    points_to_go={
        "extra": lambda game: "".join(f"<p>{s}: {20 - n} to go</p>" for s, n in game.banks.items())
    },
    next_face={"extra": lambda game: f"<p>Next die: {[*game.queue, '–'][game.cursor]}</p>"},
    dice_to_come={"extra": lambda game: "".join(map(pips, game.queue[game.cursor :]))},
    two_glyphs_ahead={"extra": lambda game: f"<p>{glyphs(game.queue[game.cursor :][:2])}</p>"},
    subtotal_in_a_field={"subtotal": lambda game: f'<input id=pot value="{game.subtotal}">'},
    banks_out_of_the_target={
        "bank_a": lambda game: "".join(
            f"<div><h3>Player {seat}</h3><p>{bank}/20</p></div>"
            for seat, bank in game.banks.items()
        ),
        "bank_b": lambda game: "",
    },
    die_put_away_after_a_hold={
        "face": lambda game: '<img src="die/d6-{}.svg">'.format(
            game.ledger[-1]["face"] or "idle" if game.ledger else "idle"
        )
    },
    drawn_die={"extra": lambda game: pips(game.face)},
    bank_blank_until_a_hold={"bank_b": lambda game: f"Player B bank: {game.banks['B'] or ''}"},
    turn_said_in_a_pair_of_headings={
        "active": lambda game: (
            f"<h1 id=current-player>Current Player: {game.active}</h1><h1 id=tip>Good luck</h1>"
        )
    },
    words_on_the_winners_card={"winner": lambda game: "", **seats(outcome("Bravo !", "Dommage"))},
    you_win_on_a_card={"winner": lambda game: "", **seats(outcome("You win!", "You lose!"))},
    banks_in_a_greeting={
        "bank_a": lambda game: "".join(
            f"<p>Hi Player {seat}! Your score is: {bank}</p>" for seat, bank in game.banks.items()
        ),
        "bank_b": lambda game: "",
    },
    a_class_for_each_players_turn={
        "active": lambda game: "",
        **seats(glow),
    },
    round_picture_of_a_die={
        "extra": lambda game: (
            f"<div class=die><img dot=white src={game.face}.svg></div>" if game.face else ""
        )
    },
    subtotal_blank_at_zero={
        "subtotal": lambda game: f"This turn: {game.subtotal or (0 if game.winner else '')}"
    },
    a_colour_for_the_turn={
        "active": lambda game: "",
        **seats(lambda game, seat: f"<b paint={'gold' if seat == game.active else 'gray'}></b>"),
    },
    winner_in_place_of_a_name={
        "winner": lambda game: "",
        "bank_a": lambda game: "".join(
            f"<div class=panel-{place}><p>"
            f"{'Winner!' if seat == game.winner else 'Player ' + seat}</p><p>{bank}</p></div>"
            for place, (seat, bank) in enumerate(game.banks.items())
        ),
        "bank_b": lambda game: "",
    },
    a_cheer_in_capitals={"extra": lambda game: "<h1>YOU ARE A WINNER!</h1>" * bool(game.winner)},
    turn_counted_from_1={"active": lambda game: f"Current player: {ord(game.active) - 64}"},
    turn_counted_from_0={"active": lambda game: f"Current player: {ord(game.active) - 65}"},
    turn_named_on_roll={"active": lambda game: f"<button>Roll for Player {game.active}</button>"},
    cards_in_another_language={
        "winner": lambda game: "",
        "active": lambda game: "",
        "bank_a": lambda game: "".join(
            f"<div class='player {'on' * (seat == game.active)} "
            f"{'winner' * (seat == game.winner)}'>"
            f"<h2>Joueur {ord(seat) - 64}</h2><p>{bank}</p></div>"
            for seat, bank in game.banks.items()
        ),
        "bank_b": lambda game: "",
    },
    a_roll_for_each_player={
        "active": lambda game: "",
        "bank_a": lambda game: "".join(
            f"<section><p>Player {seat} bank: {bank}</p>"
            f"<p>{'<button>Roll</button>' * (seat == game.active)}</p></section>"
            for seat, bank in game.banks.items()
        ),
        "bank_b": lambda game: "",
    },
)
def test_a_correct_board_is_read_in_full(case):
    found = reread(board(**case))
    assert found.wrong == []
    assert {quantity for quantity, _ in found.unread} == {"ledger"}


@each(
    alike_on_both_cards=lambda seat: "player-current-box",
    numbered_by_seat=lambda seat: f"rolling-{1 + 'AB'.index(seat)}",
    named_after_a_score=lambda seat: f"currentScore{seat}",
)
def test_a_class_that_names_a_part_of_a_card_is_no_mark_of_the_turn(case):
    def cards(game):
        return "".join(
            f'<section class="{"active" * (seat == game.active)}">'
            f"<h2>{'Winner!' if seat == game.winner else f'Player {seat}'}</h2>"
            f'<p>Bank {bank}</p><p class="{case(seat)}">Subtotal '
            f"{game.subtotal * (seat == game.active)}</p></section>"
            for seat, bank in game.banks.items()
        )

    blank = dict.fromkeys(("bank_b", "active", "subtotal"), lambda game: "")
    found = reread(board(bank_a=cards, **blank))
    assert found.wrong == []
    assert "active" not in {quantity for quantity, _ in found.unread}


def test_a_bank_that_is_blank_at_zero_is_not_read_as_zero_when_it_goes_out_of_sight():
    def shown(game):
        is_hidden = list(game.queue) == recorded.trial("bank-it")["queue"] and game.subtotal
        return f"Player A bank: {'' if is_hidden else game.banks['A'] or ''}"

    found = reread(board(bank_a=shown))
    assert found.wrong == []
    assert "bank_a" in {quantity for quantity, _ in found.unread}


@each(blank="none", showing_a_1=1)
def test_where_each_player_has_a_die_the_rollers_is_read(case):
    found = reread(board(face=lambda game: "", **seats(own_die(case))))
    rolls = [step for step in recorded.trial("bank-it")["steps"] if step[0] == "roll"]
    assert found.right.count("face") >= len(rolls)
    assert all("step 0" in what or "expected none" in what for _, what in found.wrong)
    assert bool(found.wrong) == (case == 1)


def test_this_turns_rolls_below_a_blank_bank_are_not_the_bank():
    def card(game, seat):
        turn = itertools.takewhile(lambda row: (row["face"] or 1) > 1, game.ledger[::-1])
        rolls = "".join(f"<li>{row['face']}</li>" for row in turn if row["actor"] == seat)
        bank = f"<h3>Player {seat}</h3><h4>Total score: {game.banks[seat] or ''}</h4>"
        return f"<section><div>{bank}</div><div><ul>{rolls}</ul></div></section>"

    banks = {"bank_a": lambda game: card(game, "A") + card(game, "B"), "bank_b": lambda game: ""}
    assert reread(board(**banks)).wrong == []


@each(bare=("", ""), running=("Running total", ""), apart=("", "<div><h2>Current roll</h2></div>"))
def test_banks_that_are_blank_at_first_and_wiped_by_a_win_are_still_the_banks(case):
    def cards(game):
        shown = {seat: 0 if game.winner else bank or "" for seat, bank in game.banks.items()}
        card = "<div><h3>Player {}</h3><p>" + case[0] + " {}</p></div>"
        return case[1].join(itertools.starmap(card.format, shown.items()))

    found = reread(board(bank_a=cards, bank_b=lambda game: ""))
    assert {quantity for quantity, _ in found.wrong} == {"bank_a", "bank_b"}
    assert all(what.endswith("saw 0") for _, what in found.wrong)


@each(
    one_roll_for_both=lambda game, seat: (
        "" if game.winner or seat == "B" else "<button>Roll</button>"
    ),
    words_on_both=lambda game, seat: (
        "Points so far" if seat == game.active or not game.cursor else "Bad luck"
    ),
)
def test_what_is_on_a_card_by_chance_is_no_mark_of_the_turn(case):
    assert reread(board(active=lambda game: "", **seats(case))).wrong == []


def test_a_label_over_two_lines_is_believed_as_one():
    wrong = reread(board(subtotal=lambda game: f"Turn<br>total: {game.cursor % 3}")).wrong
    assert {quantity for quantity, _ in wrong} == {"subtotal"}


def test_a_players_own_roll_is_still_one_when_it_shows_the_die():
    view = View(look("<p><button>Roll: 4</button></p><p><button>Roll:</button></p>"))
    assert [button.text for button in ROLL.all_in(view)] == ["Roll: 4", "Roll:"]


@pytest.mark.parametrize(("label", "is_hold"), [("Save my points", True), ("Save", False)])
def test_a_save_button_is_hold_only_if_it_saves_points(label, is_hold):
    assert bool(HOLD.find(View(look(f"<button>{label}</button>")))) == is_hold


def test_an_alert_names_the_player_who_banked_where_no_turn_is_shown():
    recording = board(active=lambda game: "", winner=lambda game: "")
    recording["trial"][-2]["events"] = [["alert", "You win!"]]
    found = reread(recording)
    assert found.wrong == []
    assert not [why for what, why in found.unread if what == "winner" and "step 18" in why]


def test_a_players_own_die_may_be_wrong():
    wrong = reread(board(face=lambda game: "", **seats(own_die("none", shift=1)))).wrong
    assert wrong
    assert all("expected 5, saw 6" in what for _, what in wrong)


def test_a_place_that_changes_its_meaning_is_unread_and_not_misread():
    def shown(game):
        return f"Final tally {game.banks[game.winner]}" if game.winner else f"Pot {game.subtotal}"

    found = reread(board(subtotal=shown))
    assert found.wrong == []
    assert [quantity for quantity, _ in found.unread].count("subtotal") == 1


@pytest.mark.parametrize(
    ("quantity", "extra", "quoted"),
    [
        ("face", lambda game: pips(game.face and 7 - game.face), "a die with 4 pips"),
        (
            "face",
            lambda game: f'<img src="die-{min(game.face or 0, 5)}.svg">' * bool(game.face),
            "die-5.svg",
        ),
        (
            "bank_b",
            lambda game: f"<p>A has {game.banks['A']} banked; B has {first_bank(game, 'B')}.</p>",
            "B has 8",
        ),
        (
            "bank_a",
            lambda game: "".join(
                f"<p>{seat} <progress value={first_bank(game, seat)} max=20></progress></p>"
                for seat in "AB"
            ),
            "a bar at 7 of 20",
        ),
        (
            "bank_a",
            lambda game: "".join(
                f"<p>{seat}'s bank toward the goal <progress value={bank} max=20></progress></p>"
                for seat, bank in zip("BA", game.banks.values(), strict=True)
            ),
            "a bar at 0 of 20",
        ),
        ("subtotal", lambda game: f"<h2>Roll or hold</h2><p>{stake(game)} at risk</p>", "11 at"),
        ("active", lambda game: f"<p>{game.other} to play</p>", "B to play"),
        ("winner", lambda game: f"<h2>{game.other} has won</h2>" * bool(game.winner), "A has won"),
        ("face", lambda game: f"<p>{glyphs([7 - game.face] if game.face else [])}</p>", "⚃"),
        ("active", lambda game: "<p>Player A's turn</p>", "Player A's turn"),
    ],
    ids=[
        "pips",
        "picture",
        "sentence",
        "bar",
        "crossed bars",
        "note",
        "badge",
        "banner",
        "glyph",
        "stuck",
    ],
)
def test_a_wrong_second_readout_is_quoted_beside_the_right_one(quantity, extra, quoted):
    reasons = [reason for wrong, reason in reread(board(extra)).wrong if wrong == quantity]
    assert any(quoted in reason and "other readout was right" in reason for reason in reasons)


@pytest.mark.parametrize(("blamed", "wrong"), [("AB", set()), ("BA", {"ledger"})])
def test_a_list_of_turns_beside_the_ledger_is_judged_on_who_did_what(blamed, wrong):
    def lists(game):
        def deed(row, names):
            did = f"rolled {row['face']}" if row["face"] else "held"
            return f"{names['AB'.index(row['actor'])]} {did}"

        rows = "".join(
            f"<li>{deed(row, 'AB')}: subtotal {row['before']['subtotal']} → "
            f"{row['after']['subtotal']}</li>"
            for row in game.ledger
        )
        ends = [row for row in game.ledger if row["face"] in (None, 1)]
        turns = "".join(f"<li>{deed(row, blamed)}</li>" for row in ends)
        return f"<h2>Ledger</h2><ol>{rows}</ol><h2>Turn by turn</h2><ul>{turns}</ul>"

    found = reread(board(lists))
    assert found.unread == []
    assert {quantity for quantity, _ in found.wrong} == wrong


def test_a_wrong_subtotal_is_not_taken_for_a_wrong_face_or_bank():
    found = reread(board(subtotal=lambda game: f"Current {min(game.subtotal, 6)}"))
    assert {quantity for quantity, _ in found.wrong} == {"subtotal"}


def test_two_wrong_rivals_are_named_with_the_map_key():
    found = reread(
        board(
            subtotal=lambda game: f"Pot {min(game.subtotal, 12)}",
            extra=lambda game: f"<p>Running {min(game.subtotal, 9)}</p>",
        )
    )
    assert found.wrong == []
    reason = dict(found.unread)["subtotal"]
    assert all(part in reason for part in ('"Pot 0"', '"Running 0"', "`subtotal` under `map`"))
