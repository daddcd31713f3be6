"""Random histories of a small class: `--reuse` changes no result, and a refusal changes no file."""

import json
import os
import random
import shutil
from collections import Counter

import pytest

from tests.support import stand_in
from tests.support.classes import contents, put
from tests.support.reporting import read_json
from tests.support.stand_in import BAD, FEW_RULES, GOOD, loading

SEEDS = range(25 if os.environ.get("DICESPEC_FULL") else 1)
STUDENTS = ("ann", "bob", "cy", "dee")
PAGES = (GOOD, BAD, loading("game.js"), loading("../game.js"), loading("//cdn.example/lib.js"), "")
FILES = {
    **dict.fromkeys(["index.html", "old.html", "v2/index.html"], PAGES),
    **dict.fromkeys(["game.js", "v2/game.js", "lib.js", "notes.txt"], ("Roll", "Roll BUG", "")),
}
MISTYPED = (["--only", "bank-it.bsut"], ["--dept", "examples"], ["--baseline", "absent.yaml"])


class History:
    def __init__(self, folder, dicespec, seed):
        self.folder, self.dicespec, self.random = folder, dicespec, random.Random(seed)
        self.options = ["--libraries", "copies"]
        self.mistake = []
        put(folder / "class", {"ann/index.html": loading("game.js"), "ann/old.html": BAD})
        put(folder / "class", {"bob/index.html": loading("//cdn.example/lib.js")})
        put(folder, {"class/zed.html": GOOD, "copies/lib.js": "Roll"})

    def run(self, *options):
        words = ("run", "--submissions", "class", *FEW_RULES, *self.options, *self.mistake)
        return self.dicespec(*words, "--jobs=1", *options, main=stand_in.run)

    def _student(self):
        return self.folder / "class" / self.random.choice(STUDENTS)

    def _file(self):
        files = sorted(path for path in self.folder.glob("class/*/**/*") if path.is_file())
        return self.random.choice(files) if files else None

    def add_a_file(self):
        name = self.random.choice(list(FILES))
        put(self._student(), {name: self.random.choice(FILES[name])})

    def edit_a_file(self):
        if file := self._file():
            file.write_text(self.random.choice(FILES[file.name]))

    def rename_a_file(self):
        if file := self._file():
            names = [name for name in FILES if "/" not in name and name.endswith(file.suffix)]
            file.rename(file.with_name(self.random.choice(names)))

    def remove_a_file(self):
        if file := self._file():
            file.unlink()

    def change_a_library(self):
        put(self.folder, {"copies/lib.js": self.random.choice(FILES["lib.js"])})

    def rename_a_student(self):
        old, new = self._student(), self._student()
        if old.exists() and not new.exists():
            old.rename(new)
            self._edit_review(f'"{old.name}"', f'"{new.name}"')

    def remove_a_student(self):
        shutil.rmtree(self._student(), ignore_errors=True)

    def review(self):
        (self.folder / "review.yaml").unlink(missing_ok=True)
        assert self.dicespec("review", "results").code == 0
        id = self.random.choice(["bank-it.bust", "bank-it.drawing"])
        status = self.random.choice(["passed", "failed"])
        blank = 'bank-it.drawing: {status: "", reason: ""}'
        self._edit_review(blank, f"{id}: {{status: {status}, by: Tutor, reason: Seen.}}")
        self.options[2:] = ["--review", "review.yaml"]

    def mistype_an_option(self):
        self.mistake = self.random.choice(MISTYPED)

    def forget_the_review(self):
        self.options[2:] = []

    def _edit_review(self, old, new):
        if (file := self.folder / "review.yaml").exists():
            file.write_text(file.read_text().replace(old, new, 1))


def results(out):
    """Less the clock, and whether a report was reused."""
    reports = {str(p.relative_to(out)): read_json(p) for p in out.rglob("report.json")}
    for report in reports.values():
        for key in ("started", "seconds", "reused"):
            report.pop(key, None)
    texts = [out / "matrix.csv", out / "summary.md", *sorted(out.glob("*/feedback.txt"))]
    return reports, [path.read_text("utf-8") for path in texts]


@pytest.mark.slow
@pytest.mark.parametrize("seed", SEEDS)
def test_reuse_equals_a_fresh_run_and_a_refusal_touches_nothing(seed, dicespec, tmp_path):
    history, out, seen = History(tmp_path, dicespec, seed), tmp_path / "results", Counter()
    events = [name for name in vars(History) if name[0] != "_" and name != "run"]
    history.run("--out", "results")
    for event in history.random.sample(events, len(events)) + history.random.sample(events, 5):
        history.add_a_file()
        history.edit_a_file()
        getattr(history, event)()
        before = contents(out)
        again = history.run("--reuse", "--out", "results")
        if "Matrix:" not in again.stdout:
            assert (again.code, contents(out) == before) == (2, True), event
            seen["refused"] += 1
            if not history.mistake:  # The review was forgotten, or names someone who has gone.
                put(tmp_path, {"review.yaml": json.dumps({"format": 1})})
                history.options[2:] = ["--review", "review.yaml"]
            history.mistake = []
            continue
        shutil.rmtree(tmp_path / "fresh", ignore_errors=True)
        fresh = history.run("--out", "fresh")
        assert (again.code, results(out)) == (fresh.code, results(fresh.out)), event
        seen["reused"] += again.stdout.count(", reused")
    assert (seen["refused"] >= 1, seen["reused"] >= 5) == (True, True)
