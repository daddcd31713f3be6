"""Changes to a recording after which its page is still correct. Each is drawn by Hypothesis."""

import re
from collections import Counter

from hypothesis import strategies as st

from dicespec.drivers.page.dom import View
from tests.support import sketches

NOTICES = ["Good luck!", "Saved nothing", "Tip 3 of 7", "Version 2", "Table 4 · seat 1"]
DECOYS = {
    "bank-it": [
        lambda game: f"Running total {game.subtotal + game.banks[game.active]}",
        lambda game: f"Points on the board: {sum(game.banks.values())}",
        lambda game: f"Turn {1 + sum(not row['after']['subtotal'] for row in game.ledger)}",
        lambda game: f"Best subtotal: {max([0, *(r['after']['subtotal'] for r in game.ledger)])}",
        lambda game: f"Bank after a Hold: {game.active} {game.banks[game.active] + game.subtotal}",
        lambda game: f"A needs {20 - game.banks['A']}, B needs {20 - game.banks['B']}",
        lambda game: f"Last roll of 1 was {sum(row['face'] == 1 for row in game.ledger)} ago",
        lambda game: f"Face total {sum(game.queue[: game.cursor])}",
        lambda game: f"Next face: {[*game.queue, '–'][game.cursor]}",
        lambda game: f"{max(game.banks, key=game.banks.get)} is winning",
    ],
    "pebble-pair": [
        lambda game: ", ".join(
            f"{p} is {max(game.totals.values()) - n} off" for p, n in game.totals.items()
        ),
        lambda game: ", ".join(f"{p} pips total {_pips(game, p)}" for p in game.totals),
        lambda game: f"Grand total: {sum(game.totals.values())}",
        lambda game: (
            f"Top score: {max(game.totals.values())} ({max(game.totals, key=game.totals.get)})"
        ),
        lambda game: (
            f"{min(game.totals, key=game.totals.get)} wins the wooden spoon" * game.complete
        ),
        lambda game: f"{max(game.totals, key=game.totals.get)} is winning" * (not game.complete),
    ],
}
SYNONYMS = [
    ("sub-?total", ["pot", "kitty", "points in hand"]),
    (r"bank(ed|s)?(?! it)", ["vault", "safe points", "score"]),
    ("active player", ["shooter", "up next", "now"]),
    ("die face|face", ["number", "top side"]),
    ("wins|has won", ["triumphs", "comes out on top"]),
    ("winners?", ["victor", "top of the heap"]),
    ("totals?", ["haul", "sum"]),
]
BESIDES = {
    "bank-it": [
        (r"^(.*\b([AB]) wins)\b", "{0} against {other}"),
        (r"^((?:Player )?([AB])(?:'s turn| to (?:play|roll)))", "{0}, {other} waits"),
        (r"^((?:Player )?([AB]) rolled (?:a )?\d)", "{0} as {other} looked on"),
    ],
    "pebble-pair": [
        (r"^(.*\b(Ari|Bea|Cleo) wins)\b", "{0} ahead of {other}"),
        (r"^(Winner: (Ari|Bea|Cleo))(?! and|,| &)", "{0}, who beat {other}"),
    ],
}
OTHER = {"A": "B", "B": "A", "Ari": "Bea", "Bea": "Ari", "Cleo": "Ari"}


def insert_a_sibling(recording, draw):
    """From the start, or only once discovery is over, which shifts everything below it."""
    notice = [draw(st.sampled_from(["p", "div"])), 1, {}, draw(st.sampled_from(NOTICES))]
    first = draw(st.sampled_from([0, len(recording["probe"]) + 2]))
    _graft(recording, draw, [[notice] * (n >= first) for n in range(len(_trees(recording)))])


def drop_ids(recording, draw):
    for node in _elements(recording):
        node[2].pop("id", None)


def wrap_text(recording, draw):
    part = draw(st.sampled_from([r"(\b\d+\b)", r"(\b(?:[AB]|Ari|Bea|Cleo)\b)", r"(\S+)", r"(.+)"]))
    for node in _elements(recording):
        node[3:] = [
            ["span", 1, {"inline": True}, piece] if place % 2 else piece
            for item in node[3:]
            for place, piece in enumerate(re.split(part, item) if type(item) is str else [item])
            if type(piece) is list or piece.strip()
        ]


def add_a_decoy(recording, draw):
    decoy = draw(st.sampled_from(DECOYS[recording["game"]]))
    sketch = sketches.bank_it if recording["game"] == "bank-it" else sketches.pebble_pair
    drawn = sketch(lambda game: f"<p>{decoy(game)}</p>")
    _graft(recording, draw, [tree[3:] for tree in _trees(drawn)])


def name_the_other_player(recording, draw):
    for pattern, wording in BESIDES[recording["game"]]:
        _replace(recording, pattern, lambda m, w=wording: w.format(m[1], other=OTHER[m[2]]))


def reword(recording, draw):
    pattern, others = draw(st.sampled_from(SYNONYMS))
    _replace(recording, rf"(?i)\b(?:{pattern})\b", draw(st.sampled_from(others)))


KINDS = [insert_a_sibling, drop_ids, wrap_text, add_a_decoy, name_the_other_player, reword]


def disturb(recording, kind, draw):
    kind(recording, draw)
    for node in _elements(recording):
        counts = Counter()
        for child in _children(node):
            counts[child[0]] += 1
            child[1] = counts[child[0]]


def _pips(game, player):
    return sum(sum(turn["faces"]) for turn in game.turns if turn["player"] == player)


def _trees(recording):
    return [
        look["tree"] for look in (*(shot[2] for shot in recording["probe"]), *recording["trial"])
    ]


def _children(node):
    return [item for item in node[3:] if type(item) is list]


def _below(node):
    return [node, *(inner for child in _children(node) for inner in _below(child))]


def _elements(recording):
    return [node for tree in _trees(recording) for node in _below(tree)]


def _replace(recording, pattern, replacement):
    for node in _elements(recording):
        if node[2].get("control") != "button":
            node[3:] = [re.sub(pattern, replacement, i) if type(i) is str else i for i in node[3:]]


def _graft(recording, draw, additions):
    """Into a panel that is there throughout, and not into a list, a table or a player's card."""
    views = [View({"tree": tree}) for tree in _trees(recording)]
    panels = [
        node.key
        for node in views[0].nodes
        if node.tag in ("body", "main", "section", "div") and len(node.text) > 200
        if all(node.key in view.by_key for view in views)
    ]
    key = draw(st.sampled_from(panels))
    place = 3 + draw(st.integers(0, len(views[0].by_key[key].content)))
    for view, added in zip(views, additions, strict=True):
        _below(view.tree)[view.by_key[key].index][place:place] = [list(node) for node in added]
