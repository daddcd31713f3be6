"""Bad usage gives exit 2 and one message that names the cause."""

import pytest

from tests.support.judging import FEW_CHECKS, engine

MISTAKES = {
    "mistyped rule": (["--only", "bank-it.hold-zeor"], "did you mean 'bank-it.hold-zero'"),
    "one bad glob of two": (["--only", "bank-it.*", "--only", "pig.*"], "'pig.*' matches no rule"),
    "rule of the other game": (["--game", "bank-it", "--only", "pebble-pair.*"], "holds no check"),
    "only manual rules": (["--only", "bank-it.drawing"], "no selected check could be tested"),
    "game not offered": (["--cmd", engine("ends_lines_in_crlf"), "--game", "pebble-pair"], "offer"),
    "missing program": (["--cmd", "no-such-program x"], "'no-such-program': no such program"),
    "not executable": (["--cmd", "./a-file"], "Permission denied"),
    "empty command": (["--cmd", ""], "the command is empty"),
    "open quote": (["--cmd", "node 'engine.js"], "No closing quotation"),
    "unwritable out": (["--out", "a-file/reports"], "a-file/reports"),
    "missing target": (["absent.yaml"], "absent.yaml: No such file"),
    "program as target": (["a-file"], "judge a program with --cmd"),
    "missing feature": (["--feature", "absent.feature"], "absent.feature: No such file"),
    "unknown option": (["--dept", "examples"], "unrecognized arguments: --dept"),
    "unknown game": (["--game", "pig"], "invalid choice: 'pig'"),
    "time-out of 0": (["--timeout", "0"], "expected seconds above 0"),
    "time-out of nan": (["--timeout", "nan"], "expected seconds above 0"),
}


@pytest.mark.parametrize(("arguments", "message"), MISTAKES.values(), ids=MISTAKES)
def test_a_mistake_is_named(dicespec, tmp_path, arguments, message):
    (tmp_path / "a-file").touch()
    run = dicespec("run", *arguments)
    assert run.code == 2
    assert message in run.stderr


def test_a_target_file_with_a_bom_runs_from_its_own_folder(dicespec, tmp_path):
    folder = tmp_path / "my game"
    folder.mkdir()
    (folder / "start.sh").write_text(f"exec {engine('ends_lines_in_crlf')}\n")
    (folder / "game.yaml").write_text("name: mine\ncmd: sh start.sh\n", "utf-8-sig")
    run = dicespec("run", "my game/game.yaml", *FEW_CHECKS)
    assert run.code == 0
    assert run.report["implementation"]["name"] == "mine"


def test_a_misspelt_key_is_named_and_leaves_the_last_report(dicespec, tmp_path):
    assert dicespec("run", *FEW_CHECKS).code == 0
    (tmp_path / "game.yaml").write_text("comd: node engine.js\n")
    run = dicespec("run", "game.yaml")
    assert run.code == 2
    assert "unknown key 'comd'" in run.stderr
    assert run.report["exit_code"] == 0


def test_the_steps_are_listed_by_game(dicespec):
    run = dicespec("steps", "--game", "bank-it")
    assert "When {seat} holds" in run.stdout
    assert "Undo is used" not in run.stdout
