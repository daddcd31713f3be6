"""The least that a run's loads, input and looks can cost: nothing is read for meaning or judged."""

import itertools
import time
from contextlib import closing
from pathlib import Path
from typing import Any

from dicespec.drivers.page.browser import Chromium
from dicespec.drivers.page.context import VIEWPORT, Visit
from dicespec.drivers.page.site import Site
from dicespec.drivers.page.window import Window
from dicespec.settings import Settings

# It visits every visible element, and answers with what changed and where the next button is.
LOOK = """{
  const known = new WeakMap();
  const describe = (element) => {
    const { color, backgroundColor } = getComputedStyle(element);
    const { className, disabled, value } = element;
    const texts = [...element.childNodes].map((child) => child.data);
    return [className, disabled, value, color, backgroundColor, texts].join();
  };
  window.look = (selector) => {
    const changed = [];
    for (const element of document.body.querySelectorAll("*")) {
      const now = element.checkVisibility() ? describe(element) : "";
      if (known.get(element) !== now) changed.push(now);
      known.set(element, now);
    }
    const { x, y } = document.querySelector(selector).getBoundingClientRect();
    return { changed, point: [x + 8, y + 8] };
  };
}"""


class BareWindow(Window):
    """With the look above in place of dicespec's own side of the page."""

    def _agent(self) -> str:
        return LOOK

    def evaluate(self, expression: str) -> Any:
        reply = self._context.call("Runtime.evaluate", expression=expression, returnByValue=True)
        return reply["result"].get("value")


def floor_seconds(page: Path, buttons: list[str], loads: int, clicks: int, keys: int) -> float:
    """Start-up is counted. The clicks are spread over the loads, and the keys over the clicks."""
    started, done, effective = time.perf_counter(), 0, 0
    with closing(Site(page)) as site, closing(Chromium(site.proxy, None, 30)) as chromium:
        window = BareWindow(chromium, Visit(site.url), Settings())
        for load in range(loads):
            window.perform(("visit", "[]", VIEWPORT["width"], False))
            coming = itertools.cycle(buttons)
            seen = window.evaluate(f"look({next(coming)!r})")
            for _ in range(_share(clicks, load, loads)):
                for field in range(_share(keys, done, clicks)):
                    window.evaluate(f"document.querySelectorAll('input')[{field}].select()")
                    window.input("typing", "3")
                window.input("a click", *seen["point"], "down", "up")
                seen = window.evaluate(f"look({next(coming)!r})")
                done, effective = done + 1, effective + bool(seen["changed"])
    if effective < clicks / 2:
        raise RuntimeError(f"only {effective} of {clicks} clicks changed the page")
    return time.perf_counter() - started


def _share(total: int, index: int, parts: int) -> int:
    return total * (index + 1) // parts - total * index // parts
