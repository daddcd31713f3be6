"""What the tests of generated checks share.

DICESPEC_FULL=1 runs them at full size: every seeded fault, 20 seeds and 20 single faults.
It also runs every case of the tests that are `sampled` for time.
"""

import functools
import os
import tempfile
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from dicespec import targets
from dicespec.drivers.start import open_target
from dicespec.runner import judge
from dicespec.search import standard
from dicespec.search.player import Player
from dicespec.settings import Settings
from dicespec.spec.catalogue import checks_of
from tests.support import seeded
from tests.support.judging import GAMES, SUITE

FULL = bool(os.environ.get("DICESPEC_FULL"))
SEEDS = range(20 if FULL else 1)
GAME_OF = {"bank_it.py": "bank-it", "pebble_pair.py": "pebble-pair"}
_DRAWN = {}


@pytest.fixture(autouse=True)
def drawn_once(monkeypatch):
    """A seed always gives the same games, so tests in one process need draw them only once."""
    for game in GAMES.values():
        cached = _DRAWN.setdefault(game.id, functools.cache(game.search.scripts))
        monkeypatch.setitem(vars(game.search), "scripts", cached)


def edited(source, *olds_and_news):
    pairs = zip(olds_and_news[::2], olds_and_news[1::2], strict=True)
    edits = [{"old": old, "new": new} for old, new in pairs]
    return seeded.Variant(id="edited", source=source, description="", edits=edits)


def target_of(variant, folder):
    return targets.from_option("python", seeded.python_class(variant, tempfile.mkdtemp(dir=folder)))


def search(target, game_id, seed=0, **declared):
    """The findings of generated games. `declared` makes the engine pass for another target."""
    with closing(open_target(target, Settings())) as engine:
        known = {"capabilities": engine.capabilities, "variant": engine.variant, **declared}
        disguised = SimpleNamespace(restart=engine.restart, **known)
        player = Player(GAMES[game_id], disguised, engine.driver(game_id))
        return standard.search(player, seed, lambda text: None)


def generated_rules(game_id):
    checks = (check for check in checks_of(SUITE.features()) if check.depth == "standard")
    return {check.rule.name for check in checks if check.game == game_id}


def not_passed(findings, game_id):
    return set(filter(findings.why_not_passed, generated_rules(game_id)))


def generated_check(target, rule, **settings):
    (check,) = judge(target, Settings(only=(f"{rule}/generated",), **settings)).checks
    return check


def replay(check, target, folder, **settings):
    """The check that a failure's counterexample gives with `--feature`, which lints it first."""
    path = Path(tempfile.mkdtemp(dir=folder)) / "counterexample.feature"
    path.write_text(check.counterexample["gherkin"], "utf-8")
    report = judge(target, Settings(features=(path,), **settings))
    assert len(report.checks) == 1, report.error
    return report.checks[0]


def assert_tells_them_apart(check, faulty, folder, correct=(), **settings):
    assert check.status == "failed"
    again = replay(check, faulty, folder, **settings)
    assert (again.rule, again.status) == (check.rule, "failed")
    for target in (targets.reference(), *correct):
        assert replay(check, target, folder).status == "passed", check.counterexample["gherkin"]


def sampled(cases, step):
    """Every one at full size, and otherwise one in so many."""
    return list(cases)[:: 1 if FULL else step]
