"""Bank it on a page: recognising it, and learning once how to play and read it."""

import contextlib
import re
from collections.abc import Sequence
from typing import NamedTuple

from dicespec.drivers.page import ways_in
from dicespec.drivers.page.channels import Channels
from dicespec.drivers.page.discovery import Discovery, Found, found_control, found_readouts
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.phrases import Language
from dicespec.drivers.page.tab import Tab
from dicespec.games.bank_it.driver import SEATS, is_face
from dicespec.games.bank_it.page import readouts, trial_play
from dicespec.games.bank_it.page.board import BUTTONS, HOLD, ROLL, START, Board
from dicespec.games.bank_it.page.experiments import Experiments
from dicespec.games.bank_it.page.inspection import InspectablePage
from dicespec.games.bank_it.page.messages import Messages
from dicespec.games.bank_it.page.readouts import BANKS, Readouts
from dicespec.games.bank_it.page.trial_play import Game, Scene
from dicespec.games.bank_it.rules import DEFAULT_QUEUE
from dicespec.games.bank_it.variant import HOW_TO_DECLARE, PigVariant
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge, NotObserved, TargetFault, Unseen

# Its first face differs from the default queue's, which shows whether it was loaded.
TRIAL_QUEUE = (3, 6, 2)
NAMES = (r"(?i:(?:player|seat|p)[ -]?(?:a|1|one))|A", r"(?i:(?:player|seat|p)[ -]?(?:b|2|two))|B")


class Shot(NamedTuple):
    game: Game
    move: str  # empty at the game's start
    view: View


class BankItDiscovery(Discovery):
    map_keys = (*(b.key for b in BUTTONS), "confirm", "queue", *readouts.KEYS, "players")
    known_by = "Roll and Hold"
    advice = HOW_TO_DECLARE
    readouts: Readouts

    @staticmethod
    def recognises(view: View) -> bool:
        headings = [view.title, *(node.text for node in view.nodes if node.tag == "h1")]
        named = any(re.search(r"(?i)\bbank\W*it\b", text) for text in headings)
        return named or bool(ROLL.find(view) and (HOLD.find(view) or START.find(view)))

    @staticmethod
    def claims(target: Target) -> bool:
        return not PigVariant.of(target.variant).has_queue

    def __init__(self, tab: Tab, target: Target) -> None:
        super().__init__(tab, target)
        self.entrance = self.board = board = Board(tab, target)
        self.is_on_course, self._names = False, _names(target)
        self._experiments = Experiments(board, self._channels())
        self._has_played = False
        self._loads: dict[object, bool] = {}
        try:
            self.unreadable = self._experiments.find_controls()
        except TargetFault as fault:
            self.blame(fault)
            return
        mentions_queue = re.search(r"(?i)queue|fixture", board.fresh().root.text)
        if not (board.supplies_faces or START in board.handles or mentions_queue):
            raise CannotJudge(f"the page has no roll queue; {HOW_TO_DECLARE}")
        if not self.unreadable:
            self._learn()
            self._has_played = True
            self.is_on_course = self.readouts.is_on_course
            self.unreadable = self.readouts.unreadable()
            if self._experiments.has_a_computer and not self.is_on_course:
                self.unreadable = Unseen(
                    "a Hold draws faces, as if the computer played B; choose a game for two "
                    "people under `setup` in a target file"
                )
            self.fault = self.fault if self.unreadable else None  # The checks will meet it.

    def driver(self) -> InspectablePage:
        return InspectablePage(self)

    def act_once(self) -> None:
        self.board.fresh()
        self.board.press(ROLL, "A", DEFAULT_QUEUE[0])

    def own_controls(self) -> list[Node]:
        return [node for node in map(self.board.find, BUTTONS) if node]

    def selectors(self) -> dict[str, Found]:
        board = self.board
        board.fresh()
        found = {b.key: found_control(*(board.find(b, seat) for seat in SEATS)) for b in BUTTONS}
        found["queue"] = Found([board.queue_editor.selector] if board.queue_editor else [])
        readers = self.readouts.in_use() if self._has_played else []
        for key in readouts.KEYS:
            found[key] = found_readouts(*(r for r in readers if r.quantity.map_key == key))
        if readers:
            found["target"] = Found(None if isinstance(self.readouts.target, int) else [])
            found["ledger"] = Found(None if self.readouts.ledger.listing else [])
        return found

    def start_works(self) -> bool:
        """Whether Start puts the typed queue in the place of the default one."""
        if TRIAL_QUEUE not in self._loads:
            self._loads[TRIAL_QUEUE] = self._first_rolls(TRIAL_QUEUE) != self._first_rolls(None)
        return self._loads[TRIAL_QUEUE]

    def accepts(self, queue: Sequence[object]) -> bool:
        """Whether a queue with a bad entry, or none, is loaded. Only rolling on it can tell."""
        bad_first = not (queue and is_face(queue[0]))
        kind = (bad_first, repr([entry for entry in queue if not is_face(entry)]))
        if kind not in self._loads:
            tried = queue if bad_first else [TRIAL_QUEUE[0], *queue[1:]]
            refusals = [DEFAULT_QUEUE[0]] + ([] if bad_first else [0])
            self._loads[kind] = self._first_subtotals(tried, 1)[0] not in refusals
        return self._loads[kind]

    def counts_gaps(self) -> bool:
        """`3,,5` has a missing entry only on a page that says that commas separate entries."""
        editor = self.board.queue_editor
        if "gap" not in self._loads:
            is_said = not editor or editor.declares_gaps
            self._loads["gap"] = is_said or self._first_subtotals([3, None, 5], 2) != [3, 8]
        return self._loads["gap"]

    def _first_rolls(self, queue: Sequence[object] | None) -> set[object]:
        self._start(queue)
        return self._experiments.added_by(lambda: self.board.press(ROLL, "A"))

    def _first_subtotals(self, queue: Sequence[object], rolls: int) -> list[object]:
        self._start(queue)
        return [self.readouts.subtotal_in(self.board.press(ROLL, "A")) for _ in range(rolls)]

    def _start(self, queue: Sequence[object] | None) -> View:
        view = self.board.fresh()
        return view if queue is None or self.board.supplies_faces else self.board.load(queue)

    def _channels(self) -> Channels:
        language = Language(dict(zip(SEATS, self._names, strict=True)))
        return Channels(language, self.board.variant.winning_score)

    def _learn(self) -> None:
        board, shots = self.board, self._record()
        self._study(shots)
        if not board.supplies_faces:
            if not (self.fault or (self.readouts.is_on_course and self.readouts.passes_turns)):
                self._work_around_double_actions(shots)
            if not (self.fault or self.readouts.ledger.listing):
                self._look_for_the_ledger()
            return
        banks = (self.readouts.readers[BANKS[seat]].readouts for seat in SEATS)
        if [{track.first.owner for track in bank} - {None} for bank in banks] == [{"B"}, {"A"}]:
            self._names.reverse()  # An ordinary Pig game may let either player begin.
            self._study(shots)

    def _record(self) -> list[Shot]:
        board, shots = self.board, list[Shot]()
        target, has_queue = board.variant.winning_score, not board.supplies_faces
        can_load = not has_queue
        with contextlib.suppress(NotObserved, TargetFault):
            can_load = can_load or self.start_works()
        for game in trial_play.games(target, has_queue=has_queue, can_load=can_load):
            scene = Scene()
            try:
                queue = None if game.is_on_the_default_queue else game.queue
                shots.append(Shot(game, "", self._start(queue)))
                for move in game.moves.replace(" ", ""):
                    if move == "X":
                        shots.append(Shot(game, move, board.reset()))
                    elif not scene.position.winner:
                        play = None if move == "H" else int(move.replace("R", "2"))
                        shots.append(Shot(game, move, board.play(play, scene.position)))
                    scene = trial_play.scene_after(scene, move, game, target, has_queue)
            except NotObserved:
                continue  # The checks that need the control will say which it was.
            except TargetFault as fault:
                self.blame(fault)
                break
        return shots

    def _study(self, shots: Sequence[Shot], twice: str = "") -> None:
        """`twice` has the moves that are supposed to act two times."""
        variant, scenes = self.board.variant, list[Scene]()
        for game, move, _ in shots:
            scene = scenes[-1] if move else Scene()
            for _ in range(bool(move) + bool(move and move in twice)):
                target, has_queue = variant.winning_score, variant.has_queue
                scene = trial_play.scene_after(scene, move, game, target, has_queue)
            scenes.append(scene)
        channels, views = self._channels(), [shot.view for shot in shots]
        self.readouts = Readouts(views, scenes, channels)
        frames = zip(shots, scenes, strict=True)
        ordinary = (shot.view for shot, scene in frames if scene.used < len(shot.game.queue))
        self.messages = Messages(channels, ordinary)

    def _look_for_the_ledger(self) -> None:
        """It may be drawn only once a button asks for it."""
        board, way = self.board, self.board.way

        def growth() -> int:
            views = board.fresh(), board.press(ROLL, "A"), board.press(HOLD, "A")
            sizes = [view.root.end for view in views]
            return min(sizes[1] - sizes[0], sizes[2] - sizes[1])

        board.fresh()
        doors, usual = ways_in.doors(self.tab.view, self.own_controls()), growth()
        for door in doors:
            board.way = (*way, *door)
            with contextlib.suppress(NotObserved):
                if growth() > max(0, usual):
                    self._study(self._record())
                    return
        board.way = way

    def _work_around_double_actions(self, shots: Sequence[Shot]) -> None:
        """A click that acts twice breaks one rule, and would seem to break most of the others."""
        board = self.board

        def views(*buttons: object, by_script: bool = False) -> list[View]:
            board.fresh()
            board.clicks_by_script = by_script
            found = [board.press(button, "A") for button in buttons if button in (ROLL, HOLD)]
            board.clicks_by_script = False
            return found

        for real, scripted in (([ROLL], [ROLL] * 2), ([ROLL, HOLD], [ROLL, HOLD, HOLD])):
            texts = [view.root.text for view in views(*scripted, by_script=True)]
            if texts[-2] != texts[-1] == views(*real)[-1].root.text:
                board.clicks_by_script = True
                self._study(self._record())
                return
        sizes = [view.root.end for view in views(ROLL, ROLL, HOLD)]
        if sum(DEFAULT_QUEUE[:2]) in self._first_rolls(None):
            self._study(shots, twice="123456R")
            board.acts_twice = ROLL
        # Two Holds look like one that keeps the turn, unless the ledger has both.
        elif sizes[2] - sizes[1] == 2 * (sizes[1] - sizes[0]) > 0:
            self._study(shots, twice="H")
            board.acts_twice = HOLD


def _names(target: Target) -> list[str]:
    """A pattern for each seat: what the brief calls it, and any name that the target file gives."""
    typed = [str(step["with"]) for step in target.setup if "fill" in step]
    given = target.map.get("players") or [t for t in (*target.answers, *typed) if not t.isdigit()]
    own = [f"(?i:{re.escape(name)})|" for name in given[:2]] if given[1:] else ["", ""]
    return [name + usual for name, usual in zip(own, NAMES, strict=True)]
