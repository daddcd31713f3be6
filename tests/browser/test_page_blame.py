"""One bug fails one rule, and the report shows what was read."""

import re

import pytest

from dicespec import suite
from tests.support import seeded

REFERENCE = (suite.ROOT / "reference_engine" / "pages" / "bank-it.html").read_text("utf-8")
WIRING = 'onClick("roll", roll);'


@pytest.fixture
def judge(dicespec, tmp_path):
    def run(old, new, *checks):
        assert REFERENCE.count(old) == 1
        (tmp_path / "game.html").write_text(REFERENCE.replace(old, new), "utf-8")
        only = [word for check in checks for word in ("--only", f"bank-it.{check}")]
        return dicespec("run", "game.html", "--depth", "examples", *only)

    return run


@pytest.mark.parametrize(
    ("second_handler", "other_verdict"),
    [('byId("roll").onmouseup = () => perform(roll);', "passed"), (WIRING, "not_tested")],
    ids=["a scripted click acts once", "every click acts twice"],
)
def test_a_click_that_rolls_twice_fails_that_rule_alone(second_handler, other_verdict, judge):
    run = judge(WIRING, WIRING + second_handler, "single-activation", "fixture-*")
    assert run.rules("failed") == {"bank-it.single-activation"}
    assert "bank-it.fixture-trace" in run.rules(other_verdict)


def test_a_wrong_drawn_die_is_quoted_with_all_that_was_read(judge):
    run = judge("5: [0, 1, 3, 5, 6]", "5: [0, 3, 6]", "face-shown/each-face/4_5", "fixture-early-*")
    [check] = run.checks("failed")
    assert check["rule"] == "bank-it.face-shown"
    assert 'saw 3 in "a die with 3 pips" (the other readout' in check["reason"]
    assert (
        f"[[ATTACHMENT|reports/latest/{check['screenshot']}]]"
        in (run.out / "junit.xml").read_text()
    )
    last = check["readings"][-1]
    faces = {(r["value"], r["selector"]) for r in last["read"] if r["what"] == "the die face"}
    assert last["after"] == "roll"
    assert faces >= {("5", "#face"), ("3", "#die")}
    assert "<td>a die with 3 pips</td>" in (run.out / "report.html").read_text("utf-8")


@pytest.mark.full
def test_banks_under_each_others_names_break_the_rule_of_banking_alone(dicespec, tmp_path):
    [fault] = [fault for fault in seeded.faults("bank-it-page") if fault.id == "swapped-banks"]
    rules = ("--only=bank-it.hold-[bz]*", "--only=bank-it.bust-keeps-banks")
    run = dicespec("run", seeded.write_patched(fault, tmp_path), "--depth=examples", *rules)
    assert run.rules("failed") == {"bank-it.hold-banks"}


def test_a_second_pair_of_banks_that_is_swapped_is_quoted(judge):
    shown = 'byId("message").textContent = message;'
    summary = """window.summary ??= document.body.appendChild(document.createElement("p"));
      summary.textContent = `Banked so far: A ${game.banks.B}, B ${game.banks.A}.`;"""
    [check] = judge(shown, shown + summary, "fixture-early-hold").checks("failed")
    assert "Banked so far: A 0, B 9." in check["reason"]


@pytest.mark.parametrize(
    ("face", "failures"),
    [("Math.min(game.face, 5)", 1), ("(window.best = Math.max(game.face, window.best ?? 0))", 0)],
    ids=["six drawn as five", "the best so far"],
)
@pytest.mark.full
def test_a_glyph_among_other_words_is_the_die_if_it_goes_by_the_face(face, failures, judge):
    shown = 'byId("message").textContent = message;'
    glyph = f"""window.glyph ??= document.body.appendChild(document.createElement("p"));
      glyph.textContent = "Good luck " + " ⚀⚁⚂⚃⚄⚅"[game.face ? {face} : 0];"""
    assert len(judge(shown, shown + glyph, "face-shown/each-face/*").rules("failed")) == failures


@pytest.mark.full
def test_a_right_number_does_not_excuse_the_glyph_beside_it(judge):
    both = 'game.face ? `${game.face} ${" ⚀⚀⚁⚂⚃⚄"[game.face]}` : "–"'
    run = judge('game.face ?? "–"', both, "face-shown/each-face/4_5")
    assert "expected 5, saw 4" in run.checks("failed")[0]["reason"]


@pytest.mark.parametrize(
    ("stated", "status"),
    [("Target: 100", "failed"), ("Pig itself is longer, with a target of 100.", "passed")],
)
@pytest.mark.full
def test_only_a_plain_label_states_a_wrong_target(stated, status, dicespec, tmp_path):
    text = re.sub("(?i)target", "goal", REFERENCE).replace("<h1", f"<p>{stated}</p><h1")
    (tmp_path / "game.html").write_text(text, "utf-8")
    assert dicespec("run", "game.html", "--only", "bank-it.target/stated").checks(status)


def test_a_hold_that_throws_is_not_charged_to_the_keys(judge):
    run = judge("function hold() {", "function hold() { null.bank;", "key-repeat", "hold-banks")
    assert run.rules("failed") == {"bank-it.hold-banks"}


def test_a_clamped_bank_is_not_charged_to_holding_nothing(judge):
    clamped = "game.banks[actor] = Math.min(TARGET, game.banks[actor] + game.subtotal);"
    run = judge("game.banks[actor] += game.subtotal;", clamped, "hold-zero", "win-*", "hold-banks")
    assert run.checks("failed")
    assert "bank-it.hold-zero" not in run.rules("failed")


def test_a_script_error_leads_the_reason_with_its_line(judge):
    banking = "game.banks[actor] += game.subtotal;"
    line = REFERENCE[: REFERENCE.index(banking)].count("\n") + 1
    [check] = judge(banking, "game.bank[actor] += 1;", "fixture-early-hold").checks("failed")
    assert check["reason"].startswith("script error: TypeError")
    assert f"(line {line} of game.html)" in check["reason"]


@pytest.mark.full
def test_a_win_in_words_that_were_not_learnt_is_not_read_as_none(judge):
    run = judge(">= TARGET", "=== TARGET", "target/winning-hold/*", "fixture-trace")
    assert "bank-it.target" in run.rules("failed")
    assert not [check for check in run.checks("failed") if "_20_20_" in check["id"]]
    assert "bank-it.fixture-trace" not in run.rules("failed")


@pytest.mark.full
def test_a_hold_that_is_disabled_at_0_breaks_that_rule_alone(judge):
    disabled = 'byId("hold").disabled = over'
    run = judge(disabled, f"{disabled} || !game.subtotal", "terminal-controls/d*", "hold-zero")
    assert run.rules("failed") == {"bank-it.hold-zero"}


def beside_the_board(markup):
    """An edit that draws this under the page after each action."""
    shown = 'byId("message").textContent = message;'
    extra = f"""window.extra ??= document.body.appendChild(document.createElement("div"));
      extra.innerHTML = `{markup}`;"""
    return shown, shown + extra


@pytest.mark.parametrize(("label", "failures"), [("Subtotal", 0), ("Current subtotal", 1)])
@pytest.mark.full
def test_a_heading_qualifies_a_label_unless_that_is_of_the_present(label, failures, judge):
    lost = "game.face === 1 ? game.ledger.at(-1).before.subtotal : game.subtotal"
    edit = beside_the_board(f"<h2>Latest turn</h2><p>{label}: ${{{lost}}}</p>")
    assert len(judge(*edit, "bust/*0_0_A_4_B").rules("failed")) == failures


@pytest.mark.full
def test_a_named_bank_that_runs_ahead_of_the_hold_is_quoted(judge):
    early = 'game.banks.A + (game.active === "A" ? game.subtotal : 0)'
    run = judge(*beside_the_board(f"<p>A's bank: ${{{early}}}</p>"), "roll-adds")
    assert "A's bank: " in run.checks("failed")[0]["reason"]


@pytest.mark.parametrize(
    ("sentence", "failures"),
    [
        ("If you roll a 1, it is OTHER's turn. If A holds, A has banked EARLY.", 0),
        ("It is OTHER's turn.", 1),
    ],
)
def test_a_condition_qualifies_the_rest_of_its_sentence(sentence, failures, judge):
    early = '${game.banks.A + (game.active === "A" ? game.subtotal : 0)}'
    text = sentence.replace("EARLY", early).replace("OTHER", '${game.active === "A" ? "B" : "A"}')
    run = judge(*beside_the_board(text), "roll-adds/first-rolls")
    assert (run.code, len(run.rules("failed"))) == (failures, failures), run.stdout
