"""From names and signatures, the calls that may be an action. Only play decides between them."""

import json
import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import islice, product
from operator import contains
from typing import NamedTuple

from dicespec.drivers.engine.protocol import Message
from dicespec.learning.signs import labels

# What a call may be given: each expression, with the words of a parameter that would take it.
Roles = dict[str, frozenset[str]]
MOST_CALLS = 400
GAME: Roles = {"game": labels("state game s st g prev model position sheet board")}
START = (
    "new create make initial init start empty fresh blank setup build open opening begin main reset"
)
NOUNS = labels("game state engine sheet board position match session store table model")
KIND = labels("type kind action tag op cmd command event msg")  # of a reducer's action
DISPATCH = labels("reduce reducer dispatch update apply step transition send act handle do main")
RECORD = KIND | labels("options opts config settings params args payload")
# Such a name is about an action, and is not the action.
ABOUT = re.compile(
    r"(?i:can|is|has|get|should|last|valid(ate)?|parse|check|select)(?![a-z])|(?i:.*(history|error))"
)
FILLERS = labels("die face raw text number no index name id idx d f initial custom")


@cache
def words(name: str) -> frozenset[str]:
    return frozenset(word.lower() for word in re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|\d+", name))


class Offer(NamedTuple):
    name: str  # as an expression
    parameters: Sequence[tuple[str, bool, bool]] | None  # name, is optional, needs its keyword
    members: Sequence[str] | None  # if it is a class

    @property
    def last_name(self) -> str:
        return self.name.rpartition(".")[2]

    @property
    def game(self) -> Roles:
        """A method has the game already."""
        return {} if self.name.startswith("game.") else GAME

    @property
    def words(self) -> frozenset[str]:
        return words(self.last_name)


def named(names: Sequence[str], verbs: str) -> list[str]:
    """Those with one of the verbs, as in `hold` or `turn/added`. The plainest come first."""
    last = {name: words(re.split(r"[./]", name)[-1]) for name in names}
    forms = [{verb, verb + "ed", verb + "d"} for verb in verbs.split()]
    found = [name for verb in forms for name in last if verb & last[name]]
    found = [name for name in dict.fromkeys(found) if not ABOUT.match(name.rpartition(".")[2])]
    return sorted(found, key=lambda name: len(last[name]) > 1)


class Proposer:
    def __init__(self, hello: Message, ours: frozenset[str], spare: Roles) -> None:
        """`ours` hide the module's names. `spare` is only for a parameter that needs something."""
        self._is_python, self._class, self._spare = "class" in hello, hello.get("class"), spare
        self.offers = [
            Offer("module." * (name.partition(".")[0] in ours) + name, *rest)
            for name, *rest in hello["offers"]
        ]
        self._identifiers = list(dict.fromkeys(re.findall(r"[A-Za-z_]\w*", hello["source"])))
        self._texts = re.findall(r"""["'`]([\w/ -]{1,40})["'`]""", hello["source"])
        self._constants = [o for o in self.offers if o.parameters is None and o.name[0].isupper()]

    def starts(self, nouns: str, verbs: str, dialects: Sequence[Roles]) -> list[str]:
        """What seems to make a game: a function, a constant, or a class with one of the verbs."""
        offers = [o for o in self.offers if not self._class or self._class in o.name.split(".")]
        signs, known = labels(verbs) | DISPATCH, labels(nouns) | NOUNS
        classes = [o for o in offers if any(words(name) & signs for name in o.members or ())]
        classes += [o for o in offers if o.words <= known or (o.members and o.words & known)]
        # A file that has the verb, and offers one thing alone, offers its game.
        classes += offers if not offers[1:] and named(self._identifiers, verbs) else []
        made = [call for o, roles in product(classes, dialects) for call in self.calls(o, roles)]
        fixed = [
            o.name for o in offers if o.parameters is None and o.words & (labels(START) | known)
        ]
        fixed += [f'{o.name}(game, {{"type": ""}})' for o in offers if "reducer" in o.words]
        called = self.actions(offers, START, dialects)
        # A class may be a mere record, which one of the author's functions fills in.
        makers = [call for call in called if not re.search(r"(?i)\(game\b|reset", call)]
        return [*makers, *fixed, *made, *called]

    def actions(self, offers: Sequence[Offer], verbs: str, dialects: Sequence[Roles]) -> list[str]:
        """A function of that name, or one that is handed an action of that name."""
        by_name = {offer.name: offer for offer in offers}
        likely = [by_name[name] for name in named(list(by_name), verbs)]
        kinds = [offer.name for offer in likely if offer in self._constants]
        kinds += map(json.dumps, named(self._texts, verbs) or named(self._identifiers, verbs))
        calls = [c for o, roles in product(likely, dialects) for c in self.calls(o, o.game | roles)]
        for offer in (o for o in offers if o.words & DISPATCH and not ABOUT.match(o.last_name)):
            for roles in dialects:
                made = [call for maker in likely for call in self.calls(maker, roles)]
                for kind in (*made, *kinds):
                    given = offer.game | {kind: KIND} | (roles if kind in kinds else {})
                    calls += (call for call in self.calls(offer, given) if kind in call)
        return list(dict.fromkeys(calls))[:MOST_CALLS]

    def calls(self, offer: Offer, roles: Roles, depth: int = 0) -> Iterator[str]:
        listed = offer.parameters or ()
        choices = [
            self._choices(name, is_optional, roles, depth) for name, is_optional, _ in listed
        ]
        for arguments in islice(product(*choices), MOST_CALLS * (offer.parameters is not None)):
            given = [argument for argument in arguments if argument]
            if len(set(given)) < len(given):
                continue
            if self._is_python:
                texts = [
                    f"{name.partition(':')[0]}=" * (by_keyword or "" in arguments[:at]) + argument
                    for at, ((name, _, by_keyword), argument) in enumerate(zip(listed, arguments))  # noqa: B905
                    if argument
                ]
                yield f"{offer.name}({', '.join(texts)})"
            else:
                text = ", ".join(argument or "undefined" for argument in arguments)
                text = re.sub(r"(,? ?undefined)+$", "", text)
                yield "new " * (offer.members is not None) + f"{offer.name}({text})"

    def respelt(self, call: str) -> str:
        """With each player's name as the module has it: a member of an enum, or in lower case."""
        spelt = {text.lower(): json.dumps(text) for text in self._texts[::-1]}
        spelt |= {constant.last_name.lower(): constant.name for constant in self._constants}
        return re.sub(r"'(\w+)'", lambda name: spelt.get(name[1].lower(), name[0]), call)

    def _choices(self, name: str, is_optional: bool, roles: Roles, depth: int) -> list[str]:
        """An empty text leaves the parameter out."""
        said, known = words(name), roles if is_optional else roles | self._spare
        found = [role for role in known if known[role] & words(name.partition(":")[0])]
        if found == ["game"] or (is_optional and not (found or said & RECORD)):
            return found or [""]
        given = {role: likely for role, likely in roles.items() if role not in GAME}
        for offer in () if depth else self.offers:
            if offer.members is not None and offer.words & said:
                found += self.calls(offer, given, depth + 1)
        if said & RECORD:
            found = [*[""] * (is_optional and not found), *self._records(given), *(found or given)]
        elif not found and given:
            found = [*roles, *self._records(given)]
        return [*found, *[""] * is_optional] or [role for role in roles if role in GAME]

    def _records(self, roles: Roles) -> Iterator[str]:
        """Each has every key in the source that may be meant. Play then drops the others."""
        fields = {
            f'"{key}": {role}': likely is KIND
            for role, likely in roles.items()
            for key in self._identifiers
            if not key[0].isupper() and words(key) & likely and words(key) <= likely | FILLERS
        }
        yield "{" + ", ".join(fields) + "}"
        if "payload" in self._identifiers:
            inner = "{" + ", ".join(field for field in fields if not fields[field]) + "}"
            for payload in (inner, *(role for role in roles if roles[role] is not KIND)):
                yield "{" + ", ".join([*filter(fields.get, fields), f'"payload": {payload}']) + "}"
        # A tuple holds either the parts or what is made of them.
        for is_within in (
            (contains, lambda role, other: role in other) if KIND in roles.values() else ()
        ):
            kept = [r for r in roles if not any(r != o and is_within(r, o) for o in roles)]
            yield f"[{', '.join(kept)}]"
