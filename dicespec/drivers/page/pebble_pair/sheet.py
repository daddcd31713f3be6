"""Finds each slot's place on the sheet, and reads its faces and score."""

import itertools
import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.labels import NUMBER, Token, column_header, in_digits, tokens, value_of
from dicespec.drivers.page.pebble_pair.names import ROUND, slot_of
from dicespec.games.pebble_pair import SLOTS, Slot, Turn
from dicespec.verdicts import Seen, Unseen

Regions = dict[Slot, list[Node]]
Faces = tuple[int, int]
_NOT_OF_THE_TURN = re.compile(r"(?i)round|rd\.?|#|no\.?|turn|(running|player) total")
_MISSING = re.compile(r"(?i)missing|\bnot\b|\bno\b|blank|empty|unrecorded|open|waiting|pending")


class Sample(NamedTuple):
    """One look during probing, with the faces that had been typed by then."""

    view: View
    entered: dict[Slot, Faces]


class Figure(NamedTuple):
    value: Any
    says_score: bool


def regions_around_buttons(buttons: Sequence[Node]) -> Regions:
    """The largest element around each row button that holds no other, by the slot it names."""
    regions: Regions = {}
    for button in buttons:
        region = button
        for level in button.ancestors():
            if sum(map(level.contains, buttons)) > 1:
                break
            region = level
        if slot := slot_of(button):
            regions.setdefault(slot, [region])
    return regions if set(regions) == set(SLOTS) else {}


def keys_by_behaviour(samples: Sequence[Sample]) -> dict[Slot, list[str]]:
    """The largest elements of the blank sheet that changed only when one slot was filled."""
    changed_with: dict[str, set[Slot]] = {}
    for earlier, later in itertools.pairwise(samples):
        for slot in later.entered.keys() - earlier.entered.keys():
            was, now = earlier.view.by_key, later.view.by_key
            for key in samples[0].view.by_key.keys() & was.keys() & now.keys():
                if _signature(was[key]) != _signature(now[key]):
                    changed_with.setdefault(key, set()).add(slot)
    own = {key: next(iter(slots)) for key, slots in changed_with.items() if len(slots) == 1}
    found: dict[Slot, list[Node]] = {}
    for node in samples[0].view.nodes:
        if node.key in own and not any(level.key in own for level in node.ancestors()):
            found.setdefault(own[node.key], []).append(node)
    # A player's third turn also brings their total, and the ninth brings the result.
    kinds = Counter(kind for nodes in found.values() for kind in set(map(_kind, nodes)))
    return {
        slot: [node.key for node in nodes if kinds[_kind(node)] * 2 > len(found)]
        for slot, nodes in found.items()
    }


def _kind(node: Node) -> tuple[str, ...]:
    return (*(level.tag for level in node.lineage()), *node.get("class").split()[:1])


def _signature(node: Node) -> tuple[str, int]:
    return node.text, node.end - node.index


def figures(region: Sequence[Node]) -> list[Figure]:
    """The numbers shown for a slot, in reading order, without those of its own label."""
    return [figure for part in region for figure in _figures_in(part)]


def _figures_in(node: Node, header: str = "", is_top: bool = True) -> Iterator[Figure]:
    if node.cell is node:
        header = column_header(node)
        spans_rows = not is_top and node.get("rowspan") not in ("", "1")
        if spans_rows or _NOT_OF_THE_TURN.fullmatch(header):
            return
    if node.tag == "button" and not is_top:
        return
    drawn = node.get("label") or node.get("alt")
    if drawn and not node.text and not node.get("control"):
        named = re.sub(r"(?i)\b(die|face) [12]\W+(?=\D*\d)", "", in_digits(drawn))
        yield from (Figure(value_of(number), False) for number in NUMBER.findall(named))
        return
    own = iter(tokens(node))
    for item in node.content:
        if isinstance(item, Node):
            yield from _figures_in(item, header, is_top=False)
            continue
        for token in itertools.islice(own, len(NUMBER.findall(item))):
            if not _is_label(token):
                yield Figure(token.value, _says_score(token, header))


def _is_label(token: Token) -> bool:
    return bool(ROUND.fullmatch(f"{(token.before.split() or [''])[-1]} {token.value}"))


def _says_score(token: Token, header: str) -> bool:
    if re.search(r"(?i)bonus", f"{token.lead} {token.tail}") and "=" not in token.lead[-2:]:
        return False
    return bool(
        re.search(r"(?i)(=|→|score[sd]?|total|points)\W*$", token.before)
        or re.match(r"(?i)\s*(points?|pts?)\b", token.after)
        or (re.search(r"(?i)score|points", header) and not re.search(r"(?i)round|face", header))
    )


class Layout(NamedTuple):
    first: int
    second: int
    score: int | None


def _learn_layouts(shown: Sequence[tuple[list[Figure], Faces]]) -> dict[int, Layout]:
    """Where the typed faces come back, for each count of numbers that a slot can show."""
    layouts: dict[int, Layout] = {}
    for count in sorted({len(numbers) for numbers, _ in shown}):
        group = [(numbers, faces) for numbers, faces in shown if len(numbers) == count]
        echoes = [
            [place for place in range(count) if all(n[place].value == f[die] for n, f in group)]
            for die in (0, 1)
        ]
        pair = next(((a, b) for a in echoes[0] for b in echoes[1] if b > a), None)
        if pair is None:
            continue

        others = [place for place in range(count) if place not in (*echoes[0], *echoes[1])]
        layouts[count] = Layout(*pair, _score_place(group, others))
    return layouts


def _score_place(group: Sequence[tuple[list[Figure], Faces]], places: list[int]) -> int | None:
    def rank(place: int) -> tuple[int, int, int, int]:
        right = sum(shown[place].value == probe_score(faces) for shown, faces in group)
        # Only a double tells the score from the plain sum, which may also follow an equals sign.
        is_proven = right == len(group) and any(first == second for _, (first, second) in group)
        return is_proven, sum(shown[place].says_score for shown, _ in group), right, place

    best = max(places, key=rank, default=None)
    # A lone number beside the faces is the score, unless it is the bonus of 0 or 5.
    is_lone = len(places) == 1 and any(shown[places[0]].value not in (0, 5) for shown, _ in group)
    return best if best is not None and (is_lone or any(rank(best)[:3])) else None


def probe_score(faces: Faces) -> int:
    """Ranks candidates during discovery. No verdict comes from it."""
    return sum(faces) + 5 * (faces[0] == faces[1])


@dataclass
class Sheet:
    row_buttons: Callable[[View], list[Node]]
    keys: dict[Slot, list[str]]
    follows_buttons: bool  # so that rows may move, as when players are sorted by total
    layouts: dict[int, Layout]
    blank: dict[Slot, list[Figure]]
    _read: dict[object, list[Figure]] = field(default_factory=dict)

    def regions(self, view: View) -> Regions:
        if "regions" not in view.root.memo:
            found = regions_around_buttons(self.row_buttons(view)) if self.follows_buttons else {}
            view.root.memo["regions"] = found or {
                slot: [view.by_key[key] for key in keys if key in view.by_key]
                for slot, keys in self.keys.items()
            }
        regions: Regions = view.root.memo["regions"]
        return regions

    def button(self, view: View, slot: Slot) -> Node | None:
        buttons, region = self.row_buttons(view), self.regions(view).get(slot, [])
        inside = [button for button in buttons if any(part.contains(button) for part in region)]
        return next(iter(inside or [b for b in buttons if slot_of(b) == slot]), None)

    def turns(self, view: View) -> Seen[tuple[Turn, ...]]:
        regions = self.regions(view)
        if not all(regions.get(slot) for slot in SLOTS):
            return Unseen("the score sheet was not on show at that moment")
        shown = {slot: self._figures(regions[slot]) for slot in SLOTS}
        return tuple(
            self._turn(slot, numbers)
            for slot, numbers in shown.items()
            if self._is_recorded(slot, numbers)
        )

    def zeroed(self, view: View) -> tuple[Slot, ...]:
        def is_zeroed(slot: Slot, region: list[Node]) -> bool:
            numbers = self._figures(region)
            zeros = [figure for figure in numbers if figure.value == 0]
            says_missing = any(_MISSING.search(part.wording) for part in region)
            as_score = any(z.says_score for z in zeros) or (bool(zeros) and not says_missing)
            return as_score and not self._is_recorded(slot, numbers)

        return tuple(slot for slot, region in self.regions(view).items() if is_zeroed(slot, region))

    def _figures(self, region: list[Node]) -> list[Figure]:
        """Most slots look as they did at the last look."""
        look = tuple(part.source for part in region)
        if look not in self._read:
            self._read[look] = figures(region)
        return self._read[look]

    def _is_recorded(self, slot: Slot, numbers: list[Figure]) -> bool:
        shown, blank = (
            [f.value for f in found if f.value] for found in (numbers, self.blank[slot])
        )
        return shown != blank and len(numbers) >= 2

    def _turn(self, slot: Slot, numbers: list[Figure]) -> Turn:
        layout = self.layouts.get(len(numbers))
        if layout is None:
            labelled = [place for place, figure in enumerate(numbers) if figure.says_score]
            usual = next(iter(self.layouts.values()))
            layout = Layout(usual.first, usual.second, labelled[-1] if labelled else None)
        faces = tuple(numbers[min(place, len(numbers) - 1)].value for place in layout[:2])
        if layout.score is None:
            return Turn(slot, faces, Unseen("the sheet shows no score for a single turn"))
        return Turn(slot, faces, numbers[layout.score].value)


def find(samples: Sequence[Sample], row_buttons: Callable[[View], list[Node]]) -> Sheet | None:
    """Slots are placed by their labels where those can be read, and else by what Add changes."""
    start = samples[0].view
    labelled = regions_around_buttons(row_buttons(start))
    by_label = {slot: [node.key for node in region] for slot, region in labelled.items()}
    for keys, follows_buttons in ((by_label, True), (None, False)):
        keys = keys_by_behaviour(samples) if keys is None else keys
        if not all(keys.get(slot) for slot in SLOTS):
            continue
        sheet = Sheet(row_buttons, keys, follows_buttons, {}, {})
        for sample in samples:
            sample.view.root.memo.pop("regions", None)
        sheet.blank = {slot: figures(region) for slot, region in sheet.regions(start).items()}
        shown = [
            (numbers, faces)
            for earlier, later in itertools.pairwise(samples)
            for slot, faces in later.entered.items() - earlier.entered.items()
            if (numbers := figures(sheet.regions(later.view)[slot])) != sheet.blank[slot]
        ]
        sheet.layouts = _learn_layouts(sorted(shown, key=lambda entry: entry[1]))
        if sheet.layouts:
            return sheet
    return None
