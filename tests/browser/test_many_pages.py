"""A folder of pages."""

from tests.support.judging import ROOT
from tests.support.reporting import rows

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
