"""The pages of an outside suite are learnt by play, with no map."""

import pytest

from tests.support import seeded
from tests.support.generating import sampled
from tests.support.seeded import EXAMPLE

PAGE = EXAMPLE / "reference_engine" / "pages" / "low-pebble.html"
RACE = """<!doctype html><title>Race</title><p id="a"></p><p id="b"></p><p id="end"></p>
<button>Roll the die</button><script>
const points = [0, 0]; let rolls = 0;
function show() { a.textContent = `Ann has ${points[0]}`; b.textContent = `Bob has ${points[1]}`; }
document.querySelector("button").onclick = () => {
  if (end.textContent) return;
  const seat = rolls++ % 2;
  points[seat] += 1 + Math.floor(Math.random() * 6);
  if (points[seat] >= 15) end.textContent = `${["Ann", "Bob"][seat]} takes it!`;
  show();
};
show();
</script>"""


def test_the_examples_page_passes_every_check(dicespec):
    run = dicespec("run", "--suite", EXAMPLE, PAGE)
    assert (run.code, run.checks("not_tested")) == (0, []), run.stdout


@pytest.mark.full
def test_its_map_can_be_written_and_used(dicespec, tmp_path):
    assert dicespec("map", "--suite", EXAMPLE, PAGE, "--out", "page.yaml").code == 0
    assert 'undo: "#undo"' in (tmp_path / "page.yaml").read_text()
    run = dicespec("run", "--suite", EXAMPLE, "page.yaml", "--only", "*.winner/by*")
    assert run.report["summary"] == {"passed": 2, "failed": 0, "not_tested": 0}


@pytest.mark.parametrize("fault", sampled(seeded.faults("page", EXAMPLE), 3), ids=str)
def test_a_fault_fails_its_own_rule(fault, dicespec, tmp_path):
    page = seeded.write_patched(fault, tmp_path)
    only = ("--only", fault.rule, "--only", "*.score-sum", "--depth", "examples")
    run = dicespec("run", "--suite", EXAMPLE, page, *only)
    assert run.rules("failed") == {fault.rule}, run.stdout


@pytest.mark.parametrize(
    ("old", "new", "code", "failed"),
    [
        ("", "", 0, set()),
        (">= 15", ">= 14", 1, {"race.winning"}),
        ("[seat]} takes it!", "[1 - seat]} takes it!", 2, set()),
        ("Math.random() * 6", "crypto.getRandomValues(new Uint8Array(1))[0] % 6", 2, set()),
    ],
)
def test_a_page_that_rolls_its_own_die(old, new, code, failed, dicespec, tmp_path):
    (tmp_path / "race.html").write_text(RACE.replace(old, new))
    dicespec("new", "g")
    run = dicespec("run", "--suite", "g", "race.html")
    assert (run.code, run.rules("failed")) == (code, failed), run.stdout


PILES_MODEL = """
from dicespec.authoring import Refused, action, by, game, quantity

@action("one is taken from pile {pile}", button="Take")
def take(piles, pile):
    if not piles[pile]:
        raise Refused("empty")
    return by("taking", {**piles, pile: piles[pile] - 1})

@quantity()
def left(piles, pile):
    return piles[pile]

@quantity()
def stocked(piles, pile):
    return piles[pile] > 0

GAME = game("piles", "Piles", start={"A": 4, "B": 3}, values={"pile": "AB"}, actions=[take],
            quantities=[left, stocked])
"""
PILES_RULE = """  @piles.{0} @engine
  Rule: {0}
    Scenario: {0}
      Given a new game
      Then the game shows
        | left A |
        | 4      |
"""
PILES_PAGE = """<!doctype html><title>Piles</title><main></main><script>
const piles = {A: 4, B: 3}, main = document.querySelector("main");
function take(pile) { piles[pile] = Math.max(0, piles[pile] - 1); show(); }
function show() {
  main.innerHTML = Object.entries(piles).map(([pile, count]) =>
    `<p class="${count ? "" : "gone"}">Pile ${pile}: ${count}
     <button onclick="take('${pile}')">Nimm eins</button>`).join("");
}
show();
</script>"""


def write_piles(folder, model, page):
    rules = "".join(map(PILES_RULE.format, ("start", "taking", "empty")))
    files = {"g/steps/piles.py": model, "g/features/p.feature": f"Feature: Piles\n{rules}"}
    for name, text in {**files, "p.html": page}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


@pytest.mark.parametrize(("floor", "failed"), [("0", set()), ("-1", {"piles.empty"})])
def test_buttons_are_found_by_their_rows_and_effects(floor, failed, dicespec, tmp_path):
    write_piles(tmp_path, PILES_MODEL, PILES_PAGE.replace("max(0", f"max({floor}"))
    run = dicespec("run", "--suite", "g", "p.html")
    assert (run.rules("failed"), run.checks("not_tested")) == (failed, []), run.stdout


@pytest.mark.full
def test_unnamed_buttons_are_taken_in_order_only_if_play_bears_that_out(dicespec, tmp_path):
    write_piles(tmp_path, PILES_MODEL.replace('"Take"', '"Pile {pile}"'), PILES_PAGE)
    assert dicespec("run", "--suite", "g", "p.html").code == 0
    (tmp_path / "p.html").write_text(PILES_PAGE.replace("{A: 4, B: 3}", "{B: 3, A: 4}"))
    run = dicespec("run", "--suite", "g", "p.html")
    assert (run.code, run.checks("failed")) == (2, [])
