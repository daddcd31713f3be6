"""Speaks the protocol for Python classes. Runs as a script, and imports nothing of ours."""

import importlib
import importlib.util
import json
import os
import sys
import traceback
from collections.abc import Iterable, Mapping, Sequence
from enum import Enum
from pathlib import Path
from types import ModuleType
from typing import Any


def load_module(where: str) -> ModuleType:
    if not where.lower().endswith(".py"):
        return importlib.import_module(where)
    path = Path(where).resolve()
    spec = importlib.util.spec_from_file_location(path.stem, path)
    if not path.is_file() or spec is None or spec.loader is None:
        sys.exit(f"{where}: no such Python file")
    sys.path.insert(0, str(path.parent))
    module = importlib.util.module_from_spec(spec)
    sys.modules.setdefault(path.stem, module)
    try:
        spec.loader.exec_module(module)
    except ImportError as error:
        if "relative import" not in str(error):
            raise
        return load_from_package(path)
    return module


def load_from_package(path: Path) -> ModuleType:
    root = path.parent.parent
    while (root / "__init__.py").is_file() and root != root.parent:
        root = root.parent
    sys.path.insert(0, str(root))
    return importlib.import_module(".".join(path.relative_to(root).with_suffix("").parts))


def load_class(source: str, games: Iterable[str]) -> Any:
    where, _, name = source.rpartition(":")
    if not where or not name:
        sys.exit(f"{source}: write FILE.py:Class or package.module:Class")
    module = load_module(where)
    found = getattr(module, name, None)
    if found is None:
        classes = [key for key, value in vars(module).items() if isinstance(value, type)]
        sys.exit(f"{where} has no class {name}; it has {', '.join(classes) or 'none'}")
    if not isinstance(getattr(found, "game", None), str):
        example = json.dumps(next(iter(games)))
        sys.exit(f"{name} needs a class attribute that names its game, such as game = {example}")
    if not callable(getattr(found, "state", None)):
        sys.exit(f"{name} needs a state() method")
    return found


class Host:
    def __init__(
        self, arguments: Mapping[str, Mapping[str, Sequence[str]]], classes: list[Any]
    ) -> None:
        """`arguments` names the fields of a request that its method takes, by game and op."""
        self.arguments = arguments
        self.classes = {found.game: found for found in classes}
        self.encode = json.JSONEncoder(separators=(",", ":"), default=as_json).encode
        self.game: Any = None
        self.fields: Mapping[str, Sequence[str]] = {}

    def arguments_of(self, request: dict[str, Any]) -> dict[str, Any]:
        names = self.fields.get(request["op"], ())
        return {name: request[name] for name in names if name in request}

    def reply_to(self, line: bytes) -> bytes:
        request = json.loads(line)
        return self.encode({"seq": request["seq"], **self.answer(request)}).encode()

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        op = request["op"]
        if op == "hello":
            first = next(iter(self.classes.values()))
            about = {"name": first.__name__, "version": str(getattr(first, "version", ""))}
            return {"protocol": 1, "games": list(self.classes), **about}
        if op == "new":
            return self.start(request)
        method = getattr(self.game, op, None)
        if not callable(method):
            return {"unsupported": True}
        try:
            method(**self.arguments_of(request))
        except ValueError as refusal:
            return {"refused": str(refusal), "state": self.game.state()}
        return {"state": self.game.state()}

    def start(self, request: dict[str, Any]) -> dict[str, Any]:
        self.game = None
        if request["game"] not in self.classes:
            return {"unsupported": True}
        self.fields = self.arguments[request["game"]]
        try:
            self.game = self.classes[request["game"]](**self.arguments_of(request))
        except ValueError as refusal:
            return {"refused": str(refusal)}
        return {"state": self.game.state()}


def as_json(value: Any) -> Any:
    """What JSON lacks but a state may well hold: sets, read-only mappings, dataclasses, enums."""
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, Mapping):
        return dict(value)
    if hasattr(value, "__dataclass_fields__"):
        return {name: getattr(value, name) for name in value.__dataclass_fields__}
    if isinstance(value, Iterable) and not isinstance(value, bytes):
        return list(value)
    raise TypeError(f"state() holds a {type(value).__name__}, which cannot be sent as JSON")


def log_crash(error: Exception) -> None:
    """The error and the user's own lines that led to it, without the host's or Python's."""
    library = str(Path(os.__file__).parent)
    for frame in traceback.extract_tb(error.__traceback__):
        if not frame.filename.startswith((__file__, "<frozen", library)):
            print(f"{frame.filename}:{frame.lineno}: in {frame.name}: {frame.line}")
    print("".join(traceback.format_exception_only(error)), end="", flush=True)


def serve() -> None:
    # The protocol moves to private descriptors, so the class's print() and input() are harmless.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.insert(0, str(Path.cwd()))
    (arguments, *sources), sys.argv[1:] = sys.argv[1:], []
    fields = json.loads(arguments)
    host = Host(fields, [load_class(source, fields) for source in sources])
    for line in requests:
        replies.write(host.reply_to(line) + b"\n")
        replies.flush()


if __name__ == "__main__":
    try:
        serve()
    except Exception as crash:
        log_crash(crash)
        os._exit(1)  # A thread of the class's must not turn the crash into a time-out.
