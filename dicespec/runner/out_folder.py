"""Makes --out ready for a run. Everything is checked before anything is touched."""

import os
from collections.abc import Iterable, Sequence
from pathlib import Path

from dicespec.drivers.page import browser
from dicespec.report import folder, ownership, stored, terminal
from dicespec.runner.target_list import Listed
from dicespec.support.text import counted
from dicespec.targets import is_url
from dicespec.verdicts import CannotJudge


def prepare_for_one(out: Path, *, has_review: bool) -> None:
    unrecorded = ownership.require_room(out, folder.report_files(out))
    if not has_review:
        _refuse_to_drop_verdicts([out], out)
    _set_aside(unrecorded, out)


def prepare_for_several(
    out: Path, mine: Sequence[Listed], listed: Sequence[Listed], *, has_review: bool
) -> None:
    """`listed` also holds the targets of other shards."""
    ownership.require_room(out, folder.MATRIX_FILES)
    places = [out / entry.place for entry in mine]
    aside = [path for p in places for path in ownership.require_room(p, folder.report_files(p))]
    departed = _departed(out, listed)
    if not has_review:
        _refuse_to_drop_verdicts([out, *places, *departed], out)
    for place in departed:
        ours = ownership.removable(place, folder.report_files(place))
        aside += [place / name for name in {*ours, "report.json"}]
    # An earlier report or matrix at the top would be read as this run's.
    top = ownership.removable(out, [*folder.report_files(out), *folder.MATRIX_FILES])
    _set_aside([*aside, *ownership.require_room(out, top)], out)
    ownership.write(out, dict.fromkeys(top))
    for place in departed:
        ownership.remove_if_empty(place)


def require_a_browser(places_of_pages: Iterable[Path]) -> None:
    """Without one, finished reports would give way to ones with no judgement."""
    if any(report and report.rules for report in map(stored.earlier_report, places_of_pages)):
        browser.find_browser()


def for_a_partial_run(out: Path) -> Path:
    """`out`, unless it holds a matrix of whole runs or is one of its rows."""
    here = out.resolve()
    rows = (row for above in (here, *here.parents) for row in folder.rows_of_matrix(above))
    reports = (stored.earlier_report(row) for row in rows if row.is_relative_to(here))
    if all(each.selection.fail_fast or each.selection.last_failed for each in reports if each):
        return out
    terminal.say(f"A partial run replaces no grades, so this one goes to {out / stored.RERUN}.")
    return out / stored.RERUN


def _departed(out: Path, listed: Sequence[Listed]) -> list[Path]:
    """The rows of the last matrix whose student, or whose file, is no longer there."""
    places = {out / entry.place for entry in listed}
    others = [place for place in folder.rows_of_matrix(out) if place not in places]
    return [place for place in others if listed[0].submission or _lost_its_page(place)]


def _lost_its_page(place: Path) -> bool:
    report = stored.earlier_report(place)
    if not report or report.implementation["adapter"] != "page":
        return False
    return not (is_url(report.target) or os.path.lexists(report.target))


def _refuse_to_drop_verdicts(places: Sequence[Path], out: Path) -> None:
    for place in places:
        if (report := stored.earlier_report(place)) and report.reviewed:
            raise CannotJudge(
                f"{place / 'report.json'} holds a person's verdicts, which this run would drop; "
                f"give --review FILE (`dicespec review {out}` writes one with them), "
                "or another --out"
            )


def _set_aside(paths: Sequence[Path], out: Path) -> None:
    ownership.set_aside(paths, out)
    if paths:
        terminal.say(
            f"Moved {counted(len(paths), 'earlier file')} to {out / ownership.REPLACED}: reports "
            "on targets that are gone, and any that dicespec cannot show to be unedited."
        )
