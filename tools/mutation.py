"""Mutates the reference engine, and lets the conformance suite alone judge each mutant.

The mutations are mutmut's, and the deletion of each statement. mutmut's own runner is not used:
it skips module constants, and needs the code under test in the process that runs the tests.
"""

import argparse
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from fnmatch import fnmatchcase
from pathlib import Path

import libcst
from mutmut.mutation.mutators import mutation_operators

from dicespec import targets
from dicespec.report.model import EXIT_FAILED, EXIT_PASSED
from dicespec.runner import judge
from dicespec.settings import Settings
from dicespec.support import yaml_files

ROOT = Path(__file__).resolve().parents[1]
SURVIVORS = Path(__file__).with_name("mutation-survivors.yaml")
CLASSES = {"bank_it.py": "BankIt", "pebble_pair.py": "PebblePair"}
# Cheapest first. Together they are the whole suite.
STAGES = {
    "the briefs' fixtures": Settings(depth="examples", only=("*.fixture-*",)),
    "other written scenarios": Settings(depth="examples"),
    "generated games": Settings(depth="standard"),
    "exhaustive play": Settings(depth="exhaustive", only=("*/exhaustive",)),
}
UNUSABLE = "not being an engine that can be judged"


@dataclass(frozen=True)
class Mutant:
    file: str
    name: str  # the file, the function and the changed line, so that it survives other edits
    source: str


def mutants_of(file: str) -> Iterator[Mutant]:
    module = libcst.parse_module((ROOT / "reference_engine" / file).read_text("utf-8"))
    sources = {module.code}
    for scope, node in _nodes(module, "module"):
        for replacement in _mutations(node):
            source = module.code_for_node(module.deep_replace(node, replacement))
            if source not in sources:
                sources.add(source)
                yield Mutant(file, f"{file} {scope}: {_change(module.code, source)}", source)


def _nodes(node: libcst.CSTNode, scope: str) -> Iterator[tuple[str, libcst.CSTNode]]:
    """Annotations, imports and docstrings are not behaviour, and are left alone."""
    if isinstance(node, libcst.Annotation | libcst.Import | libcst.ImportFrom):
        return
    if isinstance(node, libcst.Expr) and isinstance(node.value, libcst.BaseString):
        return
    if isinstance(node, libcst.FunctionDef | libcst.ClassDef):
        scope = node.name.value
    yield scope, node
    for child in node.children:
        yield from _nodes(child, scope)


def _mutations(node: libcst.CSTNode) -> Iterator[libcst.CSTNode]:
    for node_type, _, operator in mutation_operators:
        if isinstance(node, node_type):
            yield from operator(node)
    if isinstance(node, libcst.BaseSmallStatement):
        yield libcst.Pass()


def _change(original: str, mutated: str) -> str:
    pairs = zip(original.splitlines(), mutated.splitlines(), strict=False)
    was, now = next((a.strip(), b.strip()) for a, b in pairs if a != b)
    return f"without {was}" if now == "pass" else now


def killer_of(mutant: Mutant, stages: list[str]) -> str | None:
    with tempfile.TemporaryDirectory(prefix="dicespec-mutant-") as folder:
        path = Path(folder) / mutant.file
        path.write_text(mutant.source, "utf-8")
        target = targets.from_option("python", f"{path}:{CLASSES[mutant.file]}")
        for stage in stages:
            report = judge(target, STAGES[stage])
            if report.interrupted:
                raise KeyboardInterrupt
            if "a fault in dicespec itself" in (report.error or ""):
                sys.exit(f"{mutant.name}: {report.error}")
            if report.exit_code == EXIT_FAILED:
                return stage
            # The fixtures alone can all be out of reach of an engine that later stages fail.
            if report.exit_code != EXIT_PASSED and (not report.rules or not STAGES[stage].only):
                return UNUSABLE
    return None


def listed_survivors() -> dict[str, str]:
    """Each mutant that may survive, with why."""
    groups = yaml_files.read(SURVIVORS)["survivors"]
    return {name: group["why"] for group in groups for name in group["mutants"]}


def main(words: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--only", default="*", metavar="GLOB", help="mutants whose name matches")
    parser.add_argument(
        "--exhaustive", action="store_true", help="play every transition on the survivors too"
    )
    arguments = parser.parse_args(words)
    stages = list(STAGES)[: None if arguments.exhaustive else -1]
    every = [mutant for file in CLASSES for mutant in mutants_of(file)]
    mutants = [mutant for mutant in every if fnmatchcase(mutant.name, arguments.only)]
    if not mutants:
        parser.error(f"no mutant's name matches {arguments.only!r}")
    for file in {mutant.file for mutant in mutants}:
        unchanged = Mutant(file, file, (ROOT / "reference_engine" / file).read_text("utf-8"))
        if killer_of(unchanged, stages):
            sys.exit(f"{file} does not pass unchanged, so a kill would mean nothing")

    listed = listed_survivors()
    problems = [f"listed, and no mutant: {n}" for n in listed.keys() - {m.name for m in every}]
    killers: Counter[str | None] = Counter()
    for number, mutant in enumerate(mutants, 1):
        killer = killer_of(mutant, stages)
        killers[killer] += 1
        print(f"{number}/{len(mutants)} {'killed' if killer else 'survived'} {mutant.name}")
        sys.stdout.flush()
        if bool(killer) == (mutant.name in listed):
            # A listed mutant is a correct engine, so killing it is a false failure.
            problem = "listed, and killed" if killer else "survived, and not listed"
            problems.append(f"{problem}: {mutant.name}")
    survived = killers.pop(None, 0)
    print(f"\n{len(mutants) - survived} of {len(mutants)} mutants killed; {survived} survived")
    for killer, count in killers.most_common():
        print(f"  {count} by {killer}")
    for problem in problems:
        print(problem)
    return 1 if problems else 0


if __name__ == "__main__":
    sys.exit(main())
