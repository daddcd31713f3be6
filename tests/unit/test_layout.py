"""Which parts of the source may know of which."""

import ast
import graphlib
import re

import pytest

from tests.support.judging import GAMES, ROOT

SOURCE = ROOT / "dicespec"


def files_with(pattern, paths):
    texts = {path: path.read_text("utf-8") for path in paths if "__pycache__" not in path.parts}
    assert texts
    return [str(path.relative_to(ROOT)) for path in texts if re.search(pattern, texts[path])]


@pytest.mark.parametrize("game", GAMES)
def test_only_its_package_names_a_game(game):
    own = SOURCE / "games" / game.replace("-", "_")
    shared = [path for path in SOURCE.rglob("*.*") if not path.is_relative_to(own)]
    assert files_with(rf"(?i)(?<![a-z]){game.replace('-', '.?')}(?![a-z])", shared) == []


def imports():
    """Of each module, wherever they stand: under TYPE_CHECKING and in functions too."""
    paths = [path for folder in (SOURCE, ROOT / "steps") for path in folder.rglob("*.py")]
    names = {".".join(p.relative_to(ROOT).with_suffix("").parts): p for p in paths}
    modules = {name.removesuffix(".__init__"): path for name, path in names.items()}
    found = {}
    for module, path in modules.items():
        wanted = set()
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                wanted |= {alias.name for alias in node.names}
            elif isinstance(node, ast.ImportFrom):
                above = module.split(".")[: -node.level] if node.level else []
                source = ".".join([*above, *filter(None, [node.module])])
                inner = (f"{source}.{alias.name}" for alias in node.names)
                wanted |= {name if name in modules else source for name in inner}
        found[module] = wanted & modules.keys()
    return found


def test_no_module_imports_itself_round_a_circle():
    graph = imports()
    assert "dicespec.verdicts" in graph["dicespec.cli"]
    graphlib.TopologicalSorter(graph).prepare()


def test_only_the_suites_steps_import_a_built_in_game():
    importers = [
        name for name, found in imports().items() if any("dicespec.games" in m for m in found)
    ]
    assert "steps.games" in importers
    assert [name for name in importers if not name.startswith(("steps.", "dicespec.games."))] == []


def test_no_step_reaches_behind_its_driver():
    assert files_with(r"driver\._|hasattr|getattr\(run", (ROOT / "steps").glob("*.py")) == []


def test_the_reference_engine_and_the_harness_share_no_code():
    imports = r"(?m)^\s*(from|import) [\w.]*"
    assert files_with(imports + "dicespec", (ROOT / "reference_engine").glob("*.py")) == []
    assert files_with(imports + "reference_engine", SOURCE.rglob("*.py")) == []
