"""A whole run on the reference Bank it page, against everyday Playwright and against the floor."""

import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from benchmarks import Result
from benchmarks.page_floor import floor_seconds
from dicespec import suite
from dicespec.drivers.page.browser import NO_LOOKUPS, find_browser

PAGES = suite.ROOT / "reference_engine" / "pages"
GAMES = 15
GOAL = 10
READOUTS = ("#subtotal", "#bank-a", "#bank-b", "#active", "#face", "#result")


def measure() -> Result:
    """The counts are fixed, so that a run which does less is rewarded."""
    page = PAGES / "bank-it.html"
    floor = floor_seconds(page, ["#roll", "#roll", "#hold"], loads=146, clicks=789, keys=0)
    return compare(page, _play, actions=963, floor=floor)


def compare(page: Path, play: Callable[[Page], int], *, actions: int, floor: float) -> Result:
    """`play` makes one game and counts its actions; `actions` are a run's, with no play shared."""
    with tempfile.TemporaryDirectory() as out:
        command = [sys.executable, "-m", "dicespec", "run", str(page), "--out", out]
        started = time.perf_counter()
        subprocess.run(command, check=True, capture_output=True)
        seconds = time.perf_counter() - started
    everyday = actions / _everyday_rate(page, play)
    detail = (
        f"{seconds:.1f} s against {everyday:.1f} s for {actions} actions; "
        f"the floor is {floor:.1f} s; all in {Path(find_browser()).name}"
    )
    name = f"Everyday Playwright's time, over a run's on {page.name}"
    return Result(name, everyday / seconds, GOAL, detail)


def _everyday_rate(page: Path, play: Callable[[Page], int]) -> float:
    """A new context a game, locator input, and locator reads after it. Start-up is free."""
    program, actions = find_browser(), 0
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[NO_LOOKUPS])
        started = time.perf_counter()
        for _ in range(GAMES):
            with browser.new_context() as context:
                tab = context.new_page()
                tab.goto(page.as_uri())
                actions += play(tab)
        return actions / (time.perf_counter() - started)


def _play(page: Page) -> int:
    moves = (*["Roll"] * 7, "Hold")
    for name in moves:
        page.get_by_role("button", name=name, exact=True).click()
        shown = [page.locator(selector).inner_text() for selector in READOUTS]
    if shown[-1] != "B wins":
        raise RuntimeError(f"the everyday game ended as {shown}")
    return len(moves)
