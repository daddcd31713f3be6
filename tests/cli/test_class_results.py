"""A grade comes from the student's own work, and a teacher loses nothing. No browser is used."""

import hashlib
import shlex
import shutil

import pytest

from dicespec import suite
from tests.support import stand_in
from tests.support.classes import contents, put, zipped
from tests.support.reporting import SAMPLES, read_json, rows
from tests.support.stand_in import BAD, FEW_RULES, GOOD, loading

REFERENCE = (suite.ROOT / "reference_engine" / "pages" / "bank-it.html").read_text("utf-8")
TWO_FILES = {"ann/index.html": loading("game.js"), "ann/game.js": "Roll"}


@pytest.fixture
def grade(dicespec, tmp_path):
    """Adds these files to the class, and judges it."""

    def run(files, *options):
        put(tmp_path / "class", files)
        words = ("run", "--submissions", "class", *FEW_RULES, "--reuse", "--out", "results")
        return dicespec(*words, *options, main=stand_in.run)

    return run


@pytest.fixture
def review(tmp_path):
    def write(name, verdicts="bank-it.drawing", status="passed", sha256=None):
        lines = ["format: 1", "by: The tutor", "targets:", f"  {name}:"]
        lines += [f'    sha256: "{sha256}"'] * bool(sha256) + ["    verdicts:"]
        lines += [f"      {id}: {{status: {status}, reason: Seen.}}" for id in verdicts.split()]
        (tmp_path / "review.yaml").write_text("\n".join(lines))
        return "--review", "review.yaml"

    return write


def column(run, name):
    return {row["name"]: row[name] for row in rows(run.out).values()}


def test_a_page_gets_all_its_own_files_and_none_of_a_classmates(grade):
    run = grade(
        {
            **TWO_FILES,
            "bob.html": loading("ann/game.js", "../ann/game.js", "../0/game.js"),
            "cy.html": loading("https://cdn.example/game.js"),
            "dee/html/index.html": loading("../js/script.js"),
            "dee/js/script.js": "Roll",
            "eve/dist/index.html": loading("/main.js"),
            "eve/dist/main.js": "Roll",
            "eve/main.js": "Roll BUG",
            "fay/v2/index.html": loading("game.js"),
            "fay/game.js": "Roll",
            "gus.html": loading("gus.js"),
            "gus.js": "Roll",
        }
    )
    scored = {name for name, score in column(run, "score").items() if score == "100.0"}
    assert (scored, len(rows(run.out))) == ({"ann", "dee", "eve", "gus"}, 7)


def test_a_copy_of_a_library_stands_in_for_node_modules(grade, tmp_path):
    put(tmp_path / "copies", {"dice.js": "Roll"})
    files = {"ann/index.html": loading("node_modules/d/dice.js"), "ann/node_modules/d/dice.js": ""}
    assert grade(files, "--libraries", "copies").code == 0


@pytest.mark.parametrize(
    ("source", "supplied"), [("game.js", "class/ann"), ("https://cdn.example/game.js", "copies")]
)
def test_supplying_a_missing_script_changes_which_page_is_judged(source, supplied, grade, tmp_path):
    (tmp_path / "copies").mkdir()
    files = {"ann/index.html": loading(source), "ann/old.html": BAD, "bob.html": GOOD}
    first = grade(files, "--libraries", "copies")
    assert column(first, "score")["ann"] == "0.0"
    assert "Could not judge index.html: not recognised" in column(first, "notes")["ann"]
    put(tmp_path / supplied, {"game.js": "Roll"})
    again = grade({}, "--libraries", "copies")
    assert column(again, "score")["ann"] == "100.0"
    assert "several games. Only index.html was judged, and not old.html" in again.stdout
    assert read_json(again.out / "bob/report.json")["reused"]


def test_our_reference_page_is_never_the_one_judged(grade):
    resaved = "\ufeff" + REFERENCE.replace("\n", "\r\n")
    leads_to_it = {"cy/index.html": loading("ours.html"), "cy/ours.html": REFERENCE}
    run = grade(
        {"ann/index.html": resaved, "ann/mine.html": BAD, "bob.html": REFERENCE, **leads_to_it}
    )
    assert column(run, "score") == {"ann": "0.0", "bob": "", "cy": ""}
    assert all("copy of dicespec's reference" in note for note in column(run, "notes").values())


@pytest.mark.parametrize("target", ["--submissions=class", "class/ann/index.html"])
def test_a_review_lapses_when_a_script_changes(target, dicespec, review, tmp_path):
    def run(*options):
        return dicespec("run", target, *pick, *FEW_RULES, *options, main=stand_in.run)

    put(tmp_path / "class", {**TWO_FILES, "bob.html": GOOD})
    pick = ["--pick=ann"] * target.startswith("--")
    first = run().report
    given = review(first["target"], "bank-it.bust", sha256=first["implementation"]["sha256"])
    assert "The tutor" in run(*given).stdout
    put(tmp_path / "class", {"ann/game.js": "Roll BUG"})
    changed = run(*given)
    assert (changed.code, "the work has changed" in changed.stdout) == (1, True)


def test_a_review_stored_under_a_downloads_own_name_still_applies(grade, review):
    files = {"ann_1_91_game.html": GOOD, "ann_1_92_notes.txt": "", "bob_2_93_game.html": GOOD}
    given = review("ann_1_91_game", sha256=hashlib.sha256(GOOD.encode()).hexdigest())
    assert column(grade(files, *given), "reviewed") == {"ann": "1", "bob": "0"}


@pytest.mark.parametrize(
    ("mistake", "said"),
    [
        (["--only", "bank-it.bsut"], "matches no rule"),
        (["--baseline", "absent.yaml"], "no such baseline"),
        (["--add-feature", "absent.feature"], "absent.feature"),
        (["--review", "review.yaml"], "has no target 'anne'"),
        (["--pick", "ann", "--review", "review.yaml"], "has no target 'anne'"),
        (["--shard", "1/2", "--review", "review.yaml"], "has no target 'anne'"),
    ],
)
def test_a_mistake_changes_nothing(mistake, said, grade, review):
    out = grade({"ann.html": GOOD, "bob.html": BAD}).out
    before = contents(out)
    review("anne")
    run = grade({"ann.html": BAD}, *mistake)
    assert (run.code, said in run.stderr, contents(out) == before) == (2, True, True)


@pytest.mark.parametrize("name", ["bob/feedback.txt", "bob/summary.md", "summary.md", "matrix.csv"])
def test_what_a_teacher_added_is_never_overwritten(name, grade):
    out = grade({"ann.html": GOOD, "bob.html": BAD}).out
    (out / name).write_bytes((out / name).read_bytes() + b"See me after class.\n")
    before = contents(out)
    run = grade({"ann.html": BAD})
    assert (run.code, f"results/{name}, which was changed" in run.stderr) == (2, True)
    assert contents(out) == before
    (out / name).rename(out / "my notes")
    assert grade({}).code == 1


def test_verdicts_are_never_dropped_and_a_new_template_has_them(grade, review, dicespec):
    first = grade({"ann.html": BAD, "bob.html": BAD}, *review("ann", "bank-it.bust"))
    before = contents(first.out)
    forgot = grade({})
    assert (forgot.code, "give --review FILE" in forgot.stderr) == (2, True)
    assert contents(first.out) == before
    dicespec("review", "results", "--out", "new.yaml")
    again = grade({}, "--review", "new.yaml", "--depth", "standard")
    assert column(again, "score") == {"ann": "100.0", "bob": "0.0"}


def test_a_student_who_has_gone_does_not_linger(grade, dicespec, tmp_path):
    out = grade({"ann.html": GOOD, "bob.html": BAD, "cy.html": BAD}).out
    (out / "cy/feedback.txt").write_text("My own words")
    (tmp_path / "class/bob.html").rename(tmp_path / "class/rob.html")
    (tmp_path / "class/cy.html").unlink()
    grade({})
    assert list(rows(dicespec("compare", "results", "--out", "all").out)) == ["ann", "rob"]
    dicespec("review", "results")
    assert '"bob"' not in (tmp_path / "review.yaml").read_text()
    assert ((out / "bob").exists(), (out / "cy/feedback.txt").read_text()) == (
        False,
        "My own words",
    )
    assert (out / "replaced/bob/report.json.old").is_file()


def test_of_plain_pages_only_one_that_has_gone_is_set_aside(dicespec, tmp_path):
    put(tmp_path, dict.fromkeys(["a/ann.html", "a/bob.html", "b/cy.html"], GOOD))
    dicespec("run", "a", *FEW_RULES, main=stand_in.run)
    (tmp_path / "a/bob.html").unlink()
    out = dicespec("run", "b", *FEW_RULES, main=stand_in.run).out
    assert sorted(path.parent.name for path in out.rglob("report.json")) == ["ann", "cy"]


def test_shards_may_share_a_folder(grade):
    grade({"ann.html": GOOD, "bob.html": BAD}, "--shard", "1/2")
    assert len(list(grade({}, "--shard", "2/2").out.rglob("report.json"))) == 2


def test_a_review_reaches_a_target_with_no_judgement(grade, review, dicespec, tmp_path):
    grade({"ann.html": GOOD, "bob.pdf": ""})
    dicespec("review", "results", "--out", "template.yaml")
    assert "bank-it.drawing" in (tmp_path / "template.yaml").read_text().partition('"bob.pdf"')[2]
    noted = rows(grade({}, *review("bob.pdf")).out)["bob.pdf"]
    assert (noted["reviewed"], noted["exit_code"], noted["score"]) == ("1", "2", "")
    by_hand = grade({}, *review("bob.pdf", "bank-it.bust"))
    assert (by_hand.code, column(by_hand, "score")["bob.pdf"]) == (0, "100.0")
    assert "Only a person could judge it: no page" in column(by_hand, "notes")["bob.pdf"]


def test_a_review_reaches_only_the_target_that_it_names(dicespec, review, tmp_path):
    def run(name):
        return dicespec("run", *files, *FEW_RULES, *review(name), main=stand_in.run)

    files = ["a.html", "b.yaml", "c.yaml", "d.yaml"]
    texts = [GOOD, *(f"page: a.html\nname: {name}" for name in ("a.html", "twin", "twin"))]
    put(tmp_path, dict(zip(files, texts, strict=True)))
    assert [row["reviewed"] for row in rows(run("a.html").out).values()] == ["1", "0", "0", "0"]
    assert "'twin' could be 'c.yaml' or 'd.yaml'" in run("twin").stderr


def test_no_score_stands_bare_when_it_is_not_the_whole_story(grade, review):
    run = grade({"ann.html": GOOD, "bob.html": GOOD}, *review("ann", status="failed"))
    narrowed = "on a selection of rules, without generated games"
    failed = f"{narrowed}, but a person failed 1 manual rule"
    assert column(run, "score_note") == {"ann": failed, "bob": narrowed}
    assert f"100.0  bob ({narrowed})\n  100.0  ann ({failed})" in run.stdout
    for name in ("index.html", "summary.md", "ann/report.html", "ann/summary.md"):
        assert failed in (run.out / name).read_text("utf-8"), name
    assert narrowed in (run.out / "bob/feedback.txt").read_text("utf-8")


def test_a_students_folder_can_be_handed_out(grade, review, dicespec, tmp_path):
    theirs = {"pig/html/index.html": loading("../js/game.js"), "pig/js/game.js": "Roll BUG"}
    house = "Feature: Ours\n  Scenario: A bust\n    Given a new game of Bank it\n"
    house += "    Then the game shows\n      | subtotal |\n      | 0 |\n"
    put(tmp_path / "staffroom", {"lib.js": "", "house.feature": house, "known.yaml": "format: 1"})
    options = [*review("zelda"), "--libraries", "staffroom", "--add-feature", "staffroom"]
    options += ["--baseline", "staffroom/known.yaml"]
    for _ in ("judged", "reused"):
        out = grade({"ann.zip": zipped(theirs), "zelda.html": GOOD}, *options).out
        handed_out = b"".join(contents(out / "ann").values()).decode()
        private = (
            "zelda",
            "staffroom",
            "results/",
            "--submissions",
            "../index.html",
            str(tmp_path),
        )
        assert [word for word in private if word in handed_out] == []
    check = read_json(out / "ann/report.json")["checks"][0]
    put(tmp_path / "home", theirs)
    again = dicespec(*shlex.split(check["rerun"])[1:], cwd=tmp_path / "home", main=stand_in.run)
    assert [failed["id"] for failed in again.checks("failed")] == [check["id"]]


def test_results_of_an_earlier_release_open_and_can_be_run_into(grade, dicespec, tmp_path):
    shutil.unpack_archive(SAMPLES / "class-1.tar.xz", tmp_path)
    feedback = tmp_path / "results/bob/feedback.txt"
    feedback.write_text(feedback.read_text() + "Well done.\n")
    stored = rows(tmp_path / "results")
    opened = rows(dicespec("compare", "results", "--out", "all").out)
    assert [(r["score"], r["reviewed"]) for r in opened.values()] == [
        (r["score"], r["reviewed"]) for r in stored.values()
    ]
    dicespec("review", "results", "--out", "new.yaml")
    for file in ("review.yaml", "new.yaml"):
        run = grade({}, "--review", file)
        assert column(run, "reviewed") == {"ann": "1", "bob": "0", "cy.pdf": "0"}
    assert "Well done." in (run.out / "replaced/bob/feedback.txt.old").read_text()
