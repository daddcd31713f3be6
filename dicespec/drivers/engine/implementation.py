"""An engine: a program, or a Python class in a child process, that speaks the protocol."""

import json
import shlex
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from dicespec import __version__
from dicespec.drivers import ENGINE, AnyDriver, Evidence
from dicespec.drivers.engine.process import LineProcess
from dicespec.drivers.engine.protocol import Connection, Message
from dicespec.settings import Settings
from dicespec.spec.suites import Suite
from dicespec.support.text import clip, log_excerpt
from dicespec.targets import Target
from dicespec.variant import Variant
from dicespec.verdicts import CannotJudge, TargetFault


class Launch(NamedTuple):
    command: list[str]
    folder: Path


def launch_of(target: Target, suite: Suite) -> Launch:
    if target.kind != "cmd":
        return Launch(_host_command(target, suite), target.folder)
    try:
        words = shlex.split(target.source)
    except ValueError as error:
        raise CannotJudge(f"cannot read the command {target.source!r}: {error}") from None
    if not words:
        raise CannotJudge("the command is empty")
    return Launch(words, target.folder)


def _host_command(target: Target, suite: Suite) -> list[str]:
    games, folder = suite.games.values(), suite.folder / "reference_engine"
    references = [str(folder / game.reference) for game in games if game.reference]
    arguments = json.dumps({game.id: game.engine.arguments for game in games})
    # -P keeps this package's folder off the user's import path.
    host = [sys.executable, "-P", "-B", str(Path(__file__).with_name("python_host.py")), arguments]
    return [*host, *(references if target.kind == "reference" else [target.source])]


def connect(launch: Launch) -> Connection:
    program = launch.command[0]
    try:
        return Connection(LineProcess(*launch))
    except FileNotFoundError:
        raise CannotJudge(f"cannot start {program!r}: no such program") from None
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise CannotJudge(f"cannot start {program!r}: {cause}") from None


class Engine:
    capabilities = ENGINE
    loaded: Mapping[str, str | None] = MappingProxyType({})
    doubts = ()

    def __init__(self, target: Target, settings: Settings) -> None:
        self._target = target
        self.settings = settings
        self.actions = 0
        hello = self._start()
        offered, known = hello["games"], settings.suite.games
        self.games = tuple(game for game in known if game in offered)
        # An engine gets its faces from the requests, whatever is said of a page's dice.
        declared = {key: value for key, value in target.variant.items() if key != "dice"}
        variants = [known[game].variant.of(declared) for game in self.games]
        self.variant = next((variant for variant in variants if variant.to_json()), Variant())
        is_reference = target.kind == "reference"
        name = "reference" if is_reference else target.name or hello.get("name") or target.source
        self.identity: dict[str, Any] = {
            "name": clip(name, 200),
            "version": __version__ if is_reference else clip(str(hello.get("version") or ""), 200),
            "adapter": "process" if target.kind == "cmd" else "python",
        }
        if self.variant.to_json():
            self.identity["variant"] = self.variant.to_json()
        if not self.games:
            self.close()
            raise CannotJudge(
                f"the engine declares none of the games {' and '.join(known)}: "
                f"its hello reply lists {clip(str(offered))}"
            )

    def driver(self, game: str) -> AnyDriver:
        if self._connection.is_open:
            self._connection.process.forget_log()
        return self.settings.suite.games[game].engine(self)

    def connection(self) -> Connection:
        """The running engine, started again if the last one had to be ended."""
        if not self._connection.is_open:
            self._start()
        return self._connection

    def restart(self) -> None:
        self._connection.close()

    def confirm(self, again: Callable[[], object]) -> None:
        """Every check plays its own games."""

    def try_slower(self, is_cleared: Callable[[], bool], *, is_costly: bool) -> None:
        """A reply holds the whole result of its request."""

    def script_error(self) -> None:
        return None

    def evidence(self, differences: object) -> Evidence:
        return Evidence(log=self._connection.process.log())

    def close(self) -> None:
        self._connection.close(politely=True)

    def _connect(self) -> Connection:
        return connect(launch_of(self._target, self.settings.suite))

    def _start(self) -> Message:
        self._connection = self._connect()
        try:
            return self._connection.hello(self.settings.start_timeout)
        except TargetFault as fault:
            logged = "".join(f"\n  | {line}" for line in log_excerpt(fault.log, 8))
            hint = "" if fault.log else "; `dicespec smoke` can say more"
            raise CannotJudge(f"the engine would not start: {fault}{hint}{logged}") from None
