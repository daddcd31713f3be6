"""A folder of pages, and several workers on one page."""

from tests.support.judging import ROOT
from tests.support.reporting import counts_in_every_format, rows, verdicts

PAGE = (ROOT / "reference_engine" / "pages" / "bank-it.html").read_text("utf-8")
PAGE_RULES = ["--depth", "examples", "--only", "bank-it.hold-zero", "--only", "bank-it.drawing"]


def test_a_folder_of_pages(dicespec, tmp_path):
    for student, page in {"ann": PAGE, "bob": "<p>Not started yet"}.items():
        (tmp_path / student).mkdir()
        (tmp_path / student / "index.html").write_text(page, "utf-8")
    run = dicespec("run", ".", *PAGE_RULES)
    assert run.code == 2
    found = {place: (row["name"], row["exit_code"]) for place, row in rows(run.out).items()}
    assert found == {"ann/index": ("ann/index.html", "0"), "bob/index": ("bob/index.html", "2")}


def test_workers_inside_one_page_change_no_verdict(dicespec, tmp_path):
    (tmp_path / "game.html").write_text(PAGE.replace("controlled dice", "my"), "utf-8")
    (tmp_path / "queue.py").write_text("raise SystemExit('a worker imported this')")
    rules = [*PAGE_RULES, "--only", "bank-it.title"]
    alone, shared = (
        dicespec("run", "game.html", *rules, "--jobs", jobs, "--out", jobs) for jobs in "12"
    )
    assert alone.code == shared.code == 1
    assert verdicts(alone.out) == verdicts(shared.out)
    assert counts_in_every_format(alone.out) == counts_in_every_format(shared.out)
    [failure] = shared.checks("failed")
    assert (shared.out / failure["screenshot"]).read_bytes().startswith(b"\x89PNG")
    assert 'src="data:image/png' in (shared.out / "report.html").read_text("utf-8")
