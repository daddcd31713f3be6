"""Baselines and --strict: every corner of the exit code, then the command itself."""

import codecs

import jsonschema
import pytest
import yaml

from dicespec.report.model import Selection
from dicespec.runner import baseline_file
from dicespec.runner.baseline import Baseline
from dicespec.spec import schemas
from dicespec.verdicts import CannotJudge
from tests.support.reporting import (
    ALWAYS_CRASHES,
    FEW_RULES,
    HANGS_ON_HOLD,
    HAS_NO_LEDGER,
    KEEPS_THE_TURN,
    NASTY,
    SAMPLES,
    WINS_LATE,
    engine,
    made_report,
)

X = "bank-it.hold-zero/on-the-first-turn"
Y = "bank-it.hold-banks/default-queue"
MANUAL = "bank-it.drawing/review"
PAGE = "bank-it.title/any"
GONE = "bank-it.bust/no-such-check"
P, F, N = "passed", "failed", "not_tested"
USE = ["--baseline", "known.yaml"]
UPDATE = [*USE, "--update-baseline"]
SAMPLE = (SAMPLES / "baseline-1.yaml").read_text("utf-8")

CORNERS = {
    "a known failure": ({X: F, Y: P}, {F: [X]}, {}, 0),
    "a new failure beside it": ({X: F, Y: F, PAGE: P}, {F: [X]}, {}, 1),
    "an entry that now passes": ({X: P}, {F: [X]}, {}, 1),
    "an entry that names no check": ({X: P}, {F: [GONE]}, {}, 1),
    "an entry that is a whole rule": ({X: F, Y: P}, {F: ["bank-it.hold-zero"]}, {}, 1),
    "an entry for a check that was not selected": ({Y: P}, {F: [X]}, {}, 0),
    "a dead entry outside --only": (
        *({X: P}, {F: [GONE]}),
        *({"selection": Selection(only=["bank-it.hold-*"])}, 0),
    ),
    "a dead entry inside --only": (
        *({X: P}, {F: [GONE]}),
        *({"selection": Selection(only=["bank-it.*"])}, 1),
    ),
    "a dead entry outside --game": (
        *({X: P}, {F: ["pebble-pair.undo/gone"]}),
        *({"selection": Selection(game="bank-it")}, 0),
    ),
    "an entry from a user's feature": ({X: P}, {F: ["bank-it.custom-mine/a"]}, {}, 0),
    "a run cut short": ({X: F, Y: P}, {F: [X]}, {"complete": False}, 1),
    "nothing passed": ({X: F}, {F: [X]}, {}, 1),
    "play never judged": ({X: N, PAGE: F, "bank-it.title/b": P}, {F: [PAGE]}, {}, 2),
    "a target that would not start": ({}, {F: [X]}, {"error": "no such program"}, 2),
    "an interruption": ({X: F, Y: P}, {F: [X]}, {"interrupted": True}, 130),
    "a gap": ({X: N, Y: P}, {}, {}, 0),
    "a gap, strictly": ({X: N, Y: P}, {}, {"strict": True}, 1),
    "a known gap, strictly": ({X: N, Y: P}, {N: [X]}, {"strict": True}, 0),
    "other layers, strictly": ({MANUAL: N, PAGE: N, Y: P}, {}, {"strict": True}, 0),
    "a page's gap, strictly": ({PAGE: N, Y: P}, {}, {"strict": True, "layers": ["page"]}, 1),
    "a known gap that now fails": ({X: F, Y: P}, {N: [X]}, {}, 1),
    "a known gap that now passes": ({X: P}, {N: [X]}, {}, 1),
    "a known failure now untested": ({X: N, Y: P}, {F: [X]}, {}, 0),
    "a known failure now untested, strictly": ({X: N, Y: P}, {F: [X]}, {"strict": True}, 1),
}


@pytest.fixture
def path(tmp_path):
    return tmp_path / "known.yaml"


def update(path, *reports):
    baseline = Baseline(path, updating=True)
    for report in reports:
        baseline.record(report)
    baseline.save()


@pytest.mark.parametrize("corner", CORNERS)
def test_exit_code(path, corner):
    statuses, entries, fields, code = CORNERS[corner]
    path.write_text(yaml.safe_dump({"format": 1, "targets": {"my-game": entries}}))
    report = made_report(statuses, **fields)
    Baseline(path, updating=False).apply(report)
    assert report.exit_code == code
    assert {check.id: check.status for check in report.checks} == statuses


@pytest.mark.slow
def test_the_life_of_a_known_failure(dicespec, tmp_path, path):
    game = [*engine(tmp_path, WINS_LATE), *FEW_RULES]
    assert dicespec("run", *game, *UPDATE).code == 0
    jsonschema.validate(yaml.safe_load(path.read_text()), schemas.load("baseline"))
    known = dicespec("run", *game, *USE)
    assert (known.code, known.rules("failed")) == (0, {"bank-it.target"})
    assert all(check["known"] for check in known.checks("failed"))

    engine(tmp_path, WINS_LATE, KEEPS_THE_TURN)
    worse = dicespec("run", *game, *USE)
    assert worse.code == 1
    assert "FAILED bank-it.hold-zero" in worse.stdout

    engine(tmp_path)
    fixed = dicespec("run", *game, *USE)
    assert (fixed.code, fixed.rules("failed")) == (1, set())
    for text in (
        fixed.stdout,
        *((fixed.out / n).read_text() for n in ("summary.md", "report.html")),
    ):
        assert "now passes" in text
    assert dicespec("run", *game, *UPDATE).code == 0
    assert "bank-it" not in path.read_text()


@pytest.mark.slow
def test_strict_refuses_a_gap_until_the_baseline_accepts_it(dicespec, tmp_path):
    game = [*engine(tmp_path, HAS_NO_LEDGER), *FEW_RULES, "--strict"]
    refused = dicespec("run", *game)
    assert (refused.code, refused.rules("failed")) == (1, set())
    assert "--strict refuses" in refused.stdout
    assert dicespec("run", *game, *UPDATE).code == 0
    assert dicespec("run", *game, *USE).code == 0


@pytest.mark.slow
def test_an_engine_that_only_crashes_is_never_excused(dicespec, tmp_path):
    run = dicespec("run", *engine(tmp_path, ALWAYS_CRASHES), *FEW_RULES, *UPDATE)
    assert run.code == 1
    assert "No check passed" in run.stdout


@pytest.mark.slow
def test_a_run_cut_short_is_neither_excused_nor_recorded(dicespec, tmp_path, path):
    path.write_text(SAMPLE)
    game = engine(tmp_path, HANGS_ON_HOLD)
    run = dicespec("run", *game, *FEW_RULES, "--timeout", 0.2, *UPDATE)
    assert (run.code, run.report["complete"]) == (1, False)
    assert path.read_text() == SAMPLE


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (USE, "known.yaml: no such baseline"),
        (["--update-baseline"], "needs --baseline"),
        (["--baseline", "game.py/known.yaml", "--update-baseline"], "cannot write"),
        (["--baseline", "game.py", "--update-baseline"], "game.py"),
    ],
)
def test_a_baseline_that_cannot_be_used_is_no_judgement(dicespec, tmp_path, options, cause):
    game = engine(tmp_path)
    source = (tmp_path / "game.py").read_text()
    run = dicespec("run", *game, *FEW_RULES, *options)
    assert run.code == 2
    assert cause in run.stderr
    assert (tmp_path / "game.py").read_text() == source


@pytest.mark.slow
def test_namesakes_in_one_run_do_not_share_entries(dicespec, tmp_path):
    games = [*engine(tmp_path, WINS_LATE, file="a.py"), *engine(tmp_path, file="b.py")]
    assert dicespec("run", *games, *FEW_RULES, *UPDATE).code == 0
    assert dicespec("run", *games, *FEW_RULES, *USE).code == 0
    engine(tmp_path, WINS_LATE, file="b.py")
    assert dicespec("run", *games, *FEW_RULES, *USE).code == 1


def test_an_update_keeps_comments_other_targets_and_unselected_entries(path):
    path.write_text(SAMPLE)
    update(path, made_report({"bank-it.bust/new": F, Y: P}))
    added = "    failed:\n      - bank-it.bust/new\n"
    assert path.read_text() == SAMPLE.replace("    failed:\n", added, 1)


@pytest.mark.parametrize(
    "name", [NASTY, "2048", "true", "a: b # c", "Würfel 🎲", "\ud800", "x" * 2000]
)
def test_any_name_finds_its_entries_again(path, name):
    update(path, made_report({X: F, Y: P}, name))
    update(path, made_report({X: F, Y: P}, "another"))
    report = made_report({X: F, Y: P}, name)
    Baseline(path, updating=False).apply(report)
    assert report.exit_code == 0


def test_a_renamed_target_gets_a_hint(path):
    path.write_text(SAMPLE)
    hint = Baseline(path, updating=False).hint(made_report({X: F}, "my-games"))
    assert "did you mean 'my-game'" in hint


@pytest.mark.parametrize(
    "saved",
    [
        SAMPLE.encode(),
        codecs.BOM_UTF8 + SAMPLE.replace("\n", "\r\n").encode(),
        SAMPLE.encode("utf-16"),
        SAMPLE.replace("\n", " \t\n").encode(),
        SAMPLE.replace("\n  ", "\n\u00a0\u00a0").encode(),
        SAMPLE.replace("format: 1", '---\nFormat: "1"').encode(),
        SAMPLE.replace("not_tested", "Not tested").replace("targets", "TARGETS").encode(),
        SAMPLE.replace("  pages/", "  ./pages/").encode(),
        f"```yaml\n{SAMPLE}```\n".encode(),
    ],
    ids=["stored", "windows", "utf-16", "trailing", "pasted", "quoted", "keys", "dot", "fenced"],
)
def test_a_baseline_stored_in_format_1_opens_as_people_save_it(path, saved):
    path.write_bytes(saved)
    expected = {
        "my-game": {F: {X}, N: {"bank-it.reset/queue-rewound"}},
        "pages/pig.html": {F: {Y}, N: set()},
    }
    assert baseline_file.read(path) == expected
    baseline_file.write(path, expected)
    assert path.read_text() == SAMPLE


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a baseline"),
        ("format: 2\n", "format 2 is newer"),
        ("targets: {}\n", "'format' is a required"),
        ("format: 1\ntargets:\n  a:\n    faild: [x]\n", "did you mean 'failed'"),
        ("format: 1\ntargets:\n  a: [x]\n", "targets.a: expected object"),
        ("format: 1\ntargets:\n  a:\n  ./a:\n", "given twice"),
        ("format: 1\ntargets:\n\ta:\n", "spaces, not tabs"),
    ],
)
def test_a_bad_baseline_is_refused_by_name(path, text, cause):
    path.write_text(text)
    with pytest.raises(CannotJudge, match=f"known.yaml.*{cause}"):
        baseline_file.read(path)


def test_a_baseline_too_large_to_open_again_is_not_written(path):
    path.write_text(SAMPLE)
    ids = {f"{number}{'x' * 5000}" for number in range(250)}
    with pytest.raises(CannotJudge, match="1 MiB"):
        baseline_file.write(path, {"big": {F: ids, N: set()}})
    assert path.read_text() == SAMPLE


def test_removing_an_entry_keeps_the_comment_above_the_next(path):
    lines = ["format: 1", "targets:", "  my-game:", "    failed:", f"      - {X}"]
    kept = ["      # Waiting for a fix.", f"      - {Y}", ""]
    path.write_text("\n".join(lines + kept))
    update(path, made_report({X: P, Y: F}))
    assert path.read_text() == "\n".join(lines[:-1] + kept)
