"""Bank it: what only a page can show."""

import contextlib
from collections.abc import Iterator, Sequence

from dicespec import fixtures
from dicespec.drivers.page import controls, gestures
from dicespec.drivers.page.bank_it import wording
from dicespec.drivers.page.bank_it.board import BUTTONS, HOLD, ROLL
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import View
from dicespec.games.bank_it import GAME, SEATS, State, is_face
from dicespec.scene import Finding, Scene, one_of
from dicespec.text import clip
from dicespec.verdicts import Difference, NotObserved, Unseen
from dicespec.vocabulary import Placeholder, Vocabulary

from . import _cells
from .bank_it import CORE_COLUMNS, message_findings, reading

A_LONG_WAIT_MS = 60_000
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
    GAME,
    {
        "button": Placeholder("|".join(_BY_LABEL), _BY_LABEL.__getitem__),
        "gesture": Placeholder("|".join(GESTURES)),
        "state": Placeholder("enabled|disabled"),
        "text": _cells.TEXT,
    },
    needs_page=True,
)


@step("action", "a game is played, as far as the controls allow")
def play_blindly(scene: Scene) -> None:
    """Rolls and holds to a win on the default queue, without reading anything."""
    scene.trace.append("play the default queue to a win")
    board = scene.driver.board
    with contextlib.suppress(NotObserved):
        for face in board.default_queue:
            board.press(ROLL, face)
        board.press(HOLD)


@step("action", "{button} is activated by {gesture}")
def activate(scene: Scene, button: Button, gesture: str) -> None:
    """By a click, a tap, Enter, Space, a held Enter or a held Space."""
    scene.mark()
    scene.trace.append(f"{button.label} by {gesture}")
    scene.driver.activate(button, GESTURES[gesture])


@step("action", "{button} is clicked while a roll may still be animating")
def interrupt_a_roll(scene: Scene, button: Button) -> None:
    """Clicks Roll and then this button with no time between, and notes what shows at once."""
    scene.mark()
    scene.trace.append(f"roll, then {button.label} at once")
    scene.notes["interrupted face"] = scene.driver.next_entry
    scene.notes["at once"] = scene.driver.interrupt_roll(button)


@step("action", "a minute passes")
def wait(scene: Scene) -> None:
    scene.trace.append("wait a minute")
    scene.driver.tab.look(wait_ms=A_LONG_WAIT_MS)
    scene.driver.refresh("a minute")


@step("outcome", "a reset or a win that showed at once still stands")
def nothing_came_late(scene: Scene) -> None:
    """A page may ignore input during its animation, and then nothing can come late."""
    early, now = scene.notes.get("at once"), scene.driver.state()
    if early is None:
        raise NotObserved("no roll was interrupted")
    was_reset = scene.before.subtotal != 0 and (early.subtotal, early.bank_a) == (0, 0)
    if was_reset or early.winner in SEATS:
        # After a win, the die may still be revealing a face that was accepted before it.
        for column in (*CORE_COLUMNS, "face", "ledger rows") if was_reset else CORE_COLUMNS:
            was = reading(early, column)
            allowed = [was, None] if column == "face" else [was]
            scene.expect(
                [was] if isinstance(was, Unseen) else one_of(column, allowed, reading(now, column))
            )
        return
    shown = (early.subtotal, early.bank_a, early.winner)
    scene.expect(value for value in shown if isinstance(value, Unseen))
    if not _ended_in_order(scene.before, scene.notes["interrupted face"], now):
        scene.expect([Unseen("nothing showed at once, and the roll may have landed last")])


def _ended_in_order(before: State, face: object, now: State) -> bool:
    """Whether the second click was ignored, or took effect with nothing of the roll after it."""
    if isinstance(before.subtotal, Unseen) or not isinstance(face, int):
        return False
    if now.subtotal != 0:
        return now.subtotal == before.subtotal + face
    return not (reading(now, "ledger rows") == 0 and is_face(now.face))


@step("outcome", "the game has moved on")
def game_has_moved_on(scene: Scene) -> None:
    """In any way, right or wrong, since before the last action."""
    before, now = scene.before, scene.driver.state()
    if all(reading(before, column) == reading(now, column) for column in CORE_COLUMNS):
        unread = [now.subtotal] if isinstance(now.subtotal, Unseen) else []
        scene.expect(unread or [Difference("the game", "a change", "none")])


@step("outcome", "the page has a {button} control")
def control_is_present(scene: Scene, button: Button) -> None:
    if not (
        scene.driver.board.find(button) or any(map(button.find, scene.driver.page.everywhere()))
    ):
        scene.expect([Difference(f'"{button.label}"', "a control of that name", "none")])


@step("outcome", "starting with a typed queue replaces the default one")
def start_works(scene: Scene) -> None:
    scene.driver.state()
    if not scene.driver.page.start_works():
        scene.expect([Difference("rolls after starting", "the typed faces", "the default faces")])


@step("outcome", "{button} is {state}")
def button_is(scene: Scene, button: Button, state: str) -> None:
    """Enabled or disabled. A button that is hidden instead is not judged."""
    control = scene.driver.board.find(button)
    if control is None:
        scene.expect([Unseen(f'"{button.label}" is hidden, so it cannot be seen to be {state}')])
    else:
        seen = "disabled" if controls.is_disabled(control) else "enabled"
        scene.expect(one_of(f'"{button.label}"', [state], seen))


@step(
    "outcome", "face, active player, subtotal, banks, target, mode, result and ledger can be read"
)
def readouts_are_found(scene: Scene) -> None:
    """One that is not found makes this `not_tested`: not finding is no proof of absence."""
    state, page = scene.driver.state(), scene.driver.page
    findings: list[Finding] = [
        value for column in READOUTS if isinstance(value := reading(state, column), Unseen)
    ]
    if not page.readouts.announces_wins:
        findings.append(controls.not_found("the result", "winner"))
    if not page.shows_target_readout():
        findings.append(controls.not_found("a readout of the target", "target"))
    if not wording.names_mode(scene.driver.tab.view):
        findings.append(Unseen("no readout of the mode was found"))
    scene.expect(findings)


@step("outcome", "fixture mode is visibly labelled")
def fixture_mode_is_labelled(scene: Scene) -> None:
    is_possible = False
    for view in scene.driver.page.everywhere():
        if wording.names_mode(view):
            return
        is_possible |= view.has_blind_spot or bool(wording.FIXTURE.search(view.root.wording))
    if is_possible:
        scene.expect([Unseen("no label of the mode was recognised, though the page may have one")])
    else:
        scene.expect([Difference("label of the mode", "fixture mode, in any words", "none")])


@step("outcome", "the page has given visible feedback")
def feedback_was_given(scene: Scene) -> None:
    """On the last action: inline text, an alert or the browser's own validation."""
    scene.expect(message_findings(scene.outcomes[-1:]))


@step("action", "an empty queue is started, and rolled on if it loads")
def start_with_nothing(scene: Scene) -> None:
    if not scene.act("new game on an empty queue", lambda: scene.driver.new([])).refused:
        scene.act("roll", scene.driver.roll)


@step("set-up", "what the page has stored is noted")
def note_storage(scene: Scene) -> None:
    scene.notes["stored"] = scene.driver.tab.call(("stored",))


@step("outcome", "play has stored nothing")
def nothing_was_stored(scene: Scene) -> None:
    """In cookies, Web Storage or IndexedDB. Entries that play does not change are unrelated."""
    before, now = scene.notes.get("stored", {}), scene.driver.tab.call(("stored",))
    scene.expect(
        Difference(place, "no game data", repr(clip(value, 80)))
        for place, value in now.items()
        if before.get(place) != value and not wording.is_unrelated_storage(place, value)
    )


@step("outcome", "the page marks the brief's seven checks as not tested")
def seven_checks_are_disclosed(scene: Scene) -> None:
    missing = list(wording.SEVEN_CHECKS)
    for view in scene.driver.page.everywhere():
        if not (missing := [name for name in wording.undisclosed(view) if name in missing]):
            return
    scene.expect([Unseen(f"no not-tested mark was found for: {', '.join(missing)}")])


@step("outcome", "the page credits {text} and the original target")
def original_is_credited(scene: Scene, text: str) -> None:
    """By surname at least, anywhere that a reader can get to."""
    target, views = fixtures.load(GAME)["credited_target"], []
    for view in scene.driver.page.everywhere():
        views.append(view)
        if not (findings := list(_gaps_in_the_credit(views, text, target))):
            return
    if any(view.has_blind_spot for view in views):
        findings = [Unseen("no whole credit was found, but the page has a canvas or a frame")]
    scene.expect(findings)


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
