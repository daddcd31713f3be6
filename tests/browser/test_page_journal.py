"""Play is shared only where it repeats, and survives the loss of the browser."""

from contextlib import closing, suppress

import psutil
import pytest

from dicespec.drivers.page import pressing
from dicespec.drivers.page.tab import Tab
from dicespec.drivers.page.window import Visit
from dicespec.settings import Settings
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
    assert (text_after(tab, 1), tab.journal.has_shared) == ("n1", True)
    assert tab.call(("count", "button")) == 1
    assert text_after(tab, 4) == "n1111"


def test_a_page_that_does_not_repeat_shares_nothing_more(tab, page_file):
    page_file.write_text(COUNTER % "crypto.randomUUID()")
    tab.journal.shares = True
    first = text_after(tab, 2)
    text_after(tab, 1)
    with pytest.raises(StartAgain):
        tab.look()
    assert text_after(tab, 2) != first


def processes_of(chromium, kind):
    """A launcher script counts as part of the browser."""
    first = psutil.Process(chromium._process.pid)
    renderers = processes_under(first.pid, lambda p: "=renderer" in " ".join(p.cmdline()))
    return {"browser": [first, *first.children()], "renderer": list(renderers)}[kind]


@pytest.mark.parametrize("kind", ["browser", "renderer"])
@pytest.mark.parametrize("mishap", [psutil.Process.kill, psutil.Process.suspend])
def test_play_goes_on_after_a_process_is_killed_or_frozen(mishap, kind, browser, page_file):
    site, chromium = browser
    site.page = page_file
    page_file.write_text(COUNTER % 1)
    with closing(Tab(chromium, Visit(site.url), Settings(timeout=2))) as tab:
        text_after(tab, 2)
        first = chromium.running()
        for process in processes_of(chromium, kind):
            with suppress(psutil.NoSuchProcess):
                mishap(process)
        assert pressing.press(tab, tab.view.controls[0]).root.text == "n111"
        assert chromium.running() is not first
