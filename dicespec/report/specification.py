"""The specification with no run: index.html, and trace.json for a reader's own briefs."""

import json
from collections.abc import Sequence
from pathlib import Path

from dicespec import __version__
from dicespec.report import html, ownership, rule_views
from dicespec.spec import catalogue, fixtures, trace
from dicespec.spec.suites import Suite
from dicespec.spec.trace import Copy, Sentence
from dicespec.verdicts import CannotJudge


def write(suite: Suite, folder: Path, copies: Sequence[Copy]) -> None:
    if ownership.is_ours(folder / "matrix.csv"):
        page = folder / "index.html"
        raise CannotJudge(
            f"the specification would overwrite the matrix {page}; give another --out"
        )
    contents: dict[str, str | bytes | None] = {"index.html": as_html(suite, copies)}
    contents |= {f"play/{page.name}": page.read_bytes() for page in _playable(suite).values()}
    if copies or ownership.is_ours(folder / "trace.json"):
        contents["trace.json"] = _as_json(copies) if copies else None
    ownership.write(folder, contents)


def as_html(suite: Suite, copies: Sequence[Copy] = ()) -> str:
    quoted: dict[str, dict[int, str]] = {}
    for text, traced in ((s.text, s.traced) for copy in copies for s in copy.sentences if s.traced):
        for rule in traced.rules:
            quoted.setdefault(rule, {})[traced.number] = text
    return html.fill(
        "specification.html.jinja",
        games=rule_views.outline(catalogue.checks_of(suite.features()), {}),
        suite=suite,
        copies=copies,
        quoted=quoted,
        has_sources=any(trace.load(suite, game) for game in suite.games),
        playable={game: f"play/{page.name}" for game, page in _playable(suite).items()},
        mistakes=fixtures.seeded_mistakes(suite.folder),
        phrases=[phrase for phrase in suite.phrasebook.phrases() if phrase.help],
        version=__version__,
    )


def _playable(suite: Suite) -> dict[str, Path]:
    pages = {game: suite.folder / f"reference_engine/pages/{game}.html" for game in suite.games}
    return {game: page for game, page in pages.items() if page.is_file()}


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
