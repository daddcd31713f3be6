"""What becomes a row of a class, and what is refused."""

import stat
import unicodedata
import zipfile
from pathlib import Path

import pytest

from dicespec import suite
from dicespec.runner import submissions
from dicespec.support import limits
from dicespec.verdicts import CannotJudge
from tests.support.classes import Unflagged, put, tarred, zipped

GAME = "<button>Roll</button><script></script>"


@pytest.fixture
def rows(tmp_path):
    def gather(files):
        (tmp_path / "class.zip").write_bytes(zipped(files))
        found, gather.stray = submissions.gather(tmp_path / "class.zip", tmp_path / "scratch")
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
        "bob": ["site/index.html"],
        "Cy D. (late)": ["Cy D. (late).HTML"],
        "dee": [],
        "report.json": ["report.json.html"],
    }
    assert found["dee"].target == "no page (.html) of its own was found; it holds notes.txt"
    assert found["report.json"].place == "report.json_"


ATTEMPT = "Task_1_%s_attempt_2026-11-0%d-10-15-00"
NFD = unicodedata.normalize("NFD", "zoë/würfel.js")
DOWNLOADS = {
    "Canvas": (
        {
            "ann_101_9001_index-2.html": f"{GAME} script.js step-1.js",
            **{
                f"ann_101_900{n}_{name}": ""
                for n, name in enumerate(["script-1.js", "step-1.js"], 2)
            },
            **{f"ann_101_901{n}_dice-{n}.png": "" for n in (1, 2)},
            "bob_LATE_102_9004_game.zip": zipped({"index.html": GAME}),
            "bob_103_link.html": "",
        },
        {
            "ann": ["dice-1.png", "dice-2.png", "index.html", "script.js", "step-1.js"],
            "bob_102": ["index.html"],
            "bob_103": ["link.html"],
        },
    ),
    "not Canvas": (
        {"pig_2026_11_ann.html": GAME, "pig_2026_11_bob.html": GAME},
        {f"pig_2026_11_{who}": [f"pig_2026_11_{who}.html"] for who in ("ann", "bob")},
    ),
    "Blackboard": (
        {
            ATTEMPT % ("a_lee", 6) + "_new.html": GAME,
            ATTEMPT % ("a_lee", 6) + ".txt": "",
            ATTEMPT % ("a_lee", 5) + "_old.html": GAME,
            ATTEMPT % ("bob", 5) + ".txt": "",
        },
        {"a_lee": ["new.html"], "bob": []},
    ),
    "Moodle": (
        {
            "Ann Lee_11_assignsubmission_file_/game.zip": zipped({"index.html": GAME}),
            "Ann Lee_11_assignsubmission_onlinetext_/onlinetext.html": "",
            "Bob_12_assignsubmission_file_game.html": GAME,
        },
        {"Ann Lee": ["index.html"], "Bob": ["game.html"]},
    ),
    "GitHub Classroom": (
        {
            "pig-submissions/pig-ann/index.html": GAME,
            "pig-submissions/pig-bob/.git/HEAD": "",
            **{f"pig-submissions/pig-ann/node_modules/p/{n}.js": "" for n in range(30)},
        },
        {"pig-ann": ["index.html"], "pig-bob": []},
    ),
    "tars": (
        {"ann.tar.gz": tarred({"./index.html": GAME, "link": None, "../up": ""}), "bob.TGZ": b"x"},
        {"ann": ["index.html"], "bob": []},
    ),
    "names without the flag": (
        {Unflagged("zoë/index.html"): GAME, Unflagged(NFD): "", "bob.html": GAME},
        {"bob": ["bob.html"], "zoë": ["index.html", "würfel.js"]},
    ),
    **{
        f"a stray {stray}": (
            {"all/ann.html": GAME, "all/bob/index.html": GAME, stray: ""},
            {"ann": ["ann.html"], "bob": ["index.html"], row: [stray.removeprefix("all/")]},
        )
        for stray, row in {
            "all/x.css": "x.css",
            "all/index.html": "index",
            "x.txt": "x.txt",
        }.items()
    },
    "still packed": (
        {"download.zip": zipped({"ann.html": GAME, "bob.html": GAME})},
        {"ann": ["ann.html"], "bob": ["bob.html"]},
    ),
    "one, packed": (
        {"ann.zip": zipped({"game.html": GAME, "notes.txt": ""})},
        {"ann": ["game.html", "notes.txt"]},
    ),
    "a class of one": ({"ann/index.html": GAME, "ann/a.js": ""}, {"ann": ["a.js", "index.html"]}),
    "one in folders": ({"ann/a/b.html": GAME, "ann/c/d.js": ""}, {"ann": ["a/b.html", "c/d.js"]}),
}


@pytest.mark.parametrize(("download", "expected"), DOWNLOADS.values(), ids=DOWNLOADS)
def test_a_download_gives_each_student_a_row_and_their_files(download, expected, rows, monkeypatch):
    def files(entry):
        root = getattr(entry.target, "root", None)
        return (
            sorted(str(p.relative_to(root)) for p in root.rglob("*") if p.is_file()) if root else []
        )

    monkeypatch.setattr(limits, "SUBMISSION_ENTRIES", 10)
    with_pages = {name: held * any(".html" in f for f in held) for name, held in expected.items()}
    assert {name: files(entry) for name, entry in rows(download).items()} == with_pages


def test_a_class_may_be_a_tar(tmp_path):
    (tmp_path / "class.tar.gz").write_bytes(tarred({"all/ann.html": GAME, "all/bob.html": GAME}))
    found, _ = submissions.gather(tmp_path / "class.tar.gz", tmp_path / "scratch")
    assert [list(entry.pages) for entry in found] == [["ann.html"], ["bob.html"]]


def test_the_limit_of_the_class_covers_the_zips_in_it(rows, monkeypatch, tmp_path):
    monkeypatch.setattr(limits, "CLASS_BYTES", 2 * limits.MIB)
    with pytest.raises(CannotJudge, match=r"class\.zip unpacks to more than the limit of 2 MiB"):
        rows({f"{number}.zip": zipped({"a.js": "x" * limits.MIB}) for number in range(9)})
    assert not list(tmp_path.rglob("a.js"))


def test_no_folder_vanishes_or_costs_another_row(tmp_path, monkeypatch):
    def iterdir(folder, real=Path.iterdir):
        if folder.name == "bob":  # Permissions do not stop the root user.
            raise PermissionError(13, "Permission denied")
        return real(folder)

    matrix = "\ufeffname,version,report,verdict,exit_code,passed\r\n"
    ours = (suite.ROOT / "reports/reference-engine/report.html").read_bytes()
    files = {
        "ann/matrix.csv": matrix,
        "ann/report.html": ours,
        "ann/a.html": GAME,
        "bob/a.html": GAME,
    }
    put(tmp_path / "class", {**files, "reports/latest/index.html": ""})
    (tmp_path / "class/cy").mkdir()
    monkeypatch.setattr(Path, "iterdir", iterdir)
    out = tmp_path / "class/reports/latest"
    found, _ = submissions.gather(tmp_path / "class", tmp_path / "scratch", [out])
    assert {entry.name: list(entry.pages) for entry in found} == {
        "ann": ["a.html"],
        "bob": [],
        "cy": [],
    }
    assert found[1].notes == ("Refused bob: it cannot be read (Permission denied).",)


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
        (zipped({"big.html": "x" * 11 * limits.MIB}), "larger than the limit of 10 MiB"),
        (zipped(dict.fromkeys("abc", "x" * limits.MIB)), "unpacks to more than the limit of 2 MiB"),
        (zipped(dict.fromkeys("abcdefghijk", "")), "more than the limit of 10 files"),
        (nested(3), "past the limit of 3 archives deep"),
        (zipped({"game.html": GAME})[:-30], "bad.zip: it cannot be opened"),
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
    assert rows.stray == ["Refused ../stray.html: it leads outside the archive."]


def test_a_link_in_a_folder_is_not_followed(tmp_path):
    (tmp_path / "secret.html").write_text(GAME)
    (tmp_path / "class" / "ann").mkdir(parents=True)
    (tmp_path / "class" / "ann" / "index.html").symlink_to(tmp_path / "secret.html")
    (tmp_path / "class" / "bob").symlink_to(tmp_path)
    found, _ = submissions.gather(tmp_path / "class", tmp_path / "scratch")
    assert [(entry.pages, len(entry.notes)) for entry in found] == [({}, 1), ({}, 1)]


def test_an_empty_class_is_an_error(rows):
    with pytest.raises(CannotJudge, match="holds no submission"):
        rows({".DS_Store": ""})
