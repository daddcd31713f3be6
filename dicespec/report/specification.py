"""The specification with no run: index.html, and trace.json for a reader's own briefs."""

import json
from collections.abc import Sequence
from pathlib import Path

from dicespec import __version__
from dicespec.report import ownership, rule_views
from dicespec.report.templating import fill
from dicespec.spec import catalogue, fixtures, trace
from dicespec.spec.suites import Suite
from dicespec.spec.trace import Copy
from dicespec.verdicts import CannotJudge


def write(suite: Suite, folder: Path, copies: Sequence[Copy]) -> None:
    if ownership.is_ours(folder / "matrix.csv"):
        raise CannotJudge(f"this would overwrite the matrix in {folder}; give another --out")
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
    return fill(
        "specification.html",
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
    sentences = [
        {"text": it.text, "rules": (), "why": None, "brief": copy.name}
        | {"words": it.words, "digest": it.digest}
        | ({"rules": it.traced.rules, "why": it.traced.why} if it.traced else {})
        for copy in copies
        for it in copy.sentences
    ]
    return json.dumps({"generatedBy": "dicespec", "sentences": sentences}, indent=1) + "\n"
