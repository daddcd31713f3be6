"""The verdicts on play come from play: they outlive every word, id and class of a page."""

import itertools
import random
import re
from pathlib import Path

import pytest

from tests.support.generating import FULL

PAGES = Path(__file__).parent / "pages" / "wordless"
LAYOUTS = ("cards", "block", "canvas")
FAULTS = {
    None: ("", ""),
    "bust-keeps-banks": (
        "  if (face === 1) [",
        "  if (face === 1) banks[active] = 0;\n  if (face === 1) [",
    ),
    "hold-zero": ("function hold() {", "function hold() {\n  if (!subtotal) return;"),
    "game-over": ("  if (winner !== null) return;\n  face", "  face"),
    "provisional": (
        "  subtotal += face;",
        "  if (banks[active] + (subtotal += face) >= 20) winner = active;",
    ),
    "hold-banks": ("+= subtotal;", "= subtotal || banks[active];"),
}
PLAY = ("start", "roll-adds", "bust", "hold-passes", "face-shown", "reset", *filter(None, FAULTS))
# Each layout at least once.
CASES = list(
    itertools.product(LAYOUTS, FAULTS) if FULL else zip(LAYOUTS, [*FAULTS][1::2], strict=True)
)


def in_nonsense(text, seed):
    def nonsense(word):
        return "".join(random.Random(f"{seed} {word[0]}").choices("bdfgkmqvxz", k=6))

    return re.sub("«(.*?)»", lambda marked: re.sub(r"\w+", nonsense, marked[1]), text)


@pytest.mark.parametrize(("layout", "rule"), CASES)
def test_nonsense_gets_the_same_verdicts(layout, rule, dicespec, tmp_path):
    rules = (PAGES / "rules.js").read_text("utf-8").replace(*FAULTS[rule])
    marked = (PAGES / f"{layout}.html").read_text("utf-8").replace("RULES", rules)
    only = [word for name in PLAY for word in ("--only", f"bank-it.{name}")]
    only += [] if FULL else ["--depth=examples"]
    verdicts = []
    for text in (re.sub("[«»]", "", marked), in_nonsense(marked, f"{layout} {rule}")):
        (tmp_path / "pig.html").write_text(text, "utf-8")
        run = dicespec("run", "pig.html", "--dice=math-random", "--winning-score=20", *only)
        assert run.rules("failed") == ({f"bank-it.{rule}"} if rule else set())
        assert run.rules("passed") >= {"bank-it.roll-adds", "bank-it.bust", "bank-it.reset"}
        verdicts.append({check["id"]: check["status"] for check in run.report["checks"]})
    assert verdicts[0] == verdicts[1]
