"""Write a review file to fill in: each rule that needs a person, and the verdicts so far."""

import argparse
import json
import os
import re
import textwrap
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from dicespec.report import reviewed, stored
from dicespec.report.terminal import say
from dicespec.runner.baseline_file import target_key
from dicespec.support import files
from dicespec.support.text import inert
from dicespec.verdicts import CannotJudge

NAME = "review"
HEADING = """\
# Give a line the status passed or failed, and a reason. One with no status is passed over.
# To overrule a verdict, add a line with its rule's id or its check's.
# Then repeat the run with: --review FILE --reuse
format: 1
by:  # your name
"""


class _Target(NamedTuple):
    sha256: str | None
    manual_rules: list[str] | None  # None if it never ran, so that its game is not known
    given: dict[str, str]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("targets", nargs="+", metavar="REPORT", help="a report.json, or a folder")
    parser.add_argument(
        "--out", type=Path, default=Path("review.yaml"), metavar="FILE", help="default: %(default)s"
    )


def execute(arguments: argparse.Namespace) -> int:
    if os.path.lexists(arguments.out):
        raise CannotJudge(f"{arguments.out} already exists; remove it, or name another file")
    questions: dict[str, str] = {}
    targets: dict[str, _Target] = {}
    for path in (path for word in arguments.targets for path in stored.found_in(Path(word))):
        report = stored.read(path)
        asked = reviewed.questions_in(report)
        questions |= {rule: question for rule, question in asked.items() if question}
        targets[target_key(report.target or report.name)] = _Target(
            report.implementation.get("sha256"),
            list(asked) if report.rules else None,
            {verdict.id: _written(verdict) for verdict in reviewed.verdicts_in(report)},
        )
    guide = [
        line
        for rule, question in questions.items()
        for line in textwrap.wrap(inert(f"{rule}: check {question}."), 96, subsequent_indent="  ")
    ]
    body = [line for name, target in targets.items() for line in _lines(name, target, questions)]
    text = "\n".join([HEADING, *(f"# {line}" for line in guide), "targets:", *body, ""])
    files.write_atomically(arguments.out, text)
    say(f"Wrote {arguments.out}. Fill it in, and repeat the run with --review and --reuse.")
    return 0


def _written(verdict: reviewed.Verdict) -> str:
    by, reason = _quoted(verdict.by), _quoted(verdict.reason)
    return f"{{status: {verdict.status}, by: {by}, reason: {reason}}}"


def _lines(name: str, target: _Target, asked_of_others: Iterable[str]) -> Iterator[str]:
    yield f"  {_quoted(name)}:"
    if target.sha256:
        yield f"    sha256: {_quoted(target.sha256)}"
    yield "    verdicts:"
    rules = asked_of_others if target.manual_rules is None else target.manual_rules
    for id, verdict in (dict.fromkeys(rules, '{status: "", reason: ""}') | target.given).items():
        yield f"      {id if re.fullmatch(r'[a-z.-]+', id) else _quoted(id)}: {verdict}"


def _quoted(text: str) -> str:
    return json.dumps(inert(text), ensure_ascii=False)
