"""Write a review file to fill in: a line for each rule that needs a person."""

import argparse
import json
import os
import textwrap
from collections.abc import Iterator
from pathlib import Path

from dicespec.report import stored
from dicespec.report.model import Report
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


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("targets", nargs="+", metavar="REPORT", help="a report.json, or a folder")
    parser.add_argument(
        "--out", type=Path, default=Path("review.yaml"), metavar="FILE", help="default: %(default)s"
    )


def execute(arguments: argparse.Namespace) -> int:
    if os.path.lexists(arguments.out):
        raise CannotJudge(f"{arguments.out} already exists; remove it, or name another file")
    questions: dict[str, str] = {}
    targets: dict[str, list[str]] = {}
    for path in (path for word in arguments.targets for path in stored.found_in(Path(word))):
        report = stored.read(path)
        manual = [check for check in report.checks if check.layer == "manual"]
        for check in manual:
            asked = check.review["was_reason"] if check.review else check.reason
            questions[check.rule] = asked.rpartition("should check ")[2]
        if report.rules:
            name = target_key(report.target or report.name)
            targets[name] = list(_lines(name, report))
    if not targets:
        raise CannotJudge("none of these reports holds a verdict to review")
    guide = [
        line
        for rule, question in questions.items()
        for line in textwrap.wrap(inert(f"{rule}: check {question}."), 96, subsequent_indent="  ")
    ]
    body = [line for lines in targets.values() for line in lines]
    text = "\n".join([HEADING, *(f"# {line}" for line in guide), "targets:", *body, ""])
    files.write_atomically(arguments.out, text)
    print(
        inert(f"Wrote {arguments.out}. Fill it in, and repeat the run with --review and --reuse.")
    )
    return 0


def _lines(name: str, report: Report) -> Iterator[str]:
    yield f"  {json.dumps(name, ensure_ascii=False)}:"
    if sha256 := report.implementation.get("sha256"):
        yield f"    sha256: {json.dumps(sha256)}"
    yield "    verdicts:"
    for rule in report.rules:
        if rule.layer == "manual":
            yield f'      {inert(rule.id)}: {{status: "", reason: ""}}'
