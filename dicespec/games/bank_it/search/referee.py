"""Follows a game of Bank it, and judges each action by the state before and after it."""

from dicespec.drivers import Outcome
from dicespec.games.bank_it import ledger
from dicespec.games.bank_it.driver import State, is_face
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, START, Queue, face_at
from dicespec.games.bank_it.search import other_causes, properties
from dicespec.games.bank_it.search.ledger_watch import LedgerWatch
from dicespec.games.bank_it.search.moves import PigTerms, queue_of
from dicespec.games.bank_it.search.properties import changes, compare, fits, row_count
from dicespec.search.model import Move, last_game
from dicespec.search.referee import Observations, OtherCause, Referee
from dicespec.verdicts import Difference, Finding, Unseen, differs, one_of


class BankItReferee(Referee):
    OPS = frozenset({"new", "roll", "hold", "reset"})
    _state: State  # as last seen
    _ledger: LedgerWatch

    def __init__(self, terms: PigTerms, observations: Observations) -> None:
        super().__init__(terms, observations)
        self.terms = terms
        self._variant = terms.variant
        self.position = START
        self._loaded: Queue = DEFAULT_QUEUE
        self._queue: Queue = DEFAULT_QUEUE
        self._rival: Queue | None = None  # after a reset, the other queue that may be in use
        self._cursor = 0
        self._trusts_cursor = True
        self._face: int | None = None
        self._blocked_rolls = 0
        self._last_draw = Outcome()  # a page may warn of the next entry as it takes this one

    def judge(self, move: Move, outcome: Outcome, state: State) -> None:
        self.moves.append(move)
        op = move.op
        if op == "new":
            self._load(queue_of(move), outcome, state)
        elif op == "reset":
            self._queue = self._loaded
            self._rival = None if self._loaded == DEFAULT_QUEUE else DEFAULT_QUEUE
            self._begin("reset", outcome, state)
        elif self.position.winner:
            self._after_the_win(op, outcome, state)
        elif op == "hold":
            self._hold(state)
        else:
            self._roll(outcome, state)
        self._state = state

    def rule_at_stake(self, move: Move) -> str:
        position, score = self.position, self._variant.winning_score
        if move.op == "new":
            return "start" if all(map(is_face, queue_of(move))) else "invalid-face"
        if move.op == "reset" or position.winner:
            return "reset" if move.op == "reset" else "game-over"
        if move.op == "hold":
            if position.stake >= score:
                return "target"
            return "hold-banks" if position.subtotal else "hold-zero"
        if face := face_at(self._queue, self._cursor):
            return "bust" if face == 1 else "roll-adds"
        return self._blocking_rule(self._queue)

    def is_left_open(self, move: Move) -> bool:
        if move.op in ("new", "reset") or self.position.winner:
            return False
        for queue in (self._queue,) if self._rival is None else (self._queue, self._rival):
            if face_at(queue, self._cursor):
                continue
            if self._cursor == len(queue):
                if move.op == "roll" and not self._variant.has_queue:
                    return True
            elif (
                not self._variant.has_queue
                or (move.op == "hold" and not self.capabilities.takes_raw_input)
                or other_causes.may_be_a_face(queue, self._cursor)
            ):
                return True
        return False

    def other_cause(self, symptom: str) -> OtherCause | None:
        return other_causes.about(last_game(tuple(self.moves)), self._queue, symptom, self.terms)

    def _load(self, queue: Queue, outcome: Outcome, state: State) -> None:
        self._loaded, self._queue, self._rival = queue, queue, None
        if not outcome.refused:
            self._begin("start", outcome, state)
        elif all(map(is_face, queue)):
            self.drop("start", "a queue of valid faces was refused")
        else:
            self.expect("invalid-face", _explanation(outcome))
            self.drop(
                "invalid-unconsumed", "a queue with a bad entry is refused at load", is_moot=True
            )

    def _begin(self, rule: str, outcome: Outcome, state: State) -> None:
        had_play = self.position != START
        self.position, self._cursor, self._blocked_rolls = START, 0, 0
        self._face = None if isinstance(state.face, Unseen) else state.face
        self._last_draw = outcome
        core = [] if state[:5] == START else compare(state, START)
        cursor, rows = (
            changes("cursor", 0, state.cursor),
            changes("ledger rows", 0, row_count(state)),
        )
        # A blank die and a cursor are things that only our brief asks for.
        extras = [*changes("face", None, state.face), *cursor] if self._variant.has_queue else []
        judge = self.expect if rule == "start" or had_play else self.forbid
        judge(rule, [*core, *extras, *rows])
        self.following = not differs(core)
        self._trusts_cursor = self._variant.has_queue and not cursor
        self._ledger = LedgerWatch(self, active=not rows)

    def _roll(self, outcome: Outcome, state: State) -> None:
        if self._rival is not None:
            self._choose_queue(self._rival, state)
        face = face_at(self._queue, self._cursor)
        if face is None:
            self._blocked_roll(outcome, state)
            return
        before, score = self.position, self._variant.winning_score
        after, rules = properties.roll_rules(before, face, score)
        if state[:5] == after:
            self.held.update(rules)
        elif not self._judge_roll(face, outcome, state):
            self.following = False
        self.observations.cases.add((before, face))
        if self.following:
            may_be_blank = face == 1 and not self.capabilities.shows_exact_state
            if state.face == face:
                self.held.add("face-shown")
            elif not (may_be_blank and state.face is None):
                self.expect("face-shown", one_of("face", [face], state.face))
            self.position, self._face, self._blocked_rolls = after, face, 0
            self._cursor += 1
            self._last_draw = outcome
            if state.cursor != self._cursor:
                self._judge_cursor(state)
            self._ledger.follow(ledger.Entry(before, face, after), state.ledger)

    def _judge_roll(self, face: int, outcome: Outcome, state: State) -> bool:
        before = self.position
        after = before.after_roll(face)
        if not fits(state, after):
            has_bad_entry = not all(map(is_face, self._queue))
            if has_bad_entry and outcome.refused and self._cursor == 0:
                self.drop(
                    "invalid-unconsumed",
                    "a queue with a bad entry is refused as a whole",
                    is_moot=True,
                )
                return False
            if self._took_another_entry(face, state):
                if self._variant.has_queue:
                    return self.forbid("queue-order", compare(state, after))
                self.drop("roll-adds", "the page rolled another face than the one supplied")
                return False
        return self._expect_all(
            properties.of_roll(before, face, state, self._variant.winning_score)
        )

    def _took_another_entry(self, face: int, state: State) -> bool:
        if not isinstance(state.face, Unseen):
            others = [state.face] if state.face != face and is_face(state.face) else []
        elif self._variant.has_queue and self._cursor + 1 != state.cursor and len(self.moves) > 2:
            others = [face_at(self._queue, max(0, self._cursor + step)) for step in (-1, 1, 2)]
        else:
            others = []
        moved = not fits(state, self.position)
        return moved and any(o and fits(state, self.position.after_roll(o)) for o in others)

    def _choose_queue(self, rival: Queue, state: State) -> None:
        """Where the two queues part, goes on with the one that the implementation has taken."""
        kept, other = (queue[self._cursor : self._cursor + 1] for queue in (self._queue, rival))
        if kept == other:
            return
        self.has_one_reading = False
        kept_fits, rival_fits = (
            fits(state, self.position.after_roll(face) if face else self.position)
            for face in (face_at(self._queue, self._cursor), face_at(rival, self._cursor))
        )
        if rival_fits and (not kept_fits or state.face == face_at(rival, self._cursor)):
            self._queue, rival = rival, self._queue
        self._rival = rival if kept_fits and rival_fits else None

    def _hold(self, state: State) -> None:
        before, score = self.position, self._variant.winning_score
        after = before.after_hold(score)
        if kept := state[:5] == after:
            self.held.update(properties.hold_rules(before, after))
        else:
            kept = self._expect_all(properties.of_hold(before, state, score))
        self.observations.cases.add((before, None))
        # What follows a win is judged against what was seen, so only the win itself is needed.
        self.following = state.winner == after.winner if after.winner else kept
        self.position = after
        if kept and self.following:
            is_exhausted = self._cursor == len(self._queue) and self._rival is None
            if is_exhausted and before.subtotal and self._variant.has_queue:
                self.expect("exhausted-hold", compare(state, after, "subtotal", "bank_a", "bank_b"))
            self._judge_cursor(state)
            self._judge_kept_face(state)
            self._ledger.follow(ledger.Entry(before, None, after), state.ledger)

    def _blocked_roll(self, outcome: Outcome, state: State) -> None:
        rule, was = self._blocking_rule(self._queue), self._state
        core = compare(state, self.position)
        cursor = changes("cursor", was.cursor, state.cursor)
        rows = ledger.changes(was.ledger, state.ledger)
        changed: list[Finding] = [*core, *cursor, *rows]
        if rule == "invalid-face":
            face = face_at(self._queue, self._cursor + 1)
            if face and differs(core) and fits(state, self.position.after_roll(face)):
                self.forbid("invalid-unconsumed", changed)  # It was skipped.
            elif cursor and not differs([*core, *rows]):
                rule = "invalid-unconsumed"
        if not (differs(changed) or self._blocked_rolls or not _explanation(self._last_draw)):
            changed += _explanation(outcome)
            # A page may have spoken at the last entry, where the steps would no longer look.
            self.has_one_reading &= self.moves[-2].op != "hold"
        # Only the first Roll at the queue's end is asked for a message, so only it can pass.
        judge = self.forbid if rule == "exhausted" and self._blocked_rolls else self.expect
        self.following = judge(rule, changed) or not differs([*core, *cursor])
        self._blocked_rolls += 1
        if not differs(core):
            self._judge_kept_face(state)

    def _blocking_rule(self, queue: Queue) -> str:
        if self._cursor == len(queue):
            return "exhausted"
        return "invalid-unconsumed" if self._blocked_rolls else "invalid-face"

    def _after_the_win(self, op: str, outcome: Outcome, state: State) -> None:
        was = self._state
        findings = [] if outcome.is_barred else compare(state, was)
        findings += ledger.changes(was.ledger, state.ledger)
        if self._variant.has_queue:
            findings += changes("cursor", was.cursor, state.cursor)
            if is_face(state.face) and state.face not in (self._face, was.face):
                findings += one_of("face", [self._face, None], state.face)
        self.expect("game-over", findings)
        self.observations.cases.add((self.position, op))

    def _expect_all(self, judgements: properties.Judgements) -> bool:
        kept = [self.expect(rule, findings) for rule, findings in judgements.items()]
        return all(kept)

    def _judge_cursor(self, state: State) -> None:
        if state.cursor != self._cursor and self._trusts_cursor:
            # The queue may be off too, and then every later roll would look wrong.
            self.following = self.forbid(
                "queue-order", changes("cursor", self._cursor, state.cursor)
            )

    def _judge_kept_face(self, state: State) -> None:
        if state.face != self._face and self._variant.has_queue:
            allowed = list(dict.fromkeys([self._face, None]))
            self.forbid("face-shown", one_of("face", allowed, state.face))


def _explanation(outcome: Outcome) -> list[Finding]:
    """Empty if the outcome has a message."""
    if isinstance(outcome.message, Unseen):
        return [outcome.message]
    return [] if outcome.message else [Difference("message", "an explanation", "none")]
