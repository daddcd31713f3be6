"""Play is shared only where it repeats, and survives the loss of the browser."""

from contextlib import closing

import pytest

from dicespec.drivers.page import pressing
from dicespec.drivers.page.tab import Tab
from dicespec.drivers.page.window import BrowserLost, Visit
from dicespec.settings import Settings
from dicespec.support import processes
from dicespec.verdicts import StartAgain
from tests.support.command import processes_under

COUNTER = "<button onclick='this.append(%s)'>n</button>"


def text_after(tab, clicks):
    tab.load()
    for _ in range(clicks):
        pressing.press(tab, tab.view.controls[0])
    return tab.view.root.text


def test_a_prefix_is_played_once(tab, page_file):
    page_file.write_text(COUNTER % 1)
    tab.journal.shares = True
    assert (text_after(tab, 3), tab.journal.has_shared) == ("n111", False)
    assert (text_after(tab, 1), tab.journal.is_live) == ("n1", False)
    assert tab.call(("count", "button")) == 1
    assert (text_after(tab, 4), tab.journal.is_live) == ("n1111", True)


def test_a_page_that_does_not_repeat_shares_nothing_more(tab, page_file):
    page_file.write_text(COUNTER % "crypto.randomUUID()")
    tab.journal.shares = True
    first = text_after(tab, 2)
    text_after(tab, 1)
    with pytest.raises(StartAgain):
        tab.look()
    assert text_after(tab, 2) != first


@pytest.mark.parametrize("victim", ["browser", "renderer", "driver"])
def test_play_goes_on_after_a_process_is_killed(victim, browser, tab, page_file):
    page_file.write_text(COUNTER % 1)
    text_after(tab, 2)
    [driver] = browser[1]._drivers
    victims = {
        "browser": driver.children(),
        "renderer": processes_under(driver.pid, lambda p: "=renderer" in " ".join(p.cmdline())),
        "driver": [driver],
    }[victim]
    assert victims
    processes.kill(victims)
    assert pressing.press(tab, tab.view.controls[0]).root.text == "n111"


def test_a_call_that_is_never_answered_is_not_the_pages_hang(browser, page_file, monkeypatch):
    monkeypatch.setattr("dicespec.drivers.page.browser.DRIVER_GRACE", 0.5)
    site, chromium = browser
    site.page = page_file
    page_file.write_text(COUNTER % 1)
    with closing(Tab(chromium, Visit(site.url), Settings(timeout=2))) as tab:
        text_after(tab, 1)
        chromium._drivers[0].suspend()
        with pytest.raises(BrowserLost):
            tab.journal._window.perform(("call", "[]"))
        assert text_after(tab, 2) == "n11"
