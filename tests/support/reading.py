"""Fixtures that open our own pages as a reader would. `site` is the test module's folder."""

import io
from unicodedata import normalize

import pypdf
import pytest
from playwright.sync_api import sync_playwright

from dicespec.drivers.page.browser import NO_LOOKUPS, find_browser

PHONE = {"viewport": {"width": 360, "height": 700}}
DESK = {"viewport": {"width": 1100, "height": 800}}
at_both_widths = pytest.mark.parametrize("screen", [DESK, PHONE], ids=["1100 px", "360 px"])


@pytest.fixture(scope="module")
def browser():
    program = find_browser()
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=[NO_LOOKUPS])


@pytest.fixture
def visit(browser, site):
    """Opens a page, which may raise no error and request nothing but documents."""
    contexts, troubles = [], []

    def open_page(path, fragment="", **options):
        contexts.append(browser.new_context(**options))
        contexts[-1].set_default_timeout(10_000)
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: troubles.append(error))
        page.on("console", lambda message: troubles.append(message.text))
        page.on("request", lambda r: r.resource_type == "document" or troubles.append(r.url))
        page.goto((site / path).as_uri() + fragment)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not troubles


def sheets(page):
    """The text of each printed sheet, without its spaces."""
    pages = pypdf.PdfReader(io.BytesIO(page.pdf(prefer_css_page_size=True))).pages
    return ["".join(normalize("NFKC", sheet.extract_text()).split()) for sheet in pages]


def printed(page):
    return "".join(sheets(page))


def scrolls_sideways(page):
    return page.evaluate("document.documentElement.scrollWidth > innerWidth")
