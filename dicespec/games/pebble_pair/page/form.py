"""Working a Pebble Pair page: choosing a slot, typing faces, and its named buttons."""

import copy
import re
from typing import Any, NamedTuple

from dicespec.drivers.page import controls, pressing, ways_in
from dicespec.drivers.page.captions import stated_label
from dicespec.drivers.page.channels import owner_of
from dicespec.drivers.page.controls import Button, Handle
from dicespec.drivers.page.discovery import Entrance
from dicespec.drivers.page.dom import Node, View
from dicespec.drivers.page.phrases import Language
from dicespec.drivers.page.tab import Tab
from dicespec.games.pebble_pair.driver import PLAYERS, ROUNDS, Slot
from dicespec.learning.reader import not_found
from dicespec.learning.signs import Kind
from dicespec.targets import Target
from dicespec.verdicts import Moot, NotObserved

LANGUAGE = Language({player: f"(?i:{player})" for player in PLAYERS})
ADD_TURN = Button(
    "add_turn", "Add turn", (r"add turn", r".*\badd\b.*\bturn\b(?! for| ari| bea| cleo).*")
)
SAVE = Button(
    "save", "Save correction", (r"save correction", r"save correction\b.*", r"(save|update)\b.*")
)
CANCEL = Button("cancel", "Cancel edit", (r"cancel edit", r"cancel\b.*"))
UNDO = Button("undo", "Undo", (r"undo", r"undo\b.*", r".*\bundo\b.*"), never=r"\b(yes|keep)\b")
RESET = Button(
    "reset",
    "Reset game",
    (r"reset game", r"reset\b.*", r".*\b(reset|new game|clear (all|game|sheet))\b.*"),
    never=r"\b(yes|undo|keep|cancel|confirm)\b",
)
KEEP = Button("keep", "Keep this game", (r".*\bkeep (this |the )?game\b.*",))
CLEAR = Button("confirm", "Yes, clear scores", (r"yes clear (the |all )?scores\b.*",))
ROW_ADD = Button("add", "Add", (r"add\b.*",))
ROW_EDIT = Button("edit", "Edit", (r"edit(ing)?\b.*",))
REDO = Button("redo", "Redo", (r"redo\b.*",))
BUTTONS = (ADD_TURN, SAVE, CANCEL, UNDO, RESET, KEEP, CLEAR, ROW_ADD, ROW_EDIT)
# Any answer will do to judge the other rules; the labels are a rule of their own.
ANY_KEEP = Button("keep", KEEP.label, (*KEEP.patterns, r"(keep|no|cancel)\b(?! edit).*"))
INLINE_COMMIT = Button("", "Add turn", (r"add turn\b.*", r"(add|save|ok|record|confirm|done)\b.*"))
CHOICES = ("player", "round")
Typed = tuple[str, str]


class TextAltered(Moot):
    """A field kept some of the typed text out, so the page never had to judge it."""


class Option(NamedTuple):
    control: Node  # a select, or the radio or button itself
    position: int | None  # within a select
    text: str
    is_disabled: bool
    is_chosen: bool


class Form(Entrance):
    def __init__(self, tab: Tab, target: Target) -> None:
        super().__init__(tab, target)
        self._opener: ways_in.Way = ()  # for a form that closes after each turn
        self._commit: Handle | None = None

    def find_the_way(self) -> None:
        """To a form that can be submitted. Its last press may be needed for every turn."""
        for way in self.candidates():
            named = ADD_TURN.all_in(self.tab.view) * bool(controls.typed_fields(self.tab.view)[1:])
            if commit := next(filter(self.tab.can_click, named), None):
                self._commit = Handle.of(commit)
                self.add(Slot(PLAYERS[0], 1), ("2", "5"))
                if way and not self.commit_button():
                    self.way, self._opener = way[:-1], way[-1:]
                return
        raise NotObserved(ADD_TURN.missing.reason)

    def in_another(self, tab: Tab) -> "Form":
        other = copy.copy(self)
        other.tab = tab
        return other

    def open(self) -> Node | None:
        """Brings up the form if it is shut, and returns the button that submits it."""
        if self._opener and not self.commit_button():
            ways_in.follow(self.tab, self._opener)
        return self.commit_button()

    def commit_button(self) -> Node | None:
        """A row's Add, or the button that opens the form, may have a name like it."""
        named = ADD_TURN.all_in(self.tab.view)
        if not self._commit:
            return next(iter(named), None)
        found = self._commit.find(self.tab.view, [press.button for press in self._opener])
        return found if found in named else None

    def row_buttons(self) -> list[Node]:
        view, others = self.tab.view, [self._commit, *(press.button for press in self._opener)]
        adds = [node for node in view.controls if ROW_ADD.all_in(view, [node])]
        rows = [node for node in adds if Handle.of(node) not in others or self._is_of_a_row(node)]
        return sorted([*rows, *ROW_EDIT.all_in(view)], key=lambda node: node.index)

    def _is_of_a_row(self, button: Node) -> bool:
        is_apart = button.closest("form", "dialog") or self.options("player")
        return bool(owner_of(button, LANGUAGE)) and not is_apart

    def row_button(self, slot: Slot) -> Node | None:
        """Of a player's buttons, the one that names the round; or else they are in order."""
        every = self.row_buttons()
        own = [node for node in every if owner_of(node, LANGUAGE) == slot.player]
        rows = [[n for n in b.lineage() if sum(map(n.contains, every)) == 1][-1] for b in own]
        # Among three in a row, a bare number may be a face.
        is_whole = len(own) == len(ROUNDS)
        said = [row.text if not is_whole or "round" in row.text.lower() else "" for row in rows]
        for texts in ([stated_label(b) or b.text for b in own], said):
            if (rounds := list(map(_round_in, texts))).count(slot.round) == 1:
                return own[rounds.index(slot.round)]
        return own[slot.round - 1] if is_whole else None

    def face_fields(self, button: Node) -> list[Node]:
        """The two fields that this button submits."""
        view = self.tab.view
        mapped = [*view.mapped("first_face"), *view.mapped("second_face")]
        typed = [
            field
            for field in controls.typed_fields(view)
            if re.search(r"(?i)face|die|dice", about := controls.describe_field(field))
            or not re.search(r"(?i)player|round|name|note", about)
        ]
        # An inline editor has fields of its own, nearer to its button than the mapped ones.
        near = controls.nearest(dict.fromkeys([*mapped, *typed]), button)[:2]
        is_inline = button is not self.commit_button() and not set(near) & set(mapped)
        fields = mapped if mapped and not is_inline else sorted(near, key=lambda n: n.index)
        if len(fields) != 2:
            raise NotObserved(not_found("a field for each face", "first_face").reason)
        return fields

    def options(self, what: str) -> list[Option]:
        """Everything on offer for `player` or for `round`."""
        find = LANGUAGE.players_in if what == "player" else _round_in
        view = self.tab.view
        groups = [
            group
            for group in _groups(view)
            if what not in view.map_keys or what in group[0].control.mapped_as
            if len(set(filter(None, (find(option.text) for option in group)))) >= 2
            if what == "player" or not _is_for_a_face(group)
        ]
        anchor = self.commit_button() or SAVE.find(view) or view.root
        return min(groups, key=lambda group: anchor.distance(group[0].control), default=[])

    def choose(self, slot: Slot) -> bool:
        """False if the page does not offer this slot."""
        for what in ("player", "round"):
            offered = self.options(what)
            if not offered:
                raise NotObserved(not_found(f"a way to choose the {what}", what).reason)
            matching = [option for option in offered if _names_slot(option.text, slot, what)]
            if not matching or matching[0].is_disabled:
                return False
            if not matching[0].is_chosen:
                self.pick(matching[0])
        # A page may move the choice on by itself, away from a slot that is taken.
        return self._is_chosen(slot)

    def _is_chosen(self, slot: Slot) -> bool:
        return all(
            _names_slot(option.text, slot, what)
            for what in CHOICES
            for option in self.options(what)
            if option.is_chosen
        )

    def _choose_and_type_at_once(self, slot: Slot, faces: Typed) -> bool:
        """With plain selects, one look afterwards can confirm what would otherwise take three."""
        commit, choices = self.commit_button(), []
        if commit is None:
            return False
        for what in CHOICES:
            option = next((o for o in self.options(what) if _names_slot(o.text, slot, what)), None)
            if option is None or option.position is None or option.is_disabled:
                return False
            choices.append(("choose", option.control.index, option.position))
        try:
            self.type_faces(commit, faces, *choices)
        except NotObserved:
            self.tab.look()
            return False
        return self._is_chosen(slot)

    def belongs_with(self, chooser: Node, field: Node) -> bool:
        """Whether no other pair of face fields stands closer to the chooser than this one's."""
        typed = [n for n in self.tab.view.controls if n.tag == "input" and n.get("type") != "radio"]
        return field in controls.nearest(typed, chooser)[:2]

    def pick(self, option: Option) -> None:
        if option.position is None:
            pressing.press(self.tab, option.control)
        else:
            self.tab.look(("choose", option.control.index, option.position))

    def type_faces(self, button: Node, faces: Typed, *before: tuple[Any, ...]) -> None:
        fields = self.face_fields(button)
        self.tab.type_into(fields[0], faces[0], *before)
        self.tab.type_into(fields[1], faces[1])
        view = self.tab.look()
        for field, text in zip(fields, faces, strict=True):
            held = now.get("value") if (now := view.control(field.key)) else text
            if held != text and _was_filtered(field, text, held):
                raise TextAltered(f"the field turned the typed {text!r} into {held!r}")

    def add(self, slot: Slot, faces: Typed) -> bool:
        """Through the entry form. False if the page does not offer to add that slot."""
        self.open()
        if not self._choose_and_type_at_once(slot, faces):
            commit = self.commit_button() if self.choose(slot) else None
            if commit is None or not controls.typed_fields(self.tab.view):
                return False
            self.type_faces(commit, faces)
        self.submit(self.commit_button())
        return True

    def submit(self, button: Node | None) -> None:
        if button and not button.get("disabled"):
            pressing.press(self.tab, button)

    def save_button(self) -> Node | None:
        """Only while an edit is open. A page may leave it on show, disabled, at other times."""
        save, cancel = SAVE.find(self.tab.view), CANCEL.find(self.tab.view)
        is_open = any(node and not controls.is_disabled(node) for node in (save, cancel))
        return save if is_open else None

    def leave_edit(self) -> None:
        if self.save_button():
            self.submit(CANCEL.find(self.tab.view))
        elif self._opener and self.commit_button():
            pressing.dismiss(self.tab)


def _was_filtered(field: Node, typed: str, held: str) -> bool:
    """Whether characters were only kept out. Changing 7 into 6 is the page's doing, and judged."""
    remaining = iter(typed)
    return field.get("type") == "number" or all(character in remaining for character in held)


def _round_in(text: str) -> int | None:
    numbers = [item.value for item in LANGUAGE.phrase(text).items if item.kind is not Kind.NAMES]
    ordinals = [n for n, word in enumerate(("first", "second", "third"), 1) if word in text.lower()]
    return next(iter([*numbers, *ordinals]), None)


def _names_slot(text: str, slot: Slot, what: str) -> bool:
    if what == "round":
        return _round_in(text) == slot.round
    return bool(re.search(rf"(?i)\b{re.escape(slot.player)}\b", text))


def _is_for_a_face(group: list[Option]) -> bool:
    about = controls.describe_field(group[0].control)
    return bool(re.search(r"(?i)face|\bdie\b", about)) and not re.search(r"(?i)round", about)


def _groups(view: View) -> list[list[Option]]:
    """Each select, each set of radios, and each run of buttons that may be a choice."""
    groups: dict[object, list[Option]] = {}
    for node in view.controls:
        off = controls.is_disabled(node)
        if node.tag == "select":
            groups[node.index] = [
                Option(node, index, text, off or disabled, index == node.get("chosen"))
                for index, (text, disabled) in enumerate(node.get("options"))
            ]
        elif node.get("type") == "radio":
            text = node.get("label") or node.get("value")
            option = Option(node, None, text, off, bool(node.get("checked")))
            groups.setdefault(node.get("name"), []).append(option)
        elif node.parent and (node.get("aria-pressed") or node.get("aria-checked")):
            chosen = "true" in (node.get("aria-pressed"), node.get("aria-checked"))
            option = Option(node, None, node.text, off, chosen)
            groups.setdefault(node.parent.key, []).append(option)
    return [group for group in groups.values() if group]
