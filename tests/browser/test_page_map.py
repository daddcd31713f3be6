"""`dicespec map`, and a map's power to override what discovery would choose."""

import pytest
import yaml

from dicespec import suite
from tests.support.generating import sampled

PAGES = suite.ROOT / "reference_engine" / "pages"
RULES = {
    "bank-it": ("fixture-*", "readouts", "face-shown", "ledger-rows", "controls"),
    "pebble-pair": ("fixture-*", "reset-*", "edit-*", "row-add"),
}

TEXT_BESIDE = {"bank-it": "  # Turn subtotal 0\n", "pebble-pair": '"#undo"  # Undo\n'}


def only(game, *rules):
    return ["--depth", "examples", *(w for rule in rules for w in ("--only", f"{game}.{rule}"))]


@pytest.mark.parametrize("game", sampled(list(RULES), 2))
def test_a_written_map_runs_as_it_is(game, dicespec, tmp_path):
    assert dicespec("map", PAGES / f"{game}.html", "--out", "maps/target.yaml").code == 0
    text = (tmp_path / "maps" / "target.yaml").read_text()
    assert "NOT FOUND" not in text
    assert yaml.safe_load(text)["game"] == game
    assert TEXT_BESIDE[game] in text
    run = dicespec("run", "maps/target.yaml", "--strict", *only(game, *RULES[game]))
    assert run.code == 0, run.stdout + run.stderr


def test_what_was_not_found_is_marked_and_a_map_settles_it(edited, dicespec, tmp_path):
    page = edited(">Start with this queue<", ">Charger<")
    check = only("bank-it", "roll-adds/each-face/A_0_3_3")
    assert "# start:  NOT FOUND" in dicespec("map", page).stdout
    assert "`start` under `map`" in dicespec("run", page, *check).checks("not_tested")[0]["reason"]
    (tmp_path / "t.yaml").write_text(f"page: {page}\nmap: {{start: Charger}}")
    assert dicespec("run", "t.yaml", "--strict", *check).code == 0


@pytest.mark.full
def test_a_map_overrides_a_readout_that_discovery_would_find(dicespec, tmp_path):
    (tmp_path / "t.yaml").write_text(f'page: {PAGES / "bank-it.html"}\nmap: {{subtotal: "#face"}}')
    run = dicespec("run", "t.yaml", *only("bank-it", "fixture-trace"))
    assert run.checks("failed")[0]["reason"] == "subtotal: expected 9, saw 5"


@pytest.mark.full
def test_a_mapped_element_may_hold_other_quantities_too(dicespec, tmp_path):
    keys = ("target", "subtotal", "bank_a", "bank_b", "active", "face")
    target = {
        "page": str(PAGES / "bank-it.html"),
        "map": dict.fromkeys(keys, "#game > :first-child"),
    }
    (tmp_path / "t.yaml").write_text(yaml.safe_dump(target))
    run = dicespec("run", "t.yaml", "--strict", *only("bank-it", "fixture-trace", "target/stated"))
    assert run.code == 0, run.stdout


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        ("map: {subtotl: p}", "did you mean 'subtotal'"),
        ("map:\n  subtotal: #pot", "quote the selector"),
        ("setup: [{click: Begin}]", "setup step 1: nothing visible matches 'Begin'"),
        ("setup: [{fill: Name}]", "'with'"),
    ],
)
def test_a_mistake_in_the_map_is_named(lines, cause, dicespec, tmp_path):
    (tmp_path / "t.yaml").write_text(f"page: {PAGES / 'bank-it.html'}\n{lines}\n")
    run = dicespec("run", "t.yaml")
    assert run.code == 2
    assert cause in run.stderr


def test_map_never_overwrites(dicespec, tmp_path):
    (tmp_path / "t.yaml").write_text("mine")
    assert dicespec("map", PAGES / "bank-it.html", "--out", "t.yaml").code == 2
    assert (tmp_path / "t.yaml").read_text() == "mine"
