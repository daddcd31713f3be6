"""The `dicespec` command. Every ending is an exit code and a message, never a traceback."""

import argparse
import importlib
import io
import pkgutil
import platform
import signal
import sys
from collections.abc import Sequence
from typing import Any, NoReturn, TextIO

from dicespec import __version__
from dicespec.verdicts import CannotJudge

# The report model has these too, but importing it is slow enough for Ctrl-C to land there.
EXIT_NO_JUDGEMENT = 2
EXIT_INTERRUPTED = 128 + signal.SIGINT


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """As any other cause of exit 2, since the message may quote a stranger's file name."""
        self.print_usage(sys.stderr)
        raise CannotJudge(f"error: {message}")


def build_parser() -> argparse.ArgumentParser:
    from dicespec import commands

    parser = _Parser(
        prog="dicespec",
        description="Judges an implementation of a dice game against its rules.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"dicespec {__version__}")
    choices = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        about = module.__doc__ or ""
        command = choices.add_parser(
            found.name, help=about.splitlines()[0], description=about, allow_abbrev=False
        )
        module.add_arguments(command)
        command.set_defaults(execute=module.execute)
    return parser


def parse_arguments(argv: Sequence[str] | None) -> argparse.Namespace:
    parser = build_parser()
    arguments, extra = parser.parse_known_args(argv)
    # argparse cannot take targets on both sides of an option.
    if extra and (any(word.startswith("-") for word in extra) or "targets" not in arguments):
        parser.error(f"unrecognized arguments: {' '.join(extra)}")
    if extra:
        arguments.targets += extra
    return arguments


class _Outlet(io.FileIO):
    def write(self, data: Any, /) -> int:
        try:
            return super().write(data)
        except BrokenPipeError:
            return len(data)


def _tolerant(stream: TextIO) -> TextIO:
    """A reader that has had enough, as `head` has, changes no result and no exit code."""
    if stream not in (sys.__stdout__, sys.__stderr__):
        return stream
    outlet = io.BufferedWriter(_Outlet(stream.fileno(), "w", closefd=False))
    return io.TextIOWrapper(outlet, stream.encoding, "backslashreplace", line_buffering=True)


def main(argv: Sequence[str] | None = None) -> int:
    if platform.system() == "Windows":
        print("dicespec: on Windows, run it in WSL: see `wsl --install`", file=sys.stderr)
        return EXIT_NO_JUDGEMENT
    from dicespec.report import annotations  # What these import is not on Windows.
    from dicespec.report.terminal import complain

    sys.stdout, sys.stderr = _tolerant(sys.stdout), _tolerant(sys.stderr)
    # A cancelled CI job should keep its results and end its children, as Ctrl-C does.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    if signal.getsignal(signal.SIGHUP) is not signal.SIG_IGN:
        signal.signal(signal.SIGHUP, signal.default_int_handler)
    try:
        arguments = parse_arguments(argv)
        code: int = arguments.execute(arguments)
        sys.stdout.flush()
        return code
    except KeyboardInterrupt:
        complain("interrupted")
        return EXIT_INTERRUPTED
    except CannotJudge as error:
        cause = str(error)
    except Exception as error:
        from dicespec.runner.session import describe_fault

        cause = describe_fault(error)
    complain(cause)
    annotations.publish(
        [annotations.Annotation("error", annotations.NO_JUDGEMENT, cause.split("\n"))]
    )
    return EXIT_NO_JUDGEMENT
