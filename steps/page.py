"""Steps about any page, whichever game it is."""

import re

from dicespec.check_run import CheckRun
from dicespec.drivers.page import controls, gestures, pressing
from dicespec.drivers.page.dom import sentences, words
from dicespec.drivers.page.driver import PageDriver
from dicespec.spec import cells
from dicespec.spec.vocabulary import Placeholder, Vocabulary
from dicespec.support.text import clip
from dicespec.verdicts import Difference, Moot, NotObserved, Unseen

Run = CheckRun[PageDriver, object]
NARROWEST, WIDEST = 200, 4000
# A page may speak of its own script for other reasons, so that word needs company.
SCRIPTING = words(
    r"java ?script|scripting|js|(?:needs?|requires?|enable|allow|without) (?:\w+ ){0,2}scripts?"
    r"|scripts? (?:\w+ ){0,3}(?:off|disabled|blocked|enabled|needed|required)"
)
NEEDED = words(
    r"need\w*|requir\w*|enabl\w*|disabl\w*|off|turn(?:ed)? on|switch(?:ed)? on|without|unavailable"
    r"|allow\w*|block\w*|depends?|relies|only|not running|must|necessary|no java ?script"
)


def read_width(text: str) -> int:
    if not NARROWEST <= cells.number(text) <= WIDEST:
        raise ValueError(f"a width is from {NARROWEST} to {WIDEST} px")
    return cells.number(text)


step = Vocabulary(
    None, {"width": Placeholder(r"\d+", read_width), "text": cells.TEXT}, needs_page=True
)


@step("set-up", "the page is open")
def open_page(run: Run) -> None:
    """Unlike a new game, this does not need the page's play to be readable."""
    run.trace.append("open the page")
    run.driver.open()


@step("set-up", "the page is open at a width of {width} px")
def open_at_width(run: Run, width: int) -> None:
    run.trace.append(f"open the page at {width} px")
    run.driver.open(width=width, unfolds=False)


@step("action", "the page is reloaded")
def reload(run: Run) -> None:
    run.trace.append("reload")
    run.driver.reload()


@step("action", "the reader leaves the page and comes back")
def leave_and_return(run: Run) -> None:
    """With the browser's Back, which restores the page as it was left if it can."""
    run.trace.append("leave, and go back")
    run.driver.leave_and_return()


@step("action", "the page gets the page-show event of a restored page")
def page_show(run: Run) -> None:
    run.trace.append("pageshow event")
    run.driver.show_as_restored()


@step("outcome", "the page has requested nothing")
def nothing_was_requested(run: Run) -> None:
    """Blocked attempts count. Links, data: and blob: addresses and the favicon do not."""
    requests = run.driver.requests()
    run.expect([Difference("requests", "none", ", ".join(requests[:3]))] if requests else [])


@step("outcome", "the page is named {text}")
def page_is_named(run: Run, text: str) -> None:
    """In its title or a heading, in any letter case and with any separators."""
    view = run.driver.view
    wanted = re.compile(r"[\W_]*".join(re.findall(r"\w+", text)), re.IGNORECASE)
    headings = [node for node in view.nodes if re.fullmatch(r"h[1-6]", node.tag)]
    # Half of the name may be a subtitle, under the heading.
    with_subtitle = [
        " ".join(n.text for n in h.parent.children[h.parent.children.index(h) :][:2])
        for h in headings[:1]
        if h.parent
    ]
    names = [view.title, *(heading.text for heading in headings)]
    if not any(map(wanted.search, names)) and not any(map(wanted.match, with_subtitle)):
        run.expect([Difference("title or heading", repr(text), repr(clip(view.title)))])


@step("outcome", "every field has a label")
def fields_are_labelled(run: Run) -> None:
    fields = [node for node in run.driver.view.controls if node.get("control") == "field"]
    run.expect(
        Difference(f"label of {field.key}", "an accessible name", "none")
        for field in fields
        if not controls.is_labelled(field) and not field.get("disabled")
    )


@step("outcome", "the game's controls are native elements")
def controls_are_native(run: Run) -> None:
    """Those on show: buttons, inputs and selects, each with a name."""
    run.expect(
        Difference(f'"{controls.called(control)}"', "a native control", f"a {control.tag} element")
        for control in run.driver.main_controls()
        if not controls.is_native(control)
    )


@step("outcome", "Tab reaches each of the game's enabled controls")
def tab_reaches_controls(run: Run) -> None:
    wanted = [node for node in run.driver.main_controls() if not controls.is_disabled(node)]
    reached = gestures.tab_stops(run.driver.tab, {node.key for node in wanted})
    run.expect(
        Difference(f'"{controls.called(node)}"', "to be reached by Tab", "Tab pass it by")
        for node in wanted
        if node.key not in reached
    )


@step("outcome", "keyboard focus is visible on the game's controls")
def focus_is_visible(run: Run) -> None:
    """Any change in its pixels will do. So will a text field's caret."""
    typed = controls.typed_fields(run.driver.view)
    wanted = [
        node
        for node in run.driver.main_controls()
        if not controls.is_disabled(node) and controls.is_native(node)
    ]
    if all(node in typed for node in wanted):
        raise NotObserved("the game has no native button that could take the focus")
    for control in wanted:
        if not gestures.shows_focus(run.driver.tab, control):
            run.expect(
                [Difference(f'focus on "{controls.called(control)}"', "a visible change", "none")]
            )


@step("outcome", "the page does not scroll sideways")
def no_sideways_scroll(run: Run) -> None:
    """One pixel is tolerated, and so is a table that scrolls in its own box."""
    pixels, element = run.driver.tab.call(("sidewaysOverflow",))
    if pixels > 1:
        run.expect([Difference("sideways scroll", "none", f"{pixels} px, because of {element}")])


@step("outcome", "no text is cut off")
def no_text_is_cut_off(run: Run) -> None:
    """By the window or a box that hides what overflows it. An ellipsis is allowed."""
    pixels, element = run.driver.tab.call(("cutOffText",))
    if pixels:
        run.expect([Difference("text that is cut off", "none", f"{pixels} px of {element}")])


@step("outcome", "the game's controls can be reached")
def controls_are_reachable(run: Run) -> None:
    def out_of_reach() -> list[Difference]:
        return [
            Difference(f'"{controls.called(control)}"', "within reach", "cut off or covered")
            for control in run.driver.main_controls()
            if not run.driver.tab.call(("reachable", control.index))
        ]

    if out_of_reach():  # A note may cover at this width what it leaves free at another.
        pressing.dismiss(run.driver.tab)
        run.expect(out_of_reach())


@step("outcome", "the page's prose is left-aligned")
def prose_is_left_aligned(run: Run) -> None:
    """Fails if most of it, by length, is not. Short lines, tables and cards are not prose."""
    if not (paragraphs := run.driver.tab.call(("paragraphs",))):
        raise Moot("the page has no paragraph long enough to be prose")
    other = [(text, align, is_boxed) for text, align, is_boxed in paragraphs if align != "left"]
    if sum(len(text) for text, *_ in other) * 2 > sum(len(text) for text, *_ in paragraphs):
        run.expect([Difference(f"alignment of {clip(other[0][0], 40)!r}", "left", other[0][1])])
    run.expect(
        Unseen(f"most prose is left-aligned, but {clip(text, 40)!r} is not, and may be prose")
        for text, _, is_boxed in other
        if not is_boxed
    )


@step("outcome", "with JavaScript off, the page says that it is needed")
def explains_missing_javascript(run: Run) -> None:
    mentions = list(filter(SCRIPTING.search, sentences(run.driver.tab.text_without_scripts())))
    if not mentions:
        run.expect([Difference("text with JavaScript off", "an explanation", "no mention of it")])
    elif not any(map(NEEDED.search, mentions)):
        run.expect([Unseen(f"it is unclear whether {clip(mentions[0])!r} says that it is needed")])
