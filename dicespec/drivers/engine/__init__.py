"""An engine: a program, or a Python class in a child process, that speaks the protocol."""

import shlex
import sys
from pathlib import Path
from typing import Any

from dicespec import __version__, suite
from dicespec.drivers import Evidence
from dicespec.drivers.engine.bank_it import BankItEngine
from dicespec.drivers.engine.pebble_pair import PebblePairEngine
from dicespec.drivers.engine.protocol import Connection, Message
from dicespec.games import GAMES
from dicespec.settings import Settings
from dicespec.targets import Target
from dicespec.text import clip
from dicespec.verdicts import CannotJudge, TargetFault

DRIVERS = {"bank-it": BankItEngine, "pebble-pair": PebblePairEngine}
REFERENCE_CLASSES = ("bank_it.py:BankIt", "pebble_pair.py:PebblePair")


def command_for(target: Target) -> list[str]:
    # -P keeps this package's folder, with its own bank_it.py, off the user's import path.
    host = [sys.executable, "-P", "-B", str(Path(__file__).with_name("python_host.py"))]
    if target.kind == "reference":
        return [*host, *(str(suite.ROOT / "reference_engine" / c) for c in REFERENCE_CLASSES)]
    if target.kind == "python":
        return [*host, target.source]
    try:
        words = shlex.split(target.source)
    except ValueError as error:
        raise CannotJudge(f"cannot read the command {target.source!r}: {error}") from None
    if not words:
        raise CannotJudge("the command is empty")
    return words


def connect(target: Target) -> Connection:
    command = command_for(target)
    try:
        return Connection(command, target.folder)
    except FileNotFoundError:
        raise CannotJudge(f"cannot start {command[0]!r}: no such program") from None
    except (OSError, ValueError) as error:
        cause = error.strerror if isinstance(error, OSError) else error
        raise CannotJudge(f"cannot start {command[0]!r}: {cause}") from None


class Engine:
    layers = frozenset({"engine"})
    winning_score: int | None = None

    def __init__(self, target: Target, settings: Settings) -> None:
        self._target = target
        self.settings = settings
        self.actions = 0
        self.lacks = {"page": "this rule is about a page in a browser, and the target is an engine"}
        hello = self._start()
        declared = hello["games"]
        self.games = tuple(game for game in GAMES if game in declared)
        is_reference = target.kind == "reference"
        name = "reference" if is_reference else target.name or hello.get("name") or target.source
        self.identity: dict[str, Any] = {
            "name": clip(name, 200),
            "version": __version__ if is_reference else clip(str(hello.get("version") or ""), 200),
            "adapter": "process" if target.kind == "cmd" else "python",
        }
        if not self.games:
            self.close()
            raise CannotJudge(
                f"the engine declares none of the games {' and '.join(GAMES)}: "
                f"its hello reply lists {clip(str(declared))}"
            )

    def driver(self, game: str) -> Any:
        if self._connection.is_open:
            self._connection.process.forget_log()
        return DRIVERS[game](self)

    def connection(self) -> Connection:
        """The running engine, started again if the last one had to be ended."""
        if not self._connection.is_open:
            self._start()
        return self._connection

    def restart(self) -> None:
        """Ends the engine, so that the next request goes to one that remembers nothing."""
        self._connection.close()

    def script_error(self) -> None:
        return None

    def evidence(self) -> Evidence:
        return Evidence(log=self._connection.process.log())

    def close(self) -> None:
        self._connection.close(politely=True)

    def _start(self) -> Message:
        self._connection = connect(self._target)
        try:
            return self._connection.hello(self.settings.start_timeout)
        except TargetFault as fault:
            logged = "".join(f"\n  | {line}" for line in fault.log[-8:])
            hint = "" if fault.log else "; `dicespec smoke` can say more"
            raise CannotJudge(f"the engine would not start: {fault}{hint}{logged}") from None
