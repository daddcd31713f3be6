"""What the tests of generated checks share.

DICESPEC_FULL=1 runs them at full size: every seeded fault, 20 seeds and 20 single faults.
It also runs every case of the tests that are `sampled` for time.
"""

import functools
import importlib
import os
import tempfile
from contextlib import closing
from pathlib import Path

import pytest

from dicespec import targets
from dicespec.drivers import ENGINE
from dicespec.drivers.start import open_target
from dicespec.runner import judge
from dicespec.search import standard
from dicespec.search.player import Player
from dicespec.settings import Settings
from dicespec.variant import Variant
from tests.support import seeded
from tests.support.judging import GAMES

FULL = bool(os.environ.get("DICESPEC_FULL"))
SEEDS = range(20 if FULL else 1)
GAME_OF = {"bank_it.py": "bank-it", "pebble_pair.py": "pebble-pair"}
_DRAWN = {}


@pytest.fixture(autouse=True)
def drawn_once(monkeypatch):
    """A seed always gives the same games, so tests in one process need draw them only once."""
    for source in GAME_OF:
        module = importlib.import_module(f"dicespec.games.{Path(source).stem}.search.games")
        monkeypatch.setattr(
            module, "scripts", _DRAWN.setdefault(source, functools.cache(module.scripts))
        )


def edited(source, *olds_and_news):
    pairs = zip(olds_and_news[::2], olds_and_news[1::2], strict=True)
    edits = [{"old": old, "new": new} for old, new in pairs]
    return seeded.Variant(id="edited", source=source, description="", edits=edits)


def target_of(variant, folder):
    return targets.from_option("python", seeded.python_class(variant, tempfile.mkdtemp(dir=folder)))


def search(target, game_id, seed=0, **declared):
    """The findings of generated games. `declared` makes the engine pass for another target."""
    with closing(open_target(target, Settings())) as engine:
        vars(engine).update(declared)
        player = Player(
            GAMES[game_id].search(engine.capabilities, engine.variant),
            engine,
            engine.driver(game_id),
        )
        return standard.search(player, seed, lambda text: None)


def search_for(game_id, capabilities=ENGINE):
    return GAMES[game_id].search(capabilities, Variant())


def not_passed(findings, game_id):
    return {rule for rule in search_for(game_id).rules if findings.why_not_passed(rule)}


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
