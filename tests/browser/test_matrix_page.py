"""A teacher at the matrix: searching, going back, and giving verdicts."""

# ruff: noqa: F811
import json

import pytest
from playwright.sync_api import expect

from tests.support import stand_in
from tests.support.classes import put
from tests.support.command import run_in
from tests.support.reading import at_both_widths, browser, scrolls_sideways, visit  # noqa: F401
from tests.support.reporting import made_report, read_json
from tests.support.stand_in import BAD, FEW_RULES, GOOD

pytestmark = pytest.mark.xdist_group("matrix")
ODD_NAME = 'O\'Neil: "Al" <b>#1, {é}'
ODD_REASON = 'It says: "fine", {really} # <img src=x> \\n \u0085 \x7f 🎲'
TUTOR = 'Dr. "T": <i>null</i>'
RULES = {
    "bank-it.bust": "A 1 loses the subtotal and the turn",
    "bank-it.bust-keeps-banks": "A 1 leaves both banks alone",
    "bank-it.hold-zero": "Hold is allowed with nothing to bank",
    "bank-it.hold-banks": "Hold moves the whole subtotal into the bank",
    "bank-it.invalid-face": "An entry of 0 or 7 is refused",
    **{f"bank-it.other-{number}": "Another" for number in range(50)},
}
BROKEN = {
    "Zoë Søren": ["bust"],
    "Tom Banks": [],
    "Holden": ["bust-keeps-banks"],
    "Ana": ["hold-zero", "other-49"],
    "Li": ["hold-banks", "invalid-face"],
    **{f"student {number}": ["other-49"] for number in range(35)},
}


def grade(folder, *options):
    words = ("run", "--submissions", "class", *FEW_RULES, "--reuse", *options)
    return run_in(folder, *words, main=stand_in.run)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("matrix")
    put(folder / "class", {f"{ODD_NAME}.html": BAD, "bob.html": GOOD, "cy.pdf": ""})
    grade(folder, "--out", "results")
    for number, (name, broken) in enumerate(BROKEN.items()):
        statuses = {f"{id}/a": "failed" if id[8:] in broken else "passed" for id in RULES}
        report = made_report(statuses, name)
        for rule in report.rules:
            rule.title = RULES[rule.id]
        saved = {"report.json": json.dumps(report.to_json()), "report.html": "A report"}
        put(folder / "many" / "ab"[number % 2] / str(number), saved)
    run_in(folder, "compare", "many/a", "many/b", "--groups", "--out", "many")
    return folder


def give(page, rule, status, reason):
    row = page.get_by_role("dialog").get_by_role("group", name=rule, exact=True)
    row.get_by_label("Your verdict").select_option(status)
    row.get_by_label("Reason").fill(reason)


def review(page, name):
    page.get_by_role("button", name=f"Review {name}").click()


def done(page):
    page.get_by_role("button", name="Done").click()


def download(page, path):
    with page.expect_download() as started:
        page.get_by_role("button", name="Download").click()
    started.value.save_as(path)
    return path


def warns_on_leaving(page):
    return page.evaluate("!dispatchEvent(new Event('beforeunload', {cancelable: true}))")


@at_both_widths
def test_search_answers_with_a_person_or_with_those_who_broke_a_rule(visit, screen):
    page = visit("many/index.html", **screen)
    answers = {
        "Hold on 0": ["Ana"],
        "bank-it.bust": ["Zoë Søren"],
        "bust": ["Holden", "Zoë Søren"],
        "Banks": ["Tom Banks"],
        "Zoe": ["Zoë Søren"],
        "soren ZOË": ["Zoë Søren"],
        "hold": ["Ana", "Holden", "Li"],
        "nobody": [],
    }
    for query, names in answers.items():
        page.get_by_role("searchbox").fill(query)
        for table in ("#implementations", ".grid"):
            found = page.locator(f"{table} tbody tr:visible th a").all_inner_texts()
            assert sorted(found) == names, query
        assert not scrolls_sideways(page)
    page.get_by_role("searchbox").fill("Hold on 0")
    expect(page.get_by_role("status")).to_contain_text(f"broke “{RULES['bank-it.hold-zero']}”")


@at_both_widths
def test_back_returns_to_the_same_place_in_the_grid(visit, screen):
    page = visit("many/index.html", "#groups", **screen)
    page.get_by_role("searchbox").fill("student")
    cell = page.locator(".grid tbody tr:visible").last.get_by_role("link", name="failed")
    cell.evaluate("cell => cell.scrollIntoView({block: 'center', inline: 'center'})")
    place = cell.bounding_box()
    assert page.locator(".sheet").evaluate("box => box.scrollLeft > 0 && box.scrollTop > 0")
    cell.click()
    expect(page.locator("body")).to_have_text("A report")
    page.go_back()
    expect(page.get_by_role("status")).to_contain_text("35 of 40")
    assert cell.bounding_box() == pytest.approx(place, abs=1)


@at_both_widths
def test_the_chart_puts_each_group_at_its_share(visit, screen):
    page = visit("many/index.html", java_script_enabled=False, **screen)
    chart = page.get_by_role("img", name="b: 5.0% clean, with an interval of 0.9 to 23.6")
    whole, dot = chart.bounding_box(), chart.locator("circle").bounding_box()
    at = (dot["x"] + dot["width"] / 2 - whole["x"]) / whole["width"]
    assert (at, whole["width"] > 250) == (pytest.approx(0.05, abs=0.005), True)


@at_both_widths
def test_a_review_made_in_the_browser_applies_unchanged(visit, site, screen, tmp_path):
    page = visit("results/index.html", **screen)
    expect(page.locator("#review")).to_contain_text("2 verdicts to give")
    review(page, ODD_NAME)
    expect(page.get_by_role("dialog")).to_contain_text("failed: subtotal: expected 0, saw 9")
    give(page, "A 1 loses the subtotal and the turn", "passed", ODD_REASON)
    assert page.get_by_role("dialog").evaluate("box => box.scrollWidth <= box.clientWidth")
    done(page)
    page.locator(".grid td.waiting").last.click()
    give(page, "The drawing is right", "failed", "no")
    done(page)
    page.get_by_label("Your name").fill(TUTOR)
    assert not scrolls_sideways(page)
    file = download(page, tmp_path / "review.yaml")

    grade(site, "--review", file, "--out", tmp_path / "again")
    given = {
        (report["target"], check["rule"], check["status"], *list(check["review"].values())[:3])
        for report in map(read_json, tmp_path.glob("again/*/report.json"))
        for check in report["checks"]
        if "review" in check
    }
    assert given == {
        (ODD_NAME, "bank-it.bust", "passed", TUTOR, " ".join(ODD_REASON.split()), "failed"),
        ("bob", "bank-it.drawing", "failed", TUTOR, "no", "not_tested"),
    }

    page = visit(tmp_path / "again/index.html", **screen)
    found = "the machine had found: failed: subtotal: expected 0, saw 9"
    assert found in page.locator(".grid .passed.reviewed").get_attribute("title")
    expect(page.locator("#implementations tr").filter(has_text="O'Neil")).to_contain_text(found)
    assert page.locator("img").count() == 0
    review(page, "bob")
    give(page, "The drawing is right", "", "")
    done(page)
    page.get_by_label("Your name").fill("Another")
    second = download(page, tmp_path / "second.yaml").read_text("utf-8")
    assert (json.dumps(TUTOR) in second, "bob" in second) == (True, False)


def test_no_verdict_is_lost_or_downloaded_incomplete(visit, tmp_path):
    page = visit("results/index.html")
    assert not warns_on_leaving(page)
    review(page, "bob")
    give(page, "The drawing is right", "passed", "")
    assert warns_on_leaving(page)
    done(page)
    page.get_by_role("button", name="Download").click()
    expect(page.get_by_role("dialog").get_by_label("Reason").first).to_be_focused()
    page.keyboard.type("Seen.")
    page.keyboard.press("Escape")
    page.get_by_role("button", name="Download").click()
    expect(page.get_by_label("Your name")).to_be_focused()
    page.keyboard.type("T")
    download(page, tmp_path / "review.yaml")
    assert not warns_on_leaving(page)
    page.locator("#most-broken a").first.click()
    with page.expect_popup():
        page.locator("#implementations").get_by_role("link", name="bob").click()
    page.reload()
    expect(page.locator(".grid [data-draft=passed]")).to_have_count(1)
    review(page, "bob")
    give(page, "The drawing is right", "failed", "On second thoughts.")
    done(page)
    asked = []
    page.on("dialog", lambda dialog: (asked.append(dialog.type), dialog.accept()))
    page.reload()
    assert asked == ["beforeunload"]
    expect(page.locator(".grid [data-draft=failed]")).to_have_count(1)
