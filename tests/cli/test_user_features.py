"""A user's own feature file, run in place of the suite."""

import pytest

FEATURE = """\
Feature: House checks
  Scenario: Two rolls
    Given the roll queue 2, 3
    When A rolls 2 times
    Then the game shows
      | subtotal |
      | 5        |
"""
FORMS = {
    "BOM and CRLF": b"\xef\xbb\xbf" + FEATURE.replace("\n", "\r\n").encode(),
    "UTF-16": FEATURE.encode("utf-16"),
    "tabs and no last newline": FEATURE.replace("  ", "\t").rstrip().encode(),
    "no-break spaces": FEATURE.replace(" ", "\u00a0").encode(),
    "code fence": f"```gherkin\n{FEATURE}```\n".encode(),
    "tags that pytest knows": f"@skip @xfail\n{FEATURE}".encode(),
    "no names": FEATURE.replace("House checks", "").replace("Two rolls", "").encode(),
    "odd names": FEATURE.replace("Two rolls", 'Zwei "Würfe" [a/b] 100%::x').encode(),
    "bullets": FEATURE.replace("2 times\n", "\n    * A rolls\n").encode(),
    "background": FEATURE.replace("Scenario: Two rolls", "Background:")
    .replace("    When", "  Scenario: s\n    When")
    .encode(),
}


@pytest.fixture
def run_feature(dicespec, tmp_path):
    def run(*contents):
        options = []
        for number, content in enumerate(contents):
            path = tmp_path / f"my {number}.feature"
            path.write_bytes(content if isinstance(content, bytes) else content.encode())
            options += ["--feature", path]
        return dicespec("run", *options)

    return run


@pytest.mark.parametrize("content", FORMS.values(), ids=FORMS)
def test_a_feature_runs_however_it_was_saved(run_feature, content):
    run = run_feature(content)
    assert run.code == 0, run.stderr
    assert run.report["summary"] == {"passed": 1, "failed": 0, "not_tested": 0}


def test_a_wrong_expectation_fails(run_feature):
    run = run_feature(FEATURE.replace("| 5 ", "| 6 "))
    assert run.code == 1
    assert run.checks("failed")[0]["reason"] == "subtotal: expected 6, saw 5"


def test_each_examples_row_gets_its_own_verdict(run_feature):
    outline = FEATURE.replace("Scenario", "Scenario Outline").replace("| 5 ", "| <sum> ")
    run = run_feature(f"{outline}Examples:\n|sum|\n|4|\n@more\nExamples:\n|sum|\n|5|\n|6|\n")
    verdicts = {check["id"][-1]: check["status"] for check in run.report["checks"]}
    assert verdicts == {"4": "failed", "5": "passed", "6": "failed"}


def test_scenarios_whose_names_differ_only_in_punctuation_both_run(run_feature):
    scenario = FEATURE.partition("\n")[2]
    first, second = (scenario.replace("Two rolls", name) for name in ("A > B", "A < B"))
    run = run_feature(f"Feature: f\n{first}{second.replace('| 5 ', '| 6 ')}")
    assert [check["status"] for check in run.report["checks"]] == ["passed", "failed"]


def test_two_files_may_share_a_scenario_name(run_feature):
    run = run_feature(FEATURE, FEATURE.replace("House", "Other").replace("| 5 ", "| 6 "))
    assert [check["status"] for check in run.report["checks"]] == ["passed", "failed"]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "there is no Feature"),
        (FEATURE.replace("Then", "then"), "feature:5: not valid Gherkin"),
        (FEATURE.replace("A rolls", "A throws"), "feature:4: undefined step"),
        (FEATURE.replace("Two", "Zwölf").encode("latin-1"), "feature:2: not UTF-8"),
        (FEATURE + "#" * (1 << 20), "limit of 1 MiB"),
    ],
    ids=["empty", "bad Gherkin", "undefined step", "Latin-1", "too large"],
)
def test_a_bad_feature_is_named_and_nothing_is_judged(run_feature, content, message):
    run = run_feature(content)
    assert run.code == 2
    assert message in run.stderr
    assert not run.out.exists()
