import json

import pytest

from tests.support import seeded
from tests.support.judging import ROOT, engine

SILENT = ("--start-timeout", "1")


@pytest.mark.parametrize(
    ("name", "options", "hint"),
    [
        ("does_not_flush", SILENT, "flush stdout after each reply"),
        ("reads_all_input_first", SILENT, "instead of reading all the input first"),
        ("omits_the_newline", SILENT, "no newline"),
        ("replies_on_stderr", SILENT, "went to stderr"),
        ("prompts_for_input", SILENT, "must start with {"),
        ("is_played_at_a_terminal", SILENT, "it prompts for input"),
        ("never_answers", ("--start-timeout", "0.2"), "raise --start-timeout"),
        ("ignores_hold", ("--timeout", "1"), "not looping: answer every request"),
        ("loops_for_ever", ("--timeout", "0.5"), "look for an endless loop"),
        ("loses_its_buffer", SILENT, "not looping: flush stdout"),
        ("counts_seq_from_0", (), 'with that request\'s "seq"'),
        ("omits_seq", (), 'copy the request\'s "seq"'),
        ("answers_twice", (), "exactly once"),
        ("speaks_version_2", (), '"protocol": 1'),
        ("declares_no_game", (), 'list "bank-it" or "pebble-pair"'),
        ("pretty_prints", (), "on one line"),
        ("prints_repr", (), "JSON encoder"),
        ("answers_only_once", (), "keep reading"),
        ("sends_text_for_0", (), "without quotes"),
        ("sends_a_blank_for_nobody", (), "shape"),
        ("refuses_without_state", (), 'unchanged "state"'),
        ("crashes_on_face_7", (), "bad input must not crash"),
        ("takes_a_read_for_a_line", (), "sent ahead"),
    ],
)
@pytest.mark.slow
def test_a_broken_adapter_gets_the_hint_for_its_mistake(dicespec, name, options, hint):
    run = dicespec("smoke", "--cmd", engine(name), *options)
    assert run.code == 2
    assert hint in run.stdout.partition("hint:")[2]
    assert "The adapter is broken" in run.stdout


@pytest.mark.parametrize(
    ("name", "said"),
    [
        ("hold-on-0-refused", "WRONG   bank-it.hold-zero: active: expected B, saw A"),
        ("custom-queue-ignored", 'hint: does the adapter hand the "queue"'),
    ],
)
@pytest.mark.slow
def test_a_wrong_game_is_told_from_a_broken_adapter(dicespec, tmp_path, name, said):
    (fault,) = (fault for fault in seeded.faults("bank-it-engine") if fault.id == name)
    run = dicespec("smoke", "--python", seeded.python_class(fault, tmp_path))
    assert run.code == 1
    assert said in run.stdout
    assert "The adapter works, but the game is wrong" in run.stdout


def spoilt_example(folder, game, old, new):
    """The target file of a copy of the JavaScript example, with one change to a game."""
    for path in (ROOT / "examples" / "javascript").iterdir():
        source = path.read_text("utf-8")
        if path.stem == game:
            assert source.count(old) == 1
            source = source.replace(old, new)
        (folder / path.name).write_text(source, "utf-8")
    return folder / "dicespec.yaml"


@pytest.mark.parametrize(
    ("game", "old", "new", "rule"),
    [
        ("bank-it", "!isFace(face)", "!isFace(face) && face !== '3x'", "invalid-face"),
        ("bank-it", "!isFace(face)", "!isFace(face) && face !== 7", "invalid-face"),
        (
            "pebble-pair",
            "if (!faces) return BAD_FACES;\n    commit([",
            "if (texts[0] === '3x') turns = [{ player, round, faces: texts }];\n"
            "if (!faces) return BAD_FACES;\n    commit([",
            "face-rejected",
        ),
    ],
    ids=["text-is-added", "7-is-added", "text-is-recorded"],
)
@pytest.mark.slow
def test_a_game_that_takes_bad_input_is_a_wrong_game(dicespec, tmp_path, game, old, new, rule):
    run = dicespec("smoke", spoilt_example(tmp_path, game, old, new), "--game", game)
    assert run.code == 1, run.stdout
    assert f"WRONG   {game}.{rule}: " in run.stdout
    assert "The adapter works, but the game is wrong" in run.stdout


@pytest.mark.parametrize(("game", "total"), [("bank-it", "NaN"), ("pebble-pair", '"text"')])
@pytest.mark.slow
def test_no_check_of_bad_input_blames_the_adapter_for_the_state(dicespec, game, total):
    run = dicespec("smoke", "--cmd", engine("is_spoilt_by_bad_input", total), "--game", game)
    assert run.code == 1, run.stdout
    assert run.stdout.count("WRONG") >= 3


@pytest.mark.parametrize(
    ("game", "check", "bad"),
    [
        *(("bank-it", "const face = queue[game.cursor];", bad) for bad in (2.5, -1, "x", None)),
        *(("pebble-pair", "function parseFaces(texts) {", bad) for bad in ("", "٣")),
    ],
)
@pytest.mark.slow
def test_a_crash_on_one_kind_of_bad_input_is_found(dicespec, tmp_path, game, check, bad):
    value = "face" if game == "bank-it" else "texts[1]"
    crash = f"{check} if ({value} === {json.dumps(bad)}) throw new Error('no picture');"
    run = dicespec("smoke", spoilt_example(tmp_path, game, check, crash), "--game", game)
    assert run.code == 2
    assert json.dumps(bad) in run.stdout.partition("sent:")[2].splitlines()[0]
    assert "| Error: no picture" in run.stdout
    assert "hint: bad input must not crash" in run.stdout


@pytest.mark.slow
def test_a_crash_late_in_a_game_shows_its_message(dicespec, tmp_path):
    crash = "if (game.banks.B > 21) throw Error('no cup'); game.subtotal = 0;\n    if"
    target = spoilt_example(tmp_path, "bank-it", "game.subtotal = 0;\n    if", crash)
    run = dicespec("smoke", target, "--game", "bank-it")
    assert run.code == 1
    assert run.stdout.count("| Error: no cup") == 1


def test_a_correct_engine_is_sent_on_to_a_full_run(dicespec):
    target = ROOT / "examples" / "javascript" / "dicespec.yaml"
    run = dicespec("smoke", target, "--game", "pebble-pair")
    assert run.code == 0
    assert run.stdout.splitlines()[-1].startswith("Next: dicespec run ")
    assert "bank-it" not in run.stdout
    assert not run.out.exists()


def test_an_engine_that_supports_nothing_is_told_to_start_with_new(dicespec):
    run = dicespec("smoke", "--cmd", engine("supports_nothing"))
    assert run.code == 2
    assert "Still to fill in for Bank it: new." in run.stdout


@pytest.mark.parametrize(
    ("arguments", "message"), [((), "takes one engine"), (("game.html",), "no adapter")]
)
def test_smoke_needs_an_engine(dicespec, tmp_path, arguments, message):
    (tmp_path / "game.html").touch()
    run = dicespec("smoke", *arguments)
    assert run.code == 2
    assert message in run.stderr
