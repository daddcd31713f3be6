"""A short conversation that meets each demand of the protocol once."""

import json
import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dicespec.drivers.engine.driver import outcome_of
from dicespec.drivers.engine.implementation import connect, launch_of
from dicespec.drivers.engine.protocol import VERSION, Message
from dicespec.settings import Settings
from dicespec.smoke import hints
from dicespec.support.text import clip
from dicespec.targets import Target
from dicespec.verdicts import CannotJudge, TargetFault

HELLO = {"op": "hello", "protocol": VERSION}
# More than a pipe holds, so that the adapter reads several lines at once, and half a line.
SENT_AHEAD = 2000


@dataclass
class BrokenAdapter(Exception):
    cause: str
    request: str
    hint: str
    log: Sequence[str] = ()


class Conversation:
    def __init__(self, target: Target, settings: Settings) -> None:
        self.unsupported: dict[str, list[str]] = {}
        self.can_play = False
        self._games = settings.suite.games
        self._launch = launch_of(target, settings.suite)
        self._settings = settings
        self._sent: list[Message] = []
        self._schema = "hello-reply"  # that the next reply must fit
        self._seconds_to_start = 0.0

    def findings(self) -> Iterator[tuple[str, str]]:
        """A label and a text for each demand, until one raises BrokenAdapter."""
        self._connection = connect(self._launch)
        try:
            began = time.monotonic()
            games = self._greet()
            self._seconds_to_start = time.monotonic() - began
            yield "ok", f"it answers hello, and offers {' and '.join(games)}"
            for game in games:
                yield from self._try_game(game)
        finally:
            self._connection.close()
        patience = self._seconds_to_start + self._settings.timeout
        if hints.output_at_end_of_input(self._launch, [HELLO], patience) is not None:
            yield "ok", "it exits when its input ends"
        else:
            yield "note", "it should exit when its input ends; until it does, it will be killed"

    def _greet(self) -> list[str]:
        self._hello = self._ask([HELLO])
        declared = self._hello["games"]
        games = [game for game in self._games if game in declared]
        if not games:
            cause = f"its games are {clip(json.dumps(declared))}"
            known = " or ".join(map(json.dumps, self._games))
            raise self._broken(cause, f'list {known} in "games"')
        wanted = self._settings.game
        if wanted and wanted not in games:
            raise CannotJudge(f"the target does not offer {wanted}, only {' and '.join(games)}")
        return [wanted] if wanted else games

    def _try_game(self, game: str) -> Iterator[tuple[str, str]]:
        smoke, self._schema = self._games[game].smoke, self._games[game].engine.schema
        replies = self._play(smoke.requests(game, self._hello))
        if missing := [op for op, reply in replies.items() if reply.get("unsupported")]:
            self.unsupported[game] = missing
        if "new" in missing:
            return
        if outcome_of(replies["new"]).refused:
            raise self._broken("an ordinary new game was refused", hints.REFUSED_IS_FOR_REFUSALS)
        self.can_play = True
        answered = ", ".join(op for op in replies if op not in missing)
        yield "ok", f"{game}: well-formed replies to {answered}"
        new = {"op": "new", "game": game}
        self._ask([{**new, "comment": "ignore me"}], hints.UNKNOWN_FIELDS)
        self._ask([new] * SENT_AHEAD, hints.SENT_AHEAD)
        yield "ok", f"{game}: it survives unknown fields and requests sent ahead"
        if omitted := [field for field in smoke.optional if field not in replies["new"]["state"]]:
            yield "note", f"{game}: checks of {', '.join(omitted)} need those optional state fields"

    def _play(self, requests: Sequence[Message]) -> dict[str, Message]:
        replies = {}
        for request in requests:
            op = request["op"]
            reply = replies[op] = self._ask([request])
            if op == "new" and (reply.get("unsupported") or outcome_of(reply).refused):
                break
        return replies

    def _ask(self, requests: Sequence[Message], hint: str = "") -> Message:
        """The last reply. `hint` says what these requests are the first to demand."""
        timeout = self._settings.timeout if self._sent else self._settings.start_timeout
        self._sent += requests
        try:
            return list(self._connection.ask_ahead(requests, self._schema, timeout))[-1]
        except TargetFault as fault:
            unfinished = bytes(self._connection.process.unfinished_line)
            if len(requests) == 1:
                patience = self._seconds_to_start + timeout
                symptoms = hints.Symptoms(fault, unfinished, self._sent, self._launch, patience)
                hint = hints.explain(symptoms, hint)
            raise self._broken(str(fault), hint, fault.log) from None

    def _broken(self, cause: str, hint: str, log: Sequence[str] = ()) -> BrokenAdapter:
        # From the last new, which may hold the input that a later request trips over.
        numbered = [{"seq": seq, **request} for seq, request in enumerate(self._sent, 1)]
        start = max((i for i, sent in enumerate(self._sent) if sent["op"] == "new"), default=0)
        return BrokenAdapter(cause, " ".join(map(json.dumps, numbered[start:])), hint, log)
