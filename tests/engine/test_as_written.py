"""Engines as their authors wrote them: learnt with no adapter, and failed only for a fault."""

import runpy
import shutil
from pathlib import Path

import pytest
import yaml

from dicespec import targets
from dicespec.runner import judge
from dicespec.settings import Settings
from dicespec.testing import conformance
from tests.support.judging import FEW_CHECKS, ROOT, engine, rules_with

ENGINES = Path(__file__).with_name("as_written")
QUEUE_RULES = {"queue-order", "invalid-face", "invalid-unconsumed", "exhausted", "exhausted-hold"}
LEDGER_RULES = {"ledger-rows", "ledger-snapshots"}


def copy_of(name, folder, old="", new=""):
    source = (ENGINES / name).read_text("utf-8")
    assert not old or source.count(old) == 1
    (folder / name).write_text(source.replace(old, new), "utf-8")
    return folder / name


def judged(path, *only, depth="examples"):
    return judge(targets.from_argument(str(path), ["bank-it"]), Settings(depth=depth, only=only))


def untested(report):
    rules = [rule for rule in report.rules if rule.layer == "engine"]
    return {rule.id.partition(".")[2] for rule in rules if rule.status == "not_tested"}


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "not_its_own"),
    [
        ("table.py", set()),
        ("reducer.ts", {"face-shown", *LEDGER_RULES}),
        ("factory.cjs", {"face-shown", *LEDGER_RULES, *QUEUE_RULES}),
        ("pig.py", {"reset", "face-shown", *LEDGER_RULES, *QUEUE_RULES}),
        ("position.py", {"reset", "face-shown", *LEDGER_RULES, *QUEUE_RULES} - {"invalid-face"}),
        ("scoresheet.py", set()),
        ("turns.mjs", {"bounds", "fixture-game", "fixture-correction"}),
    ],
)
def test_a_correct_engine_loses_nothing_for_what_it_does_not_own(name, not_its_own, tmp_path):
    depth = "standard" if name in ("table.py", "turns.mjs") else "examples"
    report = judged(copy_of(name, tmp_path), depth=depth)
    assert (report.exit_code, report.score.overall) == (0, 100)
    assert untested(report) == not_its_own


@pytest.mark.slow
@pytest.mark.parametrize(
    ("name", "old", "new", "rule"),
    [
        ("table.py", "scores[self.turn] += ", "scores[1 - self.turn] += ", "hold-banks"),
        ("table.py", "self.at_risk += face", "self.at_risk = face", "roll-adds"),
        ("table.py", "self._next == len(self._rolls)", "False", "exhausted"),
        ("table.py", "self.champion = self.turn", "self.champion = 1 - self.turn", "target"),
        ("table.py", "self.turn, None,", "1 - self.turn, None,", "ledger-rows"),
        ("table.py", "self.turn, face,", "1 - self.turn, face,", "ledger-rows"),
        ("table.py", "self.turn, face,", "self.turn, 3,", "ledger-rows"),
        ("table.py", "self.scores[self.turn] += ", "self.sores[self.turn] += ", "hold-banks"),
        ("factory.cjs", "scores[active - 1] += ", "sores[active - 1] += ", "hold-banks"),
        ("table.py", "[0, 0], 0, 0, -1", "[0, 0], 0, 1, -1", "start"),
        ("position.py", "range(1, 7)", "range(7)", "invalid-face"),
        ("pig.py", "self.current_player.score < 20", "self.current_player.score <= 20", "target"),
        ("factory.cjs", "if (face === 1) pass();", "if (face === 1) pending = 0;", "bust"),
        ("reducer.ts", ', message: "More fixture data is needed"', "", "exhausted"),
        ("scoresheet.py", "5 * (faces", "4 * (faces", "score-bonus"),
        ("scoresheet.py", "round_no not in (1, 2, 3)", "round_no < 1", "slots"),
        ("scoresheet.py", "self._faces = self._past.pop()", "pass", "undo"),
        ("turns.mjs", " || sheet.turns.some((each) => isAt(each, turn))", "", "no-overwrite"),
        ("turns.mjs", "row.total === rows[0].total", "row === rows[0]", "joint-winners"),
    ],
)
def test_a_fault_does_not_stop_learning_and_fails_its_rule(name, old, new, rule, tmp_path):
    report = judged(copy_of(name, tmp_path, old, new), f"*.{rule}")
    assert [failed.partition(".")[2] for failed in rules_with(report, "failed")] == [rule]


def test_only_what_is_named_for_the_game_is_called(dicespec, tmp_path):
    run = dicespec("run", copy_of("table.py", tmp_path).name, *FEW_CHECKS)
    assert run.report["implementation"]["map"]["hold"] == "game.bank()"
    assert "subtotal is `game.at_risk`" in run.stdout
    assert not (tmp_path / "wiped").exists()


@pytest.mark.parametrize("name", ["restart(self, token)", "add_new_player(self)"])
def test_a_call_in_doubt_is_not_blamed(name, tmp_path):
    method = f"def {name}:\n        self.scores.append(7)\n\n    def _begin(self)"
    path = copy_of("table.py", tmp_path, "def restart(self)", method)
    path.write_text(path.read_text().replace("self.restart()", "self._begin()"))
    report = judged(path, "bank-it.reset", "bank-it.bust")
    assert (report.exit_code, untested(report)) == (0, {"reset"})


@pytest.mark.parametrize("line", ["input()", "raise IllegalMove('end the roll first')"])
def test_a_hold_that_prompts_or_always_refuses_is_not_blamed(line, tmp_path):
    path = copy_of("table.py", tmp_path, "def bank(self):", f"def bank(self):\n        {line}")
    report = judged(path, "bank-it.hold-banks")
    assert (report.exit_code, rules_with(report, "failed")) == (2, set())


def test_a_fault_late_in_a_game_does_not_move_a_bank_to_whoever_is_playing(tmp_path):
    early = "self.turn_total += face"
    wins = f"{early}; self.current_player.score += self.turn_total * (self.turn_total > 19)"
    report = judged(copy_of("pig.py", tmp_path, early, wins), "bank-it.provisional")
    assert report.implementation["map"]["bank_a"] == "game.players[0].score"
    assert report.exit_code == 1


def test_a_game_that_the_module_has_made_is_not_taken_for_a_new_one(tmp_path):
    path = copy_of("pig.py", tmp_path, "if __name__", "game = PigGame('AB')\nif __name__")
    report = judged(path, "bank-it.bust")
    assert (report.exit_code, report.implementation["map"]["new"]) == (0, "PigGame(['A', 'B'])")


def test_a_getter_that_changes_the_game_is_left_alone(tmp_path):
    banks = "def calculate_score(self):\n        self.hold()\n\n    def _switch(self)"
    assert judged(copy_of("pig.py", tmp_path, "def _switch(self)", banks), "*.bust").exit_code == 0


def test_what_one_game_leaves_for_the_next_is_seen(tmp_path):
    path = copy_of("table.py", tmp_path, "0, 0, []", "0, 0, ROWS")
    path.write_text(path.read_text() + "ROWS = []")
    assert rules_with(judged(path, "bank-it.start"), "failed") == {"bank-it.start"}


def test_a_row_of_a_log_is_not_taken_for_the_die(tmp_path):
    path = copy_of("table.py", tmp_path)
    path.write_text(path.read_text().replace("self.last_face", "_"))
    report = judged(path, "bank-it.face-shown", "bank-it.bust")
    assert (report.exit_code, untested(report)) == (0, {"face-shown"})


@pytest.mark.parametrize("name", ["table.py", "scoresheet.py"])
def test_the_map_that_is_written_gives_the_same_reading(dicespec, tmp_path, name):
    copy_of(name, tmp_path)
    assert dicespec("map", name, "--out", "game.yaml").code == 0
    written = yaml.safe_load((tmp_path / "game.yaml").read_text())
    run = dicespec("run", "game.yaml", "--depth", "examples", "--only", "*.fixture-[cegst]*")
    assert run.report["implementation"]["map"] == written["map"]
    assert (run.code, run.report["summary"]["not_tested"]) == (0, 0)


@pytest.mark.parametrize(
    ("lines", "code", "said"),
    [
        ("", 2, "no call was found for hold"),
        ("hold: game.stash()", 0, "hold is `game.stash()`"),
        ("hold: game.stash(), subtotal: game.turn", 1, "subtotal: expected 4, saw 0"),
        ("hold: game.stash(), refusals: KeyError", 1, "the engine raised IllegalMove"),
        ("new: Tabel()", 2, "`Tabel()` raised NameError"),
        ("hodl: game.stash()", 2, "unknown key 'hodl'"),
    ],
)
def test_a_map_settles_what_names_cannot(dicespec, tmp_path, lines, code, said):
    copy_of("table.py", tmp_path, "def bank(", "def stash(")
    (tmp_path / "game.yaml").write_text(f"engine: table.py\nmap: {{{lines}}}\n")
    only = ("--only", "bank-it.hold-banks", "--only", "bank-it.exhausted", "--only", "*-trace")
    run = dicespec("run", "game.yaml", "--depth", "examples", *only)
    assert run.code == code
    assert said in run.stdout + run.stderr


@pytest.mark.parametrize(
    ("name", "source"),
    [
        ("game.py", "while True:\n    try: input('Roll? ')\n    except: pass"),
        ("game.cjs", "require('readline').createInterface(process.stdin).question('?', () => {})"),
    ],
)
def test_a_file_that_prompts_is_told_so(dicespec, tmp_path, name, source):
    (tmp_path / name).write_text(source)
    run = dicespec("run", name)
    assert run.code == 2
    assert "it prompts for input" in run.stderr


def test_a_mistake_in_typescript_is_named(dicespec, tmp_path):
    (tmp_path / "game.ts").write_text("export class Game {\n  roll( {\n")
    run = dicespec("run", "game.ts")
    assert run.code == 2
    assert "game.ts:3: '}' expected" in run.stderr


def test_playwrights_node_serves_where_there_is_no_other(tmp_path, monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda name: None)
    assert judged(ENGINES / "factory.cjs", "bank-it.bust").exit_code == 0


@pytest.mark.parametrize(
    ("target", "dice", "code"),
    [
        (ENGINES / "pig.py", "math-random", 0),
        (ENGINES / "pig.py", "queue", 2),
        (ROOT / "examples" / "python" / "bank_it.py", "queue", 0),
        (ROOT / "examples" / "python" / "bank_it.py", "math-random", 2),
    ],
)
def test_dice_are_used_or_refused(dicespec, target, dice, code):
    run = dicespec("run", target, "--dice", dice, *FEW_CHECKS)
    assert run.code == code
    assert ("does not fit" in run.stderr) == bool(code)


def test_an_adapter_with_no_queue_is_handed_each_face(dicespec):
    run = dicespec("run", "--cmd", engine("has_no_queue"), "--game", "bank-it")
    statuses = {rule["id"].partition(".")[2]: rule["status"] for rule in run.report["rules"]}
    assert {statuses[rule] for rule in QUEUE_RULES} == {"not_tested"}
    assert (run.code, statuses["bust"], run.report["score"]["play"]) == (0, "passed", 100)
    assert dicespec("smoke", "--cmd", engine("has_no_queue")).code == 0


def test_an_adapter_whose_game_is_not_there_gets_one_message(dicespec):
    run = dicespec("run", "--cmd", engine("has_lost_its_server"))
    assert run.code == 2
    assert "could not play one action" in run.stderr
    assert "ConnectionRefusedError" in run.stderr
    assert "FAILED" not in run.stdout


def test_conformance_takes_a_class_as_written():
    game = runpy.run_path(str(ENGINES / "position.py"))["Position"]
    test = conformance(game, only=["bank-it.bust"], depth="examples").__func__
    checks = test.pytestmark[0].args[1]
    for check in checks:
        try:
            test(check)
        except pytest.skip.Exception as skip:
            pytest.fail(f"{check.id} was not tested: {skip}")
    assert len(checks) == 8


def test_the_only_thing_that_a_file_offers_is_its_game_whatever_its_name(tmp_path):
    report = judged(copy_of("factory.cjs", tmp_path, "createGame", "oink"), "bank-it.bust")
    assert (report.exit_code, rules_with(report, "passed")) == (0, {"bank-it.bust"})


def test_a_ledger_that_is_not_understood_is_not_said_to_be_absent(tmp_path):
    source = (ENGINES / "table.py").read_text("utf-8").replace("history", "steps")
    (tmp_path / "table.py").write_text(source.replace("Entry(*before,", "Entry(9, *before[1:],"))
    checks = judged(tmp_path / "table.py", "*.ledger-rows").checks
    assert not any(check.moot for check in checks)
    reasons = {check.reason for check in checks}
    assert reasons == {"the ledger was not found; give `ledger` under `map` in a target file"}
