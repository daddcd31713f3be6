"""Runs every benchmark, or those named: `python -m benchmarks [MODULE...]`."""

import importlib
import pkgutil
import sys

import benchmarks
from benchmarks import Result


def describe(result: Result) -> str:
    goal = f"{'at most' if result.at_most else 'at least'} {result.goal:g}"
    verdict = "met" if result.met else "MISSED"
    return f"{result.name}: {result.ratio:.2f} (goal: {goal}, {verdict})\n  {result.detail}"


def main(wanted: list[str]) -> int:
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__)]
    modules = {n: importlib.import_module(f"benchmarks.{n}") for n in names if n != "__main__"}
    measures = {name: m.measure for name, m in modules.items() if hasattr(m, "measure")}
    if unknown := [name for name in wanted if name not in measures]:
        print(f"no benchmark {unknown[0]!r}; there are {', '.join(measures)}", file=sys.stderr)
        return 2
    for name in wanted or measures:
        print(describe(measures[name]()), flush=True)
    return 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
