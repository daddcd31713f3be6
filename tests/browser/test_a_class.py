"""A zip of submissions, judged and then judged again with `--reuse`."""

import re
import shlex
import unicodedata
from pathlib import Path

import pytest

from dicespec import suite
from tests.support.classes import put, zipped
from tests.support.reporting import read_json, rows

PIG = (Path(__file__).parent / "pages" / "pig" / "panels.html").read_text("utf-8")
HASH = "A" * 43 + "="  # not that of the copy
NEEDS_A_LIBRARY = PIG.replace(
    "<script>",
    '<script src="https://cdn.example/a/Lib.min.js"'
    f' crossorigin integrity="sha256-{HASH}"></script>'
    '<script src="https://cdn.example/@kit/core"></script><script>lib(core);',
)
OPTIONS = shlex.split(
    "run --submissions class.zip --dice math-random --winning-score 100 --libraries copies "
    "--only bank-it.hold-zero --only bank-it.drawing --depth examples --reuse"
)


@pytest.mark.full
def test_only_what_has_changed_is_judged_again(dicespec, tmp_path):
    def run(script, *more):
        ann = {"index.html": '<script src="own.js"></script>' + PIG, "own.js": script}
        bob = {"bob/about.html": "<h1>Pig</h1>", "bob/game.html": NEEDS_A_LIBRARY}
        (tmp_path / "class.zip").write_bytes(zipped({"ann.zip": zipped(ann), **bob, "cy.pdf": ""}))
        done = dicespec(*OPTIONS, *more)
        return done, [read_json(done.out / name / "report.json") for name in ("ann", "bob")]

    (tmp_path / "copies").mkdir()
    (tmp_path / "copies" / "lib.js").write_text("function lib() {}")
    (tmp_path / "copies" / "core.js").write_text("const core = 1")
    first, _ = run("")
    found = rows(first.out)
    assert [row["score"] for row in found.values()] == ["100.0", "100.0", ""]
    assert "Judged game.html, and not about.html" in found["bob"]["notes"]
    assert "it holds cy.pdf" in found["cy.pdf"]["error"]

    review = tmp_path / "review.yaml"
    dicespec("review", first.out)
    text = review.read_text().replace("by:", "by: A reviewer")
    review.write_text(text.replace('"", reason: ""', "failed, reason: No die."))
    _, (ann, bob) = run("// changed", "--review", review)
    assert (ann.get("reused"), bob.get("reused"), bob["summary"]["failed"]) == (None, True, 1)
    review.write_text("format: 1")
    _, (ann, bob) = run("// changed", "--review", review)
    assert (ann["reused"], bob["reused"], bob["summary"]["failed"]) == (True, True, 0)


def test_a_page_below_its_root_is_judged_and_one_that_leads_to_a_classmate_is_not(
    dicespec, tmp_path
):
    page = (suite.ROOT / "reference_engine/pages/pebble-pair.html").read_text("utf-8")
    script = re.search(r"(?s)<script[^>]*>(.*)</script>", page)
    files = {
        "ann/html/index.html": page.replace(script[0], '<script src="../js/würfel.js"></script>'),
        unicodedata.normalize("NFD", "ann/js/würfel.js"): script[1],
        "bob.html": '<script>location = "ann/html/index.html"</script>',
    }
    put(tmp_path / "class", files)
    run = dicespec("run", "--submissions", "class", "--only", "pebble-pair.offline", "--jobs", 1)
    assert [row["score"] for row in rows(run.out).values()] == ["100.0", ""]
