"""Ordinary Pig games: random dice, another winning score, no queue and no ledger."""

from pathlib import Path

import pytest

from tests.support.generating import sampled

PIG = Path(__file__).parent / "pages" / "pig"
PLAY = ("roll-adds", "bust", "hold-banks", "hold-passes", "provisional", "win-keeps-turn")


def only(*rules):
    return [word for rule in rules for word in ("--only", f"bank-it.{rule}")]


def panels(folder, *edits, score=100):
    text = (PIG / "panels.html").read_text("utf-8").replace("< 100", f"< {score}")
    for old, new in edits:
        assert text.count(old) == 1
        text = text.replace(old, new)
    (folder / "pig.html").write_text(text, "utf-8")
    (folder / "pig.yaml").write_text(f"page: pig.html\ndice: math-random\nwinning_score: {score}\n")
    return "pig.yaml"


def test_a_game_with_the_usual_labels_needs_no_map(dicespec, tmp_path):
    rules = (*PLAY, "game-over", "reset", "face-shown")
    target = panels(tmp_path, score=30)
    run = dicespec("run", target, *only(*rules, "target", "queue-order", "exhausted"))
    assert run.rules("failed") == {"bank-it.target"}
    assert {f"bank-it.{rule}" for rule in rules} <= run.rules("passed")
    assert not {"bank-it.queue-order", "bank-it.exhausted"} & run.rules("passed")
    assert run.report["implementation"]["variant"] == {"dice": "math-random", "winning_score": 30}
    assert "variant" in run.stdout.lower()


def test_buttons_in_another_language_are_known_by_what_they_do(dicespec, tmp_path):
    edits = [
        ('<div class="btn" id="new">New game</div>', '<button id="new">Nochmal</button>'),
        ('<div class="btn" id="hold">Hold</div>', '<button id="hold">Passe</button>'),
        ('<div class="btn" id="roll">Roll dice</div>', '<button id="go">Los</button>'),
        ('byId("roll")', 'byId("go")'),
    ]
    checks = only("hold-passes/*0_0_A_4_B", "reset/mid-turn/0_0_A_4", "controls/present")
    run = dicespec("run", panels(tmp_path, *edits, score=20), *checks)
    assert run.rules("passed") == {"bank-it.hold-passes", "bank-it.reset"}
    assert '"Roll"' in run.checks("failed")[0]["reason"]


@pytest.mark.parametrize("buttons", [["roll", "hold"], ["hold"]], ids=" and ".join)
def test_each_player_may_have_buttons_that_are_never_disabled(buttons, dicespec, tmp_path):
    own = """
for (const id of BUTTONS) {
  byId(id).hidden = true;
  panels.forEach((panel, player) => {
    const button = panel.appendChild(document.createElement("button"));
    button.textContent = id;
    button.onclick = () => player === active && byId(id).click();
  });
}
""".replace("BUTTONS", str(buttons))
    target = panels(tmp_path, ("start();\n</script>", f"start();{own}</script>"), score=20)
    run = dicespec("run", target, "--strict", *only("fixture-trace"))
    assert run.code == 0, run.stdout


@pytest.mark.full
def test_a_dead_reset_is_not_charged_to_the_keyboard(dicespec, tmp_path):
    native = [
        (f'<div class="btn" id="{name}">{label}</div>', f'<button id="{name}">{label}</button>')
        for name, label in (("new", "New game"), ("roll", "Roll dice"), ("hold", "Hold"))
    ]
    dead = ('byId("new").addEventListener("click", start);', "")
    checks = only("keyboard/keys/Enter", "reset/mid-turn/0_0_A_4")
    run = dicespec("run", panels(tmp_path, *native, dead, score=20), *checks)
    assert run.rules("failed") == {"bank-it.reset"}
    assert "a click on Reset does nothing either" in run.checks("not_tested")[0]["reason"]


@pytest.mark.full
def test_set_up_steps_follow_a_reload_too(dicespec, tmp_path):
    idle = ('id="score-0">0', 'id="score-0">43'), ("start();\n</script>", "</script>")
    with (tmp_path / panels(tmp_path, *idle, score=10)).open("a") as target:
        target.write("setup: [{click: New game}]")
    run = dicespec("run", "pig.yaml", "--strict", *only("unsaved/reload"))
    assert run.code == 0, run.stdout


def test_set_up_steps_names_timers_modules_and_alerts(dicespec):
    run = dicespec("run", PIG / "named.yaml", *only(*PLAY))
    assert run.code == 0, run.stdout
    assert run.rules("passed") == {f"bank-it.{rule}" for rule in PLAY}


def test_the_way_in_and_the_press_after_a_turn_need_no_target_file(dicespec):
    flags = ("--dice=math-random", "--winning-score=30", "--depth=examples", "--strict")
    run = dicespec("run", PIG / "named.html", *flags, *only("hold-passes", "bust"))
    assert run.code == 0, run.stdout + run.stderr


@pytest.mark.parametrize(
    "menu", ["<a href=pig.html>Spielen</a>", "<button onclick='location = `pig.html`'>Los</button>"]
)
@pytest.mark.full
def test_a_menu_leads_to_the_game(menu, dicespec, tmp_path):
    panels(tmp_path, score=20)
    (tmp_path / "index.html").write_text(menu)
    flags = ("--dice=math-random", "--winning-score=20", "--strict")
    run = dicespec("run", "index.html", *flags, *only("fixture-trace"))
    assert run.code == 0, run.stdout + run.stderr


def test_a_game_for_two_people_is_chosen_over_one_against_the_computer(dicespec, tmp_path):
    menu = """
const cover = document.body.appendChild(document.createElement("dialog"));
cover.innerHTML = "<form method=dialog><button value=1>Allein</button><button>Zu zweit</button>";
cover.showModal();
byId("hold").addEventListener("click", () => setTimeout(() => {
  if (cover.returnValue && active) byId("roll").click(), active && byId("hold").click();
}, 500));
"""
    target = panels(tmp_path, ("start();\n</script>", f"start();{menu}</script>"), score=20)
    run = dicespec("run", target, "--strict", *only("fixture-trace"))
    assert run.code == 0, run.stdout + run.stderr


@pytest.mark.parametrize(
    "field",
    sampled(
        ["<select id=seats><option>4<option>3<option>2</select>", "<input type=number id=seats>"], 2
    ),
)
def test_the_number_of_players_is_settled_by_play(field, dicespec, tmp_path):
    form = f"""<dialog id=cover>{field}<button onclick="seats.value && cover.close()">Los</button>
      </dialog><script>cover.showModal(); let turn = 0;
      const next = () => (turn = (turn + 1) % seats.value);"""
    turns = [(f"{when} active = 1 - active", f"{when} active = next()") for when in ("1)", "ing)")]
    edits = ("<script>", form), ("  active = 0;", "  active = turn = 0;"), *turns
    run = dicespec("run", panels(tmp_path, *edits, score=20), "--strict", *only("hold-passes/*A*"))
    assert run.code == 0, run.stdout + run.stderr


def test_players_may_be_added_one_at_a_time(dicespec, tmp_path):
    others = "".join(f"<button onclick='this.innerText++'>{n}</button>" for n in range(14))
    form = f"""<dialog id=cover><input id=who><button id=add>Lisää</button>{others}</dialog>
      <script>cover.showModal(); const seated = new Set();
      add.onclick = () => {{
        if (/^\\D+$/.test(who.value) && seated.add(who.value).size === 2) cover.close();
        who.value = "";
      }};"""
    target = panels(tmp_path, ("<script>", form), score=20)
    run = dicespec("run", target, "--strict", *only("fixture-trace"))
    assert run.code == 0, run.stdout + run.stderr


@pytest.mark.parametrize(
    ("bug", "failed"),
    [
        (("  playing = true;", "  playing = true;"), set()),
        (
            ("  current = face", "  if (face === 1) scores[active] = 0;\n  current = face"),
            {"bust-keeps-banks"},
        ),
    ],
    ids=["correct", "faulty"],
)
@pytest.mark.full
def test_a_game_may_show_only_bank_and_subtotal_added_up(bug, failed, dicespec, tmp_path):
    summed = ("= scores[player];", "= scores[player] + (player === active) * current;")
    edits = summed, ("player === active ? current : 0", '""'), (">Hold<", ">Halten<"), bug
    rules = ("roll-adds", "bust", "bust-keeps-banks", "hold-banks", "provisional")
    run = dicespec("run", panels(tmp_path, *edits, score=20), "--depth=examples", *only(*rules))
    assert run.rules("failed") == {f"bank-it.{rule}" for rule in failed}, run.stdout + run.stderr
    assert run.rules("passed") >= {f"bank-it.{rule}" for rule in {*rules} - failed}


def test_a_game_may_open_on_a_picture_of_a_die(dicespec, tmp_path):
    target = panels(
        tmp_path, ("  die.hidden = true;", '  die.src = "dice-5.png", die.hidden = false;')
    )
    run = dicespec("run", target, *only("start/die", "start/scores", "reset/clears/face*"))
    assert (run.code, run.rules("passed")) == (0, {"bank-it.start"}), run.stdout


@pytest.mark.full
def test_a_hold_that_draws_confetti_is_no_computer(dicespec, tmp_path):
    bug = (
        "  current = 0;\n  playing = scores",
        "  die.dataset.tilt = Math.random();\n  playing = scores",
    )
    stale = ("  if (playing) active", "  if (playing) current = 0;\n  if (playing) active")
    redraw = (
        "  if (!playing) return;\n  const face",
        "  if (!playing) return draw((current = 0));\n  const face",
    )
    rules = only("hold-banks", "game-over/after*")
    run = dicespec("run", panels(tmp_path, bug, stale, redraw, score=20), *rules)
    assert run.rules("failed") == {"bank-it.hold-banks"}, run.stdout + run.stderr


@pytest.mark.full
def test_what_a_restart_leaves_behind_breaks_no_other_rule(dicespec, tmp_path):
    restart = (
        "  if (!playing) return alert(`Player ${active + 1} wins`), draw(), location.reload();"
    )
    edits = (
        ("  current = 0;\n  playing =", "  playing ="),
        ("  if (playing) active", f"{restart}\n  current = 0;\n  active"),
    )
    run = dicespec(
        "run", panels(tmp_path, *edits, score=20), *only("hold-banks", "win-*", "game-over")
    )
    assert run.rules("failed") == {"bank-it.game-over"}, run.stdout + run.stderr


def test_with_no_way_in_the_message_says_what_was_tried(dicespec, tmp_path):
    (tmp_path / "pig.html").write_text("<button>Eins</button><button>Zwei</button>")
    run = dicespec("run", "pig.html", "--dice=math-random", *only("bust"))
    assert run.code == 2
    assert "'Eins', 'Zwei'" in run.stderr
    assert "`setup`" in run.stderr


def test_an_alert_that_names_nobody_announces_the_player_who_held(dicespec, tmp_path):
    badge = ('won ? "Winner!" : `Player', "`Player")
    alert = ("  if (playing) active", '  if (!playing) alert("A new record!");\n  else active')
    target = panels(tmp_path, badge, alert, score=20)
    run = dicespec("run", target, "--depth", "examples", "--strict", *only("fixture-trace"))
    assert run.code == 0, run.stdout


@pytest.mark.full
def test_a_lower_winning_score_breaks_no_rule_of_play(dicespec, tmp_path):
    run = dicespec("run", panels(tmp_path, score=10), *only("provisional", "win-*"))
    assert run.code == 0, run.stdout


@pytest.mark.parametrize(
    ("rule", "old", "new"),
    sampled(
        [
            ("game-over", "  if (!playing) return;\n  const face", "  const face"),
            ("reset", "  current = 0;\n  active = 0;", "  current ??= 0;\n  active = 0;"),
            (
                "provisional",
                "  if (face === 1) active",
                "  playing = scores[active] + current < 100;\n  if (face === 1) active",
            ),
            ("hold-banks", "  current = 0;\n  playing = scores", "  playing = scores"),
        ],
        4,
    ),
)
def test_a_common_bug_is_named(rule, old, new, dicespec, tmp_path):
    run = dicespec("run", panels(tmp_path, (old, new)), *only(rule))
    assert (run.code, run.rules("failed")) == (1, {f"bank-it.{rule}"}), run.stdout + run.stderr


@pytest.mark.parametrize(("count", "code"), sampled([(10, 0), (7, 0), (50, 2)], 3))
def test_a_die_may_be_thrown_again_until_it_suits(count, code, dicespec, tmp_path):
    again = f"let face; do face = Math.floor(Math.random() * {count}); while (!face || face > 6);"
    once = "const face = Math.floor(Math.random() * 6) + 1;"
    run = dicespec("run", panels(tmp_path, (once, again), score=20), *only("fixture-trace"))
    assert (run.code, "refuses some values of Math.random" in run.stderr) == (code, code == 2)


@pytest.mark.full
def test_the_loser_may_begin_the_next_game(dicespec, tmp_path):
    loser = ("  active = 0;", "  active = playing === false ? 1 - active : 0;")
    run = dicespec("run", panels(tmp_path, loser, score=20), *only("reset/mid*", "reset/gen*"))
    assert run.code == 0, run.stdout


@pytest.mark.full
def test_only_two_of_four_seats_are_taken(dicespec, tmp_path):
    form = """<dialog id=cover><input><input><input><input>
      <button onclick=cover.close()>Los</button></dialog>
      <script>cover.showModal(); let turn = 0;
      const taken = () => [...cover.children].filter((field) => field.value).length;
      const next = () => (turn = (turn + 1) % taken());"""
    turns = [(f"{when} active = 1 - active", f"{when} active = next()") for when in ("1)", "ing)")]
    edits = ("<script>", form), ("  active = 0;", "  active = turn = 0;"), *turns
    run = dicespec("run", panels(tmp_path, *edits, score=20), "--strict", *only("hold-passes/*A*"))
    assert run.code == 0, run.stdout + run.stderr


@pytest.mark.full
def test_a_form_is_finished_although_play_works_before_that(dicespec, tmp_path):
    form = """<input id=limit type=number><button onclick="goal = limit.value, limit.remove()">Los
      </button><script>let goal = Infinity;"""
    target = panels(tmp_path, ("<script>", form), ("< 20", "< goal"), score=20)
    run = dicespec("run", target, "--strict", *only("fixture-trace"))
    assert run.code == 0, run.stdout + run.stderr


@pytest.mark.full
def test_the_list_of_a_turns_rolls_is_not_taken_for_the_die(dicespec, tmp_path):
    listed = ("  die.src = `dice-${face}.png`;", "  rolls.innerHTML += `<li>${face}`;")
    emptied = ("function draw() {", 'function draw() {\n  if (!current) rolls.innerHTML = "";')
    target = panels(tmp_path, ("<script>", "<ul id=rolls></ul><script>"), listed, emptied)
    run = dicespec("run", target, *only("face-shown", "roll-adds/gen*"))
    assert (run.code, run.rules("passed")) == (0, {"bank-it.roll-adds"}), run.stdout


@pytest.mark.full
def test_a_hold_that_keeps_the_turn_for_b_alone_is_named(dicespec, tmp_path):
    kept = ("  if (playing) active = 1 - active;", "  if (playing) active = 1;")
    run = dicespec("run", panels(tmp_path, kept), "--depth=examples", *only("hold-[bp]*"))
    assert run.rules("failed") == {"bank-it.hold-passes"}, run.stdout + run.stderr


@pytest.mark.full
def test_a_new_game_may_draw_who_begins(dicespec, tmp_path):
    drawn = ("  active = 0;", "  active = Number(active !== undefined && Math.random() < 0.5);")
    run = dicespec("run", panels(tmp_path, drawn), *only("reset/mid-turn/0*", "start/scores"))
    assert (run.code, run.rules("passed")) == (0, {"bank-it.start"}), run.stdout


@pytest.mark.full
def test_a_board_that_is_wiped_and_shut_at_a_win_breaks_no_rule(dicespec, tmp_path):
    badge = ('won ? "Winner!" : `Player', "`Player")
    lit = ("playing && player === active);", "player === active);")
    confetti = "Array.from({length: 200}, Math.random)"
    end = f"  if (!playing) {confetti}, alert(`Player ${{active + 1}} wins`), scores = [0, 0];"
    edits = badge, lit, ("  if (playing) active", f"{end}\n  else active")
    run = dicespec("run", panels(tmp_path, *edits, score=20), *only("game-over", "target/gen*"))
    assert (run.code, "bank-it.target" in run.rules("passed")) == (0, True), run.stdout


@pytest.mark.full
def test_a_players_own_subtotal_may_give_way_to_a_message(dicespec, tmp_path):
    lost = ("? current : 0;", '? current : die.src.includes("-1") ? "Lost" : 0;')
    run = dicespec("run", panels(tmp_path, lost), "--strict", *only("bust/passes*/0_0_A_4_B"))
    assert run.code == 0, run.stdout


def test_a_press_that_b_needs_once_is_made_after_a_bust_too(dicespec, tmp_path):
    joins = """let hasJoined = false;
      function draw() {
        byId("join").hidden = hasJoined || !active;
        byId("roll").hidden = byId("hold").hidden = !byId("join").hidden;"""
    button = '<button id=join onclick="hasJoined = true, draw()">Ich</button><script>'
    target = panels(tmp_path, ("function draw() {", joins), ("<script>", button))
    run = dicespec("run", target, "--strict", *only("hold-banks/adds*/0_0_B_11_0_11"))
    assert run.code == 0, run.stdout + run.stderr


def test_a_roll_that_has_gone_breaks_no_rule_of_banking(dicespec, tmp_path):
    gone = 'function draw() {\n  byId("roll").hidden = scores[0] === 5 && active;'
    target = panels(tmp_path, ("function draw() {", gone))
    run = dicespec("run", target, *only("hold-banks/adds*/5_6_B_2_5_8"))
    assert "`after_turn`" in run.checks("not_tested")[0]["reason"]


def test_on_a_shared_card_a_bust_that_keeps_the_turn_is_not_charged_to_the_banks(
    dicespec, tmp_path
):
    card = """function draw() {
      panels[0].hidden = panels[1].hidden = true;
      card.textContent = `Total ${scores[active]}, at stake ${current}`;"""
    edits = ("function draw() {", card), ("<script>", "<p id=card></p><script>")
    target = panels(tmp_path, *edits, ("  if (face === 1) active = 1 - active;", ""))
    run = dicespec("run", target, "--depth=examples", *only("bust", "bust-keeps-banks/*/6_5_*"))
    assert run.rules("failed") == {"bank-it.bust"}, run.stdout + run.stderr


def test_a_page_with_no_queue_is_told_the_settings(dicespec):
    mapped = dicespec("map", PIG / "panels.html", "--dice=math-random", "--winning-score=10")
    assert {"dice: math-random", "winning_score: 10"} <= set(mapped.stdout.splitlines())
    run = dicespec("run", PIG / "panels.html")
    assert run.code == 2
    assert "dice: math-random" in run.stderr
    assert "winning_score" in run.stderr


def test_a_page_that_needs_a_blocked_library_is_told_so(dicespec, tmp_path):
    library = '<script src="https://cdn.example/jquery.js"></script>\n<script>$("body");'
    run = dicespec("run", panels(tmp_path, ("<script>", library)), *only("bust"))
    assert run.code == 2
    assert "blocked" in run.stderr
    assert "https://cdn.example/jquery.js" in run.stderr


def test_a_game_that_draws_who_begins_at_its_first_roll_is_told_so(dicespec, tmp_path):
    drawn = "  if (die.hidden) active = Math.floor(Math.random() * 2);\n  const face"
    run = dicespec("run", panels(tmp_path, ("  const face", drawn)), *only("roll-adds"))
    assert (run.code, run.checks("failed")) == (2, [])
    assert "who begins is drawn" in run.stderr


@pytest.mark.full
def test_a_class_on_an_element_with_nothing_to_see_is_no_readout(dicespec, tmp_path):
    toggled = [
        (f"{when} active = 1 - active;", f"{when} active = 1 - active, toggle();")
        for when in ("1)", "ing)")
    ]
    bare = """<div id=bare class=turn-a></div><script>
      const toggle = () => ["turn-a", "turn-b"].map((name) => bare.classList.toggle(name));"""
    target = panels(tmp_path, ("<script>", bare), *toggled, score=20)
    run = dicespec("run", target, *only("reset/mid*", "reset/gen*"))
    assert run.code == 0, run.stdout


@pytest.mark.full
def test_players_are_added_through_a_field_that_keeps_its_text(dicespec, tmp_path):
    form = """<dialog id=cover><button onclick="this.remove(), menu.hidden = false">Weiter</button>
      <button id=menu hidden onclick="this.remove(), seats.hidden = false">Neu</button>
      <p id=seats hidden><input id=who><button onclick=seat()>Dazu</button>
      <button onclick="names.size > 1 && (cover.close(), start())">Los</button>
      <b id=count></b></dialog><script>cover.showModal(); const names = new Set();
      const seat = () => who.value && (count.textContent = names.add(who.value).size);"""
    edits = ("<script>", form), ("playing = true", "playing = names.size > 1")
    run = dicespec("run", panels(tmp_path, *edits, score=20), *only("fixture-trace"))
    assert run.code == 0, run.stdout + run.stderr
