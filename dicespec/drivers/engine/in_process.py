"""A Python class as an engine in this very process, where a debugger and coverage can see it."""

import bdb
import sys
from collections import deque
from copy import copy
from pathlib import Path
from types import ModuleType

from dicespec.drivers.engine.implementation import Engine
from dicespec.drivers.engine.protocol import Connection
from dicespec.drivers.engine.python_host import Evaluator, Host, host_for, reply_to
from dicespec.settings import Settings
from dicespec.targets import Target
from dicespec.verdicts import TargetFault


class ClassEngine(Engine):
    def __init__(self, game_class: type, settings: Settings) -> None:
        self.crashes: list[BaseException] = []
        self._class = game_class
        self._shared = {
            name: copy(value)
            for name, value in vars(game_class).items()
            if isinstance(value, (list, dict, set)) and not name.startswith("__")
        }
        target = Target("python", game_class.__name__, Path.cwd(), variant=settings.variant)
        super().__init__(target, settings)

    def _connect(self) -> Connection:
        # A run restarts its process, which forgets what games have left in the class itself.
        for name, value in self._shared.items():
            setattr(self._class, name, copy(value))
        arguments = {game.id: game.engine.arguments for game in self.settings.suite.games.values()}
        name, module = self._class.__name__, ModuleType("")
        home = vars(sys.modules.get(self._class.__module__, module))
        vars(module).update(home | {name: self._class})
        host = host_for([self._class], module, name, arguments)
        return Connection(_Calls(host, self.crashes))


class _Calls:
    """Requests and replies still go through JSON, so that the verdicts are those of a run."""

    def __init__(self, host: Host | Evaluator, crashes: list[BaseException]) -> None:
        self.unfinished_line = bytearray()
        self._host = host
        self._crashes = crashes
        self._requests: deque[bytes] = deque()

    def send(self, data: bytes) -> None:
        self._requests += data.splitlines()

    def next_reply(self, timeout: float) -> bytes:
        try:
            return reply_to(self._host, self._requests.popleft())
        except bdb.BdbQuit:
            raise KeyboardInterrupt from None
        except (Exception, SystemExit) as crash:
            self._crashes.append(crash)
            raise TargetFault(f"the class raised {type(crash).__name__}: {crash}") from None

    def log(self) -> tuple[str, ...]:
        return ()

    def forget_log(self) -> None:
        """What the class prints is pytest's to keep."""

    def close(self, *, politely: bool = False) -> None:
        self._requests.clear()
