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
        ("never_answers", ("--start-timeout", "0.2"), "raise --start-timeout"),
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
