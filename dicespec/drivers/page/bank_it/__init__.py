"""Bank it on a page: recognising it, and discovering once how to play and read it."""

import re
from collections.abc import Sequence

from dicespec.drivers.page.bank_it import probe, readouts
from dicespec.drivers.page.bank_it.board import BUTTONS, HOLD, ROLL, START, Board
from dicespec.drivers.page.bank_it.driver import BankItPage
from dicespec.drivers.page.bank_it.messages import Messages
from dicespec.drivers.page.bank_it.probe import Expected, Frame, Probes, share
from dicespec.drivers.page.bank_it.seats import Seats
from dicespec.drivers.page.dom import View
from dicespec.drivers.page.game import Discovery
from dicespec.drivers.page.tab import Tab
from dicespec.games.bank_it import is_face
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge, NotObserved, TargetFault, Unseen

PIG_SETTINGS = (
    "for an ordinary Pig game, write a target file with `page: FILE`, `dice: math-random` and "
    "`winning_score: 100` (or whatever it plays to), and `setup` steps if it needs any"
)
# Its first face differs from the default queue's, which shows whether it was loaded.
TRIAL_QUEUE = (3, 6, 2)


class BankItDiscovery(Discovery):
    map_keys = (*(b.key for b in BUTTONS), "confirm", "queue", *readouts.NAMES, "players")

    @staticmethod
    def recognises(view: View) -> bool:
        headings = [view.title, *(node.text for node in view.nodes if node.tag == "h1")]
        named = any(re.search(r"(?i)\bbank\W*it\b", text) for text in headings)
        return named or bool(ROLL.find(view) and (HOLD.find(view) or START.find(view)))

    def __init__(self, tab: Tab, target: Target) -> None:
        super().__init__(tab, target)
        self.board = board = Board(tab, target)
        self.winning_score = target.winning_score or 20
        self.seats = Seats(target.map.get("players") or _typed_names(target))
        mentions_queue = re.search(r"(?i)queue|fixture", tab.view.root.text)
        if not (board.supplies_faces or board.was_found(START) or mentions_queue):
            raise CannotJudge(f"the page has no roll queue; {PIG_SETTINGS}")
        roll = board.find(ROLL)
        self._probes = probes = self._play_probes()
        self.readouts = readouts.discover(probes, self.seats, roll.key if roll else "")
        self.messages = Messages()
        spare = len(board.default_queue)
        self.messages.learn(f.view for f in probes.frames if f.expected.cursor < spare)
        self.is_inert = any(f.expected.actions for f in probes.frames) and not probes.live_keys
        self.unreadable = ROLL.missing if not roll else self.readouts.unreadable()
        self.stops_at_a_win = any(
            self.readouts.active and self.readouts.active.read(frame.view) != _other(frame)
            for frame in probes.wins
            if self._shows_bank(frame)
        )
        self._loads: dict[object, bool] = {}
        if board.supplies_faces and not (self.unreadable and self.is_inert) and roll:
            self._confirm_the_die_is_ours()

    def driver(self) -> BankItPage:
        return BankItPage(self)

    def selectors(self) -> dict[str, list[str]]:
        self.board.fresh()
        found = {b.key: [node.key] if (node := self.board.find(b)) else [] for b in BUTTONS}
        editor = self.board.queue_editor
        return {**found, "queue": [editor.selector] if editor else [], **self.readouts.selectors()}

    def shows_target_readout(self) -> bool:
        """The target may be known only from prose, which is no readout."""
        found = [place.token(self.tab.view) for place in self.readouts.numbers["target"]]
        return any(t and (t.stands_alone or len(t.node.block.line) < 160) for t in found)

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
            refusals = [self.board.default_queue[0]] + ([] if bad_first else [0])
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

    def _shows_bank(self, frame: Frame) -> bool:
        name = f"bank_{frame.expected.active.lower()}"
        return bool(self.readouts.number(name, frame.view) == getattr(frame.expected, name))

    def _first_subtotals(self, rolls: int) -> list[object]:
        return [self.readouts.number("subtotal", self.board.press(ROLL)) for _ in range(rolls)]

    def _play_probes(self) -> Probes:
        frames = [Frame(self.tab.view, Expected())]
        for number, moves in enumerate(probe.plans(self.winning_score)):
            expected = Expected()
            try:
                frames += [Frame(self.board.fresh(), expected)] if number else []
                for move in moves:
                    view = self.board.press(HOLD if move is None else ROLL, move)
                    expected = expected.after(move, self.winning_score)
                    frames.append(Frame(view, expected))
                    if expected.winner:
                        break
            except NotObserved:
                continue  # The checks that need the control will say which it was.
            except TargetFault as fault:
                if len(frames) == 1:
                    self.fault = fault
                    break
        return Probes(frames)

    def _confirm_the_die_is_ours(self) -> None:
        rolls = [
            (earlier.view, frame.view, frame.expected.face)
            for earlier, frame in zip(self._probes.frames, self._probes.frames[1:], strict=False)
            if frame.expected.face not in (None, 1) and frame.view.said("random")
        ]

        def landed(before: View, after: View, face: int | None) -> bool:
            was, now = (self.readouts.number("subtotal", view) for view in (before, after))
            gained = None if isinstance(was, Unseen) or isinstance(now, Unseen) else now - was
            return face in (gained, self.readouts.die and self.readouts.die.read(after, None))

        if not rolls and not self.fault:
            raise CannotJudge("cannot control the die: Roll never calls Math.random")
        if share([landed(*roll) for roll in rolls]) < 0.8 and not self.fault:
            unread = f", or else {self.unreadable.reason}" if self.unreadable else ""
            raise CannotJudge(
                f"cannot control the die: its faces do not follow Math.random{unread}"
            )


def _other(frame: Frame) -> str:
    return "B" if frame.expected.active == "A" else "A"


def _typed_names(target: Target) -> list[str]:
    typed = [str(step["with"]) for step in target.setup if "fill" in step]
    return [text for text in typed if not text.isdigit()]
