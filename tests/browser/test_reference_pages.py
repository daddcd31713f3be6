"""What a person can do on the reference pages that no rule asks for."""

import pytest
from playwright.sync_api import expect, sync_playwright

from dicespec import suite
from dicespec.drivers.page.browser import NO_LOOKUPS, find_browser

PAGES = suite.ROOT / "reference_engine" / "pages"


@pytest.fixture
def page():
    program = find_browser()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[NO_LOOKUPS])
        yield browser.new_page(viewport={"width": 360, "height": 700})


def test_bank_it_takes_brackets_and_more_entries(page):
    page.goto((PAGES / "bank-it.html").as_uri())
    page.get_by_label("Roll queue").fill("[3, 4]")
    for name in ("Start with this queue", "Roll", "Roll"):
        page.get_by_role("button", name=name, exact=True).click()
    page.get_by_label("Entries to append").fill("6")
    for name in ("Append", "Roll"):
        page.get_by_role("button", name=name, exact=True).click()
    expect(page.locator("#subtotal")).to_have_text("13")


def test_the_second_half_of_a_double_click_does_nothing_in_pebble_pair(page):
    def second_click(name):
        button = page.get_by_role("button", name=name, exact=True)
        button.hover()
        page.mouse.down(click_count=2)
        page.mouse.up(click_count=2)

    page.goto((PAGES / "pebble-pair.html").as_uri())
    page.get_by_label("First die").fill("3")
    page.get_by_label("Second die").fill("4")
    page.get_by_role("button", name="Add turn").dblclick()
    expect(page.locator("#message")).to_contain_text("Added")
    page.get_by_role("button", name="Reset game").click()
    second_click("Yes, clear scores")
    page.get_by_role("button", name="Keep this game").click()
    second_click("Undo")
    expect(page.locator("#progress")).to_contain_text("1 of 9")
