"""A breach of Bank it, in the suite's steps."""

import json
from itertools import groupby

from dicespec.games.bank_it import ledger
from dicespec.games.bank_it.driver import is_face
from dicespec.games.bank_it.rules import FIELD_NAMES, Queue
from dicespec.games.bank_it.search import ledger_watch
from dicespec.games.bank_it.search.moves import ROLL, PigTerms, Stage, queue_of, walk
from dicespec.search.gherkin import with_table
from dicespec.search.model import Breach, Steps, last_game

QUEUE_RULES = ("queue-order", "invalid-face", "invalid-unconsumed", "exhausted", "exhausted-hold")
REFUSED = "the entry is refused with a message, and changes nothing"


def steps(terms: PigTerms, breach: Breach) -> Steps:
    opening, *moves = breach.script
    queue = queue_of(opening)
    only_rolls = all(move == ROLL for move in moves)
    if breach.symptom == "invalid-face" and only_rolls and not all(map(is_face, queue)):
        # This form also passes a game that refuses the whole queue at load.
        play = f"play runs into the bad entry of the queue {_written(queue)}"
        return Steps([], [play], [REFUSED], ("queue",))
    stages = list(walk(breach.script, terms.variant.winning_score))
    start = len(stages) - len(last_game(breach.script))
    set_up, actions = stages[: start + 1], stages[start + 1 :]
    # "Unchanged" looks back to the start of the last step, which must then be one Roll alone.
    split = len(actions) - (not stages[-1].is_accepted)
    runs = [run for run in (actions[:split], actions[split:]) if run]
    is_blocked = any(s.move == ROLL and not (s.face or s.before.winner) for s in stages)
    return Steps(
        _told(set_up, names_seat=False),
        [text for run in runs for text in _told(run, names_seat=breach.has_one_reading)],
        _outcomes(breach, stages[start:]) if breach.has_one_reading else None,
        ("queue",) * (breach.rule in QUEUE_RULES or is_blocked),
    )


def _told(stages: list[Stage], *, names_seat: bool) -> list[str]:
    texts = []
    for text, run in groupby(_play(stage, names_seat=names_seat) for stage in stages):
        count = len(list(run))
        is_roll = text.endswith(("rolls", "Roll is tried"))
        texts += [f"{text} {count} times"] if is_roll and count > 1 else [text] * count
    return texts


def _play(stage: Stage, *, names_seat: bool) -> str:
    move = stage.move
    if move.op == "new":
        is_default = not move.arguments or move.arguments[0] is None
        return (
            "a new game of Bank it" if is_default else f"the roll queue {_written(queue_of(move))}"
        )
    if move.op == "reset":
        return "the game is reset"
    if stage.is_accepted and names_seat:
        return f"{stage.before.active} {move.op}s"
    return f"{move.op.title()} is tried"


def _written(queue: Queue) -> str:
    return (
        ", ".join("missing" if entry is None else json.dumps(entry) for entry in queue) or "empty"
    )


def _outcomes(breach: Breach, stages: list[Stage]) -> list[str] | None:
    last = stages[-1]
    expected = {difference.field: difference.expected for difference in breach.differences}
    if breach.fault:
        after = last.after
        expected = {FIELD_NAMES[field]: str(getattr(after, field)) for field in after._fields[:3]}
    elif breach.symptom in ledger_watch.RULES:
        return _ledger(stages)
    elif last.move.op in ("roll", "hold") and not last.is_accepted and set(expected) != {"face"}:
        if "message" not in expected:
            return ["the game is unchanged"]
        is_exhausted = breach.symptom == "exhausted"
        return ["a message has asked for more fixture data" if is_exhausted else REFUSED]
    if "message" in expected:
        return None
    # An optional field is left out where it can be, so that every correct game can pass.
    core = {column: value for column, value in expected.items() if column in FIELD_NAMES.values()}
    shown = core or expected
    return [with_table("the game shows", [list(shown), list(shown.values())])]


def _ledger(stages: list[Stage]) -> list[str] | None:
    start = max(index for index, stage in enumerate(stages) if stage.move.op in ("new", "reset"))
    entries = [ledger.Entry(s.before, s.face, s.after) for s in stages[start:] if s.is_accepted]
    if any(entry.optional for entry in entries[:-1]):
        return None  # The fault may be that such a row comes and goes.
    rows = [
        [
            entry.before.active,
            f"roll {entry.face}" if entry.face else "hold",
            *(c for s in (entry.before, entry.after) for c in (f"{s[0]}", f"{s[1]}/{s[2]}")),
        ]
        for entry in entries
    ]
    return [with_table("the ledger records", [ledger.COLUMNS, *rows])]
