"""Bank it on a page: recognising it, and discovering once how to play and read it."""

import re
from collections.abc import Iterator, Sequence

from dicespec.drivers.page import opening
from dicespec.drivers.page.discovery import Discovery, Found, found_control, found_signs
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.reading.recording import Shot
from dicespec.drivers.page.tab import Tab
from dicespec.games.bank_it.driver import is_face
from dicespec.games.bank_it.page import random_die, readouts, trial_play
from dicespec.games.bank_it.page.board import BUTTONS, HOLD, ROLL, START, Board
from dicespec.games.bank_it.page.inspection import InspectablePage
from dicespec.games.bank_it.page.messages import Messages
from dicespec.games.bank_it.page.readouts import Readouts
from dicespec.games.bank_it.page.seats import Seats
from dicespec.games.bank_it.rules import DEFAULT_QUEUE
from dicespec.games.bank_it.variant import HOW_TO_DECLARE, PigVariant
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge, Disputed, NotObserved, TargetFault, Unseen

# Its first face differs from the default queue's, which shows whether it was loaded.
TRIAL_QUEUE = (3, 6, 2)


class BankItDiscovery(Discovery):
    map_keys = (*(b.key for b in BUTTONS), "confirm", "queue", *readouts.KEYS, "players")
    known_by = "Roll and Hold"

    @staticmethod
    def recognises(view: View) -> bool:
        headings = [view.title, *(node.text for node in view.nodes if node.tag == "h1")]
        named = any(re.search(r"(?i)\bbank\W*it\b", text) for text in headings)
        return named or bool(ROLL.find(view) and (HOLD.find(view) or START.find(view)))

    @staticmethod
    def main_control(view: View) -> Node | None:
        return ROLL.find(view)

    @staticmethod
    def claims(target: Target) -> bool:
        return not PigVariant.of(target.variant).has_queue

    @staticmethod
    def advice(view: View) -> str | None:
        return HOW_TO_DECLARE if "pig" in f"{view.title} {view.root.text}".lower().split() else None

    def __init__(self, tab: Tab, target: Target) -> None:
        super().__init__(tab, target)
        self.board = board = Board(tab, target)
        self.winning_score = board.variant.winning_score
        self.seats = Seats(target.map.get("players") or _typed_names(target))
        mentions_queue = re.search(r"(?i)queue|fixture", tab.view.root.text)
        if not (board.supplies_faces or board.was_found(START) or mentions_queue):
            raise CannotJudge(f"the page has no roll queue; {HOW_TO_DECLARE}")
        roll = board.find(ROLL)
        self.shots = self._record()
        self.readouts = self._learn(self.shots)
        if roll and not self.fault and self.readouts.ledger.reader.doubt():
            self._look_for_the_ledger()
        if roll and not self.fault and not self.readouts.is_on_course:
            self._work_around_double_actions()
        recording = self.readouts.recording
        self.messages = Messages()
        spare = len(DEFAULT_QUEUE)
        self.messages.learn(f.view for f in recording.frames if len(f.position.faces) < spare)
        self.is_inert = any(recording.steps()) and not recording.live_paths
        self.unreadable = ROLL.missing if not roll else self.readouts.unreadable()
        if not self.unreadable:
            self.fault = None  # The checks that reach it will say so.
        self._loads: dict[object, bool] = {}
        if board.supplies_faces and not (self.unreadable and self.is_inert) and roll:
            random_die.confirm_it_is_ours(self.readouts, is_cut_short=bool(self.fault))

    def driver(self) -> InspectablePage:
        return InspectablePage(self)

    @property
    def is_on_course(self) -> bool:
        return self.readouts.is_on_course and not self.unreadable

    def play_briefly(self) -> Iterator[View]:
        yield self.board.fresh()
        yield self.board.press(ROLL, DEFAULT_QUEUE[0])
        yield self.board.press(HOLD)

    def fresh(self) -> None:
        self.board.fresh()

    def own_controls(self) -> list[Node]:
        return [node for node in map(self.board.find, BUTTONS) if node]

    def selectors(self) -> dict[str, Found]:
        self.board.fresh()
        editor = self.board.queue_editor
        return {
            **{button.key: found_control(self.board.find(button)) for button in BUTTONS},
            "queue": Found([editor.selector] if editor else []),
            **{key: found_signs(signs) for key, signs in self.readouts.samples().items()},
        }

    def shows_target_readout(self) -> bool:
        """The target may be known only from prose, which is no readout."""
        lines = [sign.nodes[0].line for sign in self.readouts.readers["target"].samples()]
        return any(
            len(line) < 80 or (len(line) < 160 and "target" in line.lower()) for line in lines
        )

    def start_works(self) -> bool:
        """Whether Start puts the typed queue in the place of the default one."""
        if TRIAL_QUEUE not in self._loads:
            self.board.fresh()
            loaded = self.board.load(TRIAL_QUEUE)
            first = self._first_subtotals(2)
            self.board.fresh()
            self._loads[TRIAL_QUEUE] = first != self._first_subtotals(2)
            self.messages.learn([loaded])
        return self._loads[TRIAL_QUEUE]

    def accepts(self, queue: Sequence[object]) -> bool:
        """Whether a queue with a bad entry, or none, is loaded. Only rolling on it can tell."""
        bad_first = not (queue and is_face(queue[0]))
        kind = (bad_first, repr([entry for entry in queue if not is_face(entry)]))
        if kind not in self._loads:
            self.board.fresh()
            self.board.load(queue if bad_first else [TRIAL_QUEUE[0], *queue[1:]])
            refusals = [DEFAULT_QUEUE[0]] + ([] if bad_first else [0])
            self._loads[kind] = self._first_subtotals(1)[0] not in refusals
        return self._loads[kind]

    def require_gaps_to_count(self) -> None:
        """`3,,5` has a missing entry only on a page that says that commas separate entries."""
        editor = self.board.queue_editor
        if editor and not editor.declares_gaps:
            if "gap" not in self._loads:
                self.board.fresh()
                self.board.load([3, None, 5])
                self._loads["gap"] = self._first_subtotals(2) != [3, 8]
            if not self._loads["gap"]:
                raise NotObserved("the queue editor skips a blank, and does not say it counts")

    def _first_subtotals(self, rolls: int) -> list[object]:
        shown = [
            self.readouts.readers["subtotal"].read(self.board.press(ROLL)) for _ in range(rolls)
        ]
        return [seen.readouts[0].value if isinstance(seen, Disputed) else seen for seen in shown]

    def _record(self) -> list[Shot]:
        shots: list[Shot] = []
        for moves in trial_play.plans(self.winning_score):
            action = "a load"
            try:
                shots.append(Shot("new", [], self.board.fresh() if shots else self.tab.view))
                for move in moves:
                    action = f"a roll of {move}" if move else "a Hold"
                    view = self.board.press(HOLD if move is None else ROLL, move)
                    shots.append(Shot("roll", [move], view) if move else Shot("hold", [], view))
            except NotObserved:
                continue  # The checks that need the control will say which it was.
            except TargetFault as fault:
                self.blame(fault, action)
                if len(shots) <= 1:
                    break
        return shots

    def _learn(self, shots: Sequence[Shot], twice: str = "") -> Readouts:
        has_queue = not self.board.supplies_faces
        recording = trial_play.recording(shots, self.winning_score, twice, has_queue=has_queue)
        return Readouts(recording, self.seats)

    def _look_for_the_ledger(self) -> None:
        self.board.fresh()
        if opening.open_door(self.tab, "ledger|history|log|actions|moves", ROLL.find):
            self.shots = self._record()
            self.readouts = self._learn(self.shots)

    def _work_around_double_actions(self) -> None:
        """A click that acts twice breaks one rule, and would seem to break most of the others."""
        for button in (ROLL, HOLD):
            doubled = self._learn(self.shots, twice=button.key)
            if not doubled.is_on_course:
                continue
            self.board.clicks_by_script = True
            self.board.fresh()
            shots = self._record()
            if (single := self._learn(shots)).is_on_course:
                self.shots, self.readouts = shots, single
                return
            self.board.clicks_by_script = False
            # Two Holds look like one that keeps the turn, unless the ledger has both.
            if button is ROLL or _records_two_holds(doubled):
                self.readouts, self.board.acts_twice = doubled, button


def _records_two_holds(doubled: Readouts) -> bool:
    ledgers = (doubled.ledger.read(frame.view) for frame in doubled.recording.frames)
    return any(
        [row.action for row in rows[-2:]] == ["hold", "hold"]
        for rows in ledgers
        if not isinstance(rows, Unseen)
    )


def _typed_names(target: Target) -> list[str]:
    typed = [str(step["with"]) for step in target.setup if "fill" in step]
    return [text for text in (*target.answers, *typed) if not text.isdigit()]
