"""Batches of generated pages: checks.csv, and `compare --groups`."""

import csv
import json

import pytest

from dicespec.report.groups import Share
from tests.support.reporting import NASTY, NASTY_AS_TEXT, made_report, rows

CLEAN = {"bank-it.bust/a": "passed", "bank-it.target/a": "passed"}
BUSTS_WRONGLY = {**CLEAN, "bank-it.bust/a": "failed"}


def save(folder, *batch):
    """None stands for a page that could not be judged."""
    for number, statuses in enumerate(batch):
        report = made_report(statuses or {}, f"{folder.name}-{number}")
        report.error = None if statuses else "not recognised as a game"
        (folder / str(number)).mkdir(parents=True)
        (folder / str(number) / "report.json").write_text(json.dumps(report.to_json()))


def sheet(path):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file))


@pytest.mark.parametrize(
    ("part", "whole", "interval"),
    [(81, 263, (25.5, 36.6)), (0, 20, (0, 16.1)), (10, 10, (72.2, 100)), (1, 2, (9.5, 90.5))],
)
def test_the_interval_is_wilsons(part, whole, interval):
    assert Share(part, whole).percentages[1:] == interval


def test_a_page_with_no_judgement_counts_against_its_group(dicespec, tmp_path):
    save(tmp_path / "steady", CLEAN, CLEAN, CLEAN, BUSTS_WRONGLY)
    save(tmp_path / "erratic", CLEAN, None)
    run = dicespec("compare", "steady/", tmp_path / "erratic", "--groups", "--out", "out")
    assert sheet(run.out / "groups.csv") == [
        ["group", "targets", "unjudged", "score", "clean", "clean_low", "clean_high"],
        ["steady", "4", "0", "87.5", "75.0", "30.1", "95.4"],
        ["erratic", "2", "1", "50.0", "50.0", "9.5", "90.5"],
    ]
    said = "erratic: 2 targets, 1 unjudged, mean score 50.0, 50.0% clean (95% interval 9.5 to 90.5)"
    assert said in run.stdout
    assert said in (run.out / "summary.md").read_text("utf-8")


def test_only_rules_that_differ_are_listed_and_only_a_sure_difference_is_clear(dicespec, tmp_path):
    common = {"bank-it.start/a": "failed"}
    save(tmp_path / "a", *[CLEAN | common] * 9, {**CLEAN, **common, "bank-it.target/a": "failed"})
    save(tmp_path / "b", *[BUSTS_WRONGLY | common] * 10)
    page = (dicespec("compare", "a", "b", "--groups").out / "matrix/index.html").read_text("utf-8")
    _, bust, target = page.partition('id="contrasts"')[2].partition("</table>")[0].split("<tr>")[1:]
    assert [
        part for part in ("bank-it.bust", "clear", "0 of 10", "10 of 10") if part not in bust
    ] == []
    assert ("bank-it.target" in target, "clear" in target) == (True, False)


def test_groups_csv_never_outlives_its_matrix_or_replaces_a_users(dicespec, tmp_path):
    save(tmp_path / "a", CLEAN)
    file = dicespec("compare", "a", "--groups", "--out", "out").out / "groups.csv"
    assert file.exists()
    dicespec("compare", "a", "--out", "out")
    assert not file.exists()
    file.write_text("My tutorial groups")
    assert dicespec("compare", "a", "--out", "out").code == 0
    assert "would overwrite" in dicespec("compare", "a", "--groups", "--out", "out").stderr
    assert file.read_text() == "My tutorial groups"


def test_checks_csv_has_each_target_and_check_as_text(dicespec, tmp_path):
    save(tmp_path / "a", BUSTS_WRONGLY, None)
    file = tmp_path / "a/0/report.json"
    file.write_text(file.read_text().replace('"a reason"', json.dumps(NASTY)))
    out = dicespec("compare", "a", "--out", "out").out
    assert sheet(out / "checks.csv") == [
        ["name", "game", "rule", "id", "status", "reason"],
        ["a-0", "bank-it", "bank-it.bust", "bank-it.bust/a", "failed", f"'{NASTY_AS_TEXT}"],
        ["a-0", "bank-it", "bank-it.target", "bank-it.target/a", "passed", ""],
    ]
    assert [row["game"] for row in rows(out).values()] == ["bank-it", ""]
