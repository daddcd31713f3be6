"""What `page_run` measures, on the reference Pebble Pair page."""

import itertools

from playwright.sync_api import Page

from benchmarks import Result
from benchmarks.page_floor import floor_seconds
from benchmarks.page_run import PAGES, compare

READOUTS = ("#sheet-rows", "#totals", "#progress", "#result", "#message")


def measure() -> Result:
    page = PAGES / "pebble-pair.html"
    floor = floor_seconds(page, ["#submit"], loads=124, clicks=715, keys=975)
    return compare(page, _play, actions=776, floor=floor)


def _play(page: Page) -> int:
    turns = list(itertools.product(range(3), repeat=2))
    for round_, player in turns:
        page.locator("#player").select_option(index=player)
        page.locator("#round").select_option(index=round_)
        page.locator("#first").fill("3")
        page.locator("#second").fill(str(1 + player))
        page.get_by_role("button", name="Add turn", exact=True).click()
        shown = [page.locator(selector).inner_text() for selector in READOUTS]
    if "Cleo" not in shown[3]:
        raise RuntimeError(f"the everyday game ended as {shown}")
    return len(turns)
