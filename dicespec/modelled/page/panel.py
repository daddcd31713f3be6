"""Works a modelled game's page: each action's choices, typed fields, dice and button."""

import itertools
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TypeVar

from dicespec.drivers.page import choices, controls, pressing
from dicespec.drivers.page.controls import Button
from dicespec.drivers.page.dom import Node, View, words
from dicespec.drivers.page.tab import Tab
from dicespec.drivers.page.ways_in import Entrance
from dicespec.learning.reader import not_found
from dicespec.modelled.model import Action, Die, Model, Typed, Value
from dicespec.targets import Target
from dicespec.verdicts import Moot, NotObserved

# To give one value: a field to type in, options to choose among, or each value's own buttons.
Way = Node | list[choices.Option] | dict[Node, Value]
AWay = TypeVar("AWay")


def button_of(action: Action, given: Mapping[str, Value] | None = None) -> Button:
    """With nothing given, it stands for the buttons of all values."""
    if "{" not in action.button:
        return Button.named(action.name, action.button, action.name.replace("_", " "))
    parts = re.split(r"\{(\w+)\}", action.button)
    parts[1::2] = [str(given[name]) if given else "ANY" for name in parts[1::2]]
    label = "".join(parts)
    exact = " ".join(w.lower() if w != "ANY" else r"\w+" for w in re.findall(r"[^\W_]+", label))
    return Button("", label if given else action.button, (exact, rf"{exact}\b.*"))


def to_be_entered(model: Model, action: Action) -> list[str]:
    """Its parameters that are neither dice nor in its button's label."""
    names = (name for name in action.parameters if f"{{{name}}}" not in action.button)
    return [name for name in names if not isinstance(model.values[name], Die)]


class Panel(Entrance):
    def __init__(self, model: Model, tab: Tab, target: Target) -> None:
        super().__init__(tab, target)
        self.model = model
        self.renamed: dict[str, str] = {}  # by action, a label of the page's own that play found
        # Actions that are taken to have an unnamed button for each value, in the values' order.
        self.in_order: set[str] = set()
        self._pressed: set[str] = set()  # the actions whose button has been found
        self._rolled = False  # a die has been seen to come from Math.random

    def buttons(self, action: Action, given: Mapping[str, Value] | None = None) -> list[Node]:
        view, label = self.tab.view, self.renamed.get(action.name, action.button)
        names = re.findall(r"\{(\w+)\}", label)
        if not (names and (action.name in view.map_keys or action.name in self.in_order)):
            return button_of(replace(action, button=label), given).all_in(view)
        every = list(itertools.product(*(self.model.values[name].right for name in names)))
        sizes = Counter(node.path for node in view.controls)
        board = view.mapped(action.name) or [
            n for n in view.controls if sizes[n.path] == len(every)
        ]
        pairs = zip(board, every, strict=False)
        return [b for b, values in pairs if not given or values == tuple(map(given.get, names))]

    def act(self, action: Action, values: Sequence[Value]) -> bool:
        """False if the page does not offer it at this moment."""
        given = dict(zip(action.parameters, values, strict=True))
        for name in self.ways(action):
            way = self.ways(action).get(name)
            if way is None or not self._give(way, given[name]):
                return False
        found, ways = self.buttons(action, given), self.ways(action)
        if not (found or action.name in self._pressed):
            raise NotObserved(not_found(f'the "{action.button}" control', action.name).reason)
        for name, way in ways.items():
            if isinstance(way, dict):
                found = [button for button in found if way.get(button) == given[name]]
            # A page may move a choice on by itself, away from one that it does not allow.
            elif isinstance(way, list) and any(o.is_chosen > _names(o, given[name]) for o in way):
                return False
        control = min(found, key=controls.is_disabled, default=None)
        if control is None or control.get("disabled"):
            return False
        self._pressed.add(action.name)
        self._press(control, {n: v for n, v in given.items() if self._is(Die, n)})
        return True

    def ways(self, action: Action) -> dict[str, Way]:
        view, found, buttons = self.tab.view, dict[str, Way](), self.buttons(action)
        names = to_be_entered(self.model, action) if buttons else []
        groups = choices.groups(view)
        for name in (name for name in names if not self._is(Typed, name)):
            right = self.model.values[name].right
            fits = [g for g in groups if any(_names(o, value) for o in g for value in right)]
            if best := _likeliest(view, name, fits, [g[0].control for g in fits]):
                found[name] = max(best, key=lambda g: sum(_names(o, v) for o in g for v in right))
                groups = [group for group in groups if group is not found[name]]
            elif rows := _rows(buttons, name, right):
                found[name] = rows
        typed = [name for name in names if name not in found]
        every = controls.typed_fields(view)
        nearest = controls.nearest(every, buttons[0])[: len(typed)] if buttons else []
        for name in typed:
            free = [field for field in every if field not in found.values()]
            named = _likeliest(view, name, free, free)
            options = named if len(named) == 1 else [field for field in free if field in nearest]
            if options:
                found[name] = options[0]
            elif action.name not in self._pressed:
                raise NotObserved(not_found(f"a way to give the {name}", name).reason)
        return {name: found[name] for name in names if name in found}

    def _is(self, kind: type, name: str) -> bool:
        return isinstance(self.model.values[name], kind)

    def _give(self, way: Way, value: Value) -> bool:
        if isinstance(way, Node):
            pressing.fill(self.tab, way, str(value))
            choices.require_as_typed(self.tab.view, way, str(value))
            return True
        if isinstance(way, dict):
            return value in way.values()
        option = next((o for o in way if _names(o, value) and not o.is_disabled), None)
        if option and not option.is_chosen:
            choices.pick(self.tab, option)
        return option is not None

    def _press(self, control: Node, dice: Mapping[str, Value]) -> None:
        sides = {name: self.model.values[name].right for name in dice}
        if any(face not in sides[name] for name, face in dice.items()):
            raise Moot("a page rolls its own dice, so it cannot be given a face that they lack")
        numbers = [(int(face) - 0.5) / len(sides[name]) for name, face in dice.items()]
        pin = ("behave", {"random": numbers or None, "draws": 0})
        before = self.tab.view.root.text
        view = pressing.press_and_confirm(self.tab, control, pin)
        draws = len(view.said("random"))
        if dice and (draws % len(dice) or not (draws or view.root.text == before or self._rolled)):
            raise NotObserved("cannot control the dice: each must come from one Math.random()")
        self._rolled |= bool(dice and draws)


def _names(option: choices.Option, value: Value) -> bool:
    return bool(words(re.escape(str(value))).search(option.text))


def _rows(buttons: Sequence[Node], name: str, values: Sequence[Value]) -> dict[Node, Value]:
    """The one value that is named round each button, as in `Heap A`; or else as a word alone."""
    for lead in (rf"(?i:{name.replace('_', ' ')})\W*", r"(?<!\w)"):
        found = {}
        for button in buttons:
            texts = (node.wording for node in button.lineage())
            named = (
                [v for v in values if re.search(rf"{lead}{re.escape(str(v))}\b", t)] for t in texts
            )
            if len(nearest := next(filter(None, named), [])) == 1:
                found[button] = nearest[0]
        if len(found) == len(buttons) > 1:
            return found
    return {}


def _likeliest(view: View, name: str, ways: Sequence[AWay], nodes: Sequence[Node]) -> list[AWay]:
    """Those that the map gives for this name; or else those that it labels; or else all."""
    label = words(name.replace("_", "[ _-]?"))
    if name in view.map_keys:
        return [way for way, node in zip(ways, nodes, strict=True) if name in node.mapped_as]
    described = zip(ways, map(controls.describe_field, nodes), strict=True)
    return [way for way, text in described if label.search(text)] or list(ways)
