"""Tell a broken adapter (exit 2) from a wrong game (exit 1), with hints."""

import argparse
import shlex
from collections.abc import Sequence
from dataclasses import replace

from dicespec import commands
from dicespec.report.model import EXIT_FAILED, EXIT_NO_JUDGEMENT, EXIT_PASSED
from dicespec.report.terminal import say
from dicespec.runner import judge, settled, target_list
from dicespec.settings import Settings
from dicespec.smoke import hints
from dicespec.smoke.conversation import BrokenAdapter, Conversation
from dicespec.spec.suites import Suite
from dicespec.support.processes import leaving_no_children
from dicespec.support.text import clip, counted, log_excerpt
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge, FaultKind

LOG_LINES = 8


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("targets", nargs="*", metavar="TARGET", help="an engine's target file")
    commands.add_engine_options(parser)
    commands.add_game_option(parser)
    commands.add_timeout_options(parser)


def execute(arguments: argparse.Namespace) -> int:
    settings = replace(commands.settings_in(arguments), depth="examples")
    suite = settings.suite
    target, settings = settled(_engine(arguments, suite), settings)
    conversation = Conversation(target, settings)
    print("Adapter", flush=True)
    try:
        with leaving_no_children():
            for label, text in conversation.findings():
                _say(label, text)
        failed = conversation.can_play and _judge_game(target, settings)
    except BrokenAdapter as broken:
        _say("BROKEN", broken.cause)
        _say("", f"sent: {broken.request}")
        _say_log(broken.log)
        _say("", f"hint: {broken.hint}")
        print("\nThe adapter is broken, and should be mended before the game is judged.")
        return EXIT_NO_JUDGEMENT
    print("\nThe adapter works, but the game is wrong." if failed else "\nThe adapter works.")
    for game, ops in conversation.unsupported.items():
        print(f"Still to fill in for {suite.games[game].title}: {', '.join(ops)}.")
    step = "smoke" if conversation.unsupported and not failed else "run"
    say(f"Next: {shlex.join(['dicespec', step, *target.arguments, *suite.arguments])}")
    if not conversation.can_play:
        return EXIT_NO_JUDGEMENT
    return EXIT_FAILED if failed else EXIT_PASSED


def _engine(arguments: argparse.Namespace, suite: Suite) -> Target:
    if len(arguments.cmd + arguments.python + arguments.targets) != 1:
        raise CannotJudge("smoke takes one engine: --cmd, --python or a target file")
    listed = target_list.gather(arguments.cmd, arguments.python, arguments.targets, suite.games)
    target = listed[0].target
    if isinstance(target, str):
        raise CannotJudge(target)
    if target.kind in ("page", "engine"):
        raise CannotJudge(f"{target.source} has no adapter to try; judge it with `dicespec run`")
    return target


def _judge_game(target: Target, settings: Settings) -> bool:
    """Runs the written scenarios, and says whether any failed."""
    print("\nGame", flush=True)
    report = judge(target, settings)
    if report.interrupted:
        raise KeyboardInterrupt
    # An adapter that is half filled in leaves the heart of the game unjudged, and that is no fault.
    if report.error and not (report.complete and report.summary["passed"]):
        raise CannotJudge(report.error)
    failures = [check for check in report.checks if check.status == "failed"]
    for check in failures:
        # Some replies go wrong only later in a game, such as after a win.
        hint = check.fault and hints.MALFORMED.get(FaultKind(check.fault))
        if check.fault and check.id.startswith(settings.suite.games[check.game].smoke.bad_input):
            hint = None if hints.is_about_the_state(check.reason) else hint or hints.BAD_INPUT
        if hint:
            raise BrokenAdapter(check.reason, "; ".join(check.trace), hint, check.log)
    rules = [rule for rule in report.rules if rule.layer == "engine"]
    logs_shown = []
    for first in (rule.failures[0] for rule in rules if rule.failures):
        _say("WRONG", f"{first.rule}: {clip(first.reason, 200)}")
        if first.fault and first.log not in logs_shown:
            logs_shown.append(first.log)
            _say_log(first.log)
    for check in failures:
        if hint := settings.suite.games[check.game].smoke.hints.get(check.id):
            _say("", f"hint: {hint}")
    statuses = [rule.status for rule in rules]
    if passed := statuses.count("passed"):
        _say("ok", f"{counted(passed, 'rule')} passed the written scenarios")
    if open_rules := statuses.count("not_tested") + statuses.count("partly_tested"):
        _say("note", f"{counted(open_rules, 'rule')} could not be tested in full")
    return bool(failures)


def _say_log(log: Sequence[str]) -> None:
    for line in log_excerpt(log, LOG_LINES):
        _say("", f"log:  | {line}")


def _say(label: str, text: str) -> None:
    say(f"  {label:<8}{text}")
