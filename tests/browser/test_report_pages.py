"""The HTML report and the matrix, in a real browser."""

# ruff: noqa: F811
import json
import shutil

import pytest
from playwright.sync_api import expect

from dicespec.games.bank_it import variant
from dicespec.report import html, stored
from dicespec.spec import catalogue
from tests.support.command import run_in
from tests.support.judging import SUITE
from tests.support.reading import at_both_widths, browser, printed, sheets, visit  # noqa: F401
from tests.support.reporting import (
    ALWAYS_CRASHES,
    FEW_RULES,
    HAS_NO_LEDGER,
    NASTY_AS_TEXT,
    WINS_LATE,
    engine,
    made_report,
    nasty_engine,
)

pytestmark = pytest.mark.xdist_group("site")
OWN_FEATURE = """\
Feature: House rules
  Rule: Two sixes make <b>twelve</b>
    Agreed at the kitchen table.

    Scenario: Two sixes
      Given the roll queue 6, 6
      When A rolls 2 times
      Then the game shows
        | subtotal |
        | 12       |
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    game = engine(folder, WINS_LATE, HAS_NO_LEDGER)
    rules = [*FEW_RULES, "--only", "bank-it.game-over"]
    run_in(folder, "run", *game, *nasty_engine(folder), *rules, "--out", "pair")
    shutil.copytree(folder / "pair" / "game-py-bankit", folder / "failing")
    shutil.copytree(next((folder / "pair").glob("*nasty*")), folder / "nasty")
    (folder / "own.feature").write_text(OWN_FEATURE)
    run_in(folder, "run", *game, "--feature", "own.feature", "--out", "own")
    crashing = engine(folder, ALWAYS_CRASHES, file="crashing.py")
    run_in(folder, "run", *crashing, "--depth", "examples", "--out", "crashing")
    run_in(folder, "docs", "--out", "specification")
    for number in range(500):
        statuses = {f"bank-it.rule-{n}/a": "passed" for n in range(50)}
        statuses[f"bank-it.rule-{7 if number % 2 else number % 50}/a"] = "failed"
        path = folder / "class" / str(number) / "report.json"
        path.parent.mkdir(parents=True)
        path.write_text(json.dumps(made_report(statuses, f"student-{number:03}").to_json()))
    run_in(folder, "compare", "class", "--out", "class")
    return folder


def shown_rules(page):
    return page.locator(".rule:visible").evaluate_all("rules => rules.map(rule => rule.id)")


def test_it_opens_on_the_verdict_and_explains_the_failure_without_javascript(visit):
    page = visit("failing/report.html", java_script_enabled=False)
    expect(page.get_by_role("heading", level=1)).to_contain_text("1 rule broken")
    expect(page.get_by_role("heading", name="A bank of 20 or more wins").first).to_be_in_viewport()
    failure = page.locator(".failure").first
    assert "Then the game shows" in failure.locator(".stopped").inner_text()
    assert failure.locator(".differences tr").last.inner_text().split() == ["winner", "A", "none"]
    assert failure.locator(".trace li").last.inner_text() == "hold"
    assert failure.locator(".command").inner_text().startswith("dicespec run --python game.py")
    expect(page.get_by_role("search")).to_be_hidden()
    rule = page.locator('[id="bank-it.hold-zero"]')
    rule.locator("summary").first.click()
    rule.locator("summary").last.click()
    assert rule.locator(".examples").inner_text().count("passed") == 4


def test_every_status_is_given_in_words(visit):
    page = visit("failing/report.html")
    words = {
        "bank-it.hold-zero": "✓ passed",
        "bank-it.target": "✕ failed",
        "bank-it.game-over": "◐ partly tested",
        "bank-it.drawing": "○ not tested",
    }
    for rule, status in words.items():
        assert page.locator(f'[id="{rule}"] > summary .status').inner_text() == status


def test_search_filter_and_folds_work_by_keyboard(visit):
    page = visit("failing/report.html")
    search = page.get_by_role("searchbox")
    for _ in range(40):
        page.keyboard.press("Tab")
        if search.evaluate("field => field === document.activeElement"):
            break
    page.keyboard.type("NOTHING to bank hold-zero allowed")
    assert shown_rules(page) == ["bank-it.hold-zero"]
    page.keyboard.press("Control+A")
    page.keyboard.press("Backspace")
    page.keyboard.press("Tab")
    page.keyboard.type("partly")
    assert shown_rules(page) == ["bank-it.game-over"]
    expect(page.get_by_role("status")).to_have_text("1 of 5 rules")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    assert "out of reach" in page.locator(".rule:visible").inner_text()


def test_links_lead_into_folded_and_filtered_parts(visit):
    page = visit("failing/report.html", "#bank-it.target")
    page.locator(".examples").get_by_role("link", name="failed").last.click()
    expect(page.locator(".more .failure:target .cause")).to_be_visible()
    page.get_by_role("searchbox").fill("matches nothing at all")
    page.locator(".broken").get_by_role("link", name="bank-it.target").click()
    expect(page.locator('[id="bank-it.target"]')).to_be_in_viewport()


@pytest.mark.parametrize(
    "path",
    [
        "failing/report.html",
        "nasty/report.html",
        "pair/index.html",
        "class/index.html",
        "specification/index.html",
    ],
)
def test_nothing_scrolls_sideways_at_360_px(visit, path):
    page = visit(path, viewport={"width": 360, "height": 700})
    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


@pytest.mark.parametrize("path", ["nasty/report.html", "pair/index.html"])
def test_an_engines_text_is_shown_as_text(visit, path):
    page = visit(path)
    assert NASTY_AS_TEXT in page.locator("body").inner_text()
    assert page.locator("img").count() == 0


def test_a_users_feature_reads_as_a_specification(visit):
    page = visit("own/report.html")
    text = page.locator("#bank-it").text_content()
    for part in ("House rules", "Two sixes make <b>twelve</b>", "kitchen table", "A rolls 2 times"):
        assert part in text


def test_a_variant_with_notes_coverage_and_a_counterexample(visit, site):
    report = stored.read(site / "failing" / "report.json")
    report.implementation |= {"variant": {"winning_score": 100}, "notes": ["A note."]}
    report.coverage = {"bank-it": {"games": 1200}}
    written = {rule.id: rule for feature in SUITE.features() for rule in feature.rules}
    for rule in report.rules:
        rule.brief_only = variant.PigVariant(winning_score=100).is_brief_only(written[rule.id])
    of_play = report.checks[0]
    of_play.status = "failed"
    of_play.counterexample = {"actions": 1, "gherkin": "Feature: <i>"}
    (site / "variant.html").write_text(html.render(report), "utf-8")
    page = visit("variant.html")
    text = page.locator("body").inner_text()
    for part in ("A variant was judged", "A note.", "games 1,200", "Feature: <i>"):
        assert part in text
    play, brief = (page.locator(f"#broken-{number}").text_content().strip() for number in (1, 2))
    assert play.startswith("Broken play")
    assert "bank-it.hold-zero" in play
    assert "bank-it.target" in brief
    assert "bank-it.target" not in play


def test_a_cell_of_the_matrix_leads_to_the_failure(visit):
    page = visit("pair/index.html")
    row = page.locator(".grid").get_by_role("row", name="A bank of 20 or more wins")
    row.get_by_role("link", name="failed").first.click()
    expect(page.locator(".broken:target h3")).to_have_text("A bank of 20 or more wins")


def test_a_matrix_of_500_ranks_the_rules_and_finds_one_student(visit):
    page = visit("class/index.html")
    commonest = page.locator("#most-broken tbody tr").first.inner_text()
    assert "bank-it.rule-7" in commonest
    assert "250 of 500" in commonest
    page.get_by_role("searchbox").fill("student-042")
    expect(page.locator("output")).to_have_text("1 of 500 implementations")
    assert page.locator(".grid tbody tr:not([hidden]) td").all_inner_texts().index("✕") == 42


def test_the_matrix_leads_to_a_rule_and_back_from_a_report(visit):
    page = visit("pair/index.html")
    page.get_by_role("searchbox").fill("bank of 20 or more")
    expect(page.locator(".grid tbody tr:visible")).to_have_count(1)
    expect(page.locator("#implementations tbody tr:visible").first).to_contain_text("BankIt")
    page.locator("#most-broken").get_by_role("link", name="Hold is allowed").click()
    expect(page.locator(".grid tr:target")).to_be_visible()
    page.locator("#implementations").get_by_role("link").first.click()
    page.get_by_role("link", name="back to the matrix").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("2 implementations")


def test_the_ranking_holds_every_broken_rule(visit):
    assert visit("class/index.html").locator("#most-broken tbody tr").count() == 26


@pytest.mark.parametrize(
    ("path", "status", "shown"),
    [("failing/report.html", "failed", "1 of 5"), ("specification/index.html", "manual", "15 of")],
)
def test_a_filter_still_applies_after_back(visit, path, status, shown):
    page = visit(path)
    page.get_by_role("combobox").select_option(status)
    page.goto("about:blank")
    page.go_back()
    expect(page.get_by_role("combobox")).to_have_value(status)
    expect(page.get_by_role("status")).to_contain_text(shown)


@pytest.mark.parametrize(
    ("words", "rule"), [("hold 0", "bank-it.hold-zero"), ("exhaustion", "bank-it.exhausted")]
)
def test_the_specification_is_searched_in_a_readers_words(visit, words, rule):
    page = visit("specification/index.html")
    page.get_by_role("searchbox").fill(words)
    assert page.locator("#best a").first.get_attribute("href") == f"#{rule}"
    assert len(shown_rules(page)) < 25


@at_both_widths
def test_a_match_in_a_heading_hides_none_in_the_text_or_the_reference(visit, screen):
    page = visit("specification/index.html", **screen)
    page.get_by_role("searchbox").fill("undo")
    in_text = page.locator(".rule").filter(has_text="undo")
    assert set(in_text.evaluate_all("all => all.map(rule => rule.id)")) == set(shown_rules(page))
    assert {"pebble-pair.undo", "pebble-pair.recomputed"} < set(shown_rules(page))
    page.get_by_role("searchbox").fill("can_undo")
    expect(page.locator("#engines dt:visible").last).to_contain_text("can_undo")
    page.get_by_role("searchbox").fill("ellipsis is allowed")
    expect(page.locator("#steps dt:visible")).to_have_text("no text is cut off")
    assert "Thiscopyisfiltered(“ellipsisisallowed”)" in printed(page)


def test_the_specification_leads_to_a_page_that_plays(visit):
    page = visit("specification/index.html")
    expect(page.locator("header")).to_contain_text("dicespec docs --brief FILE")
    page.get_by_role("link", name="Play Bank it").click()
    page.get_by_role("button", name="Roll").click()
    expect(page.locator("#subtotal")).to_have_text("4")


def test_a_crash_that_breaks_every_rule_is_one_cause_and_prints_briefly(visit):
    page = visit("crashing/report.html")
    expect(page.locator(".broken")).to_have_count(1)
    assert page.locator(".follows").count() > 15
    paper = sheets(page)
    assert len(paper) <= 4
    assert [id for id in shown_broken(page) if id not in "".join(paper)] == []


def shown_broken(page):
    return page.locator(".rule[data-status=failed]").evaluate_all("all => all.map(r => r.id)")


def test_a_report_prints_its_rules_only_if_they_are_filtered(visit):
    page = visit("failing/report.html")
    assert "bank-it.hold-zero" not in printed(page).partition("Aboutthisrun")[0]
    page.get_by_role("combobox").select_option("passed")
    assert "Itshows1of5rules.BankitHOLDING" in printed(page)


def test_expand_all_shows_the_records_that_steps_cite(visit):
    page = visit("specification/index.html")
    page.get_by_role("button", name="Expand all").click()
    record = page.locator('[id="bank-it.fixture-early-hold"] .record')
    assert record.locator("tr").last.inner_text().split() == ["0", "9", "0", "B", "none"]


def test_the_specification_prints_whole_without_javascript(visit):
    text = printed(visit("specification/index.html", java_script_enabled=False))
    checks = [c for c in catalogue.checks_of(SUITE.features()) if c.depth == "examples"]
    wanted = {step.text for check in checks if not check.example for step in check.steps}
    wanted |= {check.title for check in checks if check.title.isascii()}
    assert [part for part in wanted if "".join(part.split()) not in text] == []


def test_a_matrix_prints_every_row_and_column(visit):
    page = visit("class/index.html")
    page.get_by_role("searchbox").fill("student-09")
    text = printed(page)
    assert text.count("student-099") == 2
    assert "Itshows10of500implementations" in text
    assert text.count("✓") >= 10 * 49
