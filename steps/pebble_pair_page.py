"""Pebble Pair: what only a page can show."""

import re
from contextlib import suppress
from typing import Any

from dicespec.check_run import CheckRun
from dicespec.drivers.page import controls
from dicespec.drivers.page.choices import TextAltered
from dicespec.drivers.page.controls import Button
from dicespec.games.pebble_pair.driver import GAME_ID, SLOTS, Slot, State
from dicespec.games.pebble_pair.page import form, wording
from dicespec.games.pebble_pair.page.driver import PebblePairPage
from dicespec.spec.vocabulary import Placeholder, Vocabulary
from dicespec.support.text import clip
from dicespec.verdicts import Difference, Unseen, observed, one_of

from .pebble_pair import PLACEHOLDERS

Run = CheckRun[PebblePairPage, State]
MARKUP = '"><b class="typed-markup">7</b><img class="typed-markup">'
_BY_LABEL = {button.label: button for button in form.BUTTONS if button.key not in ("add", "edit")}
# These are found under any name, so that the other rules can be judged; here the name matters.
_EXACT = {
    form.SAVE: r".*\bsave\b.*\bcorrection\b.*",
    form.CANCEL: r".*\bcancel\b.*\bedit.*",
    form.RESET: r".*\breset\b.*",
}

step = Vocabulary(
    GAME_ID,
    {**PLACEHOLDERS, "button": Placeholder("|".join(_BY_LABEL), _BY_LABEL.__getitem__)},
    needs_page=True,
)


@step("outcome", "a turn can be added with the page opened as a local file, offline")
def works_offline(run: Run) -> None:
    if (tried := run.driver.obstacles_offline()) is not None:
        seen = f"none; it tried {tried[0]}" if tried else "none"
        run.expect([Difference("a turn added offline", "on the sheet", seen)])


@step("outcome", "the page warns that scores are unsaved")
def warns_of_loss(run: Run) -> None:
    """Wording that is not recognised is `not_tested`."""
    if not any(map(wording.warns_of_loss, run.driver.everywhere())):
        run.expect([Unseen("no warning that scores are unsaved was recognised")])


@step("outcome", "the page offers {button}")
def offers(run: Run, button: Button) -> None:
    """One of the buttons that the brief names."""
    view = run.driver.view
    found = run.driver.control(button)
    names = controls.names(found) if found else ()
    pattern = ".*" if button.key in view.map_keys else _EXACT.get(button, ".*")
    if not any(re.fullmatch(pattern, name) for name in names):
        seen = repr(names[0]) if names else "none"
        run.expect([Difference("control", f'"{button.label}"', seen)])


@step("action", "the {button} button is activated")
def activate(run: Run, button: Button) -> None:
    run.mark()
    run.trace.append(button.label)
    run.driver.activate(form.ANY_KEEP if button is form.KEEP else button)


@step("outcome", "each blank round offers Add, and each recorded turn offers Edit")
def rows_have_buttons(run: Run) -> None:
    blank_rounds_offer_add(run)
    recorded_turns_offer_edit(run)


@step("outcome", "each blank round offers Add")
def blank_rounds_offer_add(run: Run) -> None:
    recorded = {turn.slot for turn in observed(run.driver.state().turns)}
    _expect_buttons(run, form.ROW_ADD, [slot for slot in SLOTS if slot not in recorded])


@step("outcome", "each recorded turn offers Edit")
def recorded_turns_offer_edit(run: Run) -> None:
    _expect_buttons(run, form.ROW_EDIT, [turn.slot for turn in observed(run.driver.state().turns)])


def _expect_buttons(run: Run, wanted: Button, slots: list[Slot]) -> None:
    if (found := len(run.driver.form.row_buttons(wanted))) < len(slots):
        run.expect([Difference(f'"{wanted.label}" buttons', str(len(slots)), str(found))])


@step("action", "{slot} is added from its own row as {first} and {second}")
def add_from_row(run: Run, slot: Slot, first: str, second: str) -> None:
    """Its Add may select the slot, commit what was typed, or open a form of its own."""
    run.trace.append(f"Add beside {slot}: {first}, {second}")
    run.driver.add_from_row(slot, (first, second))


@step("action", "an edit of {slot} is begun")
def begin_edit(run: Run, slot: Slot) -> None:
    run.trace.append(f"Edit {slot}")
    run.driver.begin_edit(slot)


@step("action", "{first} and {second} are typed, and not submitted")
def type_draft(run: Run, first: str, second: str) -> None:
    """Into the open edit if there is one, and otherwise into the entry form."""
    run.trace.append(f"type {first}, {second}")
    run.driver.type_draft((first, second))


@step("outcome", "player and round cannot be changed")
def selection_is_locked(run: Run) -> None:
    """They may be disabled, hidden or fixed text, or stand apart from an inline editor."""
    free = filter(run.driver.is_free, form.CHOICES)
    run.expect(Difference(f"the {what}", "locked", "free") for what in free)


@step("outcome", "{slot} has not yet become {first} and {second}")
def not_yet_committed(run: Run, slot: Slot, first: str, second: str) -> None:
    """Where the editor hides the turn, a look is taken at what Cancel edit would uncover."""
    driver = run.driver
    typed, shown = (int(first), int(second)), driver.faces_during_edit(slot)
    if shown == typed:
        run.expect([Difference(str(slot), "no change before saving", f"{first}, {second}")])
    if not driver.form.save_button():
        observed(driver.state().turns)
    elif shown is None and (behind := driver.faces_behind_edit(slot)) in (typed, None):
        hidden = f"the editor hides {slot}, which was not seen unchanged behind it"
        run.expect([Unseen(hidden, is_moot=behind is None)])


@step("outcome", "the face fields still hold {first} and {second}")
def draft_is_kept(run: Run, first: str, second: str) -> None:
    run.expect(one_of("typed faces", [(first, second)], run.driver.draft()))


@step("outcome", "neither {first} nor {second} is left in the face fields, and no edit is open")
def draft_is_gone(run: Run, first: str, second: str) -> None:
    """Passes if Undo was disabled, as it may be during an edit."""
    could_undo = run.before.can_undo
    if run.driver.form.save_button():
        if observed(could_undo):
            run.expect([Difference("the edit", "closed", "still open")])
    elif left := [text for text in run.driver.draft() if text in (first, second)]:
        observed(could_undo)  # A hidden Undo was never pressed.
        run.expect([Difference("typed faces", "none", ", ".join(left))])


@step("outcome", "the page has asked in a panel or dialog of its own")
def asked_in_the_page(run: Run) -> None:
    if asked := run.driver.view.said("confirm"):
        seen = f"window.confirm({clip(asked[0], 60)!r})"
        run.expect([Difference("the question", "buttons with the brief's labels", seen)])
    turns = run.driver.state().turns
    # A dialog may hide the sheet behind it.
    if not isinstance(turns, Unseen):
        run.expect(one_of("turns before answering", [len(observed(run.before.turns))], len(turns)))


@step("outcome", "markup typed as a face never becomes an element")
def markup_stays_text(run: Run) -> None:
    """Tried on both dice, in Add and in a correction of the first recorded turn."""
    driver = run.driver
    recorded = [turn.slot for turn in observed(driver.state().turns)]
    for slot in [next(slot for slot in SLOTS if slot not in recorded), *recorded[:1]]:
        for faces in ((MARKUP, "3"), ("3", MARKUP)):
            run.trace.append(f"{slot}: {faces}")
            with suppress(TextAltered):  # A field that keeps the text out has dealt with it.
                (driver.form.save_edit if slot in recorded else driver.form.add)(slot, faces)
            if count := driver.tab.call(("count", ".typed-markup")):
                run.expect([Difference("elements made from typed text", "none", str(count))])
            driver.form.leave_edit()


@step("action", "a reset is turned down, if one is on offer")
def turn_down_a_reset(run: Run) -> None:
    reset = run.driver.control(form.RESET)
    if reset and not controls.is_disabled(reset) and run.driver.tab.can_click(reset):
        activate(run, form.RESET)
        # A page may answer that the edit must end first.
        if run.driver.control(form.CLEAR) or run.driver.control(form.KEEP):
            activate(run, form.KEEP)


@step("outcome", "no control imports a file or a JSON source")
def nothing_is_imported(run: Run) -> None:
    for view in run.driver.everywhere():
        if control := wording.IMPORT.find(view):
            run.expect([Difference("a way to import", "none", f'"{controls.called(control)}"')])
        if run.driver.tab.call(("count", "input[type=file]")):
            run.expect([Difference("a way to import", "none", "a field that takes a file")])


@step("outcome", "nothing that the expected record {record} derives from its faces is stored")
def nothing_derived_is_stored(run: Run, record: dict[str, Any]) -> None:
    """Its totals, its scores or its winner, in cookies, Web Storage or IndexedDB."""
    stored = run.driver.stored()
    if what := wording.derived_data_in(stored, record):
        place, value = max(stored.items(), key=lambda entry: len(entry[1]))
        seen = f"{what}, as in {place}: {clip(value, 80)!r}"
        run.expect([Difference("stored data", "faces at most", seen)])
