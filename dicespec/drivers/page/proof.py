"""The evidence of a failure on a page, for someone who disputes it."""

import contextlib
import itertools
import json
import re
from collections.abc import Sequence
from typing import Any

from dicespec.drivers import Evidence
from dicespec.drivers.page.context import VIEWPORT
from dicespec.drivers.page.tab import Tab
from dicespec.drivers.page.transcript import Noted, Readings
from dicespec.learning.reader import Reading
from dicespec.learning.signs import Sign
from dicespec.support.text import shown
from dicespec.verdicts import CannotJudge, Difference, Disputed, NotObserved, TargetFault

_NO_PICTURE = (TargetFault, NotObserved, CannotJudge)
Step = tuple[Noted, list[Sign]]  # with those that are wrong


def evidence(
    tab: Tab, looks: Sequence[Noted], differences: Sequence[Difference], with_picture: bool
) -> Evidence:
    last = _as_judged(looks[-1].read, differences) if looks else {}
    # A page may differ from what is due and be right, so the verdict must bear a difference out.
    suspects = [name for name, reading in last.items() if _is_quoted(reading, differences)]
    steps = [
        (look, [sign for name in suspects if name in look.read for sign in _wrong(look.read[name])])
        for look in (*looks[:-1], *(final._replace(read=last) for final in looks[-1:]))
    ]
    readings = [{"after": look.action, "read": _rows(look.read, wrong)} for look, wrong in steps]
    log, picture = tab.log.lines, None
    if with_picture and tab.journal.has_a_page:
        with contextlib.suppress(*_NO_PICTURE):
            picture = _picture(tab, last, steps[-1][1] if steps else [])
    return Evidence(log, picture, readings, lambda: _replayed(tab, steps) if steps[1:] else [])


def _replayed(tab: Tab, steps: Sequence[Step]) -> list[bytes]:
    """A picture of each step; or none at all, if the page does not do the same again."""
    way, pictures = [steps[-1][0].at], []
    while way[0].before:
        way.insert(0, way[0].before)
    with contextlib.suppress(*_NO_PICTURE):
        for moment in way[1:]:
            if _seen_in(tab.send(*moment.operation, shared=False)) != _seen_in(moment.answer):
                break
            for look, wrong in (step for step in steps if step[0].at is moment):
                pictures.append(_picture(tab, look.read, wrong, format="webp", quality=55))
    return pictures if len(pictures) == len(steps) else []


def _as_judged(read: Readings, differences: Sequence[Difference]) -> Readings:
    """What is due follows from the page's own figures, and a scenario may know better."""
    judged = dict(read)
    for (name, reading), found in itertools.product(read.items(), differences):
        is_named = set(re.findall(r"\w+", found.field)) <= set(re.findall(r"\w+", name))
        if is_named and reading.value == reading.due and shown(reading.value) == found.seen:
            judged[name] = reading._replace(due=found.expected)
    return judged


def _is_quoted(reading: Reading, differences: Sequence[Difference]) -> bool:
    values = (rf"\b{re.escape(shown(sign.value))}\b" for sign in reading.signs)
    return any(re.search(value, found.seen) for value in values for found in differences)


def _wrong(reading: Reading) -> list[Sign]:
    """Those that the verdict rests on. A true sentence, such as "lost 4", may also be a readout."""
    differing = [sign for sign in reading.signs if reading.due not in (sign.value, reading.value)]
    return differing if isinstance(reading.value, Disputed) else differing[:1]


def _rows(read: Readings, wrong: Sequence[Sign]) -> list[dict[str, str]]:
    rows: dict[object, dict[str, str]] = {}
    for name, reading in read.items():
        for sign in reading.signs:
            value, selector = shown(sign.value), sign.source.key
            row = {"what": name, "value": value, "text": sign.text, "selector": selector}
            if sign in wrong or sign.value == reading.due:
                row["expected"] = shown(reading.due)
            rows.setdefault((name, value, selector), row)
    return list(rows.values())


def _seen_in(answer: Any) -> Any:
    return json.loads(answer)["tree"] if str(answer).startswith('{"tree"') else None


def _picture(tab: Tab, read: Readings, wrong: Sequence[Sign], **options: Any) -> bytes:
    every = [sign.source.index for reading in read.values() for sign in reading.signs]
    marked = [sign.source.index for sign in wrong]
    if not (area := tab.call(("markUp", every, marked, VIEWPORT["width"]), shared=False)):
        raise NotObserved("the page has left")
    picture = tab.screenshot(full_page=True, clip=area, **options)
    tab.call(("clearMarks",), shared=False)
    return picture
