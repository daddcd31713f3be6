"""Write what is discovered on a page as a target file, to correct by hand."""

import argparse
import json
import os
from collections.abc import Iterator, Mapping
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import yaml

from dicespec import commands, targets
from dicespec.settings import Settings
from dicespec.support import files
from dicespec.support.processes import leaving_no_children
from dicespec.support.text import inert
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge, NotObserved, TargetFault

NAME = "map"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("page", metavar="PAGE", help="a page, a URL, or a target file for one")
    parser.add_argument(
        "--out",
        type=Path,
        metavar="FILE",
        help="a new file to write (default: standard output)",
    )
    commands.add_game_option(parser)
    commands.add_variant_options(parser)
    commands.add_timeout_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    from dicespec.drivers.page.implementation import Page  # It is slow to import.

    suite = commands.suite_in(arguments)
    target, out = targets.from_argument(arguments.page, suite.games), arguments.out
    if target.kind != "page":
        raise CannotJudge(f"{arguments.page}: only a page has a map")
    if out and out.exists():
        raise CannotJudge(f"{out} already exists; remove it, or name another file")
    target = replace(target, variant={**commands.variant_in(arguments), **target.variant})
    settings = Settings(
        suite=suite,
        game=arguments.game or target.game,
        libraries=commands.libraries_in(arguments),
        timeout=arguments.timeout,
        start_timeout=arguments.start_timeout,
    )
    with leaving_no_children(), closing(Page(target, settings)) as page:
        try:
            found = page.discovery.selectors()
        except (TargetFault, NotObserved) as error:
            raise CannotJudge(f"{arguments.page}: {error}") from None
    folder = out.absolute().parent if out else Path.cwd()
    text = "\n".join([_heading(target, page.games[0], folder), *_map_lines(target, found), ""])
    if out:
        files.write_atomically(out, text)
        print(f"Wrote {out}. Correct it where needed, and run it as the target.")
    else:
        print(text, end="")
    return 0


def _heading(target: Target, game: str, folder: Path) -> str:
    page = target.source
    if not targets.is_url(page):
        page = os.path.relpath(target.folder / page, folder)
    settings = {
        "page": page,
        "game": game,
        "name": target.name,
        **target.variant,
        "setup": list(target.setup),
        "after_turn": list(target.after_turn),
        "answers": list(target.answers),
    }
    given = {key: value for key, value in settings.items() if value}
    return yaml.safe_dump(given, sort_keys=False) + "# Each value is a CSS selector or a label."


def _map_lines(target: Target, found: Mapping[str, Mapping[str, str] | None]) -> Iterator[str]:
    yield "map:"
    for key in dict.fromkeys([*found, *target.map]):
        selectors = found.get(key)
        # JSON is YAML, and leaves nothing from the page able to act on a terminal.
        if value := target.map.get(key) or ", ".join(selectors or ()):
            shown = " | ".join([*dict.fromkeys((selectors or {}).values())][:3])
            yield f"  {key}: {json.dumps(value)}" + (f"  # {inert(shown)}" if shown else "")
        else:
            yield f"  # {key}:  " + (
                "found afresh at each look" if selectors is None else "NOT FOUND"
            )
