"""Bank it: play, and what the game shows."""

import itertools
import json
import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from dicespec.check_run import CheckRun
from dicespec.drivers import Outcome
from dicespec.games.bank_it import ledger
from dicespec.games.bank_it.driver import GAME_ID, SEATS, Driver, State, is_face
from dicespec.games.bank_it.routes import route_to
from dicespec.games.bank_it.rules import DEFAULT_QUEUE, SPARE_FACE, Play
from dicespec.games.bank_it.variant import BRIEF, PigVariant
from dicespec.spec import cells, fixtures
from dicespec.spec.vocabulary import Placeholder, Table, Vocabulary
from dicespec.support.text import shown
from dicespec.verdicts import Difference, Finding, Moot, NotObserved, Unseen, observed, one_of

Run = CheckRun[Driver, State]
HIGHEST_SCORE = 1000
_seat = cells.word_from({"A": "A", "B": "B"})
_seat_or_none = cells.word_from({"A": "A", "B": "B", "none": None})
COLUMNS: dict[str, Callable[[str], Any]] = {
    "subtotal": cells.number,
    "bank A": cells.number,
    "bank B": cells.number,
    "active": _seat_or_none,
    "winner": _seat_or_none,
    "face": cells.number_or_none,
    "cursor": cells.number,
    "target": cells.number,
    "ledger rows": cells.number,
}
# The die may go blank on a refusal, so it is no part of "nothing has changed".
CORE_COLUMNS = ("subtotal", "bank A", "bank B", "active", "winner")


def read_queue(text: str) -> list[object]:
    """JSON values between commas; `missing` is null, and `empty` is no entry at all."""
    as_json = re.sub(rf"({cells.QUOTED})|\bmissing\b", lambda match: match[1] or "null", text)
    try:
        entries: list[object] = json.loads("[]" if text == "empty" else f"[{as_json}]")
        json.dumps(entries, allow_nan=False)
    except (ValueError, RecursionError):
        raise ValueError(
            f'cannot read the queue {text!r}; write entries such as 4, 2.5, "x", missing'
        ) from None
    return entries


def read_bad_queue(text: str) -> list[object]:
    if all(map(is_face, queue := read_queue(text))):
        raise ValueError(f"the queue {text} has no bad entry")
    return queue


def read_expectation(table: Table) -> dict[str, list[Any]]:
    return cells.alternatives(cells.only_row(table, COLUMNS), COLUMNS)


def read_position(table: Table) -> tuple[dict[str, Any], list[Play], list[object]]:
    row = cells.only_row(table, ("bank A", "bank B", "active", "subtotal", "next faces"))
    scores = [cells.number(row.get(column, "0")) for column in ("bank A", "bank B", "subtotal")]
    if max(scores) > HIGHEST_SCORE:
        raise ValueError(f"a position's scores are at most the limit of {HIGHEST_SCORE}")
    bank_a, bank_b, subtotal = scores
    active = _seat(row.get("active", "A"))
    position = dict(zip(CORE_COLUMNS, (subtotal, bank_a, bank_b, active, None), strict=True))
    return (
        position,
        route_to(bank_a, bank_b, active, subtotal),
        read_queue(row.get("next faces", "")),
    )


def read_record(quoted: str) -> dict[str, list[Any]]:
    record = fixtures.record(GAME_ID, cells.unquote(quoted))
    return cells.alternatives({column: str(value) for column, value in record.items()}, COLUMNS)


step = Vocabulary(
    GAME_ID,
    {
        "seat": Placeholder("|".join(SEATS)),
        "face": Placeholder("[1-6]", int),
        "count": cells.COUNT,
        "queue": Placeholder(".+", read_queue),
        "bad_queue": Placeholder(".+", read_bad_queue),
        "record": Placeholder(cells.QUOTED, read_record),
    },
)


def reading(state: State, column: str) -> object:
    if column == "ledger rows":
        return state.ledger if isinstance(state.ledger, Unseen) else len(state.ledger)
    return getattr(state, column.lower().replace(" ", "_"))


def compare(state: State, expected: Mapping[str, Sequence[object]]) -> list[Finding]:
    return [
        finding
        for column, allowed in expected.items()
        for finding in one_of(column, allowed, reading(state, column))
    ]


def load(run: Run, queue: Sequence[object] | None) -> Outcome:
    description = "the default queue" if queue is None else f"the queue {json.dumps(queue)}"
    return run.act(f"new game on {description}", lambda: run.driver.new(queue))


def require_turn(run: Run, seat: str) -> None:
    active = run.mark().active
    if active in SEATS and active != seat:
        raise NotObserved(f"{seat} cannot act, because an earlier step left {active} active")


def message_findings(outcomes: Sequence[Outcome]) -> list[Finding]:
    messages = [outcome.message for outcome in outcomes]
    if any(isinstance(message, str) and message for message in messages):
        return []
    unseen = [message for message in messages if isinstance(message, Unseen)]
    return [*unseen] or [Difference("message", "an explanation", "none")]


@step("set-up", "a new game of Bank it")
def start_on_default_queue(run: Run) -> None:
    """Starts on the default queue."""
    start(run, None)


@step("set-up", "the roll queue {queue}")
def start(run: Run, queue: Sequence[object] | None) -> None:
    """Starts on these entries, such as 4, 2.5, "x", missing; or on `empty`."""
    if load(run, queue).refused:
        may_be_refused = queue is not None and not (queue and all(map(is_face, queue)))
        unreached = Moot if may_be_refused else NotObserved
        raise unreached("the queue was refused at load, so play cannot reach this point")


@step("set-up", "the position", table=read_position)
def reach_position(run: Run, datatable: Table) -> None:
    """Plays to it. Columns, all optional: bank A, bank B, active, subtotal, next faces."""
    position, route, next_faces = read_position(datatable)
    if _winning_score(run) <= max(position["bank A"], position["bank B"]) < BRIEF.winning_score:
        raise Moot(f"written for a game to 20, and a game to {_winning_score(run)} is won by then")
    queue = [*(move for move in route if move is not None), *next_faces]
    # The default queue is used where it serves, because a page need not let it be edited.
    start(run, None if tuple(queue) == DEFAULT_QUEUE[:-1][: len(queue)] else [*queue, SPARE_FACE])
    for move in route:
        if move is None:
            run.act("hold", run.driver.hold)
        else:
            run.act("roll", run.driver.roll)
    run.expect(compare(run.driver.state(), {key: [value] for key, value in position.items()}))


@step("action", "a game is started with the queue {queue}")
def start_with_valid_queue(run: Run, queue: list[object]) -> None:
    """Unlike the Given, fails if the queue is refused."""
    if load(run, queue).refused:
        run.expect([Difference("the queue", "accepted", "refused")])


@step("action", "play runs into the bad entry of the queue {bad_queue}")
def run_into_bad_entry(run: Run, bad_queue: list[object]) -> None:
    """Loads it and, unless it is refused at load, rolls up to and at its first bad entry."""
    run.notes["bad queue"] = bad_queue
    run.notes["refused at load"] = load(run, bad_queue).refused
    if not run.notes["refused at load"]:
        for _ in itertools.takewhile(is_face, bad_queue):
            run.act("roll", run.driver.roll)
        try_roll(run)


@step("action", "{seat} rolls")
@step("action", "{seat} rolls {count} times")
def roll(run: Run, seat: str, count: int = 1) -> None:
    """`not_tested` if it is the other player's turn."""
    require_turn(run, seat)
    try_roll(run, count)


@step("action", "{seat} holds")
def hold(run: Run, seat: str) -> None:
    """`not_tested` if it is the other player's turn."""
    require_turn(run, seat)
    try_hold(run)


@step("action", "Roll is tried")
@step("action", "Roll is tried {count} times")
def try_roll(run: Run, count: int = 1) -> None:
    """Whoever is active, and even after a win."""
    run.mark()
    for _ in range(count):
        run.act("roll", run.driver.roll)


@step("action", "Hold is tried")
def try_hold(run: Run) -> None:
    """Whoever is active, and even after a win."""
    _require_the_written_ending(run, run.mark())
    run.act("hold", run.driver.hold)


def _winning_score(run: Run) -> int:
    return PigVariant.of(run.implementation.variant.to_json()).winning_score


def _require_the_written_ending(run: Run, state: State) -> None:
    """In a variant that is won below 20, the suite's scenarios can run into an early win."""
    score = _winning_score(run)
    is_own = run.check.scenario.path in (*run.settings.features, *run.settings.added_features)
    if is_own or run.check.rule.id == "bank-it.target":
        return
    bank = state.bank_a if state.active == "A" else state.bank_b
    if isinstance(bank, Unseen) or isinstance(state.subtotal, Unseen):
        return
    if bank + state.subtotal in range(score, BRIEF.winning_score):
        raise Moot(f"written for a game to 20, and this Hold wins a game to {score}")


@step("outcome", "the game shows", table=read_expectation)
def game_shows(run: Run, datatable: Table) -> None:
    """Any of: subtotal, bank A, bank B, active, winner, face, cursor, target, ledger rows.
    A cell may give alternatives: `A or none`."""
    expected, state = read_expectation(datatable), run.driver.state()
    if "cursor" in expected:
        state = state._replace(cursor=run.driver.find_cursor())
    run.expect(compare(state, expected))


@step("outcome", "the game matches the expected record {record}")
def game_matches_record(run: Run, record: dict[str, list[Any]]) -> None:
    """A record of fixtures/bank-it.yaml."""
    run.expect(compare(run.driver.state(), record))


@step("outcome", "the game is unchanged")
def game_is_unchanged(run: Run) -> None:
    """Since before the last action: scores, turn and winner; and cursor and ledger if shown."""
    before, after = run.before, run.driver.state()
    findings: list[Finding] = []
    for column in (*CORE_COLUMNS, "cursor"):
        was, now = reading(before, column), reading(after, column)
        unseen = next((value for value in (was, now) if isinstance(value, Unseen)), None)
        if unseen is None:
            findings += one_of(column, [was], now)
        elif column in CORE_COLUMNS and not run.outcomes[-1].is_barred:
            findings.append(unseen)
    run.expect([*findings, *ledger.changes(before.ledger, after.ledger)])


@step("outcome", "the roll used a {face}")
def roll_used(run: Run, face: int) -> None:
    """The subtotal or the die says so. Either will do, since each has a rule of its own."""
    before, after = run.before, run.driver.state()
    if after.face == face and not run.outcomes[-1].refused:
        return
    was, now = observed(before.subtotal), observed(after.subtotal)
    if now != (0 if face == 1 else was + face):
        die = "" if isinstance(after.face, Unseen) else f", with {shown(after.face)} on the die"
        seen = f"the subtotal go from {was} to {now}{die}"
        run.expect([Difference("the entry used", str(face), seen)])


@step("outcome", "the entry is refused with a message, and changes nothing")
def entry_is_refused(run: Run) -> None:
    """At load or at the roll."""
    if not run.notes.get("refused at load"):
        game_is_unchanged(run)
    run.expect(message_findings(run.outcomes[-1:]))


@step("outcome", "a message has asked for more fixture data")
def more_data_is_requested(run: Run) -> None:
    """In any wording, at the last Roll or at the action before it."""
    run.expect(message_findings(run.outcomes[-2:]))
