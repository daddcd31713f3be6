"""What every game's page driver does alike: set-up steps, pressing buttons, confirming."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from dicespec.drivers.page import controls
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.tab import Call, Tab
from dicespec.verdicts import NotObserved

SetupSteps = Sequence[Mapping[str, Any]]
# Enough for a page to draw its question, and too little for the question to lapse.
QUESTION_MS = 500
_ASSENT = (r"yes\b.*", r"(confirm|ok|okay|really|sure)\b.*", r".*\b(confirm|sure|again to)\b.*")
_DISSENT = r"\b(no|cancel|keep|don t|go back)\b"
CONFIRM = Button("confirm", "Yes", _ASSENT, never=_DISSENT)
# Beside a Cancel, the action's own name confirms it too.
CONFIRM_BY_NAME = Button(
    "confirm", "Yes", (*_ASSENT, r"(reset|clear|start|restart|discard|erase)\b.*"), never=_DISSENT
)
DISMISS = Button("dismiss", "OK", (r"(ok|okay|close|continue|dismiss|got it|done|cancel)\b.*",))


def step_selectors(name: str, steps: SetupSteps) -> dict[str, str]:
    return {f"{name} {number}": _subject(step) for number, step in enumerate(steps, 1)}


def run_steps(tab: Tab, name: str, steps: SetupSteps, *, optional: bool = False) -> None:
    """A target file's `setup` or `after_turn`."""
    for number, step in enumerate(steps, 1):
        subject = _subject(step)
        found = tab.view.mapped(f"{name} {number}") or controls.labelled(tab.view, subject)
        if not found and optional:
            return
        if not found:
            raise NotObserved(f"{name} step {number}: nothing visible matches {subject!r}")
        if "click" in step:
            press(tab, found[0])
        elif not fill(tab, found[0], str(step["with"])):
            raise NotObserved(f"{name} step {number}: there is no option {step['with']!r}")


def fill(tab: Tab, field: Node, text: str) -> bool:
    """False if it is a select with no such option."""
    if field.tag != "select":
        tab.type_into(field, text)
        tab.look(("blur",))
    elif text in (options := [name for name, _ in field.get("options")]):
        tab.look(("choose", field.index, options.index(text)))
    else:
        return False
    return True


def press(tab: Tab, control: Node, *before: Call, **looking: Any) -> View:
    """Clicks it, first closing any notice that is in the way."""
    if not tab.click(control, *before) and not controls.is_disabled(control):
        uncovered = dismiss(tab).control(control.key)
        if not (uncovered and tab.click(uncovered)):
            name = controls.called(control)
            raise NotObserved(f'something covers the "{name}" control, so it cannot be clicked')
    return tab.look(**looking)


def dismiss(tab: Tab) -> View:
    if not any(map(tab.click, DISMISS.all_in(tab.view))):
        tab.press("Escape")
    return tab.look()


def question_in(before: View, after: View) -> Node | None:
    """The button that confirms, if the last click brought one up."""

    def called(node: Node) -> str:
        return " ".join(controls.names(node))

    more = Counter(map(called, after.controls)) - Counter(map(called, before.controls))
    fresh = [node for node in after.controls if called(node) in more]
    fresh.sort(key=lambda node: bool(before.control(node.key)))
    has_cancel = any(re.search(_DISSENT, name) for name in more)
    button = CONFIRM_BY_NAME if has_cancel else CONFIRM
    return next((node for node in button.among(after, fresh) if node in fresh), None)


def press_and_confirm(tab: Tab, control: Node, *first: Call, glimpse: bool = False) -> View:
    before = tab.view
    asked = press(tab, control, *first, wait_ms=QUESTION_MS, glimpse=glimpse)
    if confirm := question_in(before, asked):
        answered = press(tab, confirm, glimpse=glimpse)
    elif asked.is_busy or tab.pace.in_real_time:
        answered = tab.look(glimpse=glimpse)
    else:
        return asked
    answered.events[:0] = asked.events
    answered.glimpses[:0] = [*asked.glimpses, asked] if glimpse else []
    return answered


def _subject(step: Mapping[str, Any]) -> str:
    return str(step.get("click") or step["fill"])
