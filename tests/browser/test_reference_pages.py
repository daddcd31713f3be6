"""What a person can do on the reference pages that no rule asks for."""

import pytest
from playwright.sync_api import expect, sync_playwright

from dicespec import suite
from dicespec.drivers.page.browser import NO_LOOKUPS, find_browser

PAGES = suite.ROOT / "reference_engine" / "pages"
pytestmark = pytest.mark.xdist_group("reference pages")


@pytest.fixture(scope="module")
def browser():
    program = find_browser()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[NO_LOOKUPS])


class Player:
    """With a mouse at a desk, or a finger on a phone."""

    def __init__(self, page, has_touch):
        self.page, self.has_touch = page, has_touch

    def open(self, game):
        self.page.goto((PAGES / f"{game}.html").as_uri())

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        for name in names:
            self.button(name).press("Enter")

    def press_twice(self, name):
        """At one spot, whatever has moved there by the second time."""
        self.button(name).scroll_into_view_if_needed()
        box = self.button(name).bounding_box()
        spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        if self.has_touch:
            self.page.touchscreen.tap(*spot)
            self.page.touchscreen.tap(*spot)
        else:
            self.page.mouse.dblclick(*spot)

    def start(self, queue):
        self.page.get_by_label("Roll queue").fill(queue)
        self.press("Start with this queue")

    def type_faces(self, first, second):
        self.page.get_by_label("First die").fill(first)
        self.page.get_by_label("Second die").fill(second)

    def sees(self, **texts):
        for id, text in texts.items():
            expect(self.page.locator(f"#{id}")).to_contain_text(text)


@pytest.fixture(params=[1100, 360], ids=["mouse", "touch at 360 px"])
def player(browser, request):
    has_touch = request.param == 360
    page = browser.new_page(viewport={"width": request.param, "height": 700}, has_touch=has_touch)
    yield Player(page, has_touch)
    page.close()


@pytest.mark.parametrize(
    ("queue", "field", "button"),
    [("[3, 4]", "Entries to append", "Append"), ("3, 4, 7", "Replacement", "Replace entry")],
)
def test_mending_the_queue_twice_over_keeps_the_game(player, queue, field, button):
    player.open("bank-it")
    player.start(queue)
    player.press("Roll", "Roll")
    player.page.get_by_label(field).fill("6")
    player.press_twice(button)
    player.sees(subtotal="7", cursor="2 of 3")
    player.press("Roll")
    player.sees(subtotal="13")


@pytest.mark.parametrize("typo", ["4 5 1", "4;5;1", "451", "4, 5,, 1"])
def test_a_mistyped_queue_keeps_the_game_and_is_never_called_loaded(player, typo):
    player.open("bank-it")
    player.press("Roll", "Roll")
    player.start(typo)
    player.sees(subtotal="9", cursor="2 of 7", message="this game was kept")
    expect(player.page.locator("#message")).to_be_in_viewport()
    player.press("Reset")
    player.start(typo)
    player.sees(message="will block Roll")


def test_a_double_press_never_takes_the_other_players_turn(player):
    player.open("bank-it")
    player.press_twice("Roll")
    player.sees(subtotal="9")
    player.press_twice("Hold")
    player.sees(active="B", message="A banked 9")
    player.press_twice("Roll")
    player.sees(active="A", cursor="3 of 7")


def test_each_undo_takes_back_one_change_and_says_which(player):
    player.open("pebble-pair")
    player.type_faces("3", "4")
    player.press_twice("Add turn")
    player.sees(message="Added")
    player.press("Edit Ari, round 1")
    player.type_faces("5", "6")
    player.press("Save correction", "Reset game", "Yes, clear scores")
    player.press_twice("Undo")
    player.sees(progress="1 of 9", message="Undid the reset")
    expect(player.page.locator("#message")).to_be_in_viewport()
    player.press("Undo")
    player.sees(message="Undid the correction of Ari, round 1")
    player.press("Undo")
    player.sees(progress="0 of 9", message="Undid adding Ari, round 1")


def test_the_second_half_of_a_double_click_answers_no_question(player):
    def second_click(name):
        player.button(name).hover()
        player.page.mouse.down(click_count=2)
        player.page.mouse.up(click_count=2)

    player.open("pebble-pair")
    player.type_faces("3", "4")
    player.press("Add turn")
    player.button("Reset game").click()
    second_click("Yes, clear scores")
    player.button("Keep this game").click()
    second_click("Undo")
    player.sees(progress="1 of 9")
