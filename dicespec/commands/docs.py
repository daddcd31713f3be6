"""Write the specification as a page, with no run."""

import argparse
from pathlib import Path

from dicespec import commands
from dicespec.report import specification
from dicespec.report.model import EXIT_FAILED, EXIT_PASSED
from dicespec.report.terminal import say
from dicespec.runner import selection
from dicespec.settings import Settings
from dicespec.spec import trace
from dicespec.support import files
from dicespec.support.text import clip, counted
from dicespec.verdicts import CannotJudge

SENTENCES_SHOWN = 40


def add_arguments(parser: argparse.ArgumentParser) -> None:
    commands.add_suite_option(parser)
    commands.add_out_option(parser, "DIR", "reports/latest/specification")
    brief = "your own copy of a brief, to show beside the rules and check for changes; repeatable"
    commands.add_repeatable(parser, "--brief FILE", brief, Path)


def execute(arguments: argparse.Namespace) -> int:
    suite = commands.settings_in(arguments).suite
    selection.wanted(Settings(suite=suite))  # It raises for a mistake in the suite.
    copies = [trace.read_copy(suite, str(path), files.read_text(path)) for path in arguments.brief]
    if empty := [copy.name for copy in copies if not copy.sentences]:
        raise CannotJudge(f"{empty[0]}: the brief is empty")
    specification.write(suite, arguments.out, copies)
    for copy in copies:
        _say_how_it_is_traced(copy)
    say(f"Specification: {arguments.out / 'index.html'}")
    return EXIT_FAILED if any(copy.untraced for copy in copies) else EXIT_PASSED


def _say_how_it_is_traced(copy: trace.Copy) -> None:
    new = copy.untraced
    verdict = f"{len(new)} new or changed" if new else "all traced"
    verdict = verdict if copy.brief else "none of them from a brief that dicespec knows"
    say(f"{copy.name}: {counted(len(copy.sentences), 'sentence')}, {verdict}", "1")
    for sentence in new[:SENTENCES_SHOWN]:
        say(f"  {clip(sentence.text, 600)}", "31")
    if len(new) > SENTENCES_SHOWN:
        say("  ... and more in trace.json")
    if numbers := [str(traced.number) for traced in copy.absent]:
        say(f"  Sentences of the traced brief that it lacks: {', '.join(numbers)}", "33")
