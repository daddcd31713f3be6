"""What is asked of the suite's own features, beyond what is asked of any."""

from dicespec.spec import catalogue, fixtures, lint, trace
from tests.support.judging import GAMES, SUITE


def suite_problems(features):
    found = lint.problems(features, SUITE.phrasebook)
    rules = [rule for feature in features for rule in feature.rules]
    for index, rule in enumerate(rules):
        where = f"{rule.path}:{rule.line}"
        if any(rule.id == earlier.id for earlier in rules[:index]):
            found.append(f"{where}: the rule {rule.id} is stated twice")
        if not trace.sources_of(SUITE, rule.id):
            found.append(f"{where}: no sentence of the brief is traced to {rule.id}")
        if not rule.prose:
            found.append(f"{where}: the rule has no prose")
        for scenario in rule.scenarios:
            has_id = any(tag.startswith("id:") for tag in scenario.tags)
            if not (has_id and {rule.id, rule.layer} <= scenario.tags):
                found.append(f"{rule.path}:{scenario.line}: needs a rule id, a layer and an @id:")
    traced = {rule for game in GAMES for each in trace.load(SUITE, game) for rule in each.rules}
    unknown = sorted(traced - {rule.id for rule in rules})
    found += [f"fixtures/briefs: there is no rule {rule}" for rule in unknown]
    texts = {step.text for check in catalogue.checks_of(features) for step in check.steps}
    used = {phrase.text for text in texts for phrase in SUITE.phrasebook.matching(text)}
    found += [
        f"steps: unused step: {p.text}" for p in SUITE.phrasebook.phrases() if p.text not in used
    ]
    found += [
        f"fixtures/{game}.yaml: no scenario uses the record {name!r}"
        for game in GAMES
        for name in fixtures.load(game)["records"]
        if not any(f'record "{name}"' in text for text in texts)
    ]
    return found
