"""Recognises what the brief asks a page to say, in whatever words it says it."""

import itertools
import re

from dicespec.drivers.page.captions import captions, stated_label
from dicespec.drivers.page.dom import Node, View, sentences, words

FIXTURE = words(
    r"fixtures?|test (?:data|mode|queue|sequence)|scripted|deterministic|pre-?(?:set|determined)"
    r"|(?:controlled|fixed) (?:\w+ )?(?:queue|mode|sequence|rolls?|faces)|not random|non-?random"
)
_MODE_VALUE = words(rf"{FIXTURE.pattern}|controlled|queue|test")
NOT_TESTED = re.compile(r"(?i)not[\s_-]*(?:yet |been )*tested|\buntested")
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
_ANY_CHECK = re.compile("|".join(cue.pattern for cue in SEVEN_CHECKS.values()), re.IGNORECASE)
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
    claims = filter(None, map(_CLAIM.match, sorted(map(_row_of, view.lines))))
    cues = SEVEN_CHECKS.items()
    return {name: claim.string for claim in claims for name, cue in cues if cue.fullmatch(claim[1])}


def undisclosed(view: View) -> list[str]:
    """Those of the seven checks that share no row, item or group with a not-tested mark."""
    groups = [part for node in view.lines if NOT_TESTED.search(node.line) for part in _group(node)]
    rows = (_row_of(node) for node in view.lines if any(part.contains(node) for part in groups))
    marked = " ".join(row for row in rows if not _CLAIM.match(row) or NOT_TESTED.search(row))
    return [name for name, cue in SEVEN_CHECKS.items() if not cue.search(marked)]


def _row_of(line: Node) -> str:
    """A term and what is said of it are one row."""
    if line.tag in ("dt", "dd") and line.parent:
        later = (n for n in line.parent.children if n.tag == "dd" and n.index >= line.index)
        line = next(later, line)
        return f"{stated_label(line)}: {line.text}"
    return (line.closest("tr", "li") or line).text


def _group(mark: Node) -> list[Node]:
    """The least around it that names a check; or else what it introduces, such as a list."""
    is_a_heading = re.fullmatch(r"h[1-6]", mark.tag)
    for level in () if is_a_heading else mark.lineage():
        is_a_row = level.tag in ("tr", "li", "dd") or _ANY_CHECK.search(level.text)
        if is_a_row and len(level.text) <= GROUP_LENGTH:
            return [level]
    later = [n for n in mark.parent.children if n.index > mark.index] if mark.parent else []
    under = list(itertools.takewhile(lambda node: node.tag != mark.tag, later))
    return [mark, *(under if is_a_heading else later[:1])]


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
