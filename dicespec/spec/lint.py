"""Finds what pytest-bdd would pass in silence, or stumble over, in any feature file."""

import difflib
import re
from collections.abc import Iterator, Sequence

from dicespec.spec import catalogue, vocabulary
from dicespec.spec.catalogue import Feature, Parsed, Rule, Scenario, Step
from dicespec.spec.vocabulary import Phrasebook

_STEP_KEYWORDS = ("Given", "When", "Then", "And", "But")
_HEADINGS = ("Scenario", "Scenario Outline", "Examples", "Rule", "Background")


def problems(features: Sequence[Feature], book: Phrasebook) -> list[str]:
    """Each as `file:line: message`."""
    found = [problem for feature in features for problem in _feature_problems(feature, book)]
    ids: set[str] = set()
    for check in catalogue.checks_of(features):
        if check.id in ids and not found:
            where = f"{check.scenario.path}:{check.scenario.line}"
            found.append(f"{where}: two checks have the id {check.id}; is a row or a tag repeated?")
        ids.add(check.id)
    return list(dict.fromkeys(found))


def _feature_problems(feature: Feature, book: Phrasebook) -> Iterator[str]:
    if not feature.rules:
        yield f"{feature.path}:1: the feature has no scenario"
    prose = {line.strip() for line in _prose_lines(feature.node)}
    steps = {step.line for rule in feature.rules for s in rule.scenarios for step in s.steps}
    for number, line in enumerate(map(str.strip, feature.text.split("\n")), 1):
        if line in prose and number not in steps and (message := _mistaken_for_prose(line, book)):
            yield f"{feature.path}:{number}: {message}"
    names: set[str] = set()
    for rule in feature.rules:
        if not rule.scenarios:
            yield f"{rule.path}:{rule.line}: the rule {rule.title!r} has no scenario"
        for scenario in rule.scenarios:
            if scenario.name in names and scenario.row is None:
                yield f"{rule.path}:{scenario.line}: a second scenario is named {scenario.name!r}"
            names.add(scenario.name)
            for line_number, message in _scenario_problems(rule, scenario, book):
                yield f"{rule.path}:{line_number}: {message}"


def _prose_lines(node: Parsed) -> Iterator[str]:
    yield from node["description"].split("\n")
    children = [block for child in node.get("children", ()) for block in child.values()]
    for block in (*children, *node.get("examples", ())):
        yield from _prose_lines(block)


def _mistaken_for_prose(line: str, book: Phrasebook) -> str | None:
    """Below a heading, Gherkin takes any line that it does not know for a description."""
    heading, colon, _ = line.partition(":")
    if colon and (meant := _closest(heading, _HEADINGS)):
        return f"{heading + colon!r} is read as prose; write {meant + colon!r}"
    word, _, rest = line.partition(" ")
    if (meant := _closest(word, _STEP_KEYWORDS)) and book.matching(rest.strip()):
        advice = "is a `Scenario:` line missing above it?" if word == meant else f"write {meant!r}"
        return f"{word!r} is read as prose; {advice}"
    return None


def _closest(written: str, keywords: Sequence[str]) -> str | None:
    close = difflib.get_close_matches(written.title(), keywords, n=1, cutoff=0.8)
    # "Rules:" is a fair way to begin a description.
    return close[0] if close and written.title() != "Rules" else None


def _scenario_problems(
    rule: Rule, scenario: Scenario, book: Phrasebook
) -> Iterator[tuple[int, str]]:
    node = scenario.node
    if not node["steps"]:
        yield scenario.line, "the scenario has no steps"
        return
    if not any(step.type == "then" for step in scenario.steps):
        yield scenario.line, "the scenario has no Then, so it could never fail"
    for step in node["steps"]:
        if "docString" in step:
            yield step["location"]["line"], "no step takes a doc string"
    empty = [examples for examples in node["examples"] if not examples["tableBody"]]
    if empty or ("Outline" in node["keyword"] and not node["examples"]):
        yield (empty[0]["location"]["line"] if empty else scenario.line), "Examples has no rows"
        return
    for examples in node["examples"]:
        columns = [cell["value"] for cell in examples["tableHeader"]["cells"]]
        if len(set(columns)) < len(columns):
            yield examples["location"]["line"], "Examples names a column twice"
    problems_in_steps = [
        (step.line, message)
        for row in scenario.examples or ({},)
        for step in scenario.steps
        if (
            message := _unknown_placeholder(step, list(row))
            or _step_problem(rule, step.filled(row), book)
        )
    ]
    yield from problems_in_steps
    if not problems_in_steps:
        written = " ".join([scenario.name, *map(_written, scenario.steps)])
        for column in {column for row in scenario.examples for column in row}:
            if f"<{column}>" not in written:
                yield scenario.line, f"nothing uses the Examples column {column!r}"
        if not rule.game:
            yield scenario.line, "no step says which game this is; start with a Given"


def _written(step: Step) -> str:
    return " ".join([step.text, *(cell for row in step.table for cell in row)])


def _unknown_placeholder(step: Step, columns: list[str]) -> str | None:
    # Without Examples, angle brackets in quotes are just typed text.
    text = _written(step) if columns else re.sub(r'"[^"]*"', "", _written(step))
    for name in catalogue.PLACEHOLDER.findall(text):
        if name not in columns:
            return f"<{name}> is not a column of Examples ({', '.join(columns) or 'there is none'})"
    return None


def _step_problem(rule: Rule, step: Step, book: Phrasebook) -> str | None:
    phrases = book.matching(step.text, rule.game)
    if not phrases:
        known = [phrase.text for phrase in book.phrases()]
        close = difflib.get_close_matches(step.text, known, n=1, cutoff=0.5)
        hint = f"did you mean {close[0]!r}?" if close else "`dicespec steps` lists them"
        return f"undefined step {step.text!r}; {hint}"
    if len(phrases) > 1:
        return f"ambiguous step: it matches {' and '.join(repr(p.text) for p in phrases)}"
    phrase = phrases[0]
    keywords = vocabulary.KEYWORDS[phrase.kind]
    if step.type not in keywords:
        return f"{step.text!r} belongs after {' or '.join(word.title() for word in keywords)}"
    if phrase.game and phrase.game != rule.game:
        title = book.titles[phrase.game]
        return f"{step.text!r} is a step of {title}, and this rule is of another game"
    if phrase.needs_page and rule.layer != "page":
        return f"{step.text!r} needs a page; tag the rule @page"
    if bool(step.table) != bool(phrase.read_table):
        return f"{step.text!r} takes {'no' if step.table else 'a'} table"
    try:
        phrase.values_in(step.text)
        if phrase.read_table:
            phrase.read_table([list(row) for row in step.table])
    except ValueError as error:
        return str(error)
    return None
