import shlex

import pytest

TO_FILL_IN = {"bank-it": "roll, hold, reset", "pebble-pair": "add, correct, undo, reset"}


@pytest.mark.parametrize("game", TO_FILL_IN)
@pytest.mark.parametrize("language", ["python", "node"])
@pytest.mark.slow
def test_the_next_command_works_and_says_what_to_fill_in(dicespec, language, game):
    started = dicespec("init", "my game", "--language", language, "--game", game)
    assert started.code == 0
    program, *arguments = shlex.split(started.stdout.splitlines()[-1])
    assert program == "dicespec"
    smoke = dicespec(*arguments)
    assert smoke.code == 0, smoke.stdout
    assert "The adapter works." in smoke.stdout
    assert "bad input" not in smoke.stdout  # None has reached the game yet.
    assert f": {TO_FILL_IN[game]}." in smoke.stdout


@pytest.mark.parametrize(
    ("language", "adapter", "stub", "refusal"),
    [
        ("python", "adapter.py", "raise NotImplementedError", "print({}); raise Refused('no')"),
        (
            "node",
            "adapter.mjs",
            "throw new Unsupported();",
            "console.log({}); throw new Refused('no');",
        ),
    ],
)
def test_a_starter_passes_on_a_refusal_and_keeps_prints_out_of_replies(
    dicespec, tmp_path, language, adapter, stub, refusal
):
    dicespec("init", "--language", language)
    path = tmp_path / adapter
    path.write_text(path.read_text().replace(stub, refusal, 1))
    run = dicespec("run", "dicespec.yaml", "--only", "bank-it.invalid-face/elsewhere/7,3")
    assert run.code == 0
    assert run.rules("passed") == {"bank-it.invalid-face"}


@pytest.mark.parametrize(
    ("language", "name"),
    [
        ("python", "adapter.py"),
        ("python", "dicespec.yaml"),
        ("java", "Adapter.java"),
        ("rust", "Cargo.toml"),
        ("rust", "src/main.rs"),
    ],
)
def test_nothing_is_overwritten(dicespec, tmp_path, language, name):
    mine = tmp_path / name
    mine.parent.mkdir(exist_ok=True)
    mine.write_text("mine")
    run = dicespec("init", "--language", language)
    assert run.code == 2
    assert f"{name} already exists" in run.stderr
    assert {path: path.read_text() for path in tmp_path.rglob("*.*")} == {mine: "mine"}
