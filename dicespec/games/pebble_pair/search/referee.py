"""Follows a Pebble Pair sheet, and judges each action by the state before and after it."""

from dicespec.drivers import Outcome
from dicespec.games.pebble_pair.driver import PLAYERS, SLOTS, State
from dicespec.games.pebble_pair.rules import TURN_ORDER, Sheet, ranking, read_faces
from dicespec.games.pebble_pair.search import properties
from dicespec.games.pebble_pair.search.history import History
from dicespec.games.pebble_pair.search.other_causes import Past, suspect
from dicespec.search.model import Move, Terms
from dicespec.search.referee import Observations, OtherCause, Referee
from dicespec.variant import Variant
from dicespec.verdicts import Difference, TargetFault, Unseen, one_of

# Their moves leave the sheet alone; that they left the history alone too shows at the next Undo.
SEEN_THROUGH_UNDO = ("same-faces", "reset-empty")
MIXTURE = Difference("the sheet", "as it was at one earlier moment", "a mixture")


class PebblePairReferee(Referee):
    OPS = frozenset({"new", "add", "correct", "undo", "reset"})
    _state: State  # as last seen

    def __init__(self, terms: Terms[Variant], observations: Observations) -> None:
        super().__init__(terms, observations)
        self._history = History()
        self._past: list[Past] = []  # this game's moves, the latest included
        self._awaiting_undo: set[str] = set()
        self._has_draft = False

    def rule_at_stake(self, move: Move) -> str:
        return self._history.rule_for(move)

    def is_left_open(self, move: Move) -> bool:
        if move.op == "reset":
            return self._has_draft and not self._history.sheet
        if move.op not in ("add", "correct"):
            return False
        slot, typed = move.arguments
        return (
            (move.op == "correct" and slot in SLOTS and slot not in self._history.sheet)
            or (slot.player not in PLAYERS and slot.player.title() in PLAYERS)
            or read_faces(typed) != read_faces(typed, spaces=None)
        )

    def other_cause(self, symptom: str) -> OtherCause | None:
        return suspect(self._past, symptom, self._history.sheet)

    def note_fault(self, move: Move, fault: TargetFault) -> None:
        self._past.append(Past(move, self.rule_at_stake(move), self._history.sheet))
        super().note_fault(move, fault)

    def judge(self, move: Move, outcome: Outcome, state: State) -> None:
        history = self._history
        if move.op == "new":
            self._past, self._awaiting_undo = [], set()
            self.following, self._has_draft = True, False
        self.moves.append(move)
        rule, before = history.rule_for(move), history.sheet
        self._past.append(Past(move, rule, before))
        if move.op == "new" and outcome.refused:
            self.drop(rule, "a new game was refused")
            return
        if isinstance(state.turns, Unseen):
            self.drop(rule, state.turns.reason)
            return
        allowed = history.allowed_after(move)
        sheet = next((sheet for sheet in allowed if properties.holds(state, sheet)), None)
        if sheet is None:
            is_redo = move.op == "undo" and properties.holds(state, history.undone or {})
            rule = "no-redo" if is_redo and history.undone is not None else rule
            findings = properties.compare_sheet(state, properties.options(allowed)) or [MIXTURE]
            if self.forbid(rule, findings):
                self.drop(rule, next(f.reason for f in findings if isinstance(f, Unseen)))
            self.following = False
            self._note_case(move, rule, before)
            return
        self.has_one_reading &= len(allowed) == 1
        is_idle = sheet == before and move.op != "new"
        self._credit(move, rule, state, is_idle=is_idle)
        history.advance(move, sheet)
        self._note_case(move, rule, before)
        if not self.capabilities.takes_raw_input:
            self._has_draft = move.op in ("add", "correct") or (is_idle and self._has_draft)
        self._judge_controls(rule, state, is_idle=is_idle)
        # After a rejection a page may still be in an edit, where it may hide the result.
        if self.capabilities.shows_exact_state or not is_idle:
            self._judge_derived_values(move, state)
        self._state = state

    def _credit(self, move: Move, rule: str, state: State, *, is_idle: bool) -> None:
        """Notes the rules that a move with a permitted result has shown to hold."""
        history = self._history
        if rule in SEEN_THROUGH_UNDO:
            self._awaiting_undo.add(rule)
        elif move.op == "undo":
            if history.promise:
                self.held.update(self._awaiting_undo, [rule])
            elif history.undone is not None:
                self.expect("no-redo", one_of("a Redo control", [False], state.offers_redo))
            if not history.earlier:
                self.held.add(rule)
        elif rule not in ("slots", "correction") or not is_idle:
            self.held.add(rule)
        if not is_idle:
            self._awaiting_undo.clear()
        if rule == "face-accepted":
            if len(history.sheet) == len(SLOTS) - 1:
                self.held.add("slots")
            slot = move.arguments[0]
            if any(
                earlier not in history.sheet for earlier in TURN_ORDER[: TURN_ORDER.index(slot)]
            ):
                self.held.add("any-order")

    def _judge_controls(self, rule: str, state: State, *, is_idle: bool) -> None:
        history = self._history
        if rule == "start":
            undo_rule = "start"
        elif is_idle and self.moves[-1].op != "undo" and state.can_undo != self._state.can_undo:
            undo_rule = "same-faces" if rule == "correction" else rule
        else:
            undo_rule = history.promise or "undo-empty"
        was_rejected = is_idle and self.moves[-1].op == "correct"
        may_be_editing = was_rejected and not self.capabilities.takes_raw_input
        if (history.promise or not history.earlier) and not may_be_editing:
            wrong = one_of("can undo", [bool(history.earlier)], state.can_undo)
            # An Undo that is offered where none should be is a step that later Undos trip over.
            self.following = self.forbid(undo_rule, wrong) or undo_rule in ("start", "undo-empty")
        if history.sheet and not may_be_editing:
            self.forbid("reset", one_of("can reset", [True], state.can_reset))
        elif not (history.sheet or self._has_draft):
            self.forbid("reset-empty", one_of("can reset", [False], state.can_reset))

    def _judge_derived_values(self, move: Move, state: State) -> None:
        all_seen_right = True
        for rule, findings in properties.of_derived_values(state, self._history.sheet):
            self.expect(rule, findings)
            all_seen_right &= not (findings and rule in properties.DERIVED_RULES)
        if all_seen_right and move.op not in ("new", "add") and any(state.totals.values()):
            self.held.add("recomputed")

    def _note_case(self, move: Move, rule: str, before: Sheet) -> None:
        cases = self.observations.cases
        cases.add(("action", frozenset(before.items()), move))
        if rule in ("face-accepted", "correction"):
            slot, typed = move.arguments
            cases.add(("pair", move.op, slot, read_faces(typed)))
        if self.following and len(self._history.sheet) == len(SLOTS):
            cases.add(("ranking", ranking(self._history.sheet)))
