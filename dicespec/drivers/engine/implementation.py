"""An engine: a program, or a Python class in a child process, that speaks the protocol."""

import json
import shlex
import shutil
import sys
from collections.abc import Callable, Mapping
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from types import MappingProxyType
from typing import Any, NamedTuple

from dicespec import __version__
from dicespec.drivers import ENGINE, AnyDriver, Evidence
from dicespec.drivers.engine import python_host
from dicespec.drivers.engine.process import LineProcess
from dicespec.drivers.engine.protocol import Connection, Message
from dicespec.drivers.engine.written.apprentice import Apprentice
from dicespec.settings import Settings
from dicespec.spec.suites import Suite
from dicespec.support.text import clip, log_excerpt
from dicespec.targets import Target
from dicespec.variant import Variant
from dicespec.verdicts import CannotJudge, FaultKind, TargetFault

NO_GAME = (FaultKind.CRASHED, FaultKind.EXITED, FaultKind.TIMED_OUT, FaultKind.NO_STATE)
HOW_TO_MAP = "; say how to start and play it under `map` in a target file"
HOW_TO_DECLARE = "; a class needs a state() method, and its game's id as the attribute `game`"


class Launch(NamedTuple):
    command: list[str]
    folder: Path


def launch_of(target: Target, suite: Suite) -> Launch:
    if target.is_for_node:
        return Launch(_node_command(target.source), target.folder)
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
    host = [sys.executable, "-P", "-B", python_host.__file__, arguments]
    return [*host, *(references if target.kind == "reference" else [target.source])]


def _node_command(file: str) -> list[str]:
    def inside(package: str, path: str) -> str:
        spec = find_spec(package)  # Importing either would be slow.
        return str(Path((spec and spec.origin) or "").parent / path)

    node = shutil.which("node") or inside("playwright", "driver/node")
    host = Path(__file__).with_name("written") / "node" / "host.js"
    compiler = inside("dukpy", "jsmodules/typescriptServices.js")
    return [node, "--no-warnings", "--", str(host), file, python_host.PROMPTS, compiler]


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
    apprentice: Apprentice | None = None

    def __init__(self, target: Target, settings: Settings) -> None:
        self._target = target
        self.settings = settings
        self.actions = 0
        hello = self._start()
        is_reference = target.kind == "reference"
        name = "reference" if is_reference else target.name or hello.get("name") or target.source
        self.identity: dict[str, Any] = {
            "name": clip(name, 200),
            "version": __version__ if is_reference else clip(str(hello.get("version") or ""), 200),
            "adapter": "process" if target.kind == "cmd" else "python",
        }
        try:
            is_as_written = target.kind != "cmd" and "offers" in hello
            found = self._learn(hello) if is_as_written else self._take_its_word(hello)
            dice = target.variant.get("dice", found["dice"])
            if (dice == "queue") != (found["dice"] == "queue"):
                raise CannotJudge(f"dice: {dice} does not fit: this engine's is {found['dice']}")
        except TargetFault as fault:
            raise CannotJudge(f"the engine could not be learnt: {_with_its_log(fault)}") from None
        except BaseException:
            self.close()
            raise
        known = settings.suite.games
        variants = [known[game].variant.of({**target.variant, **found}) for game in self.games]
        self.variant = next((variant for variant in variants if variant.ruled_out()), Variant())
        if self.variant.to_json():
            self.identity["variant"] = self.variant.to_json()

    def _take_its_word(self, hello: Message) -> dict[str, Any]:
        known = self.settings.suite.games
        self.games = tuple(game for game in known if game in hello["games"])
        if not self.games:
            raise CannotJudge(
                f"the engine declares none of the games {' and '.join(known)}: "
                f"its hello reply lists {clip(str(hello['games']))}"
            )
        if self._target.map:
            raise CannotJudge("map applies only to a page, or an engine that is learnt")
        if self._target.kind == "cmd":
            self._require_one_action(hello)
        return {"dice": "argument" if hello.get("queue") is False else "queue"}

    def _require_one_action(self, hello: Message) -> None:
        """An adapter whose game is not there would otherwise seem to break every rule."""
        faults = []
        for game in (self.settings.suite.games[name] for name in self.games):
            new, *actions = game.smoke.requests(game.id, hello)
            for action in actions or [new]:
                try:
                    if self._ask(game.engine.schema, new).get("state"):
                        self._ask(game.engine.schema, action)
                    return self.restart()
                except TargetFault as fault:
                    if fault.kind not in NO_GAME:
                        return None
                    faults.append(fault)
        raise CannotJudge(f"the engine could not play one action: {_with_its_log(faults[0])}")

    def _learn(self, hello: Message) -> Message:
        target, games = self._target, self.settings.suite.games
        ask, trouble = partial(self._ask, "host-reply"), ""
        wanted = [game for game in games.values() if self.settings.game in (None, game.id)]
        kinds = {game.id: game.apprentice for game in wanted if game.apprentice}
        keys = max(
            (kind.map_keys() for kind in kinds.values()),
            key=lambda keys: len(target.map.keys() & keys),
            default=[],
        )
        if unknown := [key for key in target.map if key not in keys]:
            raise CannotJudge(f"map: unknown key {unknown[0]!r}; the keys are {', '.join(keys)}")
        for game, kind in kinds.items():
            apprentice = kind(ask, target.map, dict(target.variant))
            if target.map.keys() <= {*kind.map_keys()} and apprentice.learn_calls(hello):
                tidy = self.restart if apprentice.leaves_traces() else lambda: None
                tidy()
                found = apprentice.learn_fields()
                tidy()
                self.apprentice, self.games = apprentice, (game,)
                taken = {key: value for key, value in apprentice.map().items() if value}
                note = ", ".join(f"{key} is `{clip(value)}`" for key, value in taken.items())
                self.identity |= {"adapter": "module", "map": taken, "notes": [f"Here {note}."]}
                return found
            trouble = trouble or next(iter(apprentice.errors.values()), "")
        offered = clip(", ".join(name for name, *_ in hello["offers"] if "." not in name), 200)
        raise CannotJudge(
            f"no game was found in {target.source}, which offers {offered or 'nothing'}"
            + trouble
            + (HOW_TO_MAP if kinds else HOW_TO_DECLARE)
        )

    def _ask(self, schema: str, request: Message) -> Message:
        return self.connection().ask(request, schema, self.settings.timeout)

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
        readings = self.apprentice.readings() if self.apprentice else []
        return Evidence(log=self._connection.process.log(), readings=readings)

    def close(self) -> None:
        self._connection.close(politely=True)

    def _connect(self) -> Connection:
        return connect(launch_of(self._target, self.settings.suite))

    def _start(self) -> Message:
        self._connection = self._connect()
        try:
            return self._connection.hello(self.settings.start_timeout)
        except TargetFault as fault:
            raise CannotJudge(f"the engine would not start: {_with_its_log(fault)}") from None


def _with_its_log(fault: TargetFault) -> str:
    logged = "".join(f"\n  | {line}" for line in log_excerpt(fault.log, 8))
    return f"{fault}{logged or '; `dicespec smoke` can say more'}"
