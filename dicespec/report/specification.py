"""The specification with no run: index.html, and trace.json for a reader's own briefs."""

import json
from collections.abc import Sequence
from pathlib import Path

from dicespec import __version__
from dicespec.report import html, ownership, rule_views
from dicespec.spec import catalogue, fixtures
from dicespec.spec.suites import Suite
from dicespec.spec.trace import Copy, Sentence
from dicespec.verdicts import CannotJudge


def write(suite: Suite, folder: Path, copies: Sequence[Copy]) -> None:
    if ownership.is_ours(folder / "matrix.csv"):
        page = folder / "index.html"
        raise CannotJudge(
            f"the specification would overwrite the matrix {page}; give another --out"
        )
    contents: dict[str, str | None] = {"index.html": as_html(suite, copies)}
    if copies or ownership.is_ours(folder / "trace.json"):
        contents["trace.json"] = _as_json(copies) if copies else None
    ownership.write(folder, contents)


def as_html(suite: Suite, copies: Sequence[Copy] = ()) -> str:
    quoted: dict[str, dict[str, None]] = {}
    for sentence in (sentence for copy in copies for sentence in copy.sentences):
        for rule in sentence.traced.rules if sentence.traced else ():
            quoted.setdefault(rule, {})[sentence.text] = None
    return html.fill(
        "specification.html.jinja",
        games=rule_views.outline(catalogue.checks_of(suite.features()), {}),
        suite=suite,
        copies=copies,
        quoted=quoted,
        mistakes=fixtures.seeded_mistakes(suite.folder),
        phrases=[phrase for phrase in suite.phrasebook.phrases() if phrase.help],
        version=__version__,
    )


def _as_json(copies: Sequence[Copy]) -> str:
    def entry(copy: Copy, sentence: Sentence) -> dict[str, object]:
        traced = sentence.traced
        return {
            "text": sentence.text,
            "rules": traced.rules if traced else [],
            "why": traced.why if traced else None,
            "brief": copy.name,
            "words": sentence.words,
            "digest": sentence.digest,
        }

    sentences = [entry(copy, sentence) for copy in copies for sentence in copy.sentences]
    return json.dumps({"generatedBy": "dicespec", "sentences": sentences}, indent=1) + "\n"
