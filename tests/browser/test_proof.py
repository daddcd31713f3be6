"""The report on a page with one bug: its cause, its steps, its pictures and its print."""

# ruff: noqa: F811
import pytest
from playwright.sync_api import expect

from tests.support import seeded
from tests.support.command import run_in
from tests.support.reading import (  # noqa: F401
    at_both_widths,
    browser,
    scrolls_sideways,
    sheets,
    visit,
)
from tests.support.reporting import read_json

pytestmark = pytest.mark.xdist_group("proof")
FAULTS = {fault.id: fault for fault in seeded.faults("bank-it-page")}
STALE = ("--depth", "examples", "--only", "*.bust", "--only", "*.fixture-*", "--reuse")
# The box around the pixels that have the colour of our marks.
MARKED = """async (img) => {
  await img.decode();
  const [width, height] = [img.naturalWidth, img.naturalHeight];
  const context = new OffscreenCanvas(width, height).getContext("2d");
  context.drawImage(img, 0, 0);
  const { data } = context.getImageData(0, 0, width, height);
  const [xs, ys] = [new Set(), new Set()];
  for (let at = 0; at < width * height; at++) {
    const [red, green, blue] = data.subarray(at * 4);
    if (red > 150 && green < 70 && blue > 100) xs.add(at % width), ys.add(Math.floor(at / width));
  }
  return { xs: [...xs].sort((a, b) => a - b), rows: ys.size };
}"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("proof")
    for id, options in {"stale-subtotal": STALE, "wide-at-360": ("--only", "*-360")}.items():
        (folder / f"{id}.html").write_text(seeded.patched_source(FAULTS[id]), "utf-8")
        run_in(folder, "run", f"{id}.html", *options, "--out", id)
    return folder


@at_both_widths
def test_one_bug_is_one_cause_that_can_be_stepped_through_without_scripts(visit, screen):
    page = visit("stale-subtotal/report.html", java_script_enabled=False, **screen)
    expect(page.locator(".broken h3")).to_have_text(["A 1 loses the subtotal and the turn"])
    expect(page.locator(".follows")).to_have_count(2)
    step, seen = page.locator(".step:visible"), {}
    for number in (3, 2, 1):
        expect(step).to_contain_text(f"step {number} of 3")
        row = step.locator(".panes tr").filter(has_text="the subtotal")
        seen[step.locator("img").get_attribute("src")] = row.locator("td").all_inner_texts()
        assert step.locator(".panes .failed").count() == (number == 3)
        if number > 1:
            step.get_by_text("Previous").click()
    assert list(seen.values()) == [["0", "4"], ["4", "4"], ["0", "0"]]
    page.keyboard.press("ArrowRight")
    expect(step).to_contain_text("step 2 of 3")


def test_only_the_wrong_readout_is_outlined(visit):
    pictures = visit("stale-subtotal/report.html").locator(".broken > .failure .step img").all()
    *right, wrong = (picture.evaluate(MARKED) for picture in pictures)
    assert [each["rows"] for each in right] == [0, 0]
    assert 20 < wrong["rows"] < 60
    assert wrong["xs"][-1] - wrong["xs"][0] < 60


def test_the_picture_of_a_narrow_window_shows_its_edge_and_what_crosses_it(visit):
    column = """(img, x) => {
      const context = new OffscreenCanvas(1, 100).getContext("2d");
      context.drawImage(img, -x, -100);
      const { data } = context.getImageData(0, 0, 1, 100);
      return data.filter((green, at) => at % 4 === 1 && green < 20).length;
    }"""
    picture = visit("wide-at-360/report.html").locator(".shot img")
    edge, outline, plain = (picture.evaluate(column, x) for x in (360, 478, 470))
    assert (edge, 30 < outline < 90, plain) == (100, True, 0)


def test_it_is_one_small_file_that_fits_a_phone_and_prints_its_failures(visit, site):
    assert (site / "stale-subtotal/report.html").stat().st_size < 2_000_000
    page = visit("stale-subtotal/report.html", viewport={"width": 360, "height": 700})
    paper = sheets(page)
    assert len(paper) <= 3
    assert all(part in "".join(paper) for part in ("Checks:", "bank-it.fixture-staged"))
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert not scrolls_sideways(page)


def test_a_reused_report_keeps_its_pictures(site):
    before = (site / "stale-subtotal/report.html").read_bytes()
    run_in(site, "run", "stale-subtotal.html", *STALE, "--out", "stale-subtotal")
    assert read_json(site / "stale-subtotal/report.json")["reused"]
    assert (site / "stale-subtotal/report.html").read_bytes() == before


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ('onClick("hold", hold);', "", "nothing changed"),
        ("function hold() {", "function hold() { null.bank;", "script error"),
    ],
)
def test_a_dead_button_is_told_from_a_crash(old, new, said, edited, dicespec):
    run = dicespec("run", edited(old, new), "--only", "*.fixture-early-hold")
    assert run.checks("failed")[0]["trace"][-1] == f"hold ({said})"


@pytest.mark.full
def test_a_page_that_does_not_play_the_same_again_gets_no_pictures_of_steps(edited, dicespec):
    page = edited(
        "textContent = game.banks.A;",
        "textContent = game.banks.A && game.banks.A + 1;",
        "function describeHold(actor, before) {",
        "function describeHold(actor, before) { return crypto.randomUUID().replace(/\\d/g, '');",
    )
    [check] = dicespec("run", page, "--only", "*.fixture-early-hold").checks("failed")
    assert (len(check["readings"]), "screenshot" in check) == (4, True)
    assert not any("picture" in reading for reading in check["readings"])
