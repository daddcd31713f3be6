"""Values that are drawn or coded, and not written: a die's pips or file name, a bar's length."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from dicespec.drivers.page.dom import Node, is_prose
from dicespec.drivers.page.labels import (
    DIE_GLYPHS,
    NUMBER,
    NUMBER_WORDS,
    in_digits,
    value_of,
    words,
)
from dicespec.drivers.page.reading.numbers import Numbers
from dicespec.drivers.page.reading.owners import Cast
from dicespec.drivers.page.reading.signs import Label, Sign

_DIE = words(r"faces?|die|dice|cube|rolled|pips?")
_SHORT_NAME = re.compile(r"(?i)\bd([0-9])\b")
_SCALE = re.compile(r"(?:out )?of (?:a possible )?\d+")
MOST_PARTS = 24
# Sources that a person sees or hears. A class or a data attribute only suggests what is drawn.
_SHOWN = ("label", "alt", "title", "src", "href", "text", "pips")


def dice(nodes: Iterable[Node], numbers: Numbers) -> Iterator[Sign]:
    """Every face that an element might stand for."""
    for node in nodes:
        for source, variant, face in _faces(node):
            near = list(node.lineage())[:3]
            about = " ".join([node.get("label"), node.get("alt"), *(n.identifiers for n in near)])
            meaning = numbers.in_context(
                numbers.meaning(f"{about} {_caption(node, numbers)}"), node
            )
            parts = " ".join(part.get("class") for part in node.subtree())
            is_die = _DIE.search(f"{about} {parts} {node.get('src')}") or (
                source == "pips" and any(part.tag == "rect" for part in node.children)
            )
            label = Label.HINTED if source == "pips" else Label.UNKNOWN
            if source == "glyph" or (is_die and source.split()[0] in _SHOWN):
                label = Label.OWN
            text = f"a die with {face} pips" if source == "pips" else _as_written(node, source)
            form = (node.path, node.tag, source, meaning.is_aside)
            label = Label.OTHER if meaning.is_aside else label
            yield Sign(form, None, face, label, (node,), text, variant)


def bars(nodes: Iterable[Node], numbers: Numbers, kind: str, goal: int) -> Iterator[Sign]:
    """A full bar is left unread, since it looks the same at the goal and past it."""
    for node in nodes:
        length, most = node.get("bar") or (0, 0)
        if length >= most or node.text:
            continue
        is_scaled = most in (1, 100) and most != goal
        value = length * goal / most if is_scaled else length
        slack = goal / 190 if most == 100 and length == int(length) else 0.06
        name = node.get("label") or (node.parent.get("label") if node.parent else "")
        meaning = numbers.in_context(
            numbers.meaning(_SCALE.sub("", name) or _caption(node, numbers)), node
        )
        # The caption of a card may be about its number alone, with a bar that adds to it.
        highest = Label.OWN if name and most == goal else Label.VAGUE
        players = numbers.players
        owner = players.only(name) or players.only(node.block.line) or players.owner(node)
        owner = owner or _named_above(node, players)
        label = Label.VAGUE if meaning.is_empty and owner else min(meaning.label(kind), highest)
        amount = round(value) if abs(value - round(value)) <= slack else value
        yield Sign(
            (node.path, node.tag, "bar", most if is_scaled else None, meaning),
            owner,
            amount,
            max(label, Label.HINTED) if label is Label.UNKNOWN else label,
            (node,),
            f"{name} a bar at {length:g} of {most:g}".strip(),
        )


def _caption(node: Node, numbers: Numbers) -> str:
    """The words of the line that it stands in, or else the nearest label."""
    line = _SCALE.sub("", node.block.line) if node.block is not node else ""
    return numbers.caption(node) if numbers.meaning(line).is_empty else line


def _named_above(bar: Node, players: Cast) -> str | None:
    """In a flat run where each bar follows a line about another player."""
    for level in list(bar.lineage())[:2]:
        run = level.parent.children if level.parent else []
        names = {
            item: players.only(run[place - 1].wording) if place else None
            for place, item in enumerate(run)
            if item.tag == level.tag and not item.text
        }
        if level in names and len(set(names.values()) - {None}) == len(names) > 1:
            return names[level]
    return None


def _as_written(node: Node, source: str) -> str:
    attribute = source.split()[0]
    if attribute in ("text", "glyph", "label"):
        return str(node.get("label")) if attribute == "label" else node.line
    return f"{attribute}={node.get(attribute)}" if node.get(attribute) else f"a die's {source}"


def _faces(node: Node) -> Iterator[tuple[str, str | None, Any]]:
    if node.get("control") in ("button", "field"):
        return
    for source, written in node.attributes.items():
        if source in ("label", "alt", "title"):
            plain = re.sub(
                r"(?i)\b(?:(?:die|face) [12]\W+(?=\D*\d)|player ?\d)", "", in_digits(written)
            )
            found = NUMBER.findall(plain) if len(node.text) < 20 else []
            yield from ((source, None, value_of(number)) for number in found[:2])
        elif source in ("src", "href"):
            yield from _coded_in(written.rpartition("/")[2].partition("?")[0], source)
        elif source == "class" or source.startswith("data-"):
            yield from _coded_in(written, source)
    if not node.children:
        if node.line.lower() in NUMBER_WORDS:
            yield "text", None, NUMBER_WORDS.index(node.line.lower()) + 1
        elif node.line in tuple(DIE_GLYPHS) and not is_prose(node.block.line):
            yield "glyph", None, value_of(node.line)
    elif node.end - node.index <= MOST_PARTS and not node.text:
        yield from (("pips", colour, count) for colour, count in _pips(node).items())
        marks = Counter(mark for part in node.children for mark in part.get("class").split())
        yield from (("parts", mark, count) for mark, count in marks.items())


def _pips(node: Node) -> Counter[str]:
    """By colour. Each may sit in a cell of its own, but a row of dice is no die."""
    own = [[part for part in child.subtree() if part.get("dot")] for child in node.children]
    if any(len(dots) > 1 for dots in own) or (len(own) == 1 and node.children[0].children):
        return Counter()
    if node.parent and node.get("inline") is not True and _is_a_cell(node):
        return Counter()
    if any(child.tag == "svg" or child.get("src") for child in node.children):
        return Counter()
    return Counter(dot.get("dot") for dots in own for dot in dots)


def _is_a_cell(node: Node) -> bool:
    grid = node.parent
    return len(node.children) == 1 and bool(grid and not grid.text and len(grid.children) in (7, 9))


def _coded_in(name: str, source: str) -> Iterator[tuple[str, None, Any]]:
    """A face in a class or a file name, which may also hold a size, a year or a kind of die."""
    spaced = re.sub(r"[\W_]+", " ", name)
    # `d6` is a face only where `d5` is one too, so it is a series of its own.
    if short := _SHORT_NAME.search(spaced):
        yield f"{source} d", None, int(short[1])
    rest = in_digits(re.sub(r"(?<=[A-Za-z])(?=\d)", " ", _SHORT_NAME.sub("", spaced)))
    if digits := re.findall(r"(?i)\b0?([0-9])(?![0-9]|[xd]\b)", rest):
        yield source, None, int(digits[-1])
