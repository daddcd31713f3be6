"""The ledger: the list that grows with play. Its rows are learnt as the board is."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.dom import Node, View
from dicespec.games.bank_it.driver import LedgerFigure, LedgerRow, Scores
from dicespec.games.bank_it.page.trial_play import Scene
from dicespec.learning.binding import Trial
from dicespec.learning.reader import not_found
from dicespec.learning.signs import OPEN, Channel, Kind, Look, Quantity, labels
from dicespec.verdicts import Seen, Unseen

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
    actor: str
    faces: tuple[int, ...]
    scores: dict[str, Sequence[Any]]  # by moment


class Pile(NamedTuple):
    """Items that pile up: elements, or the lines of a block."""

    path: str
    is_of_lines: bool = False
    steady: frozenset[str] = frozenset()  # the holders of others on that path, which do not

    def holds(self, node: Node) -> bool:
        is_there = node.path == self.path and not self.is_of_lines
        return is_there and bool(node.parent and node.parent.key not in self.steady)

    def items(self, view: View) -> list[Item]:
        nodes = [node for node in _on_path(view.root, self.path) if not node.is_offscreen]
        if self.is_of_lines:
            return [Item(n, *line) for n in nodes for line in enumerate(n.line.splitlines())]
        return [Item(node, None, node.text) for node in nodes if self.holds(node) and node.text]


def _on_path(node: Node, path: str) -> Iterator[Node]:
    for child in node.children if path.startswith(f"{node.path}/") else ():
        is_one = child.path == path and not child.is_in_line
        yield from [child] if is_one else _on_path(child, path)


def growing_lists(views: Sequence[View], scenes: Sequence[Scene]) -> list[Pile]:
    """Those that grow with most actions, or from one game to the next."""
    counts = [Counter[Pile]() for _ in views]
    for view, count in zip(views, counts, strict=True):
        for node in (node for node in view.nodes if not node.is_in_line and node.text):
            count[Pile(node.path)] += 1
            count[Pile(node.path, True)] += node.line.count("\n")
    found = []
    for pile in dict.fromkeys(pile for count in counts for pile in count):
        steps = [
            (scene.action, later[pile] - earlier[pile])
            for (earlier, later), scene in zip(itertools.pairwise(counts), scenes[1:], strict=True)
        ]
        of_play = [step for action, step in steps if action in ("roll", "hold")]
        gains, losses = sum(step > 0 for step in of_play), sum(step < 0 for step in of_play)
        is_kept = all(step >= 0 for action, step in steps if action != "new")
        loads = "".join(" " if action == "new" else "+" * (step > 0) for action, step in steps)
        if (gains > len(of_play) / 3 and losses < gains / 10) or (is_kept and "++" in loads):
            holders = [
                Counter(n.parent.key for n in _on_path(v.root, pile.path) if n.parent)
                for v in views
            ]
            steady = set.intersection(*({*sizes.items()} for sizes in holders))
            # Readouts that are each drawn on first use, in places of their own, are no list.
            if pile.is_of_lines or any(size > 1 for sizes in holders for size in sizes.values()):
                found.append(pile._replace(steady=frozenset(key for key, _ in steady)))
    return found


class Listing:
    """One list, with what its rows were seen to show."""

    def __init__(self, pile: Pile, play: "Play", channels: Channels) -> None:
        self.pile, self._channels = pile, channels
        self._rows: dict[object, LedgerRow | None] = {}
        views = play.views
        self._fixed = {(item.node.key, item.text) for item in pile.items(views[0])}
        self._order = 0  # above 0 if the newest row comes first
        self._merges = self._is_by_turn = self._is_of_cells = False
        self.is_scattered = False  # over several lists, such as one for each player
        samples = list(self._samples(play))
        self._vocabulary = {(_words(sample.look), bool(sample.faces)) for sample in samples}
        trial = Trial([sample.look for sample in samples], views[0].map_keys)
        readers = trial.learn(
            {
                ACTOR: [(sample.actor,) for sample in samples],
                FACE: [sample.faces[0] if sample.faces else OPEN for sample in samples],
            }
        )
        self._actor, self._face = readers[ACTOR], readers[FACE]
        self._meanings = {
            is_roll: _meanings([s for s in samples if bool(s.faces) == is_roll])
            for is_roll in (True, False)
        }
        # Of several lists, the ledger is the one whose rows tell most.
        figures = sum(len({*meanings.values()}) for meanings in self._meanings.values())
        is_by_action = bool(self._actor or figures) and bool(self._face) and not self._is_by_turn
        self.worth = (figures + 2 * bool(self._actor)) * (is_by_action and not self._is_of_cells)

    def read(self, view: View) -> list[LedgerRow]:
        rows = [row for item in self._items(view) if (row := self._row(item))]
        return rows[::-1] if self._order > 0 else rows

    def _items(self, view: View) -> list[Item]:
        return [i for i in self.pile.items(view) if (i.node.key, i.text) not in self._fixed]

    def _samples(self, play: "Play") -> Iterator[Sample]:
        """The fullest new item after each action, with what it should record."""
        listed = [self._items(view) for view in play.views]
        last = None
        for at, scene in enumerate(play.scenes):
            new = _new_items(listed[at - 1], listed[at])
            if scene.action not in ("roll", "hold") or not new:
                continue
            # A page that rewrites its earlier rows still adds one at an end.
            ends = [new[-1], new[0]][:: -1 if self._order > 0 else 1]
            item = max(ends, key=lambda item: len(self._look(item).signs))
            self._is_of_cells |= len(listed[at]) - len(listed[at - 1]) > 3
            if len(new) < len(listed[at]) > len(listed[at - 1]):
                self._order += (new[0] is listed[at][0]) - (new[-1] is listed[at][-1])
                self.is_scattered |= not (new[0] is listed[at][0] or new[-1] is listed[at][-1])
            faces = (scene.face,) if scene.face and scene.action == "roll" else ()
            sample = Sample(self._look(item), scene.before.active, faces, play.scores_around(at))
            # A Hold that completes the row of its rolls leaves no row for each action.
            is_completed = not faces and scene.before.subtotal and len(new) == 1
            self._is_by_turn |= bool(is_completed) and len(listed[at]) == len(listed[at - 1])
            if last and last.faces and faces and len(listed[at]) == len(listed[at - 1]):
                self._merges = True
                scores = {**sample.scores, "before": last.scores["before"]}
                sample = sample._replace(faces=last.faces + faces, scores=scores)
            yield (last := sample)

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
        meanings, figures = self._meanings[is_roll], {}
        for channel, sign in look.signs.items():
            if channel in meanings:
                figures[sign.place, sign.span] = LedgerFigure(sign.value, *meanings[channel])
        actor, face = self._actor.read(look, None).value, self._face.read(look, OPEN)
        has_face = bool(face.signs) and is_roll
        if len(figures) < 2 and not (has_face and isinstance(actor, tuple)):
            return None
        faces = (face.signs[0].company if self._merges else (face.value,)) if has_face else None
        return LedgerRow(
            actor if isinstance(actor, Unseen) else actor[0],
            "roll" if is_roll else "hold",
            faces or (Unseen("a ledger row's face could not be read") if is_roll else ()),
            tuple(figures.values()),
        )


class Play(NamedTuple):
    views: Sequence[View]
    scenes: Sequence[Scene]
    scores: Sequence[Sequence[Any]]  # as the board showed them

    def scores_around(self, at: int) -> dict[str, Sequence[Any]]:
        """Where the board and the rules agree. After a fault of play, a row may follow either."""
        found: dict[str, Sequence[Any]] = {}
        for moment, frame in zip(MOMENTS, (at - 1, at), strict=True):
            pairs = zip(self.scores[frame], self.scenes[frame].position, strict=False)
            found[moment] = [
                due if seen == due or type(seen) is not int else OPEN for seen, due in pairs
            ]
        return found


class Ledger:
    def __init__(self, piles: Sequence[Pile], play: Play, channels: Channels) -> None:
        listings = [Listing(pile, play, channels) for pile in piles]
        self.listing = max((one for one in listings if one.worth), key=_worth, default=None)
        self._is_always_there = self.listing and self._has_its_place(play.views[0])

    def read(self, view: View) -> Seen[Sequence[LedgerRow]]:
        if not self.listing:
            return not_found("the ledger", "ledger")
        rows = self.listing.read(view)
        if not rows and self._is_always_there and not self._has_its_place(view):
            return Unseen("the ledger was not on show at that moment")
        return rows

    def in_order(
        self, rows: Seen[Sequence[LedgerRow]], earlier: object
    ) -> Seen[Sequence[LedgerRow]]:
        """Rows that stand in several lists are taken in the order in which they came."""
        is_scattered = self.listing and self.listing.is_scattered
        if not (is_scattered and isinstance(rows, list) and isinstance(earlier, list)):
            return rows
        new, kept = list(rows), []
        for row in earlier:
            kept += [new.pop(new.index(row))] if row in new else []
        return kept + new

    def _has_its_place(self, view: View) -> bool:
        assert self.listing
        return any(_on_path(view.root, self.listing.pile.path.rsplit("/", 3)[0]))


def _new_items(earlier: Sequence[Item], later: Sequence[Item]) -> list[Item]:
    """A list that is numbered from the top renumbers all its rows as one is put first."""
    for numbering in ("", r"^\W*\d+"):
        known = {re.sub(numbering, "", item.text) for item in earlier}
        new = [item for item in later if re.sub(numbering, "", item.text) not in known]
        if len(new) < len(later):
            break
    return new


def _worth(listing: Listing) -> int:
    return listing.worth


def _words(look: Look) -> frozenset[str]:
    return frozenset(word for shape in look.shapes.values() for word in shape.split())


def _meanings(samples: Sequence[Sample]) -> dict[Channel, tuple[tuple[str, ...], tuple[str, ...]]]:
    """For each channel that is a figure of these rows, the moments and the scores that it fits."""
    trial, fits = Trial([sample.look for sample in samples]), dict[Channel, set[tuple[str, str]]]()
    tracks = []
    for moment, score in itertools.product(MOMENTS, SCORES):
        dues = [sample.scores[moment][_index(score, sample.actor)] for sample in samples]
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
        channel: (
            tuple(m for m in MOMENTS if any(m == at for at, _ in fit)),
            tuple({s for _, s in fit}),
        )
        for channel, fit in fits.items()
    }


def _index(score: str, actor: str) -> int:
    return Scores._fields.index(f"bank_{actor.lower()}" if score == "own" else score)
