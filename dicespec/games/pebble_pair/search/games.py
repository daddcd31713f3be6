"""Games of Pebble Pair to draw."""

import string
from collections.abc import Callable, Iterator
from itertools import product

from dicespec.drivers import Capabilities
from dicespec.games.pebble_pair.driver import PLAYERS, ROUNDS, SLOTS, Slot
from dicespec.games.pebble_pair.rules import Faces, score
from dicespec.games.pebble_pair.search.history import History
from dicespec.games.pebble_pair.search.moves import PAIRS, UNDO, add, correct
from dicespec.search.model import NEW, RESET, Move, Script, Terms
from dicespec.search.sampling import Pick, sample, shuffled
from dicespec.variant import Variant

QUICK_GAMES = 80
SLOW_GAMES = 6
# A browser's field may alter other text, and then the rest of that game is lost.
PLAIN_BAD_TEXTS = ("7", "0", "", "9")
BAD_TEXTS = (
    *PLAIN_BAD_TEXTS,
    *("  ", "NaN", "Infinity", "-1", "1.0", "2.5", "1e0", "+3", "03", "12", "3 4", "3x", "0x3"),
    *("３", "٣", "3.", "66", "x", "six", "1,2", "1_", "²", "0b1", " 7 ", "-", "true", "[3]"),
    *("3\n4", "3\t4"),
)
# No two score alike, so a swap of one for the other is a change under every reading.
UNLIKE_PAIRS = ((1, 2), (2, 2), (6, 4), (5, 3), (6, 6))
OTHER_SLOTS = (Slot("Dan", 1), Slot("Ari", 0), Slot("Bea", 4), Slot("Cleo", -1), Slot("Cleo", 10))


class Draft:
    """A game being drawn. It knows the sheet, so that every move can be one that applies."""

    def __init__(self, pick: Pick, capabilities: Capabilities) -> None:
        self.pick = pick
        self.capabilities = capabilities
        self.history = History()
        self.moves = [NEW]

    def play(self, *moves: Move) -> None:
        for move in moves:
            self.history.follow(move)
            self.moves.append(move)

    def typed(self, faces: Faces) -> tuple[str, ...]:
        forms = self.pick(*[("{}", "{}")] * 6, (" {}", "{}"), ("{}", "{} "), ("  {} ", " {}  "))
        # The written scenarios pad a page's fields, and lose only themselves if it is altered.
        return tuple(
            map(str.format, forms, faces) if self.capabilities.takes_raw_input else map(str, faces)
        )

    def spoilt(self) -> tuple[str, ...]:
        bad = self.pick(*BAD_TEXTS if self.capabilities.takes_raw_input else PLAIN_BAD_TEXTS)
        good = self.pick(*"123456")
        return tuple(self.pick((bad, good), (good, bad), (bad, bad)))

    def slot(self, *, recorded: bool) -> Slot | None:
        slots = [slot for slot in SLOTS if (slot in self.history.sheet) == recorded]
        return self.pick(*slots) if slots else None

    def add(self) -> None:
        if slot := self.slot(recorded=False):
            self.play(add(slot, self.typed(self.pick(*PAIRS))))

    def add_again(self) -> None:
        if slot := self.slot(recorded=True):
            self.play(add(slot, self.pick(self.history.sheet[slot], self.pick(*PAIRS))))

    def add_spoilt(self) -> None:
        if slot := self.slot(recorded=False):
            self.play(add(slot, self.spoilt()))

    def add_elsewhere(self) -> None:
        if self.capabilities.takes_raw_input:
            self.play(add(self.pick(*OTHER_SLOTS), self.pick(*PAIRS)))

    def correct(self, keeping: str = "") -> None:
        """Keeps the turn's "faces", or its "score" alone where it can, or neither."""
        if slot := self.slot(recorded=True):
            old = self.history.sheet[slot]
            others = [pair for pair in PAIRS if score(pair) != score(old)]
            equal = [pair for pair in PAIRS if pair not in others and pair != old]
            pairs = {"faces": [old], "score": equal or others, "": others}[keeping]
            self.play(correct(slot, self.typed(self.pick(*pairs))))

    def correct_spoilt(self) -> None:
        if slot := self.slot(recorded=True):
            self.play(correct(slot, self.spoilt()))

    def fill_with_tie(self, tied: int) -> None:
        """All nine turns in a drawn order, with this many players on the highest total."""
        # The same scores in other rounds and from other faces, which is what tie-breaks look at.
        top = [self.pick(7, 9, 11), self.pick(7, 8, 13, 17), self.pick(5, 7, 10, 15)]
        players = shuffled(self.pick, PLAYERS)
        turns = {}
        for place, player in enumerate(players):
            scores = top if place < tied else [top[0] - 1, *top[1:]]
            for round_, points in zip(ROUNDS, scores[place:] + scores[:place], strict=True):
                turns[Slot(player, round_)] = self.pick(*(p for p in PAIRS if score(p) == points))
        last = self.pick(*SLOTS[:-1])  # Never the last turn at the table, so never in order.
        for slot in [*shuffled(self.pick, [s for s in SLOTS if s != last]), last]:
            self.play(add(slot, turns[slot]))


def _sole_winner(game: Draft) -> None:
    game.fill_with_tie(1)
    game.correct()
    game.play(UNDO, RESET, UNDO)


def _joint_winners(game: Draft) -> None:
    game.fill_with_tie(game.pick(2, 2, 3))
    game.add_again()
    game.play(UNDO)


def _undo_to_the_start(game: Draft) -> None:
    game.play(UNDO, add(game.pick(*SLOTS), (game.pick(*range(1, 7)),) * 2), UNDO, UNDO)


def _same_faces(game: Draft) -> None:
    game.play(add(game.pick(*SLOTS), (3, 4)))
    game.correct("faces")
    game.play(UNDO, add(SLOTS[0], (3, 4)), correct(SLOTS[0], game.pick((1, 1), (2, 5))), UNDO)


def _second_reset(game: Draft) -> None:
    game.add()
    game.play(RESET, RESET, UNDO)


def _rejections(game: Draft) -> None:
    game.add()
    game.add_spoilt()
    game.correct_spoilt()
    game.play(UNDO)


def _every_bad_text(game: Draft) -> None:
    game.add()
    recorded, empty = game.slot(recorded=True), game.slot(recorded=False)
    assert recorded and empty
    for bad in BAD_TEXTS:
        good = game.pick(*"123456")
        for typed in ((bad, good), (good, bad)):
            game.play(add(empty, typed), correct(recorded, typed))
    # Only spaces may be trimmed, so no other character may stand beside the digit.
    for character in string.ascii_letters + string.punctuation:
        game.play(add(empty, (character + good, good)), add(empty, (good, good + character)))
    game.play(UNDO)


def _extreme_totals(game: Draft) -> None:
    """The lowest total and the highest, which also differ in their number of digits."""
    pairs = dict(zip(shuffled(game.pick, PLAYERS), [(1, 2), (6, 6), (2, 4)], strict=True))
    game.play(*(add(slot, pairs[slot.player]) for slot in shuffled(game.pick, SLOTS)))


def _long_history(game: Draft) -> None:
    """For faults that wait for many steps."""
    game.fill_with_tie(1)
    for _ in range(60):
        game.correct()
    game.play(*[UNDO] * 72)


def _free_game(game: Draft) -> None:
    if game.pick(False, False, True):
        game.fill_with_tie(game.pick(1, 2, 3))
    actions = [
        *[game.add] * 7,
        *[lambda: game.play(UNDO)] * 4,
        *[game.correct] * 2,
        lambda: game.correct("faces"),
        lambda: game.correct("score"),
        lambda: game.play(RESET),
        game.add_again,
        game.add_spoilt,
        game.correct_spoilt,
        game.add_elsewhere,
    ]
    for _ in range(game.pick(8, 16, 24) if game.capabilities.is_quick else game.pick(6, 9, 12)):
        game.pick(*actions)()


def _every_short_sequence(pick: Pick) -> Iterator[Script]:
    """Of actions on one turn, for faults in how two features meet."""
    slot, (first, second, *_) = pick(*SLOTS), shuffled(pick, UNLIKE_PAIRS)
    for kinds in product(("change", "pad", "repeat", "spoil", "undo", "reset"), repeat=3):
        history, moves = History(), [NEW]
        for kind in ("change", *kinds, "undo"):  # Only Undo shows what has become of the history.
            old = history.sheet.get(slot)
            # Back and forth between two pairs, so that old faces come round again.
            other = second if old == first else first
            padded = tuple(f" {face} " for face in other)
            typed = {
                "change": other,
                "pad": padded,
                "repeat": old or first,
                "spoil": (second[0], 7),
            }
            enter = correct if old else add
            moves.append(enter(slot, typed[kind]) if kind in typed else Move(kind))
            history.follow(moves[-1])
        yield tuple(moves)


def scripts(terms: Terms[Variant], seed: int) -> tuple[list[Script], list[Script]]:
    is_quick = terms.capabilities.is_quick
    plans = [_undo_to_the_start, _sole_winner, _joint_winners, _same_faces, _second_reset]
    plans += [_rejections] + [_every_bad_text] * terms.capabilities.takes_raw_input
    plans += [_extreme_totals, _long_history] * is_quick

    def drawn(pick: Pick, plan: Callable[[Draft], None] = _free_game) -> Script:
        plan(draft := Draft(pick, terms.capabilities))
        return tuple(draft.moves)

    def planned(pick: Pick) -> list[Script]:
        short = dict.fromkeys(_every_short_sequence(pick)) if is_quick else ()
        return [*(drawn(pick, plan) for plan in plans), *short]

    return sample(planned, 1, seed)[0], sample(drawn, QUICK_GAMES if is_quick else SLOW_GAMES, seed)
