"""A suite is a folder of features and steps. Its games are the `Game` values in its steps."""

import hashlib
import importlib
import importlib.metadata
import importlib.util
import sys
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType

from dicespec.game import Game
from dicespec.spec import catalogue
from dicespec.spec.catalogue import Feature
from dicespec.spec.mistakes import SuiteMistake, blaming_the_suite
from dicespec.spec.schemas import suggest
from dicespec.spec.vocabulary import Phrase, Phrasebook, Vocabulary
from dicespec.suite import ROOT
from dicespec.verdicts import CannotJudge

ENTRY_POINTS = "dicespec.suites"
SHARED_STEPS = ("common", "page", "search")  # of the built-in suite, which serve every game
GENERATED = """Feature: Beyond the written examples
  @id:generated @standard @each-rule
  Scenario Outline: Generated games keep the <rule> rule
    Then the rule holds in generated games
    Examples:
      | rule |
"""


@dataclass(frozen=True)
class Suite:
    """It crosses to other processes as its folder, and is loaded there again."""

    folder: Path = ROOT
    name: str | None = field(default=None, compare=False)  # as --suite gave it

    @property
    def arguments(self) -> tuple[str, ...]:
        return ("--suite", self.name) if self.name else ()

    @property
    @cache  # noqa: B019
    def games(self) -> Mapping[str, Game]:
        games: dict[str, Game] = {}
        for module in _steps(self, for_pages=False):
            for value in vars(module).values():
                if isinstance(value, Game) and games.setdefault(value.id, value) is not value:
                    raise SuiteMistake(f"{module.__file__}: a second game has the id {value.id!r}")
        if not games:
            raise SuiteMistake(f"{self.folder / 'steps'}: no module here declares a game")
        return games

    @property
    @cache  # noqa: B019
    def phrasebook(self) -> Phrasebook:
        def phrases(for_pages: bool) -> list[Phrase]:
            modules = [*_steps(self, for_pages), *_steps(Suite(), for_pages, SHARED_STEPS)]
            values = (value for module in modules for value in vars(module).values())
            every = (*(game.steps for game in self.games.values()), *values)
            vocabularies = dict.fromkeys(value for value in every if isinstance(value, Vocabulary))
            return [phrase for vocabulary in vocabularies for phrase in vocabulary.phrases]

        return Phrasebook({game.id: game.title for game in self.games.values()}, phrases)

    @property
    @cache  # noqa: B019
    def version(self) -> str:
        """A digest of the specification, which changes whenever a scenario or a record does."""
        digest = hashlib.sha256()
        # An outside suite states part of its rules in its steps, which no release number covers.
        code = ("steps/*.py",) * (self.folder != ROOT)
        for pattern in ("features/**/*.feature", "fixtures/*.yaml", *code):
            for path in sorted(self.folder.glob(pattern)):
                digest.update(path.read_bytes().replace(b"\r\n", b"\n"))
        return digest.hexdigest()[:12]

    def features(
        self, instead: tuple[Path, ...] = (), added: tuple[Path, ...] = ()
    ) -> tuple[Feature, ...]:
        """These feature files, or else the suite's own; and then the added ones."""
        own = catalogue.read(instead, self.phrasebook) or _features(self)
        return (*own, *catalogue.read(added, self.phrasebook))


def named(name: str | None) -> Suite:
    """An installed suite or a folder. Nothing else is ever loaded, since that runs its code."""
    if name is None:
        return Suite()
    installed = importlib.metadata.entry_points(group=ENTRY_POINTS)
    folder = Path(name)
    if name in installed.names:
        package = importlib.util.find_spec(installed[name].module)
        if not (package and package.submodule_search_locations):
            raise SuiteMistake(f"the entry point {name} names no package: {installed[name].value}")
        folder = Path(package.submodule_search_locations[0])
    if not (name and folder.is_dir()):
        hint = suggest(name, installed.names)
        raise CannotJudge(f"--suite {name}: no such folder, and no installed suite{hint}")
    for part in ("features", "steps"):
        if not (folder / part).is_dir():
            raise CannotJudge(f"--suite {name}: not a suite, since it has no {part}/ folder")
    return Suite(folder.resolve(), name)


@cache
def _features(suite: Suite) -> tuple[Feature, ...]:
    paths = catalogue.files_in([suite.folder / "features"])
    features = list(catalogue.read(paths, suite.phrasebook))
    stated = {rule.id for feature in features for rule in feature.rules}
    for game in (game for game in suite.games.values() if game.model_rules):
        for rule, where in game.model_rules.items():
            if (id := f"{game.id}.{rule}") not in stated:
                lack = f"no Rule under features/ is tagged @{id}{suggest(id, stated)}"
                raise SuiteMistake(f"{where}: the model needs the rule {rule!r}, and {lack}")
        text = GENERATED + "".join(f"      | {rule} |\n" for rule in game.model_rules)
        path = suite.folder / "features" / game.id / "generated games"
        features.append(catalogue.parse(path, text, suite.phrasebook))
    return tuple(catalogue.with_shared_outlines(features))


def _steps(suite: Suite, for_pages: bool, only: tuple[str, ...] = ()) -> list[ModuleType]:
    """An engine run leaves out `page.py` and `*_page.py`, which are slow to import."""
    stems = only or sorted(path.stem for path in (suite.folder / "steps").glob("[!_.]*.py"))
    wanted = (stem for stem in stems if for_pages or stem.rpartition("_")[2] != "page")
    with blaming_the_suite(suite.folder):
        return [importlib.import_module(f"{_package(suite)}.steps.{stem}") for stem in wanted]


def _package(suite: Suite) -> str:
    """The folder as a package of its own, so that its `steps` is never anyone else's."""
    if suite.folder == ROOT:
        return "dicespec.suite"
    name = f"dicespec_suite_{hashlib.sha256(bytes(suite.folder)).hexdigest()[:12]}"
    spec = ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [str(suite.folder)]
    sys.modules.setdefault(name, importlib.util.module_from_spec(spec))
    return name
