"""Learns one game of an engine, and then plays it for the game's driver."""

import json
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import islice, permutations, product
from typing import Any, ClassVar, NamedTuple

from dicespec.drivers import Outcome
from dicespec.drivers.engine.protocol import Message
from dicespec.drivers.engine.written.fields import Finder, Path, Values, flatten, name_of, number
from dicespec.drivers.engine.written.proposals import (
    MOST_CALLS,
    Offer,
    Proposer,
    Roles,
    words,
)
from dicespec.learning.signs import PLAIN_WORDS, Quantity, labels
from dicespec.support.text import clip, shown
from dicespec.verdicts import Moot, NotObserved, TargetFault, Unseen

GETTERS = labels("state snapshot view summary summarize summarise dict json status derive")
GETTERS |= labels(
    "list look peek read report info inspect describe data board scoreboard serialize"
)
READS = labels("get select is has can compute calculate")
DRAWS = labels("next random input choice")  # `getNextFace()` may use one up
HOSTS_NAMES = labels("game module result printed offers agree rng die")
ADVICE = "give `{}` under `map` in a target file"
# A call that raises one of these may be sound where a person or a browser is at hand.
NEEDS_A_PERSON = re.compile(r"EOFError|\b(document|window|alert|confirm|\w+Storage) is not defined")
THEN = "; "  # between two calls that make one action
Way = tuple[dict[str, str], Message]  # calls by op, and views


class Action(NamedTuple):
    verbs: str  # the likeliest first; the first three can mean nothing else
    dialects: Sequence[Roles] = ({},)  # each is one way to spell all of its arguments
    # Requests, each with the numbers that it brings into view. None is one that goes, or becomes 0.
    probe: Sequence[tuple[Message, Sequence[int | None]]] = ()
    may_take_two_calls: bool = False
    is_vital: bool = False  # there is no game without it

    @property
    def perfect(self) -> int:
        return sum(len(numbers) for _, numbers in self.probe)

    def is_named_by(self, call: str) -> bool:
        return not words(call).isdisjoint(self.verbs.split()[:3])


class Apprentice(ABC):
    """A game's subclass says what to look for. A *view* is an expression that shows some state."""

    # First `new`, whose words are names for the game, and `load` if it can start on given input.
    # Then the `main` action, by which the game is known, and the rest.
    actions: ClassVar[Mapping[str, Action]]
    main: ClassVar[str]
    quantities: ClassVar[Sequence[Quantity]]
    getters: ClassVar[frozenset[str]]  # a function with one of these words only reads
    subjects: ClassVar[Sequence[Roles]]  # what such a function may be asked about
    spare: ClassVar[Roles]
    keys: ClassVar[frozenset[str]] = frozenset()  # the fields that say which record is which

    def __init__(
        self, ask: Callable[[Message], Message], mapped: Mapping[str, str], declared: Message
    ) -> None:
        self._ask, self.mapped, self.declared = ask, mapped, declared
        self.calls: dict[str, str] = {}
        self.views: Message = {}  # each with the tree of its keys that are read, or None for all
        self.whole: Path | None = None  # a list that is read as it is, and not by paths
        self.values: Values = {}  # after the latest request
        self.errors: dict[str, str] = {}  # the first that each op raised, to quote
        self._crashes: dict[str, str] = {}  # the latest of each op that was no refusal
        self.offered: set[str] = set()  # the ops that it has by name, whatever came of them
        self.crashing: set[str] = set()  # the vital ops that were never seen to work

    @abstractmethod
    def given(self, request: Message) -> Message:
        """What each name in a role stands for in this request, and `chance`."""

    @abstractmethod
    def learn_fields(self) -> Message:
        """Plays trial games. Gives what the engine is, as for `Variant.of`."""

    @abstractmethod
    def answer(self, request: Message) -> tuple[Outcome, Any]:
        """With the state after it, unless it is a `new` that was refused."""

    @abstractmethod
    def takes_any_error_for_a_refusal(self, request: Message) -> bool: ...

    def in_order(self, ways: list[Way]) -> list[Way]:
        """The ways to start and play that are worth trying, the best first."""
        return ways

    @classmethod
    def map_keys(cls) -> list[str]:
        return [*cls.actions, *dict.fromkeys(each.map_key for each in cls.quantities), "refusals"]

    def map(self) -> dict[str, str | None]:
        found = {key: self.calls.get(key) or self.finder.name(key) for key in self.map_keys()}
        del found["refusals"]
        return found | dict(self.mapped)

    def readings(self) -> list[Message]:
        rows = [
            {"what": each.name, "value": shown(self.read(each)), "selector": name_of(field.path)}
            | {"text": json.dumps(self.values.get(field.path))}
            for each, field in self.finder.fields.items()
            if field.path != self.whole
        ]
        return [{"after": "the last action", "read": rows}]

    def learn_calls(self, hello: Message) -> bool:
        """False if it does not play this game."""
        self._proposer = Proposer(hello, HOSTS_NAMES.union(self.given({"op": "new"})), self.spare)
        ways = self.in_order(list(self._ways()))
        while (merit := self._choose(self.main, ways)) >= 1 and "(" not in self.calls["new"]:
            if not self.leaves_traces():
                break
            # It is one game that the module has made, and not a state to start from.
            ways = [way for way in ways if way[0]["new"] != self.calls["new"]]
            self.calls = {}
        if merit < 1:
            return False
        self.views = {view: None for view in list(self.views) if self._only_reads(view)}
        offers, ops = self._offers(self.calls["new"]), list(self.actions)
        for op in ops[ops.index(self.main) + 1 :]:
            known, calls = self.calls, self._proposals(op, offers)
            if self.actions[op].may_take_two_calls:
                for roles in self.actions[op].dialects:
                    pairs = permutations(self._proposals(op, offers, [roles]), 2)
                    calls += islice(map(THEN.join, pairs), MOST_CALLS)
            calls = [
                call for call in dict.fromkeys(calls) if call != known["new"] or op in self.mapped
            ]
            # An engine with a reducer takes every action through it.
            calls.sort(key=lambda call: call.split("(")[0] != known[self.main].split("(")[0])
            self.offered |= {op} if calls else set()
            merit = self._choose(op, [(known | {op: call}, self.views) for call in calls])
            if merit < self.actions[op].perfect and op not in self.mapped:
                # It is at fault only if its name leaves no doubt, nor the way to call it.
                is_named = self.actions[op].is_named_by(self.calls.get(op, ""))
                if not (is_named and (merit > 0 or (merit == 0 and len(calls) == 1))):
                    self.calls = known
                if merit < 0 and len(calls) == 1 and self._is_to_blame(op, calls[0]):
                    self.calls = known | {op: calls[0]}
                    self.crashing.add(op)
        return True

    def leaves_traces(self) -> bool:
        """Whether one game spills into the next, so that only a restart gives a clean one."""
        looks = []
        for op in (*self.calls, "new"):
            with suppress(TargetFault):
                self.play({"op": "new"})
                looks.append(self.values)
            self._merit(op)
        return looks[:1] != looks[-1:]

    def require(self, op: str) -> None:
        if op not in self.calls:
            reason = f"no call was found for {op}{self.errors.get(op, '')}; {ADVICE.format(op)}"
            raise (NotObserved if op in self.offered else Moot)(reason)

    def play(self, request: Message) -> Outcome:
        """Makes the request's calls, and looks at `values`."""
        op, given = request["op"], self.given(request)
        self.require(op)
        if op == "new" and "load" in self.calls and request.keys() - {"op", "game"}:
            self._send(op, self.calls[op], given, {"0": None})
            op = "load"
        reply = self._send(op, self.calls[op], given, self.views)
        if THEN in self.calls[op] and "cancel" in self.calls:
            reply["state"] = self._send(op, self.calls["cancel"], given, self.views)["state"]
        self.values = flatten(reply["state"], self.keys, self.whole)
        if "error" not in reply:
            return Outcome()
        kind, text, is_meant, log = reply["error"]
        if "refusals" in self.mapped:
            is_meant = kind in re.findall(r"\w+", self.mapped["refusals"])
        if not (is_meant or self.takes_any_error_for_a_refusal(request)):
            cause = f"the engine raised {clip(f'{kind}: {text}', 200)} (request: {op})"
            self._crashes[op] = cause
            raise TargetFault(cause, log=[clip(line, 300) for line in log[:10]])
        return Outcome(True, clip(text, 300))

    def look(self, views: Iterable[str]) -> Values:
        return flatten(self._send("look", "", {}, dict.fromkeys(views))["state"], self.keys)

    def trial(
        self, games: Iterable[Iterable[tuple[Message, Any]]], after_each: Callable[[], object] = int
    ) -> list[Any]:
        """Plays each game as far as it goes. Gives what came with each request that was taken."""
        looks, scenes, fresh = list[Values](), [], set()
        for game in games:
            fresh.add(len(looks))
            with suppress(TargetFault, NotObserved):
                for request, scene in game:
                    if self.play(request).refused:
                        break
                    looks.append(self.values)
                    scenes.append(scene)
                    after_each()
        self.finder = Finder(looks, fresh, self.mapped)
        return scenes

    def read_only(self, *more: Path) -> None:
        """From now on the host sends only the fields that were found, which is far quicker."""
        paths = [field.path for field in self.finder.fields.values()]
        self.views = {"game": {"": None}}
        for path in sorted([*paths, *filter(None, more)], key=len, reverse=True):
            tree = self.views
            for key in path[:-1]:
                tree = tree.setdefault(key, {})
            tree[path[-1]] = None

    def read(self, quantity: Quantity, default: Any = None) -> Any:
        if field := self.finder.fields.get(quantity):
            return default if (value := field.of(self.values)) is None else value
        reason = f"{quantity.name} was not found; {ADVICE.format(quantity.map_key)}"
        return Unseen(reason, is_moot=not quantity.may_slip)

    def _send(self, op: str, call: str, given: Message, views: Message) -> Message:
        unseen = {name: value for name, value in given.items() if isinstance(value, Unseen)}
        if wanted := [name for name in unseen if re.search(rf"\b{name}\b(?![\"=])", call)]:
            raise Moot(unseen[wanted[0]].reason)
        calls, values = call.split(THEN) * bool(call), given | dict.fromkeys(unseen)
        reply = self._ask({"op": op, "calls": calls, "values": values, "views": views})
        if error := reply.get("error"):
            self.errors.setdefault(op, f" (`{clip(call)}` raised {error[0]}: {clip(error[1])})")
        return reply

    def _proposals(
        self, op: str, offers: Sequence[Offer], dialects: Sequence[Roles] = ()
    ) -> list[str]:
        if op in self.mapped:
            return [self.mapped[op]]
        action, proposer = self.actions[op], self._proposer
        calls = proposer.actions(offers, action.verbs, dialects or action.dialects)
        if op in ("new", "load"):
            starts = proposer.starts(
                self.actions["new"].verbs, self.actions[self.main].verbs, action.dialects
            )
            calls = [call for call in starts if op == "new" or "(game" not in call] + calls
        return list(dict.fromkeys(map(proposer.respelt, calls)))

    def _offers(self, start: str) -> list[Offer]:
        """The game's own, and the module's. None, if the game would not start."""
        reply = self._send("new", start, self.given({"op": "new"}), {"offers(game)": None})
        own = [Offer(f"game.{name}", *rest) for name, *rest in reply["state"]["offers(game)"] or ()]
        own = [offer for offer in own if offer.parameters is not None]
        return [] if "error" in reply else own + self._proposer.offers

    def _ways(self) -> Iterator[Way]:
        for start in self._proposals("new", ()):
            with suppress(TargetFault):
                offers = self._offers(start)
                loads = self._proposals("load", offers) if "load" in self.actions else []
                calls, views = self._proposals(self.main, offers), self._views(offers)
                for call, load in product(calls if offers else (), [*loads, None]):
                    yield {"new": start, self.main: call} | ({"load": load} if load else {}), views

    def _views(self, offers: Sequence[Offer]) -> Message:
        views = ["game", "module"]
        views += [self.mapped[q.map_key] for q in self.quantities if q.map_key in self.mapped]
        verbs = " ".join(action.verbs for action in self.actions.values()).split()
        getters = GETTERS | self.getters
        known = getters.union(PLAIN_WORDS, labels("to as at all by running grand round"))
        for offer in offers:
            says_so = offer.words & READS and not offer.words & DRAWS
            if (says_so or (offer.words & getters and offer.words <= known)) and not offer.members:
                calls = [
                    c
                    for roles in self.subjects
                    for c in self._proposer.calls(offer, offer.game | roles)
                ]
                # `bank()` is an action, and `bank('A')` is not.
                is_action = re.split(r"_|(?=[A-Z])", offer.last_name)[0] in verbs
                views += [call for call in calls if not is_action or re.search(r"['\d]\)", call)]
        return dict.fromkeys(map(self._proposer.respelt, views))

    def _only_reads(self, view: str) -> bool:
        """A `calculate_score()` may also change the score."""
        if not view.endswith("()"):
            return True
        self.views = {"game": None}
        for request, _ in self.actions[self.main].probe[:2]:
            self.play(request)
        self.look([view])
        after = self.look(["game"])
        return all(after.get(path) == n for path, n in self.values.items() if type(n) is int)

    def _is_to_blame(self, op: str, call: str) -> bool:
        """Whether a call that came to nothing is at fault, and not our way of making it."""
        action, error = self.actions[op], self._crashes.get(op)
        is_plain = action.is_vital and action.is_named_by(call) and call.endswith("()")
        return bool(is_plain and error and not NEEDS_A_PERSON.search(error))

    def _choose(self, op: str, ways: Sequence[Way]) -> float:
        """Takes the way that does best in the op's probe, and says how well. -1 is not at all."""
        best, chosen = -1.0, (self.calls, self.views)
        settled, perfect = {*self.mapped, *self.calls}, self.actions[op].perfect
        for way in ways:
            self.calls, self.views = way
            if best < perfect and (merit := self._merit(op)) > best:
                best, chosen = merit, way
        self.calls, self.views = chosen
        for key in self.calls.keys() - settled if best >= perfect > 0 else ():
            for field in re.findall(r'"\w+": (?:\[.*?\])?[^,{}]*', self.calls[key]):
                call = self.calls[key]
                self.calls[key] = call.replace(f", {field},", ",").replace(f"{{{field}, ", "{")
                self.calls[key] = self.calls[key].replace(f", {field}}}", "}")
                if self.calls[key] != call and self._merit(op) < perfect:
                    self.calls[key] = call
        return best

    def _merit(self, op: str) -> float:
        """A point for each number that shows when it should, and a little for any change."""
        merit, before = 0.0, dict[Path, Any]()
        with suppress(TargetFault, NotObserved):
            for request, numbers in self.actions[op].probe:
                if self.play(request).refused:
                    return merit or -1
                found = {path: number(value) for path, value in self.values.items()}
                after = {path: n for path, n in found.items() if type(n) is int and n}
                new = {after.get(path) for path, _ in after.items() ^ before.items()}
                merit += len(new & {*numbers}) or 0.1 * bool(numbers and new)
                before = after
            return merit
        return merit or -1
