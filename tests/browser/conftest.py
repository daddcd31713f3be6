from contextlib import closing

import pytest

from dicespec import suite
from dicespec.drivers.page.browser import Chromium
from dicespec.drivers.page.site import Site
from dicespec.drivers.page.tab import Tab
from dicespec.drivers.page.window import Visit
from dicespec.settings import Settings


@pytest.fixture(scope="module")
def browser():
    """One for a module's tests of the driver itself, with the site that it is tied to."""
    with closing(Site(None)) as site, closing(Chromium(site.proxy, None, 30)) as chromium:
        yield site, chromium


@pytest.fixture
def page_file(tmp_path):
    (tmp_path / "game").mkdir()
    return tmp_path.resolve() / "game" / "index.html"


@pytest.fixture
def tab(browser, page_file):
    site, chromium = browser
    site.page = page_file
    with closing(Tab(chromium, Visit(site.url), Settings())) as tab:
        yield tab


@pytest.fixture
def edited(tmp_path):
    """Saves a reference page with these replacements, each old text followed by its new one."""

    def save(*olds_and_news, game="bank-it"):
        text = (suite.ROOT / "reference_engine" / "pages" / f"{game}.html").read_text("utf-8")
        for old, new in zip(olds_and_news[::2], olds_and_news[1::2], strict=True):
            assert text.count(old) == 1, old
            text = text.replace(old, new)
        (tmp_path / "game.html").write_text(text, "utf-8")
        return "game.html"

    return save
