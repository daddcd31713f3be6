"""Write what is discovered on a page or in an engine as a target file, to correct by hand."""

import argparse
import json
import os
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

import yaml

from dicespec import commands, targets
from dicespec.drivers.engine.implementation import Engine
from dicespec.drivers.start import started
from dicespec.runner import settled
from dicespec.support import files
from dicespec.support.text import inert
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge, NotObserved, TargetFault


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("page", metavar="TARGET", help="a page, an engine's file or a target file")
    parser.add_argument("--out", type=Path, metavar="FILE", help="a new file (default: stdout)")
    commands.add_game_option(parser)
    commands.add_variant_options(parser)
    commands.add_timeout_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    settings, out = commands.settings_in(arguments), arguments.out
    target, settings = settled(
        targets.from_argument(arguments.page, settings.suite.games), settings
    )
    with started(target, settings) as implementation:
        try:
            found = _found_in(implementation)
        except (TargetFault, NotObserved) as error:
            raise CannotJudge(f"{arguments.page}: {error}") from None
    folder = out.absolute().parent if out else Path.cwd()
    heading = _heading(target, implementation.games[0], folder)
    text = "\n".join([heading, *_map_lines(target, found), ""])
    if out:
        files.create({out: text})
        print(f"Wrote {out}. Correct it where needed, and run it as the target.")
    else:
        print(text, end="")
    return 0


def _found_in(implementation: Any) -> Mapping[str, Mapping[str, str] | None]:
    if not isinstance(implementation, Engine):
        return dict(implementation.discovery.selectors())
    if not implementation.apprentice:
        raise NotObserved("it speaks our interface, and so has no map")
    return {
        key: {text: ""} if text else {} for key, text in implementation.apprentice.map().items()
    }


def _heading(target: Target, game: str, folder: Path) -> str:
    page = target.source
    if not targets.is_url(page):
        page = os.path.relpath(target.folder / page, folder)
    settings = {
        target.kind: page,
        "game": game,
        "name": target.name,
        **target.variant,
        "setup": list(target.setup),
        "after_turn": list(target.after_turn),
        "answers": list(target.answers),
    }
    value = "a CSS selector or a label" if target.kind == "page" else "an expression"
    given = {key: value for key, value in settings.items() if value}
    return yaml.safe_dump(given, sort_keys=False) + f"# Each value is {value}."


def _map_lines(target: Target, found: Mapping[str, Mapping[str, str] | None]) -> Iterator[str]:
    yield "map:"
    for key in dict.fromkeys([*found, *target.map]):
        selectors = found.get(key)
        # JSON is YAML, and leaves nothing from the page able to act on a terminal.
        if value := target.map.get(key) or ", ".join(selectors or ()):
            shown = " | ".join([*dict.fromkeys((selectors or {}).values())][:3])
            yield f"  {key}: {json.dumps(value)}" + (f"  # {inert(shown)}" if shown else "")
        else:
            why = "found afresh at each look" if selectors is None else "NOT FOUND"
            yield f"  # {key}:  {why}"
