"""Finds each player's total, wherever the standings put that player."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.labels import Anchor, Token, anchors, captions, headers, tokens, words
from dicespec.drivers.page.pebble_pair.names import NAME, players_in
from dicespec.drivers.page.pebble_pair.sheet import Sample, probe_score
from dicespec.games.pebble_pair import PLAYERS

# Where a number stands relative to its player, and how to find it in its line.
Place = tuple[str, Anchor]
Outside = Callable[[View], list[Node]]
_TOTAL = words(r"(?:sub)?totals?|sum")
_LOOSE = words(r"scores?|points?|pts|standings|so far")
_COUNT_AFTER = re.compile(
    r"(?i)\s*(?:(?:of|out of|/) ?[39]\b|(?:\w+ )?(?:turns?|rounds?)\b|missing|recorded|left|entered"
    r"|played|to go|behind|ahead|more)"
)
_COUNT_BEFORE = re.compile(r"(?i)(?:\d ?(?:of|out of|/)|\bround|\brank|\bplace|#|\bby|\br)\s*$")


@dataclass(frozen=True)
class Totals:
    places: tuple[Place, ...]  # the first that is on show is read
    outside: Outside

    @cached_property
    def holders(self) -> set[str]:
        return {re.split(r" [*+]", where)[0] for where, _ in self.places}

    def read(self, view: View) -> dict[str, Any]:
        holders = [view.by_key[key] for key in self.holders if key in view.by_key]
        nodes = [node for node in self.outside(view) if any(h.contains(node) for h in holders)]
        shown = _owned_numbers(nodes)
        return {
            player: next(
                (
                    shown[place][player].value
                    for place in self.places
                    if player in shown.get(place, ())
                ),
                None,
            )
            for player in PLAYERS
        }


def find(samples: Sequence[Sample], outside: Outside) -> Totals | None:
    shown = [_owned_numbers(outside(sample.view)) for sample in samples]
    ranked = []
    for place in dict.fromkeys(place for found in shown for place in found):
        seen = [
            (token, _expected(sample, player))
            for sample, found in zip(samples, shown, strict=True)
            for player, token in found.get(place, {}).items()
        ]
        nodes = [token.node for token, _ in seen]
        if "totals" in samples[0].view.map_keys and not all(n.is_mapped("totals") for n in nodes):
            continue
        fit = sum(token.value == due for token, due in seen) / len(seen)
        is_live = (
            len({tuple(t.value for t in found.get(place, {}).values()) for found in shown}) > 1
        )
        covers_all = len(shown[-1].get(place, ())) == len(PLAYERS)
        strength = max(_strength(token) for token, _ in seen[-3:])
        if is_live and fit >= (0.9, 0.4, 0.05)[strength]:
            ranked.append(((covers_all, strength, fit, len(seen)), place))
    ranked.sort(key=lambda entry: entry[0], reverse=True)
    if not ranked or not ranked[0][0][0]:
        return None
    # A partial total may be worded differently from a final one.
    spares = [place for rank, place in ranked[1:] if rank[2] == 1 and rank[1]]
    return Totals((ranked[0][1], *spares), outside)


def _expected(sample: Sample, player: str) -> int:
    own = [faces for slot, faces in sample.entered.items() if slot.player == player]
    return sum(map(probe_score, own))


def _strength(token: Token) -> int:
    if token.node.is_mapped("totals"):
        return 2
    texts = [token.lead, token.tail, *list(captions(token.node))[:2], token.node.identifiers]
    if any(_TOTAL.search(text) for text in texts) and token.stands_alone:
        return 2
    return int(any(_TOTAL.search(text) or _LOOSE.search(text) for text in texts))


def _owned_numbers(nodes: Sequence[Node]) -> dict[Place, dict[str, Token]]:
    found: dict[Place, dict[str, Token]] = {}
    for node in nodes:
        if not any(isinstance(item, str) for item in node.content) and node.tag != "input":
            continue
        owned: dict[tuple[str, str], list[Token]] = {}
        for token in tokens(node):
            if not (_COUNT_AFTER.match(token.after) or _COUNT_BEFORE.search(token.before)):
                for owner in _owner(token):
                    owned.setdefault(owner, []).append(token)
        for (player, where), numbers in owned.items():
            for anchor, token in anchors(numbers).items():
                found.setdefault((where, anchor), {}).setdefault(player, token)
    return found


def _owner(token: Token) -> Iterator[tuple[str, str]]:
    """The number's player, and its place described so as to be the same for every player."""
    node = token.node
    if len(players_in(node.block.line)) > 1:
        for name in NAME.findall(token.before)[-1:]:
            yield name.title(), node.block.key
        return
    for level in node.lineage():
        path = _path(node, level)
        if players_in(level.wording):
            holder = _players_card(level)
            if holder and holder.parent:
                yield players_in(holder.wording)[0], f"{holder.parent.key} * {_path(node, holder)}"
                return
            break
        labels = [header.wording for header in headers(level)] if level.cell is level else []
        labels += [level.get("label")] + ([next(captions(level), "")] if level.tag == "dd" else [])
        by_row = level.parent is not None and len(players_in(level.parent.wording)) == 1
        named = next(filter(None, map(players_in, labels)), [])
        if len(named) == 1 and level.parent and not by_row:
            yield named[0], f"{level.parent.key} * {path}"
            return
    else:
        return
    # In a flat grid, a number belongs to the last name before it.
    cell = next((step for step in node.lineage() if step.parent is level), None)
    earlier = [n for n in level.children if cell and n.index < cell.index and players_in(n.wording)]
    if cell and earlier and len(names := players_in(earlier[-1].wording)) == 1:
        gap = level.children.index(cell) - level.children.index(earlier[-1])
        yield names[0], f"{level.key} +{gap} {_path(node, cell)}"


def _players_card(level: Node) -> Node | None:
    """The largest element from here up that is about one player."""
    card = None
    for step in level.lineage():
        if len(players_in(step.wording)) > 1:
            # A card may name a rival, as in "4 behind Ari", and is still its first name's.
            alike = [n for n in step.parent.children if n.tag == step.tag] if step.parent else []
            firsts = {name for n in alike for name in players_in(n.wording)[:1]}
            return step if len(firsts) == len(alike) == len(PLAYERS) else card
        card = step
    return card


def _path(node: Node, top: Node) -> str:
    steps = []
    for level in node.lineage():
        if level is top:
            break
        steps.append(f"{level.tag}:{level.position}")
    return " ".join([top.tag, *reversed(steps)])
