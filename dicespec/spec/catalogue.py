"""Rules and checks, as read from feature files. The features are the only list of rules."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from typing import Any
from urllib.parse import quote

from gherkin.errors import CompositeParserException
from gherkin.parser import Parser

from dicespec.spec.vocabulary import Phrasebook
from dicespec.support import files
from dicespec.support.text import clip, slug
from dicespec.verdicts import CannotJudge

DEPTHS = ("examples", "standard", "exhaustive")
LAYERS = ("engine", "page", "manual")
PLACEHOLDER = re.compile(r"<(.+?)>")
_STEP_TYPES = {"Context": "given", "Action": "when", "Outcome": "then"}

Parsed = Mapping[str, Any]  # a node of the Gherkin parser's tree


@dataclass(frozen=True)
class Step:
    keyword: str
    type: str | None  # given, when or then; None where a scenario opens with And
    text: str
    table: tuple[tuple[str, ...], ...]
    line: int

    def __str__(self) -> str:
        return f"{self.keyword} {self.text}"

    def filled(self, row: Mapping[str, str]) -> "Step":
        table = tuple(tuple(_fill(cell, row) for cell in cells) for cells in self.table)
        return replace(self, text=_fill(self.text, row), table=table)


@dataclass(frozen=True)
class Scenario:
    name: str
    prose: str
    tags: frozenset[str]  # with those of its rule and feature
    steps: tuple[Step, ...]  # with those of its backgrounds
    examples: tuple[Mapping[str, str], ...]
    path: Path
    line: int
    node: Parsed
    source: str  # the text of its feature
    row: int | None = None  # where it is one row of an outline that serves many rules


@dataclass(frozen=True)
class Rule:
    id: str
    title: str
    prose: str
    reading: str  # what the brief leaves open, and how it is judged
    topic: str  # the feature's name
    game: str
    layer: str
    tags: frozenset[str]  # with those of its feature
    scenarios: tuple[Scenario, ...]
    path: Path
    line: int

    @property
    def name(self) -> str:
        """Its id without its game's."""
        return self.id.partition(".")[2]


@dataclass(frozen=True, eq=False)
class Check:
    id: str
    rule: Rule
    scenario: Scenario
    row: int | None  # its place among the scenario's examples

    @property
    def game(self) -> str:
        return self.rule.game

    @property
    def example(self) -> Mapping[str, str]:
        examples = self.scenario.examples
        return examples[self.row] if examples and self.row is not None else {}

    @property
    def title(self) -> str:
        return _fill(self.scenario.name, {"rule": self.rule.name, **self.example})

    @property
    def steps(self) -> tuple[Step, ...]:
        return tuple(step.filled(self.example) for step in self.scenario.steps)

    @property
    def depth(self) -> str:
        return next((depth for depth in DEPTHS if depth in self.scenario.tags), DEPTHS[0])


@dataclass(frozen=True)
class Feature:
    path: Path
    text: str
    node: Parsed
    rules: tuple[Rule, ...]


def files_in(paths: Sequence[Path]) -> tuple[Path, ...]:
    """Each file, and the features at any depth in each folder."""
    found = []
    for path in paths:
        inside = sorted(p for p in path.rglob("[!.]*") if p.suffix.lower() == ".feature")
        if path.is_dir() and not inside:
            raise CannotJudge(f"{path}: no .feature file in this folder")
        found += inside or [path]
    return tuple({path.resolve(): path for path in found}.values())


@cache
def read(paths: tuple[Path, ...], phrasebook: Phrasebook) -> tuple[Feature, ...]:
    return tuple(parse(path, files.read_text(path), phrasebook) for path in paths)


def with_shared_outlines(features: Sequence[Feature]) -> Iterator[Feature]:
    """Gives each row of an outline tagged @each-rule to the rule that it names."""
    given: dict[str, list[Scenario]] = {}
    own = []
    for feature in features:
        outlines = [s for rule in feature.rules for s in rule.scenarios if "each-rule" in s.tags]
        own += [] if outlines else [feature]
        for outline in outlines:
            for index, row in enumerate(outline.examples):
                scenario = replace(outline, examples=(), row=index)
                given.setdefault(f"{feature.path.parent.name}.{row['rule']}", []).append(scenario)

    def extended(rule: Rule) -> Rule:
        more = (replace(each, tags=each.tags | rule.tags) for each in given.pop(rule.id, ()))
        return replace(rule, scenarios=(*rule.scenarios, *more))

    for feature in own:
        yield replace(feature, rules=tuple(map(extended, feature.rules)))
    if given:
        raise CannotJudge(f"an outline of the suite names no rule: {', '.join(given)}")


def checks_of(features: Sequence[Feature]) -> list[Check]:
    return [check for feature in features for rule in feature.rules for check in _checks(rule)]


def parse(path: Path, text: str, phrasebook: Phrasebook) -> Feature:
    text = _with_plain_step_spacing(files.without_fence(text))
    try:
        node: Parsed | None = Parser().parse(text).get("feature")
    except CompositeParserException as error:
        first = error.errors[0]
        cause = re.sub(r"^\(\d+:\d+\): (expected: #.*?, got )?", "", str(first))
        raise CannotJudge(
            f"{path}:{first.location['line']}: not valid Gherkin here: {clip(cause)}"
        ) from None
    if node is None:
        raise CannotJudge(f"{path}:1: there is no Feature in this file")
    blocks = [node] if _children(node, "scenario") else []
    blocks += _children(node, "rule")
    rules = (_rule(path, text, node, block, phrasebook) for block in blocks)
    return Feature(path, text, node, tuple(rules))


def _with_plain_step_spacing(text: str) -> str:
    """Editors leave no-break spaces, curly quotes and doubled spaces; quoted text is kept."""

    def tidy(step: re.Match[str]) -> str:
        pieces = step[0].translate({0x201C: '"', 0x201D: '"', 0x2019: "'"}).split('"')
        pieces[::2] = (re.sub(r"\s+", " ", piece) for piece in pieces[::2])
        return '"'.join(pieces)

    return re.sub(r"(?m)^[^\S\n]*(?:Given|When|Then|And|But)[^\S\n].*$", tidy, text)


def _fill(text: str, row: Mapping[str, str]) -> str:
    return PLACEHOLDER.sub(lambda match: row.get(match[1], match[0]), text)


def _children(node: Parsed, kind: str) -> list[Parsed]:
    return [child[kind] for child in node["children"] if kind in child]


def _tags(*nodes: Parsed) -> list[str]:
    return [tag["name"].removeprefix("@") for node in nodes for tag in node["tags"]]


def _cells(row: Parsed) -> tuple[str, ...]:
    return tuple(cell["value"] for cell in row["cells"])


def _prose(node: Parsed) -> str:
    return " ".join(node["description"].split())


def _steps(node: Parsed) -> Iterator[Step]:
    current = None
    for step in node["steps"]:
        current = _STEP_TYPES.get(step["keywordType"], current)
        table = tuple(map(_cells, step.get("dataTable", {}).get("rows", ())))
        yield Step(step["keyword"].strip(), current, step["text"], table, step["location"]["line"])


def _rule(path: Path, text: str, feature: Parsed, block: Parsed, phrasebook: Phrasebook) -> Rule:
    """`block` is a Rule, or the feature itself for scenarios that stand outside any Rule."""
    owners = [feature] if block is feature else [feature, block]
    background = [
        step for owner in owners for node in _children(owner, "background") for step in _steps(node)
    ]
    scenarios = tuple(
        Scenario(
            name=node["name"],
            prose=_prose(node),
            tags=frozenset(_tags(*owners, node)),
            steps=(*background, *_steps(node)),
            examples=tuple(
                dict(zip(_cells(examples["tableHeader"]), _cells(row), strict=True))
                for examples in node["examples"]
                for row in examples["tableBody"]
            ),
            path=path,
            line=node["location"]["line"],
            node=node,
            source=text,
        )
        for node in _children(block, "scenario")
    )
    # `@*.focus` is a rule of the game whose folder it is in, so that a feature can be copied.
    tags = [re.sub(r"^\*(?=\.)", slug(path.parent.name), t) for t in _tags(*reversed(owners))]
    games = phrasebook.titles
    rule_id = next((tag for tag in tags if "." in tag and tag.partition(".")[0] in games), None)
    layer = next((tag for tag in tags if tag in LAYERS), None)
    game = rule_id.partition(".")[0] if rule_id else None
    if not (game and layer):
        # A user's feature needs no tags: its steps say which game it is, and whether of a page.
        used = [
            phrase
            for scenario in scenarios
            for step in scenario.steps
            for phrase in phrasebook.matching(step.filled((*scenario.examples, {})[0]).text)
        ]
        named = [tag for tag in tags if tag in games] + [p.game for p in used if p.game]
        game = game or next(iter(named), "")
        layer = layer or ("page" if any(phrase.needs_page for phrase in used) else "engine")
    prose, _, reading = _prose(block).partition("Our reading:")
    return Rule(
        id=rule_id or f"{game}.custom-{slug(block['name']) or slug(path.stem)}",
        title=block["name"],
        prose=prose.strip(),
        reading=reading.strip(),
        topic=feature["name"],
        game=game,
        layer=layer,
        tags=frozenset(tags),
        scenarios=scenarios,
        path=path,
        line=block["location"]["line"],
    )


def _checks(rule: Rule) -> Iterator[Check]:
    slugs: set[str] = set()
    for scenario in rule.scenarios:
        name = slug(scenario.name)
        if not name or name in slugs:  # Names may differ in punctuation alone.
            name = f"{name}-{scenario.line}".lstrip("-")
        slugs.add(name)
        tagged = (tag.removeprefix("id:") for tag in _tags(scenario.node) if tag.startswith("id:"))
        stem = f"{rule.id}/{next(tagged, name)}"
        if not scenario.examples:
            yield Check(stem, rule, scenario, scenario.row)
        for index, row in enumerate(scenario.examples):
            yield Check(f"{stem}/{'_'.join(map(_id_part, row.values()))}", rule, scenario, index)


def _id_part(value: str) -> str:
    """A cell in characters that are safe in a shell and a glob, losing nothing that matters."""
    if len(value) > 1 and value[0] == value[-1] == '"':
        return quote(value[1:-1], safe="+,") or "blank"
    return quote(value.replace(", ", ",").replace(" ", "-"), safe="+,") or "blank"
