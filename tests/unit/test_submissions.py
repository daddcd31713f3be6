"""What becomes a row of a class, and what is refused."""

import stat
import zipfile

import pytest

from dicespec.runner import submissions
from dicespec.support import limits
from dicespec.verdicts import CannotJudge
from tests.support.classes import zipped

GAME = "<button>Roll</button><script></script>"


@pytest.fixture
def rows(tmp_path):
    def gather(files):
        (tmp_path / "class.zip").write_bytes(zipped(files))
        found, gather.stray = submissions.gather(
            tmp_path / "class.zip", tmp_path / "scratch", tmp_path / "out"
        )
        return {entry.name: entry for entry in found}

    return gather


@pytest.mark.parametrize("wrapper", ["", "Week 3/"])
def test_each_thing_at_the_top_is_one_row(wrapper, rows):
    files = {
        "ann/about.html": "<h1>About</h1>",
        "ann/src/game.html": GAME,
        "bob.ZIP": zipped({"inner.zip": zipped({"site\\index.html": GAME})}),
        "Cy D. (late).HTML": GAME,
        "dee/notes.txt": "",
        "report.json.html": GAME,
        ".DS_Store": "",
    }
    found = rows({"__MACOSX/._x": "", **{wrapper + name: text for name, text in files.items()}})
    assert {name: list(entry.pages) for name, entry in found.items()} == {
        "ann": ["src/game.html", "about.html"],
        "bob": ["inner.zip/site/index.html"],
        "Cy D. (late)": ["Cy D. (late).HTML"],
        "dee": [],
        "report.json": ["report.json.html"],
    }
    assert found["dee"].target == "no page (.html) was found; it holds notes.txt"
    assert found["report.json"].place == "report.json_"


def test_a_class_of_one_is_not_looked_through(rows):
    assert list(rows({"ann/index.html": GAME, "ann/game.js": ""})) == ["ann"]


def test_namesakes_keep_their_endings(rows):
    assert list(rows({"ann.html": GAME, "ann.zip": zipped({"a.html": GAME})})) == [
        "ann.html",
        "ann.zip",
    ]


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = stat.S_IFLNK << 16
    return entry


def nested(depth):
    return zipped({"deeper.zip": nested(depth - 1)} if depth else {"game.html": GAME})


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (zipped({"../../escaped.html": GAME}), "../../escaped.html: it leads outside"),
        (zipped({"/escaped.html": GAME}), "/escaped.html: it leads outside"),
        (zipped({"..\\escaped.html": GAME}), "escaped.html: it leads outside"),
        (zipped({link("index.html"): "../ann.html"}), "index.html: it is a link"),
        (zipped({"big.html": "x" * 3 * limits.MIB}), "larger than the limit of 2 MiB"),
        (zipped(dict.fromkeys("abc", "x" * limits.MIB)), "unpacks to more than the limit of 2 MiB"),
        (zipped(dict.fromkeys("abcdefghijk", "")), "more than the limit of 10 entries"),
        (nested(3), "past the limit of 3 zips deep"),
        (zipped({"game.html": GAME})[:-30], "cannot be opened as a zip"),
    ],
    ids=["up", "absolute", "backslash", "link", "large", "bomb", "many", "deep", "cut off"],
)
def test_a_refusal_is_named_and_the_rest_go_on(content, said, rows, tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "SUBMISSION_BYTES", 2 * limits.MIB)
    monkeypatch.setattr(limits, "SUBMISSION_ENTRIES", 10)
    found = rows({"ann.html": GAME, "bad.zip": content})
    assert (list(found["ann"].pages), list(found["bad"].pages)) == (["ann.html"], [])
    assert said in " ".join(found["bad"].notes)
    assert not list(tmp_path.parent.rglob("escaped.html"))


def test_a_refusal_in_the_class_itself_goes_to_its_row(rows):
    found = rows({"ann.html": GAME, link("bob.html"): "ann.html", "../stray.html": GAME})
    assert (list(found), found["bob"].notes) == (
        ["ann", "bob"],
        ("Refused bob.html: it is a link.",),
    )
    assert rows.stray == ["Refused ../stray.html: it leads outside the zip."]


def test_a_link_in_a_folder_is_not_followed(tmp_path):
    (tmp_path / "secret.html").write_text(GAME)
    (tmp_path / "class" / "ann").mkdir(parents=True)
    (tmp_path / "class" / "ann" / "index.html").symlink_to(tmp_path / "secret.html")
    (tmp_path / "class" / "bob").symlink_to(tmp_path)
    found, _ = submissions.gather(tmp_path / "class", tmp_path / "scratch", tmp_path / "out")
    assert [(entry.pages, len(entry.notes)) for entry in found] == [({}, 1), ({}, 1)]


def test_an_empty_class_is_an_error(rows):
    with pytest.raises(CannotJudge, match="holds no submission"):
        rows({".DS_Store": ""})
