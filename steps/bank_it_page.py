"""Bank it: what only a page can show."""

from collections.abc import Iterator, Sequence

from dicespec.check_run import CheckRun
from dicespec.drivers.page import controls, gestures
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import View
from dicespec.games.bank_it.driver import GAME_ID, SEATS, State, is_face
from dicespec.games.bank_it.page import wording
from dicespec.games.bank_it.page.board import BUTTONS, START
from dicespec.games.bank_it.page.driver import BankItPage
from dicespec.games.bank_it.page.readouts import WINNER
from dicespec.learning.reader import not_found
from dicespec.spec import cells, fixtures
from dicespec.spec.vocabulary import Placeholder, Vocabulary
from dicespec.support.text import clip
from dicespec.verdicts import Difference, Finding, NotObserved, Unseen, observed, one_of

from .bank_it import (
    CORE_COLUMNS,
    compare,
    message_findings,
    read_queue,
    reading,
    start,
    try_hold,
    try_roll,
)

Run = CheckRun[BankItPage, State]
READOUTS = ("face", "active", "subtotal", "bank A", "bank B", "target", "winner", "ledger rows")
_BY_LABEL = {button.label: button for button in BUTTONS}
GESTURES = {
    "a click": gestures.click,
    "a tap": gestures.tap,
    "Enter": lambda tab, control: gestures.press_key(tab, control, "Enter"),
    "Space": lambda tab, control: gestures.press_key(tab, control, "Space"),
    # Four strokes in all. An even number makes repeated Holds hand the turn back.
    "a held Enter": lambda tab, control: gestures.press_key(tab, control, "Enter", repeats=3),
    "a held Space": lambda tab, control: gestures.press_key(tab, control, "Space", repeats=3),
}

step = Vocabulary(
    GAME_ID,
    {
        "button": Placeholder("|".join(_BY_LABEL), _BY_LABEL.__getitem__),
        "gesture": Placeholder("|".join(GESTURES)),
        "state": Placeholder("enabled|disabled"),
        "text": cells.TEXT,
        "queue": Placeholder(".+", read_queue),
        "face": Placeholder("[1-6]", int),
    },
    needs_page=True,
)


@step("action", "a game is played, as far as the controls allow")
def play_blindly(run: Run) -> None:
    """Rolls and holds to a win on the default queue, without reading anything."""
    run.trace.append("play the default queue to a win")
    run.driver.play_blindly()


@step("set-up", "Roll and Hold are known to work")
def require_plain_play(run: Run) -> None:
    """Tries them in a game of its own, unless it is already known that a press acts twice."""
    if not run.driver.board.acts_twice:
        start(run, None)
        try_roll(run, 2)
        run.expect(compare(run.driver.state(), {"subtotal": [9]}))
        try_hold(run)
        run.expect(compare(run.driver.state(), {"active": ["B"]}))


@step("action", "{button} is activated by {gesture}")
def activate(run: Run, button: Button, gesture: str) -> None:
    """By a click, a tap, Enter, Space, a held Enter or a held Space."""
    run.mark()
    run.trace.append(f"{button.label} by {gesture}")
    run.notes["activated"] = button, gesture
    run.driver.activate(button, GESTURES[gesture])


@step("action", "the queue {queue} is typed, and started by {gesture}")
def start_by(run: Run, queue: list[object], gesture: str) -> None:
    run.trace.append(f"type the queue {queue}; Start by {gesture}")
    run.driver.type_queue(queue)
    run.driver.activate(START, GESTURES[gesture])


@step("action", "the bad entry is corrected to a {face}, and rolled")
def correct_entry(run: Run, face: int) -> None:
    """With the page's own control for that, or else by starting the corrected queue."""
    if "bad queue" not in run.notes:
        raise NotObserved("play has not run into a bad entry")
    queue = list(run.notes["bad queue"])
    place = next(index for index, entry in enumerate(queue) if not is_face(entry))
    queue[place], before = face, run.driver.state().subtotal
    run.trace.append(f"correct entry {place + 1} to {face}")
    if run.notes["refused at load"] or not run.driver.correct_entry(queue, place):
        start(run, queue)
    # A correction may start the game again.
    has_restarted = observed(run.driver.state().subtotal) != before or run.notes["refused at load"]
    for _ in range(place + 1 if has_restarted else 1):
        run.act("roll", run.driver.roll)


@step("action", "{button} is clicked while a roll may still be animating")
def interrupt_a_roll(run: Run, button: Button) -> None:
    """Clicks Roll and then this button with no time between, and notes what shows at once."""
    run.mark()
    run.trace.append(f"roll, then {button.label} at once")
    run.notes["interrupted face"] = run.driver.scene.coming
    run.notes["at once"] = run.driver.interrupt_roll(button)


@step("action", "a minute passes")
def wait(run: Run) -> None:
    run.trace.append("wait a minute")
    run.driver.wait_a_minute()


@step("outcome", "a reset or a win that showed at once still stands")
def nothing_came_late(run: Run) -> None:
    """A page may ignore input during its animation, and then nothing can come late."""
    early, now = run.notes.get("at once"), run.driver.state()
    if early is None:
        raise NotObserved("no roll was interrupted")
    was_reset = run.before.subtotal != 0 and (early.subtotal, early.bank_a) == (0, 0)
    if was_reset or early.winner in SEATS:
        # After a win, the die may still be revealing a face that was accepted before it.
        for column in (*CORE_COLUMNS, "face", "ledger rows") if was_reset else CORE_COLUMNS:
            was = reading(early, column)
            allowed = [was, None] if column == "face" else [was]
            run.expect(
                [was] if isinstance(was, Unseen) else one_of(column, allowed, reading(now, column))
            )
        return
    shown = (early.subtotal, early.bank_a, early.winner)
    run.expect(value for value in shown if isinstance(value, Unseen))
    if not _ended_in_order(run.before, run.notes["interrupted face"], now):
        run.expect([Unseen("nothing showed at once, and the roll may have landed last")])


def _ended_in_order(before: State, face: object, now: State) -> bool:
    """Whether the second click was ignored, or took effect with nothing of the roll after it."""
    if isinstance(before.subtotal, Unseen) or not isinstance(face, int):
        return False
    if now.subtotal != 0:
        return now.subtotal == before.subtotal + face
    return not (reading(now, "ledger rows") == 0 and is_face(now.face))


@step("outcome", "the game has moved on")
def game_has_moved_on(run: Run) -> None:
    """In any way, right or wrong, since before the last action."""

    def stands_still() -> bool:
        now = run.driver.state()
        return all(reading(run.before, column) == reading(now, column) for column in CORE_COLUMNS)

    if not stands_still():
        return
    observed(run.driver.state().subtotal)
    button, gesture = run.notes.get("activated", (None, "a click"))
    if gesture != "a click":
        run.driver.activate(button, gestures.click)
        if stands_still():
            raise NotObserved(f"a click on {button.label} does nothing either")
    run.expect([Difference("the game", "a change", "none")])


@step("outcome", "the page has a {button} control")
def control_is_present(run: Run, button: Button) -> None:
    if not any(map(button.find, run.driver.everywhere())):
        run.expect([Difference(f'"{button.label}"', "a control of that name", "none")])


@step("outcome", "starting with a typed queue replaces the default one")
def start_works(run: Run) -> None:
    run.driver.state()
    if not run.driver.page.start_works:
        run.expect([Difference("rolls after starting", "the typed faces", "the default faces")])


@step("outcome", "{button} is {state}")
def button_is(run: Run, button: Button, state: str) -> None:
    """Enabled or disabled. A button that is hidden instead is not judged."""
    control = run.driver.board.find(button)
    if control is None:
        hidden = f'"{button.label}" is hidden, so it cannot be seen to be {state}'
        run.expect([Unseen(hidden, is_moot=state == "disabled")])
    else:
        seen = "disabled" if controls.is_disabled(control) else "enabled"
        run.expect(one_of(f'"{button.label}"', [state], seen))


@step(
    "outcome", "face, active player, subtotal, banks, target, mode, result and ledger can be read"
)
def readouts_are_found(run: Run) -> None:
    """One that is not found makes this `not_tested`: not finding is no proof of absence."""
    readings = [reading(run.driver.state(), column) for column in READOUTS]
    run.expect(value for value in readings if isinstance(value, Unseen))
    readouts = run.driver.page.readouts
    if not readouts.readers[WINNER]:
        run.expect([not_found("the result", "winner")])
    if not readouts.has_target_readout:
        run.expect([not_found("a readout of the target", "target")])
    if not wording.names_mode(run.driver.view):
        run.expect([Unseen("no readout of the mode was found")])


@step("outcome", "fixture mode is visibly labelled")
def fixture_mode_is_labelled(run: Run) -> None:
    is_possible = False
    for view in run.driver.everywhere():
        if wording.names_mode(view):
            return
        is_possible |= view.has_blind_spot or wording.may_name_mode(view)
    if is_possible:
        run.expect([Unseen("no label of the mode was recognised, though the page may have one")])
    else:
        run.expect([Difference("label of the mode", "fixture mode, in any words", "none on show")])


@step("outcome", "the page has given visible feedback")
def feedback_was_given(run: Run) -> None:
    """On the last action: inline text, an alert or the browser's own validation."""
    run.expect(message_findings(run.outcomes[-1:]))


@step("action", "an empty queue is started, and rolled on if it loads")
def start_with_nothing(run: Run) -> None:
    if not run.act("new game on an empty queue", lambda: run.driver.new([])).refused:
        run.act("roll", run.driver.roll)


@step("set-up", "what the page has stored is noted")
def note_storage(run: Run) -> None:
    run.notes["stored"] = run.driver.stored()


@step("outcome", "play has stored nothing")
def nothing_was_stored(run: Run) -> None:
    """In cookies, Web Storage or IndexedDB. Entries that play does not change are unrelated."""
    before, now = run.notes.get("stored", {}), run.driver.stored()
    run.expect(
        Difference(place, "no game data", repr(clip(value, 80)))
        for place, value in now.items()
        if before.get(place) != value and not wording.is_unrelated_storage(place, value)
    )


@step("outcome", "the page marks the brief's seven checks as not tested")
def seven_checks_are_disclosed(run: Run) -> None:
    """Fails if one of them is marked as passed instead."""
    missing, claims = list(wording.SEVEN_CHECKS), dict[str, str]()
    for view in run.driver.everywhere():
        if not (missing := [name for name in wording.undisclosed(view) if name in missing]):
            return
        claims |= wording.marked_as_passed(view)
    run.expect(
        Difference(f"the mark of {name}", "not tested", repr(clip(claims[name], 60)))
        for name in missing
        if name in claims
    )
    run.expect([Unseen(f"no not-tested mark was found for: {', '.join(missing)}")])


@step("outcome", "the page credits {text} and the original target")
def original_is_credited(run: Run, text: str) -> None:
    """By surname at least, anywhere that a reader can get to."""
    target, views = fixtures.load(GAME_ID)["credited_target"], []
    for view in run.driver.everywhere():
        views.append(view)
        if not (findings := list(_gaps_in_the_credit(views, text, target))):
            return
    if any(view.has_blind_spot for view in views):
        findings = [Unseen("no whole credit was found, but the page has a canvas or a frame")]
    run.expect(findings)


def _gaps_in_the_credit(views: Sequence[View], author: str, target: int) -> Iterator[Finding]:
    shown = " ".join(view.root.text for view in views)
    if author.rpartition(" ")[2].lower() not in shown.lower():
        yield Difference("credit", repr(author), "no such name")
    elif not wording.ORIGINAL_GAME.search(shown):
        yield Unseen("the author is named, but no mention of Pig was found")
    if not wording.mentions(shown, target):
        yield Difference("the original's target", str(target), "no mention of it")
    elif not any(wording.names_a_target(view, target) for view in views):
        yield Unseen(f"{target} is mentioned, but was not recognised as a target")
