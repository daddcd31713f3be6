"""Recognises what the brief asks a page to say, in whatever words it says it."""

import itertools
import re

from dicespec.drivers.page.captions import captions
from dicespec.drivers.page.dom import Node, View, sentences, words

FIXTURE = words(
    r"fixtures?|test (?:data|mode|queue|sequence)|scripted|deterministic|pre-?(?:set|determined)"
    r"|(?:controlled|fixed) (?:\w+ )?(?:queue|mode|sequence|rolls?|faces)|not random|non-?random"
)
_MODE_VALUE = words(rf"{FIXTURE.pattern}|controlled|queue|test")
NOT_TESTED = re.compile(r"(?i)not[\s_-]*(?:yet |been )*tested|\buntested")
_PASSED = re.compile(r"(?i)(?:^|: ?|[—–-] )\W*(?:pass(?:ed)?|tested|verified)\W*$")
_CLAIM = re.compile(
    r"(?i)\W*(.{3,30}?)(?: ?px| runtime)?(?: (?:checks?|tests?|review|layout))?[\s:—–✓✔✅-]+"
    r"(?:pass(?:ed)?|tested|verified)\b"
)
SEVEN_CHECKS = {
    "source": words(r"source"),
    "controls": words(r"controls?"),
    "drawing": words(r"drawing"),
    "keyboard": words(r"keyboard"),
    "article width": words(r"article[\s_-]*(?:column )?width|article"),
    "360 px": words(r"360(?:px)?"),
    "NOS runtime": words(r"nos"),
}
ORIGINAL_GAME = re.compile(r"(?i)\bpig")
_ABOUT_A_TARGET = words(
    r"pig|kraft|her|targets?|goals?|points?|\d*pts?|scores?|wins?|winning|reach\w*|(?:up )?to \d+"
    r"|original|reference|source|classic|standard|usual|variant|instead|rather than"
)
LABEL_LENGTH = 90
GROUP_LENGTH = 1500
_TIMESTAMP = re.compile(r'(?:\w+=)?"?(?:\d{10,13}|\d{4}-\d\d-\d\dT[\d:.]+Z)"?')


def names_mode(view: View, *, off_screen: bool = False) -> bool:
    """A label, or a readout captioned Mode. A remark deep in a paragraph is neither."""
    for node in (node for node in view.lines if node.is_offscreen == off_screen):
        opening = sentences(node.line)[0]
        if re.match(r"(?i)\W*(?:\w+ ){0,6}(?:fixture|test) mode\b", opening):
            return True
        if len(opening) > LABEL_LENGTH or not _MODE_VALUE.search(opening):
            continue
        if re.search(r"(?i)\bmode\b", f"{opening} {next(captions(node), '')}"):
            return True
        is_notice = not re.fullmatch(r"h[1-6]|label|legend|t[dh]|li|caption|summary", node.tag)
        if is_notice and FIXTURE.match(opening.lstrip("⚠️ ")) and not node.get("control"):
            return True
    return False


def may_name_mode(view: View) -> bool:
    """In words that `names_mode` does not know."""
    if not names_mode(view, off_screen=True):
        return bool(FIXTURE.search(view.root.wording))
    # The page has its label, and hides it. Only another short one could stand in.
    labels = [n.line for n in view.lines if not n.is_offscreen and len(n.line) <= LABEL_LENGTH]
    return any(re.search(r"(?i)fixture|\bmode\b|not random", label) for label in labels)


def marked_as_passed(view: View) -> dict[str, str]:
    """Those of the seven checks that a row or an item gives, by name alone, as passed."""
    rows = {node.closest("tr", "li") or node for node in view.lines}
    texts = [row.text for row in rows] + [
        f"{next(captions(node), '')} {node.text}" for node in view.lines if node.tag == "dd"
    ]
    return {
        name: text
        for name, cue in SEVEN_CHECKS.items()
        for text in sorted(texts)
        if (claim := _CLAIM.match(text)) and cue.fullmatch(claim[1])
    }


def undisclosed(view: View) -> list[str]:
    """Those of the seven checks that share no row, item or group with a not-tested mark."""
    marked = " ".join(_group_of(node) for node in view.lines if NOT_TESTED.search(node.line))
    return [name for name, cue in SEVEN_CHECKS.items() if not cue.search(marked)]


def _group_of(mark: Node) -> str:
    if mark.tag == "dd" and mark.parent:
        terms = [n.text for n in mark.parent.children if n.tag == "dt" and n.index < mark.index]
        return " ".join([*terms[-1:], mark.text])
    if re.fullmatch(r"h[1-6]", mark.tag) and mark.parent:
        later = [node for node in mark.parent.children if node.index > mark.index]
        under = itertools.takewhile(lambda node: node.tag != mark.tag, later)
        return " ".join([mark.text, *map(_unless_passed, under)])
    for level in mark.lineage():
        if len(level.text) > GROUP_LENGTH:
            break
        if any(cue.search(level.text) for cue in SEVEN_CHECKS.values()) or level.tag in (
            "tr",
            "li",
        ):
            return _unless_passed(level)
    # A mark that introduces a list covers the list.
    siblings = mark.parent.children if mark.parent else []
    return next((_unless_passed(node) for node in siblings if node.index > mark.index), "")


def _unless_passed(group: Node) -> str:
    passed = [n.closest("tr", "li") or n for n in group.subtree() if _PASSED.search(n.line)]
    shown = [n for n in group.subtree() if not any(row.contains(n) for row in passed)]
    return " ".join(node.line for node in shown if node is group or not node.get("inline"))


def mentions(text: str, number: int) -> bool:
    """As a count: `100pts` is one, and `100%` and `1,100` are not."""
    figure = rf"(?<!\d)(?<!\d[.,]){number}(?!\d|[.,]\d| ?(?:%|(?:px|ms|per ?cent)\b))"
    return bool(re.search(rf"(?i){figure}|hundred(?!s)", text))


def names_a_target(view: View, number: int) -> bool:
    """Whether the number shares a line, a row or a caption with words about a game's target."""
    return any(
        _ABOUT_A_TARGET.search(f"{(node.closest('tr') or node).text} {next(captions(node), '')}")
        for node in view.lines
        if mentions(node.line, number)
    )


def is_unrelated_storage(place: str, value: str) -> bool:
    return bool(_TIMESTAMP.fullmatch(value) or re.search(r"(?i)theme|visit|scroll", place))
