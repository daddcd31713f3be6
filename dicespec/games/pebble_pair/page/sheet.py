"""Reads each slot's faces and score, wherever they are shown."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import Any

from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.labels import column_header, cues, stated_labels, words
from dicespec.drivers.page.reading import drawings
from dicespec.drivers.page.reading.choice import choose
from dicespec.drivers.page.reading.numbers import Number, Numbers
from dicespec.drivers.page.reading.reader import Reader
from dicespec.drivers.page.reading.recording import Recording
from dicespec.drivers.page.reading.signs import ASIDE, FILLER, Glossary, Label, Sign
from dicespec.drivers.page.reading.tracks import OPEN, Quantity, Value
from dicespec.games.pebble_pair import rules
from dicespec.games.pebble_pair.driver import SLOTS, Slot, Turn
from dicespec.games.pebble_pair.page import trial_play
from dicespec.games.pebble_pair.page.form import ROW_EDIT
from dicespec.games.pebble_pair.page.names import PLAYER_NAMES, ROUND_NAMES
from dicespec.games.pebble_pair.page.regions import Regions
from dicespec.games.pebble_pair.page.trial_play import Entered, Faces
from dicespec.support.text import clip
from dicespec.verdicts import Disputed, Illegible, Readout, Seen, Unseen

GLOSSARY = Glossary(
    own=cues(
        face=r"faces?|dice|die|rolled",
        score=r"(?:turn |round )?(?:scores?|scored|totals?|points?|pts)",
    ),
    vague=cues(score=r"equals|becomes|worth"),
    aside=words(rf"{ASIDE}|bonus(?:es)?|plus|running|cumulative|last|latest"),
    filler=words(rf"{FILLER}|sheet|turns?|rounds?|recorded"),
    badges=words(r"doubles?|pair|match(?:ing)?|editing"),
)
NUMBERS = Numbers(PLAYER_NAMES, GLOSSARY, ROUND_NAMES)
_MISSING = re.compile(r"(?i)missing|\bnot\b|\bno\b|blank|empty|unrecorded|open|waiting|pending")
_KEYS = dict.fromkeys(SLOTS, "sheet")


class Sheet:
    def __init__(self, recording: Recording[Entered], regions: Regions) -> None:
        self.regions = regions
        self._start = recording.start
        self._faces = [
            choose(self._face_quantity(name, die), recording)
            for die, name in enumerate(("first", "second"))
        ]
        self._scores = self._choose_scores(recording)

    @property
    def is_readable(self) -> bool:
        return all(any(map(reader.tracks, SLOTS)) for reader in self._faces)

    def turns(self, view: View) -> Seen[tuple[Turn, ...]]:
        if self not in view.root.memo:
            view.root.memo[self] = self._turns(view)
        turns: Seen[tuple[Turn, ...]] = view.root.memo[self]
        return turns

    def _turns(self, view: View) -> Seen[tuple[Turn, ...]]:
        if not all(self.regions.of(view).get(slot) for slot in SLOTS):
            return Unseen("the score sheet was not on show at that moment")
        found = []
        for slot in SLOTS:
            faces = [reader.read(view, slot, is_new=True) for reader in self._faces]
            is_unread = [isinstance(f, Unseen) and not isinstance(f, Disputed) for f in faces]
            if not any(is_unread):
                found.append(
                    Turn(slot, _paired(*faces), self._scores.read(view, slot, is_new=True))
                )
            elif self._is_recorded(view, slot):
                text = clip(" ".join(part.wording for part in self.regions.of(view)[slot]), 60)
                unread = Illegible(f"the faces of {slot} could not be read in {text!r}", text)
                found.append(Turn(slot, unread, unread))
        return tuple(found)

    def zeroed(self, view: View, turns: Sequence[Turn]) -> tuple[Slot, ...]:
        def is_zeroed(slot: Slot) -> bool:
            zeros = [number for number in self._numbers(view, slot) if number.value == 0]
            says_missing = any(_MISSING.search(p.wording) for p in self.regions.of(view)[slot])
            labels = [zero.meaning.label("score") for zero in zeros if "0" in zero.text]
            return Label.OWN in labels or (any(labels) and not says_missing)

        recorded = {turn.slot for turn in turns}
        return tuple(
            slot for slot in self.regions.of(view) if slot not in recorded and is_zeroed(slot)
        )

    def _is_recorded(self, view: View, slot: Slot) -> bool:
        """For a slot whose faces are not legible: its button says so, or else its numbers do."""
        if button := self.regions.button(view, slot):
            return button in ROW_EDIT.all_in(view)
        shown, blank = ([n.value for n in self._numbers(at, slot)] for at in (view, self._start))
        return len(shown) > 1 and list(filter(None, shown)) != list(filter(None, blank))

    def _numbers(self, view: View, slot: Slot) -> list[Number]:
        return [
            number
            for part in self.regions.of(view).get(slot, ())
            for node in part.subtree()
            if self.regions.slots(view).get(node.index) == slot
            if node is part or not node.get("inline")
            for number in NUMBERS.in_line(node)
        ]

    def _inside(self, nodes: Sequence[Node], kind: str) -> Iterator[Sign]:
        """The slot is their label, so they are found again by their order within it."""
        slots = self.regions.slots(nodes[0].view) if nodes else {}
        for node in nodes:
            slot = slots.get(node.index)
            if slot and not (node.get("inline") and node.parent and node.parent.index in slots):
                for number in NUMBERS.in_line(node):
                    column = NUMBERS.meaning(column_header(node.cell) if node.cell else "")
                    form, sign = (node.path, column, number.is_glyph), number.sign(kind)
                    if number.is_glyph:
                        sign = sign._replace(label=Label.OWN if kind == "face" else Label.OTHER)
                    yield sign._replace(form=form, owner=slot, is_prose=False)

    def _face_quantity(self, name: str, die: int) -> Quantity[Entered]:
        def signs(nodes: Sequence[Node]) -> list[Sign]:
            slots = self.regions.slots(nodes[0].view) if nodes else {}
            drawn = drawings.dice((node for node in nodes if node.index in slots), NUMBERS)
            found = [
                *self._inside(nodes, "face"),
                *(sign._replace(owner=slots[sign.nodes[0].index]) for sign in drawn),
            ]
            # Which die it is goes without saying only where there are two, both labelled.
            own = Counter((s.form, s.variant, s.owner) for s in found if s.label is Label.OWN)
            every = Counter((s.form, s.variant, s.owner) for s in found)
            return [
                sign if own[key] == every[key] == 2 else sign._replace(label=Label.HINTED)
                for sign in found
                for key in [(sign.form, sign.variant, sign.owner)]
            ]

        return Quantity(
            f"the {name} face of {{}}",
            _KEYS,
            signs,
            _of_the_turn(lambda faces: faces[die]),
            lookalikes=[_of_the_turn(pick) for pick in (lambda f: f[1 - die], min, max)],
            namesakes=[_of_the_turn(min), _of_the_turn(max)],
            reads_buttons=True,
            owners_are_alike=True,
        )

    def _choose_scores(self, recording: Recording[Entered]) -> Reader[Entered]:
        def signs(nodes: Sequence[Node]) -> Iterator[Sign]:
            yield from self._inside(nodes, "score")
            slots = self.regions.slots(nodes[0].view) if nodes else {}
            for number in NUMBERS.on(n for n in nodes if n.index not in slots and not n.in_button):
                if number.owner and (slot := named_slot(number)):
                    sign = number.sign("score")
                    yield sign._replace(owner=slot, label=min(sign.label, Label.HINTED))

        totals: list[Value[Entered]] = [
            lambda at, slot: trial_play.total(at, slot.player),
            lambda at, slot: trial_play.total(
                {s: f for s, f in at.items() if s <= slot}, slot.player
            ),
        ]
        parts = [lambda f: f[0], lambda f: f[1], lambda f: rules.score(f) - sum(f)]
        plain = Quantity(
            "the score of {}",
            _KEYS,
            signs,
            _of_the_turn(rules.score),
            lookalikes=[*map(_of_the_turn, parts), *totals, lambda at, slot: slot.round],
            namesakes=totals,
            reads_buttons=True,
            owners_are_alike=True,
        )
        # The plain sum may be on show as well. Where it is all there is, it is a wrong score.
        sums = [_of_the_turn(sum)]
        doubting = replace(plain, lookalikes=[*plain.lookalikes, *sums], namesakes=totals + sums)
        reader, last = choose(doubting, recording), recording.frames[-1]
        shown = [reader.read(last.view, slot) for slot in last.position]
        is_whole = all(isinstance(score, (int, Disputed)) for score in shown)
        return reader if is_whole else choose(plain, recording)


def named_slot(number: Number) -> Slot | None:
    """The slot that a number away from the sheet is about, if its own words name a round."""
    labels = [text for level in list(number.block.lineage())[:2] for text in stated_labels(level)]
    round_ = number.other or ROUND_NAMES.only(" ".join(labels))
    return Slot(number.owner, int(round_)) if round_ and number.owner else None


def _of_the_turn(part: Callable[[Faces], Any]) -> Value[Entered]:
    return lambda at, slot: part(at[slot]) if slot in at else OPEN


def _paired(first: Any, second: Any) -> Seen[tuple[int, ...]]:
    sides = [f.readouts if isinstance(f, Disputed) else None for f in (first, second)]
    if not any(sides):
        return first, second
    usual = [
        side[0].value if side else face for side, face in zip(sides, (first, second), strict=True)
    ]
    readouts = {
        (readout.value, usual[1]) if die == 0 else (usual[0], readout.value): readout.text
        for die, side in enumerate(sides)
        for readout in reversed(side or ())
    }
    reason = next(face.reason for face in (first, second) if isinstance(face, Disputed))
    return Disputed(reason, tuple(Readout(*pair) for pair in reversed(readouts.items())))
