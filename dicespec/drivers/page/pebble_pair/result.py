"""Reads who a page declares to have won, and tells that from who is leading."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from dicespec.drivers.page.dom import Node, View, sentences
from dicespec.drivers.page.labels import captions, headers, words
from dicespec.drivers.page.pebble_pair.names import NAME, players_in
from dicespec.games.pebble_pair import PLAYERS

_ONE = rf"(?:{'|'.join(PLAYERS)})(?: ?\([^)]*\)|:? \d+(?: points| pts)?)?"
_SEVERAL = rf"({_ONE}(?:(?:,? and |,? ?[,&+·/|] ?| ){_ONE})*)"
_AFTER = r"(?:wins?|won|winners?|champions?|victor\w*|takes? (?:the|it)|share[sd]?)"
_TIED = r"(?:ties?|tied|draws?|level)"
_LINKING = r"(?:is|are|has|have|both|all|the|an?|joint(?:ly)?|co|sole|our|now|finish)"
_NO_NAME = rf"(?:(?!{NAME.pattern}).){{0,40}}"
_WORD = words(rf"{_AFTER}|{_TIED}|congratulations")
_NOT_FINAL = words(
    r"lead(?:s|ing|ers?)?|so far|provisional|currently|yet|if|until|unless|would|could|will"
    r"|expected|should|no (?:final )?winners?|not (?:a |the )?(?:final|won|win\w*)|incomplete"
    r"|second|third|runner\W?up"
)
_BADGE = re.compile(
    r"(?i)\W*(?:joint|co|shared|tied)?\W*(?:winner|wins?|champion)\W*|\s*[🏆👑🥇]\s*"
)
_COMPLETE = re.compile(
    r"(?i)^\W*(?:the )?(?:game|sheet)(?: is)?\W+(?:now )?(?:completed?|over|finished)\b"
)
_DENIAL = re.compile(
    r"(?i)^\W*(?:\w+:\s*)?(?:game )?(?:no (?:final )?winner|incomplete|in progress)"
)


def declared_in(text: str, is_full: bool) -> list[str]:
    """A bare tie is a result only on a full sheet; before that it is the state of play."""
    verbs = f"(?:{_AFTER}|{_TIED})" if is_full else _AFTER
    for sentence in sentences(text.replace(";", ".")) if _WORD.search(text) else ():
        if _NOT_FINAL.search(sentence):
            continue
        patterns = (
            rf"\b(?:winners?|champions?|congratulations|won by)\b{_NO_NAME}{_SEVERAL}",
            rf"{_SEVERAL}\W*(?:{_LINKING}\W+)*{verbs}\b",
            rf"\b{verbs}\b{_NO_NAME}{_SEVERAL}",
        )
        matches = [match for p in patterns if (match := re.search(p, sentence, re.IGNORECASE))]
        if matches:
            return _those_level_with_the_first(min(matches, key=lambda match: match.start())[1])
        if re.search(r"(?i)\b(all three|three.way|everyone|all players)\b", sentence) and is_full:
            return list(PLAYERS)
    return []


def _those_level_with_the_first(listed: str) -> list[str]:
    """`Winner: Ari 33, Bea 29` goes on to the standings."""
    entries = re.findall(rf"(?i)({'|'.join(PLAYERS)})\W*(\d*)", listed)
    top = entries[0][1]
    return [name.title() for name, total in entries if not top or total in ("", top)]


@dataclass(frozen=True)
class Result:
    start: View

    def winners(self, nodes: Sequence[Node], is_full: bool) -> tuple[str, ...]:
        """Said in words if it is, and otherwise by badges on the players."""
        fresh = self._fresh(nodes)
        for node in sorted(fresh, key=lambda node: bool(node.get("inline"))):
            declared = declared_in(node.line, is_full) or _under_a_label(node, is_full)
            if len(players_in(node.line)) > 1 and declared:
                return tuple(sorted(declared))
        named = {name for node in fresh for name in declared_in(node.line, is_full)}
        named |= {name for node in fresh for name in _under_a_label(node, is_full)}
        badges = [node for node in fresh if _BADGE.fullmatch(node.line)]
        named |= {name for node in badges for name in _holder(node)}
        if not named and is_full:
            marked = [n for n in nodes if re.search(r"\b(winner|won|win)\b", n.identifiers)]
            named = {name for n in marked if self._is_newly_marked(n) for name in _holder(n)}
        return tuple(sorted(named))

    def says_complete(self, nodes: Sequence[Node]) -> bool:
        return any(
            _COMPLETE.search(sentence) and not _NOT_FINAL.search(sentence)
            for node in self._fresh(nodes)
            for sentence in sentences(node.line)
        )

    def denies_a_winner(self, nodes: Sequence[Node]) -> bool:
        return any(len(node.line) < 120 and _DENIAL.search(node.line) for node in nodes)

    def _fresh(self, nodes: Sequence[Node]) -> list[Node]:
        """Those with text that the blank sheet did not have there."""
        start = self.start.by_key
        return [
            node
            for node in nodes
            if node.line and (node.key not in start or start[node.key].line != node.line)
            if "result" not in self.start.map_keys or node.is_mapped("result")
            if len(node.line) < 30 or node.line not in self._static
        ]

    @property
    def _static(self) -> set[str]:
        if "static" not in self.start.root.memo:
            self.start.root.memo["static"] = {node.line for node in self.start.lines}
        lines: set[str] = self.start.root.memo["static"]
        return lines

    def _is_newly_marked(self, node: Node) -> bool:
        was = self.start.by_key.get(node.key)
        return was is None or was.identifiers != node.identifiers


def _under_a_label(node: Node, is_full: bool) -> list[str]:
    """Bare names under a caption such as Winner."""
    if not re.match(rf"(?i)\W*{_SEVERAL}", node.line) or len(node.line) > 60 or node.get("inline"):
        return []
    beside = (text for text in captions(node, reach=2) if not re.fullmatch(_SEVERAL, text))
    caption = next(beside, "")
    is_label = re.search(r"(?i)winner|result", caption) and not players_in(caption)
    is_about_one = _BADGE.fullmatch(caption) and not is_full
    return (
        declared_in(f"{caption} winner: {node.line}", is_full)
        if is_label and not is_about_one
        else []
    )


def _holder(node: Node) -> list[str]:
    for level in node.lineage():
        texts = [
            level.wording,
            *(h.wording for h in (headers(level) if level.cell is level else ())),
        ]
        if names := next(filter(None, map(players_in, texts)), []):
            return names if len(names) == 1 else []
    return []
