"""Finds where a page announces the winner, and tells an announcement from a hint."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from dicespec.drivers.page.bank_it.probe import Probes
from dicespec.drivers.page.bank_it.seats import Seats
from dicespec.drivers.page.dom import Node, View, sentences, shape
from dicespec.drivers.page.labels import captions, words

_WORD = words(r"wins?|won|winner|victory|victor|victorious|champion|congratulations|takes the \w+")
_CLAIM = re.compile(
    r"\b([AB])\b(?:(?!\b[AB]\b)[^.!?]){0,60}?\b(?i:wins|won|is (?:the |a |our )?(?:winner|champion"
    r"|victor\w*)|takes the (?:game|win|match))\b|\b([AB])\W{1,4}(?i:winner)\b"
    r"|(?i:\b(?:winner|victory|champion|congratulations|won by|win for)"
    r"\W*(?:is |for |to |goes to )?)([AB])\b"
)
_HYPOTHETICAL = words(
    r"if|unless|until|would|could|can|will|may|to win|only|expected|expect|should|provisional"
    r"|first to|no winner|no one|nobody|not (?:yet |a |the )?(?:won|win|winner|victory)|yet"
)
_RESULT = words(r"result|winner|outcome")
_BADGE = re.compile(r"(?i)\W*(winner|wins|won|victory|champion)\W*|\s*[🏆👑]\s*")
_WINNER_CLASS = words(r"winner|won")


def claimed_in(text: str, seats: Seats) -> str | None:
    for sentence in sentences(seats.plain(text)) if _WORD.search(text) else ():
        match = _CLAIM.search(sentence)
        if match and not _HYPOTHETICAL.search(sentence):
            return next(filter(None, match.groups()))
    return None


@dataclass(frozen=True)
class Announcements:
    start: View
    seats: Seats
    excluded: Callable[[Node], bool]
    keys: tuple[str, ...] = ()  # where the probes saw a win announced; none: look everywhere
    is_dedicated: bool = False  # a readout of the result, which no later message replaces
    alerts: frozenset[str] = frozenset()  # the shapes of alerts that come only with a win

    def claims(self, view: View) -> Iterator[tuple[Node, str]]:
        nodes = [view.by_key[key] for key in self.keys if key in view.by_key]
        for node in nodes if self.keys else view.nodes:
            was = self.start.by_key.get(node.key)
            if (was and (was.line, was.identifiers) == (node.line, node.identifiers)) or (
                self.excluded(node) or node.in_button
            ):
                continue
            if seat := self._claim(node, was):
                yield node, seat

    def read(self, view: View, actor: str | None) -> str | None:
        for text in view.said("alert", "confirm"):
            if seat := claimed_in(text, self.seats):
                return seat
            if shape(text) in self.alerts:
                # In `A new record!`, the A is nobody.
                return self.seats.only(re.sub(r"^A (?=[a-z])", "", text)) or actor
        return next((seat for _, seat in self.claims(view)), None)

    def _claim(self, node: Node, was: Node | None) -> str | None:
        if not (was and was.line == node.line):
            if seat := claimed_in(node.line, self.seats):
                return seat
            if _BADGE.fullmatch(node.line):
                return self._owner(node)
            bare = self.seats.plain(node.line).strip(" .!")
            if bare in ("A", "B") and _is_result(node):
                return bare
        newly_marked = not (was and _WINNER_CLASS.search(was.get("class")))
        if was and newly_marked and _WINNER_CLASS.search(node.get("class")):
            return None if _is_result(node) else self._owner(node)
        return None

    def _owner(self, node: Node) -> str | None:
        """Asked of the starting page, since a winner's name may have given way to a badge."""
        known = (self.start.by_key.get(level.key) for level in node.lineage())
        holder = next(filter(None, known))
        return self.seats.owner(holder) if len(holder.text) < 200 else None


def find(probes: Probes, seats: Seats, excluded: Callable[[Node], bool]) -> Announcements:
    anywhere = Announcements(probes.start, seats, excluded)
    in_play = {shape(text) for frame in probes.in_play for text in frame.view.said("alert")}
    at_a_win = {shape(text) for frame in probes.wins for text in frame.view.said("alert")}
    found = [node for frame in probes.wins for node, _ in anywhere.claims(frame.view)]
    if "winner" in probes.start.map_keys:
        found = [node for node in found if node.is_mapped("winner")]
    dedicated = [node for node in found if _is_result(node) and node.key in probes.start.by_key]
    keys = dict.fromkeys(node.key for node in dedicated or found)
    # A badge is found once a player, so both players must have been seen to win.
    seen = {seat for frame in probes.wins for _, seat in anywhere.claims(frame.view)}
    trusted = tuple(keys) if dedicated or len(seen) > 1 else ()
    alerts = frozenset(at_a_win - in_play)
    return Announcements(probes.start, seats, excluded, trusted, bool(dedicated), alerts)


def _is_result(node: Node) -> bool:
    texts = (node.block.line.partition(":")[0] * (":" in node.block.line), next(captions(node), ""))
    return node.is_mapped("winner") or any(_RESULT.search(text) for text in texts)
