"""A whole run on the reference Bank it page, against everyday Playwright on the same page."""

import subprocess
import sys
import tempfile
import time

from playwright.sync_api import sync_playwright

from benchmarks import Result
from dicespec import suite
from dicespec.drivers.page.browser import NO_LOOKUPS, find_browser

PAGE = suite.ROOT / "reference_engine" / "pages" / "bank-it.html"
GAMES = 15
# What a run would take with no play shared. It is fixed, so that doing less is rewarded.
EVERYDAY_ACTIONS = 963
ACTIONS = (*["Roll"] * 7, "Hold")
READOUTS = ("#subtotal", "#bank-a", "#bank-b", "#active", "#face", "#result")


def everyday_rate() -> float:
    """A new context a game, locator clicks, and six locator reads an action. Start-up is free."""
    program = find_browser()
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[NO_LOOKUPS])
        started = time.perf_counter()
        for _ in range(GAMES):
            context = browser.new_context()
            page = context.new_page()
            page.goto(PAGE.as_uri())
            for name in ACTIONS:
                page.get_by_role("button", name=name, exact=True).click()
                shown = [page.locator(selector).inner_text() for selector in READOUTS]
            if shown[-1] != "B wins":
                raise RuntimeError(f"the everyday game ended as {shown}")
            context.close()
        return GAMES * len(ACTIONS) / (time.perf_counter() - started)


def measure() -> Result:
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "dicespec", "run", str(PAGE), "--out", out]
        started = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        seconds = time.perf_counter() - started
    everyday = EVERYDAY_ACTIONS / everyday_rate()
    detail = f"{seconds:.1f} s against {everyday:.1f} s for {EVERYDAY_ACTIONS} actions"
    return Result("Everyday Playwright's time, over a page run's", everyday / seconds, 5, detail)
