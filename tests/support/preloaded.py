"""The command in a process of its own, forked from one that has done its imports."""

import gc
import os
import sys
from importlib import import_module

from dicespec import cli, runner
from dicespec.drivers import PAGE
from dicespec.report import html
from dicespec.search.model import Terms
from dicespec.settings import Settings
from tests.support.judging import GAMES, SUITE


def run(words, cwd, environment, stdout, stderr):
    os.chdir(cwd)
    os.environ.clear()
    os.environ.update(environment)
    for descriptor, path in ((1, stdout), (2, stderr)):
        os.dup2(os.open(path, os.O_WRONLY), descriptor)
    sys.exit(cli.main(words))


def warm_up():
    cli.build_parser()
    SUITE.phrasebook.phrases()
    html.render(runner.blank_report("", "page", Settings()))
    SUITE.features()
    import_module("dicespec.drivers.page.implementation")
    for game in GAMES.values():
        game.search.scripts(Terms(PAGE, game.variant()), 0)
    gc.freeze()
