"""The Java and Rust starters, filled in and run by their own toolchains."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from dicespec.commands.init import LANGUAGES

pytestmark = [
    pytest.mark.slow,
    pytest.mark.parametrize(
        "language",
        [
            pytest.param(
                name, marks=pytest.mark.skipif(not shutil.which(tool), reason=f"no {tool}")
            )
            for name, tool in (("java", "javac"), ("rust", "cargo"))
        ],
    ),
]

VALUES = [
    *(None, True, False, 0, -4, 2.5, -0.5, 1e-7, 1e300, 3_000_000_000),
    *("", "4", 'a "b" \\ / \\u0041 ,]}', "\b\f\n\r\t\x00\x1f\x7f", "é３٣\u2028", "🎲"),
    *([], {}, [[1], {'k"🎲': [None, {}]}]),
]


def fill_in(folder, language, part):
    written = Path(__file__).with_name("filled_in") / f"{language}.yaml"
    parts = yaml.safe_load(written.read_text("utf-8"))
    path = folder / LANGUAGES[language][1]
    source = path.read_text("utf-8")
    stubs = [(parts["stub"], action) for action in parts[part]["actions"]]
    for old, new in (*stubs, *parts[part].get("edits", {}).items()):
        assert old in source
        source = source.replace(old, new, 1)
    path.write_text(source, "utf-8")


@pytest.mark.parametrize("game", ["bank-it", "pebble-pair"])
def test_a_filled_in_starter_passes(dicespec, tmp_path, language, game):
    # A folder inside someone's Cargo workspace, of which the starter is no member.
    (tmp_path / "Cargo.toml").write_text("[workspace]\n")
    assert dicespec("init", "my game", "--language", language, "--game", game).code == 0
    fill_in(tmp_path / "my game", language, game)
    run = dicespec("run", "my game/dicespec.yaml", "--depth", "examples")
    assert run.code == 0, run.stdout + run.stderr
    assert len(run.checks("passed")) > 50
    unseen = {check["reason"] for check in run.checks("not_tested") if check["layer"] == "engine"}
    assert [reason for reason in unseen if "optional field" not in reason] == []


def test_json_comes_back_as_it_was_sent_in_an_ascii_locale(dicespec, tmp_path, language):
    dicespec("init", "--language", language)
    fill_in(tmp_path, language, "echo")
    new = {"seq": 1, "op": "new", "queue": VALUES}
    lines = [
        json.dumps(new),
        json.dumps(new, ensure_ascii=False, separators=(" ,\t", " : ")),
        r'{"seq":1,"op":"new","queue":["\/\u00E9",1E+2,"\ud83c!"]}',
        *(json.dumps({"seq": 2, "op": op}) for op in ("roll", "hold", "fly")),
    ]
    done = subprocess.run(
        shlex.split(LANGUAGES[language][0]),
        cwd=tmp_path,
        env={**os.environ, "LC_ALL": "C", "CARGO_NET_OFFLINE": "true"},
        input="".join(f"{line}\n" for line in lines).encode(),
        capture_output=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    assert done.stderr.endswith(b"{")
    assert b"warning" not in done.stderr
    escaped, plain, odd, refusal, *unsupported = map(json.loads, done.stdout.splitlines())
    assert escaped == plain
    # Through floats, because 1e300 may come back written out in full.
    assert json.loads(json.dumps(plain["state"]["queue"]), parse_int=float) == VALUES
    lone_surrogate = {"java": "\ud83c!", "rust": "\ufffd!"}[language]
    assert odd["state"]["queue"] == ["/é", 100, lone_surrogate]
    assert refusal == {"seq": 2, "refused": "no", "state": odd["state"]}
    assert unsupported == [{"seq": 2, "unsupported": True}] * 2
