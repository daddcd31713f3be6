"""List the steps that features are written in."""

import argparse
import textwrap

from dicespec import commands

KEYWORD = {"set-up": "Given", "action": "When", "outcome": "Then"}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_game_option(parser)


def execute(arguments: argparse.Namespace) -> int:
    book = commands.settings_in(arguments).suite.phrasebook
    print("A When or Then step may also follow Given; if it does not hold there, the check is")
    print("not_tested.")
    for game, title in (*book.titles.items(), (None, "Any game")):
        for needs_page in (False, True) if arguments.game in (None, game) or not game else ():
            group = [p for p in book.phrases() if (p.game, p.needs_page) == (game, needs_page)]
            if group:
                print(f"\n{title}{', pages only' if needs_page else ''}")
            for phrase in sorted(group, key=lambda phrase: list(KEYWORD).index(phrase.kind)):
                print(
                    f"  {KEYWORD[phrase.kind]} {phrase.text}{' <table>' * bool(phrase.read_table)}"
                )
                for line in textwrap.wrap(phrase.help, 88):
                    print(f"      {line}")
    return 0
