"""Write the specification as a page, with no run."""

import argparse
import sys
from pathlib import Path

from dicespec import commands
from dicespec.report import specification, terminal
from dicespec.report.model import EXIT_FAILED, EXIT_PASSED
from dicespec.runner import selection
from dicespec.settings import Settings
from dicespec.spec import trace
from dicespec.support import files
from dicespec.support.text import clip, counted
from dicespec.verdicts import CannotJudge

NAME = "docs"
SENTENCES_SHOWN = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_suite_option(parser)
    parser.add_argument(
        "--out",
        type=Path,
        default=Path("reports/latest/specification"),
        metavar="DIR",
        help="where index.html goes (default: %(default)s)",
    )
    parser.add_argument(
        "--brief",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="your own copy of a brief, to show beside the rules and check for changes; repeatable",
    )


def execute(arguments: argparse.Namespace) -> int:
    suite = commands.suite_in(arguments)
    selection.wanted(Settings(suite=suite))  # It raises for a mistake in the suite.
    copies = [trace.read_copy(suite, str(path), files.read_text(path)) for path in arguments.brief]
    if empty := [copy.name for copy in copies if not copy.sentences]:
        raise CannotJudge(f"{empty[0]}: the brief is empty")
    specification.write(suite, arguments.out, copies)
    lines = [line for copy in copies for line in _about(copy)]
    terminal.show([*lines, (f"Specification: {arguments.out / 'index.html'}", "")], sys.stdout)
    return EXIT_FAILED if any(copy.untraced for copy in copies) else EXIT_PASSED


def _about(copy: trace.Copy) -> list[terminal.Line]:
    new = copy.untraced
    verdict = f"{len(new)} new or changed" if new else "all traced"
    verdict = verdict if copy.game else "none of them from a brief that dicespec knows"
    lines = [(f"{copy.name}: {counted(len(copy.sentences), 'sentence')}, {verdict}", "1")]
    lines += [(f"  {clip(sentence.text, 600)}", "31") for sentence in new[:SENTENCES_SHOWN]]
    if len(new) > SENTENCES_SHOWN:
        lines.append(("  ... and more in trace.json", ""))
    if numbers := [str(traced.number) for traced in copy.absent]:
        lines.append((f"  Sentences of the traced brief that it lacks: {', '.join(numbers)}", "33"))
    return lines
