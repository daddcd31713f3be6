"""The ledger: the list that grows with play. Its rows are learnt as the board is."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import reduce
from operator import or_
from typing import Any, NamedTuple

from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.readouts import Frame
from dicespec.games.bank_it.driver import LedgerFigure, LedgerRow, Scores
from dicespec.learning.binding import Trial
from dicespec.learning.signs import OPEN, Channel, Kind, Look, Quantity, labels
from dicespec.verdicts import Seen, Unseen

LONGEST_MESSAGE = 6  # in lines
MOMENTS = ("before", "after")
ACTOR = Quantity("a ledger row's actor", "ledger", labels("actor"), kinds=(Kind.NAMES,), rest=())
FACE = Quantity("a ledger row's face", "ledger", kinds=(Kind.NUMBER, Kind.PICTURE), rest=None)
FIGURE = Quantity("a ledger row's score", "ledger", rest=OPEN)
LABELS = {"subtotal": ("subtotal",), "bank": Scores._fields[1:]}
# A figure is right if it is any score that it followed. Its own bank is one or the other.
SCORES = {**{field: (field,) for field in Scores._fields}, "own": LABELS["bank"]}


class Item(NamedTuple):
    """An element of a list, or one line of a block."""

    node: Node
    line: int | None
    text: str


class Sample(NamedTuple):
    look: Look
    new: list[Item]
    actor: str
    faces: tuple[int, ...]
    scores: tuple[Any, Any]  # by moment


class Pile(NamedTuple):
    """Items that pile up: elements, or the lines of a block."""

    path: str
    is_of_lines: bool = False
    steady: frozenset[str] = frozenset()  # the holders of others on that path, which do not
    logs: frozenset[str] = frozenset()  # blocks whose lines all came with play
    outlasts_turns: bool = True  # as the list of one turn's rolls does not

    def holds(self, node: Node) -> bool:
        if self.is_of_lines:
            return node.key in self.logs
        return node.path == self.path and bool(node.parent and node.parent.key not in self.steady)

    def holders(self, node: Node) -> list[str]:
        """That of each item that the node is, or has."""
        if self.is_of_lines:
            return [node.key for _ in node.line.splitlines()]
        return [node.parent.key] if node.parent else []

    def items(self, view: View) -> list[Item]:
        nodes = [node for node in _on_path(view.root, self.path) if not node.is_offscreen]
        if self.is_of_lines:
            nodes = [node for node in nodes if node.key not in self.steady]
            return [Item(n, *line) for n in nodes for line in enumerate(n.line.splitlines())]
        return [Item(node, None, node.text) for node in nodes if self.holds(node) and node.text]


def _on_path(node: Node, path: str) -> Iterator[Node]:
    for child in node.children if path.startswith(f"{node.path}/") else ():
        is_one = child.path == path and not child.is_in_line
        yield from [child] if is_one else _on_path(child, path)


def growing_lists(frames: Sequence[Frame]) -> list[Pile]:
    """Those that grow with most actions, or from one game to the next."""
    known: dict[object, list[Pile]] = {}  # most of a page is the same in every look

    def piled_in(node: Node) -> list[Pile]:
        if (key := (node.path, node.element)) not in known:
            own = [Pile(node.path), *[Pile(node.path, True)] * node.line.count("\n")]
            inner = (pile for child in node.children for pile in piled_in(child))
            known[key] = [*own * bool(node.text and not node.is_in_line), *inner]
        return known[key]

    counts = [Counter(piled_in(frame.view.root)) for frame in frames]
    found, actions = [], [frame.due.action for frame in frames]
    for pile in dict.fromkeys(pile for count in counts for pile in count):
        steps = [
            (actions[at], count[pile] - counts[at - 1][pile]) for at, count in enumerate(counts)
        ]
        of_play = [step for action, step in steps if action in ("roll", "hold")]
        gains, losses = sum(step > 0 for step in of_play), sum(step < 0 for step in of_play)
        is_kept = all(step >= 0 for action, step in steps if action != "new")
        loads = "".join(" " if action == "new" else "+" * (step > 0) for action, step in steps)
        outlasts_turns = losses < gains / 10 or is_kept
        if (gains > len(of_play) / 3 and losses < gains / 2) or (is_kept and "++" in loads):
            on_it = (_on_path(frame.view.root, pile.path) for frame in frames)
            holders = [Counter(key for n in nodes for key in pile.holders(n)) for nodes in on_it]
            first, most = holders[0], reduce(or_, holders)
            # Readouts that are each drawn on first use, in places of their own, are no list.
            if pile.is_of_lines or max(most.values(), default=0) > 1:
                steady = frozenset(key for key in first if most[key] < first[key] + 2)
                logs = frozenset(k for k in most if first[k] < 2 and most[k] > LONGEST_MESSAGE)
                found.append(Pile(*pile[:2], steady, logs, outlasts_turns))
    return found


class Ledger:
    """One list, with what its rows were seen to show."""

    def __init__(
        self, pile: Pile, frames: Sequence[Frame], scores: Any, channels: Channels
    ) -> None:
        self._pile, self._channels, first = pile, channels, frames[0].view
        self._rows: dict[object, LedgerRow | None] = {}
        self._fixed = {(item.node.key, item.text) for item in pile.items(first)}
        self._is_always_there = self._has_its_place(first)
        self._merges = self._is_by_turn = False
        samples = list(self._samples(frames, scores))
        self._vocabulary = {(_words(sample.look), bool(sample.faces)) for sample in samples}
        actors = [(sample.actor,) for sample in samples]
        faces = [sample.faces[0] if sample.faces else OPEN for sample in samples]
        trial = Trial([sample.look for sample in samples], first.map_keys)
        self._actor, self._face = trial.learn({ACTOR: actors, FACE: faces}).values()
        self._meanings = {
            is_roll: _meanings([s for s in samples if bool(s.faces) == is_roll])
            for is_roll in (True, False)
        }
        # Items of which most actions add several different ones are the parts of rows.
        several = sum(len({*map(self._row, sample.new)} - {None}) > 1 for sample in samples[:8])
        is_by_action = bool(self._face) and not self._is_by_turn and several <= 4
        # Of several lists, the ledger is the one whose rows tell most.
        figures = sum(len({*meanings.values()}) for meanings in self._meanings.values())
        self.worth = (figures + 2 * bool(self._actor)) * is_by_action

    def read(self, view: View) -> Seen[list[LedgerRow]]:
        """In the page's order."""
        rows = [row for item in self._items(view) if (row := self._row(item))]
        if not rows and self._is_always_there and not self._has_its_place(view):
            return Unseen("the ledger was not on show at that moment")
        return rows

    def _has_its_place(self, view: View) -> bool:
        return any(_on_path(view.root, self._pile.path.rsplit("/", 3)[0]))

    def _items(self, view: View) -> list[Item]:
        return [i for i in self._pile.items(view) if (i.node.key, i.text) not in self._fixed]

    def _samples(self, frames: Sequence[Frame], scores: Any) -> Iterator[Sample]:
        """The fullest new item after each action, with what it should record."""
        listed, last = [self._items(frame.view) for frame in frames], None
        for at, (_, scene, _) in enumerate(frames):
            new = _new_items(listed[at - 1], listed[at])
            if scene.action not in ("roll", "hold") or not new:
                continue
            # A page that rewrites its earlier rows still adds one at an end.
            look = max(map(self._look, [new[-1], *new[:-1][:1]]), key=lambda look: len(look.signs))
            faces, before = (scene.face,) * (scene.action == "roll"), scores[at - 1]
            if len(listed[at]) == len(listed[at - 1]):
                # A Hold that completes the row of its rolls leaves no row for each action.
                self._is_by_turn |= bool(not faces and scene.before.subtotal and len(new) == 1)
                if last and last.faces and faces:
                    self._merges, faces, before = True, last.faces + faces, last.scores[0]
            yield (last := Sample(look, new, scene.before.active, faces, (before, scores[at])))

    def _look(self, item: Item) -> Look:
        return self._channels.look_within(item.node, item.line)

    def _row(self, item: Item) -> LedgerRow | None:
        known = item.node.element.signature if item.line is None else item.text
        if known not in self._rows:
            self._rows[known] = self._read(self._look(item))
        return self._rows[known]

    def _read(self, look: Look) -> LedgerRow | None:
        """None for an item that records no action, such as a heading or `B wins`."""
        own = _words(look)
        likeness = [(len(own & said) / len(own | said | {""}), r) for said, r in self._vocabulary]
        is_roll = max(likeness, default=(0, True))[1]
        figures = {
            (sign.place, sign.span): LedgerFigure(sign.value, *meaning)
            for channel, meaning in self._meanings[is_roll].items()
            if (sign := look.signs.get(channel))
        }
        spots = dict.fromkeys((sign.place, sign.span) for sign in look.signs.values())
        actor, face = self._actor.read(look, None).value, self._face.read(look, OPEN)
        has_face = bool(face.signs) and is_roll
        if len(figures) < 2 and not (has_face and isinstance(actor, tuple)):
            return None
        faces = (face.signs[0].company if self._merges else (face.value,)) if has_face else None
        return LedgerRow(
            actor if isinstance(actor, Unseen) else actor[0],
            "roll" if is_roll else "hold",
            faces or (Unseen("a ledger row's face could not be read") if is_roll else ()),
            tuple(figures[spot] for spot in spots if spot in figures),
        )


def in_order(rows: Sequence[LedgerRow], earlier: Sequence[LedgerRow]) -> list[LedgerRow]:
    """As they came, whether the newest is listed first or last, or each seat has a list."""
    new = list(rows)
    kept = [new.pop(new.index(row)) for row in earlier if row in new]
    return kept + new


def _new_items(earlier: Sequence[Item], later: Sequence[Item]) -> list[Item]:
    """A list that is numbered from the top renumbers all its rows as one is put first."""
    for numbering in ("", r"^\W*\d+"):
        known = {re.sub(numbering, "", item.text) for item in earlier}
        new = [item for item in later if re.sub(numbering, "", item.text) not in known]
        if len(new) < len(later):
            break
    return new


def _words(look: Look) -> frozenset[str]:
    return frozenset(word for shape in look.shapes.values() for word in shape.split())


def _meanings(samples: Sequence[Sample]) -> dict[Channel, tuple[tuple[str, ...], tuple[str, ...]]]:
    """For each channel that is a figure of these rows, the moments and the scores that it fits."""
    trial, fits = Trial([sample.look for sample in samples]), dict[Channel, set[tuple[str, str]]]()
    tracks = []
    for moment, score in itertools.product(MOMENTS, SCORES):
        dues = [
            sample.scores[MOMENTS.index(moment)][_index(score, sample.actor)] for sample in samples
        ]
        for track in (tracks := trial.tracks(FIGURE, dues)):
            if not track.wrong and len(track.right) > 3:
                fits.setdefault(track.channel, set()).update((moment, s) for s in SCORES[score])
    for track in tracks:
        # Where no figure follows play at some moment, one that says so of itself is believed.
        said = [moment for moment in MOMENTS if moment in track.first.label]
        family = [s for w in LABELS if any(w in x for x in track.first.label) for s in LABELS[w]]
        scores = family or [score for _, score in fits.get(track.channel, ())]
        meant = set(itertools.product(said, scores))
        if len(said) == 1 and meant and not any(meant & fit for fit in fits.values()):
            fits[track.channel] = meant
    return {
        channel: (tuple(filter(dict(fit).get, MOMENTS)), tuple(sorted({s for _, s in fit})))
        # Where several channels find one figure, the last counts, which was seen most.
        for channel in (track.channel for track in sorted(tracks, key=lambda t: len(t.signs)))
        if (fit := fits.get(channel))
    }


def _index(score: str, actor: str) -> int:
    return Scores._fields.index(f"bank_{actor.lower()}" if score == "own" else score)
