"""Speaks the protocol for Python classes. Runs as a script, and imports nothing of ours."""

import importlib
import importlib.util
import json
import os
import sys
from pathlib import Path
from types import ModuleType
from typing import Any

ARGUMENTS = {"add": ("player", "round", "faces"), "correct": ("player", "round", "faces")}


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
    spec.loader.exec_module(module)
    return module


def load_class(source: str) -> Any:
    where, _, name = source.rpartition(":")
    if not where or not name:
        sys.exit(f"{source}: write FILE.py:Class or package.module:Class")
    module = load_module(where)
    found = getattr(module, name, None)
    if found is None:
        classes = [key for key, value in vars(module).items() if isinstance(value, type)]
        sys.exit(f"{where} has no class {name}; it has {', '.join(classes) or 'none'}")
    if not isinstance(getattr(found, "game", None), str):
        sys.exit(f'{name} needs a class attribute that names its game, such as game = "bank-it"')
    if not hasattr(found, "state"):
        sys.exit(f"{name} needs a state() method")
    return found


class Host:
    def __init__(self, sources: list[str]) -> None:
        self.classes = {found.game: found for found in map(load_class, sources)}
        self.game: Any = None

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
            method(**{name: request[name] for name in ARGUMENTS.get(op, ())})
        except ValueError as refusal:
            return {"refused": str(refusal), "state": self.game.state()}
        return {"state": self.game.state()}

    def start(self, request: dict[str, Any]) -> dict[str, Any]:
        self.game = None
        if request["game"] not in self.classes:
            return {"unsupported": True}
        arguments = {key: request[key] for key in request.keys() - {"seq", "op", "game"}}
        try:
            self.game = self.classes[request["game"]](**arguments)
        except ValueError as refusal:
            return {"refused": str(refusal)}
        return {"state": self.game.state()}


def main() -> None:
    # The protocol moves to private descriptors, so the class's print() and input() are harmless.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.insert(0, str(Path.cwd()))
    host = Host(sys.argv[1:])
    for line in requests:
        request = json.loads(line)
        reply = {"seq": request["seq"], **host.answer(request)}
        replies.write(json.dumps(reply, separators=(",", ":")).encode() + b"\n")
        replies.flush()


if __name__ == "__main__":
    main()
