"""Speaks for a user's Python. Runs as a script, and imports nothing of ours."""

import builtins
import importlib
import importlib.util
import inspect
import json
import linecache
import os
import random
import sys
import traceback
from collections import deque
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from enum import Enum, EnumType
from functools import cache, partial
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any

Arguments = Mapping[str, Mapping[str, Sequence[str]]]  # by game and op, what its method takes
DEEPEST = 10
PROMPTS = "it prompts for input; keep play at a terminal apart, behind a check for the main program"
_print, _random, _compile = print, random.random, cache(compile)
_action = SimpleNamespace(chance=None, printed=[])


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


def load(sources: Sequence[str], arguments: Arguments) -> "Host | Evaluator":
    """Each source is FILE.py, FILE.py:Class or package.module:Class."""
    classes: list[Any] = []
    for source in sources:
        where, name = source.rsplit(":", 1) if ":" in source else (source, "")
        with _in_our_hands():
            module = load_module(where)
        known = {key: value for key, value in vars(module).items() if isinstance(value, type)}
        if name and not hasattr(module, name):
            sys.exit(f"{where} has no class {name}; it has {', '.join(known) or 'none'}")
        classes += [getattr(module, name)] if name else known.values()
    return host_for(classes, module, name, arguments)


def host_for(
    classes: list[Any], module: ModuleType, name: str, arguments: Arguments
) -> "Host | Evaluator":
    """A class that names its game is written to our interface. Anything else has to be learnt."""
    ours = [found for found in classes if getattr(found, "game", None) in list(arguments)]
    ours = [found for found in ours if callable(getattr(found, "state", None))]
    return Host(arguments, ours) if ours else Evaluator(module, name)


class Host:
    def __init__(self, arguments: Arguments, classes: list[Any]) -> None:
        self.arguments = arguments
        self.classes = {found.game: found for found in classes}
        self.game: Any = None
        self.fields: Mapping[str, Sequence[str]] = {}

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        op = request["op"]
        if op == "hello":
            first = next(iter(self.classes.values()))
            about = {"name": first.__name__, "version": str(getattr(first, "version", ""))}
            return {"protocol": 1, "games": list(self.classes), **about}
        if is_new := op == "new":
            self.game, self.fields = None, self.arguments.get(request["game"], {})
        function = self.classes.get(request["game"]) if is_new else getattr(self.game, op, None)
        if not callable(function):
            return {"unsupported": True}
        arguments = {name: request[name] for name in self.fields.get(op, ()) if name in request}
        try:
            result = function(**arguments)
        except ValueError as refusal:
            return {"refused": str(refusal), "state": None if is_new else self.game.state()}
        if is_new:
            self.game = result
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


class Evaluator:
    """Makes calls in a module, and shows values. It chooses nothing. Node's host is its twin."""

    def __init__(self, module: ModuleType, name: str) -> None:
        self.module, self.name, self._is_immutable = module, name, False
        die: Any = lambda *_: random.randint(1, 6)  # noqa: E731
        die.roll = die
        self.scope = vars(module) | {"module": module, "offers": offers, "agree": lambda *_: True}
        self.scope |= {"rng": random, "die": die}

    def answer(self, request: dict[str, Any]) -> dict[str, Any]:
        if request["op"] == "hello":
            source = "".join(linecache.getlines(getattr(self.module, "__file__", "")))
            about = {"offers": offers(self.module), "source": source, "class": self.name}
            return {"protocol": 1, "games": [], **about}
        self.scope |= request["values"]
        reply: dict[str, Any] = {"state": dict.fromkeys(request["views"])}
        with _in_our_hands():
            try:
                self._call(request["calls"], request["op"] == "new")
            except Exception as error:
                kind = type(error).__name__
                text = str(error) or kind * _is_theirs(type(error))
                reply["error"] = kind, text, _is_meant(error), crash_lines(error)
            for view, keep in request["views"].items():
                with suppress(Exception):
                    reply["state"][view] = plain(self._evaluate(view), keep)
        return reply

    def _call(self, calls: Sequence[str], is_new: bool) -> None:
        scope = self.scope
        if calls:
            _action.chance, _action.printed = scope["chance"], []
            scope.update(result=None, printed=_action.printed)
        if is_new:
            scope["game"] = None
            made = self._evaluate(calls[0])
            is_factory = type(made) is dict and any(map(callable, made.values()))
            self._first = scope["game"] = SimpleNamespace(**made) if is_factory else made
        for call in calls[is_new:]:
            result = scope["result"] = self._evaluate(call)
            if not self._is_next(result):  # It may hold the next state, and more.
                held = result if type(result) is tuple else parts(result).values()
                result = next((v for v in held if self._is_next(v)), scope["game"])
            self._is_immutable |= result is not scope["game"] and "game" in call
            scope["game"] = result

    def _is_next(self, value: Any) -> bool:
        """Whether it is like the new game. Once a state has been replaced, its class may change."""
        first = self._first
        is_same_kind = type(value) is type(first)
        if is_same_kind and type(first) is not dict:
            return True
        may_be = is_same_kind or (self._is_immutable and _is_theirs(type(value)))
        return may_be and len(parts(first).keys() & parts(value).keys()) > len(parts(first)) / 2

    def _evaluate(self, code: str) -> Any:
        return eval(_compile(code, "<map>", "eval"), self.scope)


@contextmanager
def _in_our_hands() -> Iterator[None]:
    """Chance is what the request says, and what is printed is noted."""

    def noting(*values: object, **options: Any) -> None:
        _action.printed.append(" ".join(map(str, values)))
        _print(*values, **options)

    def chance(*_: object) -> float:
        return _random() if _action.chance is None else float(_action.chance)

    patches: list[tuple[Any, str, Any]] = [(builtins, "print", noting), (random, "random", chance)]
    for kind in (random.Random, random.SystemRandom):
        patches += [(kind, "random", chance), (kind, "_randbelow", lambda _, n: int(chance() * n))]
    before = [(owner, name, getattr(owner, name)) for owner, name, _ in patches]
    try:
        for patch in patches:
            setattr(*patch)
        yield
    finally:
        for patch in before:
            setattr(*patch)


def _is_meant(error: Exception) -> bool:
    line = traceback.extract_tb(error.__traceback__)[-1].line or ""
    return isinstance(error, ValueError | AssertionError) or "raise " in line


def _is_theirs(value: Any) -> bool:
    home = getattr(value, "__module__", None) or "builtins"
    return value is SimpleNamespace or home.partition(".")[0] not in sys.stdlib_module_names


@cache
def _fields_of(kind: Any) -> list[str]:
    return [name for name in dir(kind) if not callable(getattr(kind, name, len))]


def parts(value: Any, names: Iterable[str] | None = None) -> dict[str, Any]:
    if isinstance(value, Mapping):
        return {str(getattr(key, "name", key)): part for key, part in value.items()}
    found = {}
    if _is_theirs(type(value)) or isinstance(value, ModuleType):
        for name in names or [*getattr(value, "__dict__", ()), *_fields_of(value.__class__)]:
            if not name.startswith(("__", "_field")):
                with suppress(Exception):
                    found[name] = getattr(value, name)
    return found


def plain(value: Any, keep: Mapping[str, Any] | None, above: tuple[int, ...] = ()) -> Any:
    """As JSON. `keep` is a tree of the only keys that are wanted."""
    if isinstance(value, Enum):
        return value.name
    if value is None or isinstance(value, int | str | float):
        return value if not isinstance(value, float) or value - value == 0 else str(value)
    is_foreign = above and isinstance(value, ModuleType)
    if is_foreign or id(value) in above or len(above) > DEEPEST or callable(value):
        return None
    above = (*above, id(value))
    if isinstance(value, list | tuple | set | frozenset | deque) and not hasattr(value, "_fields"):
        return [plain(item, None, above) for item in value]
    kept = ((name, part) for name, part in parts(value, keep).items() if not keep or name in keep)
    return {name: plain(part, keep and keep[name], above) for name, part in kept}


def offers(owner: Any, prefix: str = "") -> list[Any]:
    """Each name, with its parameters if it can be called, and its members if it is a class."""
    found: list[Any] = []
    for name in (name for name in dir(owner) if not name.startswith("_")):
        with suppress(Exception):
            value = getattr(owner, name)
            if not callable(value):
                found.append([prefix + name, None, None])
            elif _is_theirs(value.func if isinstance(value, partial) else value):
                is_class = isinstance(value, type)
                found += offers(value, f"{name}.") if is_class and not prefix else []
                parameters = _parameters(value)
                if parameters[:1] != [("self", False, False)] and not isinstance(value, EnumType):
                    found.append([prefix + name, parameters, dir(value) if is_class else None])
    return found


def _parameters(function: Any) -> list[tuple[str, bool, bool]]:
    """Each one's name and annotation, whether it is optional, and whether it needs its keyword."""
    return [
        (str(p).partition("=")[0], p.default is not p.empty, p.kind is p.KEYWORD_ONLY)
        for p in inspect.signature(function).parameters.values()
        if p.kind not in (p.VAR_POSITIONAL, p.VAR_KEYWORD)
    ]


def reply_to(host: Host | Evaluator, line: bytes) -> bytes:
    request = json.loads(line)
    return _encode({"seq": request["seq"], **host.answer(request)}).encode()


_encode = json.JSONEncoder(separators=(",", ":"), default=as_json).encode


def crash_lines(error: Exception) -> list[str]:
    """The user's own lines that led to the error, without the host's or Python's, and the error."""
    others = (__file__, "<", str(Path(os.__file__).parent))
    frames = traceback.extract_tb(error.__traceback__)
    theirs = (frame for frame in frames if not frame.filename.startswith(others))
    lines = [f"{frame.filename}:{frame.lineno}: in {frame.name}: {frame.line}" for frame in theirs]
    return [*lines, *"".join(traceback.format_exception_only(error)).splitlines()]


def give_up(*lines: str) -> None:
    _print(*lines, sep="\n", flush=True)
    os._exit(1)  # Neither a thread nor an `except` of the user's may turn this into a time-out.


def serve() -> None:
    # The protocol moves to private descriptors, so the class's print() and input() are harmless.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    sys.path.insert(0, str(Path.cwd()))
    (arguments, *sources), sys.argv[1:] = sys.argv[1:], []
    usual, vars(builtins)["input"] = input, partial(give_up, PROMPTS)
    host = load(sources, json.loads(arguments))
    builtins.input = usual
    for line in requests:
        replies.write(reply_to(host, line) + b"\n")
        replies.flush()


if __name__ == "__main__":
    try:
        serve()
    except Exception as crash:
        give_up(*crash_lines(crash))
