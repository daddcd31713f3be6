"""Pebble Pair: what only a page can show."""

import re
from contextlib import closing

from dicespec.drivers.page import controls
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.pebble_pair import form, wording
from dicespec.games.pebble_pair import GAME, SLOTS, Slot
from dicespec.scene import Scene, one_of
from dicespec.text import clip
from dicespec.verdicts import Difference, NotObserved, Unseen, observed
from dicespec.vocabulary import Placeholder, Vocabulary

from .pebble_pair import PLACEHOLDERS

MARKUP = '"><b class="typed-markup">7</b><img class="typed-markup">'
_BY_LABEL = {button.label: button for button in form.BUTTONS if button.key not in ("add", "edit")}
# These are found under any name, so that the other rules can be judged; here the name matters.
_EXACT = {
    form.SAVE: r".*\bsave\b.*\bcorrection\b.*",
    form.CANCEL: r".*\bcancel\b.*\bedit.*",
    form.RESET: r".*\breset\b.*",
}

step = Vocabulary(
    GAME,
    {**PLACEHOLDERS, "button": Placeholder("|".join(_BY_LABEL), _BY_LABEL.__getitem__)},
    needs_page=True,
)


@step("outcome", "a turn can be added with the page opened as a local file, offline")
def works_offline(scene: Scene) -> None:
    page = scene.driver.page
    if page.tab.file is None:
        raise NotObserved("a URL cannot be opened as a local file")
    if page.unreadable and not page.tab.scripts:
        raise NotObserved(page.unreadable.reason)
    with closing(page.tab.variant(page.tab.file.as_uri(), offline=True)) as tab:
        if not page.takes_a_turn_in(tab):
            cause = next(iter([*tab.scripts, *tab.errors, *tab.requests]), None)
            seen = f"none; it tried {cause}" if cause else "none"
            scene.expect([Difference("a turn added offline", "on the sheet", seen)])


@step("outcome", "the page warns that scores are unsaved")
def warns_of_loss(scene: Scene) -> None:
    """Wording that is not recognised is `not_tested`."""
    if not any(map(wording.warns_of_loss, scene.driver.page.everywhere())):
        scene.expect([Unseen("no warning that scores are unsaved was recognised")])


@step("outcome", "the page offers {button}")
def offers(scene: Scene, button: Button) -> None:
    """One of the buttons that the brief names."""
    view = scene.driver.tab.view
    found = scene.driver.form.commit_button() if button is form.ADD_TURN else button.find(view)
    names = controls.names(found) if found else []
    pattern = ".*" if button.key in view.map_keys else _EXACT.get(button, ".*")
    if not any(re.fullmatch(pattern, name) for name in names):
        seen = repr(names[0]) if names else "none"
        scene.expect([Difference("control", f'"{button.label}"', seen)])


@step("action", "the {button} button is activated")
def activate(scene: Scene, button: Button) -> None:
    scene.mark()
    scene.trace.append(button.label)
    scene.driver.activate(form.ANY_KEEP if button is form.KEEP else button)


@step("outcome", "each blank round offers Add, and each recorded turn offers Edit")
def rows_have_buttons(scene: Scene) -> None:
    driver = scene.driver
    view, recorded = driver.tab.view, {turn.slot for turn in observed(driver.state().turns)}
    wanted = form.ROW_EDIT if recorded else form.ROW_ADD
    scene.expect(
        Difference(f"button of {slot}", f'"{wanted.label}"', "none")
        for slot in recorded or SLOTS
        if driver.row_button(slot) not in wanted.all_in(view)
    )


@step("action", "{slot} is added from its own row as {first} and {second}")
def add_from_row(scene: Scene, slot: Slot, first: str, second: str) -> None:
    """Its Add may select the slot, commit what was typed, or open a form of its own."""
    scene.trace.append(f"Add beside {slot}: {first}, {second}")
    scene.driver.add_from_row(slot, (first, second))


@step("action", "an edit of {slot} is begun")
def begin_edit(scene: Scene, slot: Slot) -> None:
    scene.trace.append(f"Edit {slot}")
    scene.driver.begin_edit(slot)


@step("action", "{first} and {second} are typed, and not submitted")
def type_draft(scene: Scene, first: str, second: str) -> None:
    """Into the open edit if there is one, and otherwise into the entry form."""
    scene.trace.append(f"type {first}, {second}")
    scene.driver.type_draft((first, second))


@step("outcome", "player and round cannot be changed")
def selection_is_locked(scene: Scene) -> None:
    """They may be disabled, hidden or fixed text, or stand apart from an inline editor."""
    scene.expect(
        Difference(f"the {what}", "locked", "free") for what in scene.driver.free_choices()
    )


@step("outcome", "{slot} has not yet become {first} and {second}")
def not_yet_committed(scene: Scene, slot: Slot, first: str, second: str) -> None:
    """Where the editor hides the turn, it is cancelled for a look and then opened again."""
    driver = scene.driver
    typed, shown = (int(first), int(second)), driver.faces_during_edit(slot)
    if shown == typed:
        scene.expect([Difference(str(slot), "no change before saving", f"{first}, {second}")])
    if not driver.form.save_button():
        observed(driver.state().turns)
    elif shown is None and driver.faces_behind_edit(slot) in (typed, None):
        scene.expect([Unseen(f"the editor hides {slot}, which was not seen unchanged behind it")])


@step("outcome", "the face fields still hold {first} and {second}")
def draft_is_kept(scene: Scene, first: str, second: str) -> None:
    scene.expect(one_of("typed faces", [(first, second)], scene.driver.draft()))


@step("outcome", "neither {first} nor {second} is left in the face fields, and no edit is open")
def draft_is_gone(scene: Scene, first: str, second: str) -> None:
    """Passes if Undo was disabled, as it may be during an edit."""
    could_undo = scene.before.can_undo
    if scene.driver.form.save_button():
        if observed(could_undo):
            scene.expect([Difference("the edit", "closed", "still open")])
    elif left := [text for text in scene.driver.draft() if text in (first, second)]:
        observed(could_undo)  # A hidden Undo was never pressed.
        scene.expect([Difference("typed faces", "none", ", ".join(left))])


@step("outcome", "the page has asked in a panel or dialog of its own")
def asked_in_the_page(scene: Scene) -> None:
    if asked := scene.driver.tab.view.said("confirm"):
        seen = f"window.confirm({clip(asked[0], 60)!r})"
        scene.expect([Difference("the question", "buttons with the brief's labels", seen)])
    turns = scene.driver.state().turns
    # A dialog may hide the sheet behind it.
    if not isinstance(turns, Unseen):
        scene.expect(one_of("turns before answering", [len(scene.before.turns)], len(turns)))


@step("outcome", "markup typed as a face never becomes an element")
def markup_stays_text(scene: Scene) -> None:
    """Tried on both dice, in Add and in a correction of the first recorded turn."""
    driver = scene.driver
    recorded = [turn.slot for turn in observed(driver.state().turns)]
    attempts = [(driver.form.enter, next(slot for slot in SLOTS if slot not in recorded))]
    for submit, slot in [*attempts, *((driver.save_edit, slot) for slot in recorded[:1])]:
        for faces in ((MARKUP, "3"), ("3", MARKUP)):
            scene.trace.append(f"{slot}: {faces}")
            driver.submit_anything(submit, slot, faces)
            if count := driver.tab.call(("count", ".typed-markup")):
                scene.expect([Difference("elements made from typed text", "none", str(count))])
            driver.form.leave_edit()
