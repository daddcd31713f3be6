"""An engine: a program, or a Python class in a child process, that speaks the protocol."""

import json
import shlex
import sys
from collections.abc import Callable, Mapping
from pathlib import Path
from types import MappingProxyType
from typing import Any

from dicespec import __version__, suite
from dicespec.drivers import ENGINE, AnyDriver, Evidence
from dicespec.drivers.engine.process import LineProcess
from dicespec.drivers.engine.protocol import Connection, Message
from dicespec.games import GAMES
from dicespec.settings import Settings
from dicespec.support.text import clip, log_excerpt
from dicespec.targets import Target
from dicespec.variant import Variant
from dicespec.verdicts import CannotJudge, TargetFault


def command_for(target: Target) -> list[str]:
    if target.kind != "cmd":
        return _host_command(target)
    try:
        words = shlex.split(target.source)
    except ValueError as error:
        raise CannotJudge(f"cannot read the command {target.source!r}: {error}") from None
    if not words:
        raise CannotJudge("the command is empty")
    return words


def _host_command(target: Target) -> list[str]:
    games = GAMES.values()
    references = [str(suite.ROOT / "reference_engine" / g.reference) for g in games if g.reference]
    arguments = json.dumps({game.id: game.engine.arguments for game in games})
    # -P keeps this package's folder off the user's import path.
    host = [sys.executable, "-P", "-B", str(Path(__file__).with_name("python_host.py")), arguments]
    return [*host, *(references if target.kind == "reference" else [target.source])]


def connect(target: Target) -> Connection:
    command = command_for(target)
    try:
        return Connection(LineProcess(command, target.folder))
    except FileNotFoundError:
        raise CannotJudge(f"cannot start {command[0]!r}: no such program") from None
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise CannotJudge(f"cannot start {command[0]!r}: {cause}") from None


class Engine:
    capabilities = ENGINE
    loaded: Mapping[str, str | None] = MappingProxyType({})
    doubts = ()

    def __init__(self, target: Target, settings: Settings) -> None:
        self._target = target
        self.settings = settings
        self.actions = 0
        hello = self._start()
        offered = hello["games"]
        self.games = tuple(game for game in GAMES if game in offered)
        # An engine gets its faces from the requests, whatever is said of a page's dice.
        declared = {key: value for key, value in target.variant.items() if key != "dice"}
        variants = [GAMES[game].variant.of(declared) for game in self.games]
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
                f"the engine declares none of the games {' and '.join(GAMES)}: "
                f"its hello reply lists {clip(str(offered))}"
            )

    def driver(self, game: str) -> AnyDriver:
        if self._connection.is_open:
            self._connection.process.forget_log()
        return GAMES[game].engine(self)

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

    def evidence(self) -> Evidence:
        return Evidence(log=self._connection.process.log())

    def close(self) -> None:
        self._connection.close(politely=True)

    def _connect(self) -> Connection:
        return connect(self._target)

    def _start(self) -> Message:
        self._connection = self._connect()
        try:
            return self._connection.hello(self.settings.start_timeout)
        except TargetFault as fault:
            logged = "".join(f"\n  | {line}" for line in log_excerpt(fault.log, 8))
            hint = "" if fault.log else "; `dicespec smoke` can say more"
            raise CannotJudge(f"the engine would not start: {fault}{hint}{logged}") from None
