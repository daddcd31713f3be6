"""Correct pages that move things about, or keep their ledger in an unusual shape."""

LEDGER = '  byId("ledger-rows").replaceChildren(...game.ledger.map(ledgerRow));'
ROWS = ("--only", "bank-it.ledger-rows", "--depth", "examples")


def test_a_ledger_may_be_a_list_for_each_player_with_the_newest_first(dicespec, edited):
    lists = """for (const seat of "AB") {
      const own = game.ledger.map(ledgerRow).filter((_, at) => game.ledger[at].actor === seat);
      byId(`rows-${seat}`).replaceChildren(...own.reverse());
    }"""
    bodies = '<tbody id="ledger-rows">', '<tbody id="rows-A"></tbody><tbody id="rows-B">'
    run = dicespec("run", edited(LEDGER, lists, *bodies), "--strict", *ROWS)
    assert run.code == 0, run.stdout


def test_a_ledger_may_be_the_lines_of_a_block_beside_another(dicespec, edited):
    lines = """const text = (at) => `subtotal ${at.subtotal}, banks ${at.banks.A}/${at.banks.B}`;
      const line = (row) => `${row.actor} ${row.action}: ${text(row.before)} to ${text(row.after)}`;
      byId("log").textContent = game.ledger.map(line).join("\\n");
      byId("now").textContent = JSON.stringify({ ...game, ledger: 0 }) + game.queue;"""
    blocks = '<table id="ledger">', '<pre id="now"></pre><pre id="log"></pre><table id="ledger">'
    run = dicespec("run", edited(LEDGER, lines, *blocks), "--strict", *ROWS)
    assert run.code == 0, run.stdout


def test_the_cells_of_a_grid_are_not_taken_for_rows(dicespec, edited):
    cells = """const cell = (row, at) => `${row.actor} ${row.action}: ${describeScores(row[at])}`;
      const texts = game.ledger.flatMap((row) => [cell(row, "before"), cell(row, "after")]);
      byId("grid").replaceChildren(...texts.map((text) => textElement("p", text)));"""
    grid = '<table id="ledger">', '<div id="grid"></div><table id="ledger">'
    run = dicespec("run", edited(LEDGER, cells, *grid), *ROWS)
    assert run.checks("not_tested") and not run.checks("failed"), run.stdout


def test_a_figure_that_moves_is_not_the_target(dicespec, edited):
    needed = 'byId("target").textContent = TARGET - game.banks[game.active] - game.subtotal;'
    page = edited('byId("target").textContent = TARGET;', needed)
    run = dicespec("run", page, "--only", "bank-it.target", "--depth", "examples")
    assert run.checks("passed") and not run.checks("failed"), run.stdout


def test_turns_may_move_about_the_sheet(dicespec, edited):
    order = "Boolean(facesAt(b)) - Boolean(facesAt(a))"
    moving = "...SLOTS.map(sheetRow)", f"...SLOTS.toSorted((a, b) => {order}).map(sheetRow)"
    only = ("--only", "pebble-pair.any-order", "--only", "pebble-pair.fixture-correction")
    run = dicespec(
        "run", edited(*moving, game="pebble-pair"), "--strict", "--depth=examples", *only
    )
    assert run.code == 0, run.stdout + run.stderr


def test_a_players_turns_may_share_one_line(dicespec, edited):
    lines = """const turn = (slot) => `R${slot.round}: ${facesAt(slot)?.join() ?? "--"}`;
      const line = (name) => SLOTS.filter(({ player }) => player === name).map(turn).join(" | ");
      byId("lines").textContent = PLAYERS.map((name) => `${name} ${line(name)}`).join("\\n");"""
    edits = ('byId("sheet-rows").replaceChildren(...SLOTS.map(sheetRow));', lines)
    edits += ('<table id="sheet"', '<pre id="lines"></pre><table id="sheet"')
    only = ("--only", "pebble-pair.any-order", "--depth=examples")
    run = dicespec("run", edited(*edits, game="pebble-pair"), *only)
    assert run.checks("failed") == [], run.stdout
    assert "could not be read" not in run.stdout


def test_cards_whose_rows_change_shape_may_be_sorted_by_total(dicespec, edited):
    cards = """const faces = ([a, b]) => `${a} + ${b}${a === b ? " + 5 bonus" : ""}`;
      const turn = (slot) => `<li><p>Round ${slot.round}</p>
        ${facesAt(slot) ? `<p>${faces(facesAt(slot))}</p>` : "<i>Open</i>"}`;
      const own = (name) => SLOTS.filter(({ player }) => player === name);
      const thrown = (name) => own(name).flatMap((slot) => facesAt(slot) ?? []);
      const pips = (name) => thrown(name).reduce((a, b) => a + b, 0);
      byId("cards").innerHTML = PLAYERS.toSorted((a, b) => pips(b) - pips(a))
        .map((name) => `<div><h3>${name}</h3><ul>${own(name).map(turn).join("")}</ul></div>`)
        .join("");"""
    edits = ('byId("sheet-rows").replaceChildren(...SLOTS.map(sheetRow));', cards)
    edits += ('<table id="sheet"', '<div id="cards"></div><table id="sheet"')
    only = ("--only", "pebble-pair.any-order", "--only", "pebble-pair.entry-form")
    run = dicespec("run", edited(*edits, game="pebble-pair"), "--depth=examples", *only)
    assert run.checks("passed") and not run.checks("failed"), run.stdout
