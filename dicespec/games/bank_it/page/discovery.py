"""Bank it on a page: recognising it, and learning once how to play and read it."""

import contextlib
import itertools
import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.discovery import Discovery
from dicespec.drivers.page.dom import View
from dicespec.drivers.page.phrases import Language
from dicespec.drivers.page.readouts import Frame
from dicespec.drivers.page.ways_in import Entrance
from dicespec.games.bank_it.driver import SEATS, is_face
from dicespec.games.bank_it.page import trial_play
from dicespec.games.bank_it.page.board import BUTTONS, DICE, HOLD, ROLL, START, Board, FaceRefused
from dicespec.games.bank_it.page.experiments import Experiments
from dicespec.games.bank_it.page.messages import Messages
from dicespec.games.bank_it.page.readouts import KEYS, BankItReadouts
from dicespec.games.bank_it.rules import DEFAULT_QUEUE
from dicespec.games.bank_it.variant import HOW_TO_DECLARE, PigVariant
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge, NotObserved, TargetFault

# Its first face differs from the default queue's, which shows whether it was loaded.
TRIAL_QUEUE = (3, 6, 2)
NAMES = (r"(?i:(?:player|seat|p)[ -]?(?:a|1|one))|A", r"(?i:(?:player|seat|p)[ -]?(?:b|2|two))|B")


class BankItDiscovery(Discovery):
    map_keys = (*(b.key for b in BUTTONS), "confirm", "queue", *KEYS, "players")
    known_by, advice = "Roll and Hold", HOW_TO_DECLARE
    readouts: BankItReadouts

    def __init__(self, entrance: Entrance) -> None:
        self.board, self._names = Board(entrance.tab, entrance.target), _names(entrance.target)
        self._experiments = Experiments(self.board, self._channels())
        self._twice: Button | None = None  # acts twice in trial play
        super().__init__(self.board)

    @staticmethod
    def recognises(view: View) -> bool:
        has_buttons = ROLL.find(view) and (HOLD.find(view) or START.find(view))
        return bool(has_buttons or re.search(r"(?i)\bbank\W*it\b", view.name))

    @staticmethod
    def claims(target: Target) -> bool:
        return not PigVariant.of(target.variant).has_queue

    def learn(self) -> None:
        try:
            self._learn_to_play()
        except FaceRefused:
            for self.board.die in DICE[1:]:
                with contextlib.suppress(CannotJudge, NotObserved):
                    return self._learn_to_play()
            raise

    def _learn_to_play(self) -> None:
        board = self.board
        self._experiments.find_controls()
        mentions_queue = re.search(r"(?i)queue|fixture", board.fresh().root.text)
        if not (board.supplies_faces or START in board.handles or mentions_queue):
            raise CannotJudge(f"the page has no roll queue; {HOW_TO_DECLARE}")
        self._experiments.require_roll()
        self._study(frames := self.record())
        if board.supplies_faces and self.readouts.has_seats_reversed:
            self._names.reverse()  # An ordinary Pig game may let either player begin.
            self._study(frames)
        if not (board.supplies_faces or self.fault):
            if not (self.readouts.is_on_course and self.readouts.passes_turns):
                self._work_around_double_actions()
            if not (self.readouts.ledger or board.acts_twice):
                self._look_for_the_ledger()
        self.readouts.require_scores()

    def games(self) -> Iterator[Iterator[Frame]]:
        target, has_queue = self.board.variant.winning_score, not self.board.supplies_faces
        can_load = not has_queue
        if has_queue:
            yield from (self._play(moves, None) for moves in trial_play.ON_THE_DEFAULT_QUEUE)
            with contextlib.suppress(NotObserved, TargetFault):
                can_load = self.start_works
        if can_load:
            for moves in trial_play.on_their_own_faces(target, has_queue=has_queue):
                # Faces to spare keep the queue's end out of it.
                yield self._play(moves, [*map(int, re.findall(r"\d", moves)), 3, 2])

    def parts(self) -> Iterator[tuple[str, object]]:
        board, editor = self.board, self.board.queue_editor
        yield from ((button.key, board.find(button, seat)) for button in BUTTONS for seat in SEATS)
        yield from (("queue", field) for field in (editor.fields(self.tab.view) if editor else ()))
        yield from (("confirm", True), ("players", True))
        yield "target", not self.obstacle and isinstance(self.readouts.target, int)
        yield "ledger", not self.obstacle and self.readouts.ledger

    @cached_property
    def start_works(self) -> bool:
        """Whether Start puts the typed queue in the place of the default one."""
        return self._first_roll(TRIAL_QUEUE) != self._first_roll(None)

    def accepts(self, queue: Sequence[object]) -> bool:
        """Whether a queue with a bad entry, or none, is loaded. Only rolling on it can tell."""
        if queue and is_face(queue[0]):
            return self._subtotals([TRIAL_QUEUE[0], *queue[1:]], 1)[0] not in (DEFAULT_QUEUE[0], 0)
        return self._subtotals(queue, 1) != [DEFAULT_QUEUE[0]]

    def counts_gaps(self) -> bool:
        """`3,,5` has a missing entry only on a page that says that commas separate entries."""
        editor = self.board.queue_editor
        return not editor or editor.declares_gaps or self._subtotals([3, None, 5], 2) != [3, 8]

    def _play(self, moves: str, queue: Sequence[int] | None) -> Iterator[Frame]:
        board, scene = self.board, self.board.opening.on(queue or DEFAULT_QUEUE)
        yield Frame(self._start(queue), scene, is_fresh=True)
        for move in moves.replace(" ", ""):
            if move == "X":
                yield Frame(board.reset(), scene := scene.reset(), is_fresh=True)
            elif not scene.position.winner:
                play = None if move == "H" else int(move)
                view = board.play(play, scene.position)
                for _ in range(1 + (self._twice is (ROLL if play else HOLD))):
                    scene = (
                        scene.after(play) if board.supplies_faces or not play else scene.rolled()
                    )
                yield Frame(view, scene)

    def _first_roll(self, queue: Sequence[object] | None) -> set[object]:
        self._start(queue)
        return self._experiments.added_by(lambda: self.board.press(ROLL, "A"))

    def _subtotals(self, queue: Sequence[object], rolls: int) -> list[object]:
        self._start(queue)
        return [self.readouts.subtotal_in(self.board.press(ROLL, "A")) for _ in range(rolls)]

    def _start(self, queue: Sequence[object] | None) -> View:
        view = self.board.fresh()
        return view if queue is None or self.board.supplies_faces else self.board.load(queue)

    def _channels(self) -> Channels:
        language = Language(dict(zip(SEATS, self._names, strict=True)))
        return Channels(language, self.board.variant.winning_score)

    def _study(self, frames: Sequence[Frame]) -> None:
        self.readouts = BankItReadouts(self._channels(), frames)
        ordinary = (frame.view for frame in frames if frame.due.coming)
        self.messages = Messages(self.readouts.channels, ordinary)

    def _views(self, *buttons: Button) -> list[View]:
        return [self.board.fresh(), *(self.board.press(button, "A") for button in buttons)]

    def _growth(self, *buttons: Button) -> list[int]:
        """Of the page, in elements, at each press."""
        sizes = [view.root.end for view in self._views(*buttons)]
        return [later - earlier for earlier, later in itertools.pairwise(sizes)]

    def _look_for_the_ledger(self) -> None:
        """It may be drawn only once a button asks for it."""
        board, way, usual = self.board, self.board.way, min(self._growth(ROLL, HOLD))
        for door in self.doors():
            board.way = (*way, *door)
            with contextlib.suppress(NotObserved):
                if min(self._growth(ROLL, HOLD)) > max(0, usual):
                    self._study(self.record())
                    return
        board.way = way

    def _work_around_double_actions(self) -> None:
        """A click that acts twice breaks one rule, and would seem to break most of the others."""
        board = self.board
        for buttons in ([ROLL], [ROLL, HOLD]):
            board.clicks_by_script = False
            real, board.clicks_by_script = self._views(*buttons)[-1].root.text, True
            *_, once, twice = (view.root.text for view in self._views(*buttons, buttons[-1]))
            if once != twice == real:
                self._study(self.record())
                return
        board.clicks_by_script = False
        _, by_roll, by_hold = self._growth(ROLL, ROLL, HOLD)
        # Two Holds look like one that keeps the turn, unless the ledger has both.
        self._twice = HOLD if by_hold == 2 * by_roll > 0 else None
        self._twice = ROLL if sum(DEFAULT_QUEUE[:2]) in self._first_roll(None) else self._twice
        if self._twice:
            self._study(self.record())
            board.acts_twice = self._twice


def _names(target: Target) -> list[str]:
    """A pattern for each seat: what the brief calls it, and any name that the target file gives."""
    typed = [str(step["with"]) for step in target.setup if "fill" in step]
    given = target.map.get("players") or [t for t in (*target.answers, *typed) if not t.isdigit()]
    own = [f"(?i:{re.escape(name)})|" for name in given[:2]] if given[1:] else ["", ""]
    return [name + usual for name, usual in zip(own, NAMES, strict=True)]
