"""Recordings made with no browser: the reference engine plays, and a function writes the HTML."""

from collections import Counter
from html.parser import HTMLParser
from types import SimpleNamespace

import pytest

from dicespec.games.bank_it.page import trial_play as bank_it_trial
from dicespec.games.pebble_pair.page import trial_play as pebble_pair_trial
from reference_engine.bank_it import BankIt
from reference_engine.pebble_pair import PLAYERS, ROUNDS, PebblePair
from tests.support import recorded

INLINE = {"span", "b", "i", "img", "button", "progress"}


def each(**cases):
    return pytest.mark.parametrize("case", cases.values(), ids=cases)


class Tree(HTMLParser):
    """What the page's side would report. `dot` in the markup stands for a pip's colour."""

    def __init__(self, html):
        super().__init__()
        self.open = [(["body", 1, {}], Counter())]
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        parent, counts = self.open[-1]
        counts[tag] += 1
        node = [tag, counts[tag], dict(attributes)]
        node[2] |= {"inline": True} if tag in INLINE else {}
        node[2] |= {"control": "button"} if tag == "button" else {}
        node[2] |= {"control": "field", "readonly": True} if tag == "input" else {}
        if tag == "progress":
            node[2]["bar"] = [float(node[2]["value"]), float(node[2]["max"])]
        parent.append(node)
        self.open += [] if tag in ("img", "br", "input") else [(node, Counter())]

    def handle_endtag(self, tag):
        assert self.open.pop()[0][0] == tag

    def handle_data(self, text):
        self.open[-1][0].append(text)


def look(html):
    return {"tree": Tree(html).open[0][0]}


def bank_it(draw):
    def seen(game):
        other = "AB".replace(game.active, "")
        return look(draw(SimpleNamespace(**game.state(), other=other, queue=game.queue)))

    probe, trial = [], []
    for moves in bank_it_trial.plans(20):
        game = BankIt()
        probe.append(["new", [], seen(game)])
        for move in moves:
            game.roll() if move else game.hold()
            probe.append(["roll", [move], seen(game)] if move else ["hold", [], seen(game)])
    game = BankIt(recorded.trial("bank-it")["queue"])
    for action, *_ in recorded.trial("bank-it")["steps"]:
        getattr(game, "reset" if action == "new" else action)()
        trial.append(seen(game))
    return {"game": "bank-it", "probe": probe, "trial": trial}


def pebble_pair(draw):
    def after(game, action, turn=None):
        if turn:
            getattr(game, action)(*turn[:2], [str(face) for face in turn[2:4]])
        elif action != "new":
            getattr(game, action)()
        return look(draw(SimpleNamespace(**game.state())))

    shots = [("new", []), *(("add", [*s, *f]) for s, f in pebble_pair_trial.TURNS.items())]
    for faces in pebble_pair_trial.ENDINGS:
        shots += [("undo", []), ("add", [*pebble_pair_trial.LAST_SLOT, *faces])]
    first, second = PebblePair(), PebblePair()
    return {
        "game": "pebble-pair",
        "probe": [[action, turn, after(first, action, turn)] for action, turn in shots],
        "trial": [after(second, *step[:2]) for step in recorded.trial("pebble-pair")["steps"]],
    }


def board(extra=lambda game: "", **parts):
    """A plain Bank it page, with some of its lines replaced, and more below them."""
    lines = {
        "bank_a": lambda game: f"Player A bank: {game.banks['A']}",
        "bank_b": lambda game: f"Player B bank: {game.banks['B']}",
        "subtotal": lambda game: f"Subtotal: {game.subtotal}",
        "active": lambda game: f"Active player: {game.active}",
        "face": lambda game: f"Die face: {game.face or '–'}",
        "winner": lambda game: f"Result: {game.winner + ' wins' if game.winner else 'none yet'}",
        "target": lambda game: "Target: 20",
        "cursor": lambda game: f"Cursor: {game.cursor}",
    } | parts
    return bank_it(
        lambda game: "".join(f"<div>{line(game)}</div>" for line in lines.values()) + extra(game)
    )


def sheet(extra=lambda game: "", **parts):
    """The same for Pebble Pair."""

    def row(game, player, round_):
        turn = next((t for t in game.turns if (t["player"], t["round"]) == (player, round_)), None)
        cells = ["{}, {}".format(*turn["faces"]), turn["score"]] if turn else ["missing", "–"]
        cells = [player, round_, *cells, f"<button>{'Edit' if turn else 'Add'}</button>"]
        return f"<tr>{''.join(f'<td>{cell}</td>' for cell in cells)}</tr>"

    def table(game):
        head = "".join(f"<th>{name}</th>" for name in ("Player", "Round", "Faces", "Score", ""))
        rows = "".join(row(game, player, round_) for player in PLAYERS for round_ in ROUNDS)
        return f"<table><thead><tr>{head}</tr></thead><tbody>{rows}</tbody></table>"

    lines = {
        "form": lambda game: "<button>Add turn</button>",
        "table": table,
        "totals": lambda game: "".join(f"<p>{p} total: {n}</p>" for p, n in game.totals.items()),
        "result": lambda game: f"Winner: {' and '.join(game.winners)}" if game.winners else "",
    } | parts
    return pebble_pair(
        lambda game: "".join(f"<div>{line(game)}</div>" for line in lines.values()) + extra(game)
    )
