"""`dicespec docs`, and the trace from each sentence of a brief to its rules."""

import html
import json
import os
import re
import textwrap
from pathlib import Path

import pytest

from dicespec.report import specification
from dicespec.spec import trace
from tests.support.judging import GAMES, ROOT, SUITE

BRIEFS = Path(os.environ.get("DICESPEC_BRIEFS", ROOT.parent / "shared" / "briefs"))
needs_the_briefs = pytest.mark.skipif(not BRIEFS.is_dir(), reason="the briefs are not kept here")
OWN_BRIEF = (
    "Two pots\nA red pot holds 3.5 cups. Never stir it!\n| Pot | Cups |\n|---|---|\n| red | 3 |\n"
)


@pytest.fixture
def traced(monkeypatch):
    """Makes a small text of our own the only traced brief."""
    parts = ["Two pots", "A red pot holds 3.5 cups.", "Never stir it!", "Pot Cups", "red 3"]
    monkeypatch.setattr(trace, "load", lambda suite, game: ())
    known = [trace.read_copy(SUITE, "", part).sentences[0] for part in parts]
    entries = tuple(
        trace.Traced(n, "", s.words, s.digest, (), "why") for n, s in enumerate(known, 1)
    )
    monkeypatch.setattr(trace, "load", lambda suite, game: entries)


@pytest.mark.parametrize(
    ("text", "new", "absent"),
    [
        (OWN_BRIEF, [], []),
        (" ".join(OWN_BRIEF.split()), [], []),
        (textwrap.fill(f"## {OWN_BRIEF}", 12, break_on_hyphens=False), [], []),
        (OWN_BRIEF.replace("3.5", "4.5"), ["A red pot holds 4.5 cups."], [2]),
        (OWN_BRIEF.replace("Never", "Almost never"), ["Almost never stir it!"], [3]),
        (OWN_BRIEF.replace("it!", "it! Use a\nlid."), ["Use a lid."], []),
        (OWN_BRIEF.replace("Two pots", "Ten pots"), ["Ten pots"], [1]),
        (OWN_BRIEF.replace("Never stir it!", ""), [], [3]),
    ],
    ids=["same", "one line", "wrapped", "changed", "prefixed", "added", "heading", "removed"],
)
def test_a_copy_is_matched_by_its_words(text, new, absent, traced):
    copy = trace.read_copy(SUITE, "mine", text)
    assert [sentence.text for sentence in copy.untraced] == new
    assert [each.number for each in copy.absent] == absent


@needs_the_briefs
@pytest.mark.parametrize("game", GAMES)
def test_every_sentence_of_a_brief_is_traced_and_an_added_one_is_named(game, dicespec, tmp_path):
    text = (BRIEFS / f"{game}.txt").read_text("utf-8")
    (tmp_path / "saved.txt").write_text(text, "utf-8-sig", newline="\r\n")
    run = dicespec("docs", "--brief", "saved.txt", "--out", "out")
    sentences = json.loads((run.out / "trace.json").read_text())["sentences"]
    assert (run.code, "lacks" in run.stdout) == (0, False)
    assert all(bool(each["rules"]) != bool(each["why"]) for each in sentences)
    first = next(each["text"] for each in sentences if each["rules"])
    page = html.unescape((run.out / "index.html").read_text("utf-8"))
    assert re.search(rf"Sentence \d+</span> {re.escape(first)}", page)
    shown = " ".join(each["text"] for each in sentences)
    assert re.findall(r"\w+", shown) == re.findall(r"\w+", text)

    (tmp_path / "saved.txt").write_text(text.replace(". ", ". A <b>7</b> wins. ", 1), "utf-8")
    run = dicespec("docs", "--brief", "saved.txt", "--out", "out")
    assert (run.code, run.stdout.splitlines()[1]) == (1, "  A <b>7</b> wins.")
    assert "A &lt;b&gt;7&lt;/b&gt; wins." in (run.out / "index.html").read_text("utf-8")


def test_the_committed_specification_is_current():
    committed = (ROOT / "reports" / "specification" / "index.html").read_text("utf-8")
    assert committed == specification.as_html(SUITE), "run `make reports`"


@pytest.mark.parametrize("name", ["index.html", "trace.json", "play/bank-it.html"])
def test_a_users_file_is_left_intact(name, dicespec, tmp_path):
    (tmp_path / "play").mkdir()
    (tmp_path / name).write_text("Mine.")
    run = dicespec("docs", "--brief", name, "--out", ".")
    assert (run.code, (tmp_path / name).read_text()) == (2, "Mine.")


@pytest.mark.parametrize(
    ("text", "code", "said"),
    [
        ("*" * 800_000, 2, "the brief is empty"),
        ("*" * 400_000 + " [" * 9, 1, "none of them from a brief"),
        ("a. " * 200_000, 2, "the limit of 20,000 words"),
    ],
    ids=["marks alone", "marks and words", "too many words"],
)
def test_a_huge_brief_gets_an_answer(dicespec, tmp_path, text, code, said):
    (tmp_path / "brief.md").write_text(text)
    run = dicespec("docs", "--brief", "brief.md")
    assert (run.code, said in run.stdout + run.stderr) == (code, True)
