"""Working a Pebble Pair page: choosing a slot, typing faces, and its named buttons."""

import re

from dicespec.drivers.page import choices, controls, pressing, ways_in
from dicespec.drivers.page.captions import owner_of, stated_label
from dicespec.drivers.page.choices import Option
from dicespec.drivers.page.controls import Button, Handle
from dicespec.drivers.page.dom import Node
from dicespec.drivers.page.phrases import Language
from dicespec.games.pebble_pair.driver import PLAYERS, ROUNDS, SLOTS, Slot
from dicespec.learning.reader import not_found
from dicespec.learning.signs import Kind
from dicespec.verdicts import NotObserved

LANGUAGE = Language({player: f"(?i:{player})" for player in PLAYERS})
_ANY_ADD_TURN = r".*\badd\b.*\bturn\b(?! for| ari| bea| cleo).*"
ADD_TURN = Button("add_turn", "Add turn", (r"add turn", _ANY_ADD_TURN))
SAVE = Button.named("save", "Save correction", "^save|^update")
CANCEL = Button.named("cancel", "Cancel edit", "^cancel")
UNDO = Button.named("undo", "Undo", never=r"\b(yes|keep)\b")
_ANSWERS = r"\b(yes|undo|keep|cancel|confirm)\b"
RESET = Button.named("reset", "Reset game", "reset|new game|clear (all|game|sheet)", _ANSWERS)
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
_NO_FACE = "player|round|name|note"
Typed = tuple[str, str]


class Form(ways_in.Entrance):
    _opener: ways_in.Way = ()  # for a form that closes after each turn
    _commit: Handle | None = None
    _offers: tuple[Button, ...] = ()  # once there is a turn
    _has_numbered_rows = False

    def find_the_way(self) -> None:
        """To a form that can be submitted. Its last press may be needed for every turn."""
        for way in self.candidates():
            named = ADD_TURN.all_in(self.tab.view) * bool(controls.typed_fields(self.tab.view)[1:])
            if commit := next(filter(self.tab.can_click, named), None):
                self._commit = Handle.of(commit)
                self.add(SLOTS[0], ("4", "5"))
                if way and not self.commit_button():
                    self.way, self._opener = way[:-1], way[-1:]
                self._offers = tuple(button for button in BUTTONS if button.find(self.tab.view))
                # The first number beside a turn's Edit is either its round or a face.
                edit = ROW_EDIT.find(self.tab.view)
                self._has_numbered_rows = bool(edit and _round_in(self._row_of(edit).text) == 1)
                return
        raise NotObserved(ADD_TURN.missing.reason)

    def open(self) -> Node | None:
        """Brings up the form if it is shut, and returns the button that submits it."""
        if not self.commit_button():
            ways_in.follow(self.tab, self._opener)
        return self.commit_button()

    def commit_button(self) -> Node | None:
        """A row's Add, or the button that opens the form, may have a name like it."""
        named = ADD_TURN.all_in(self.tab.view)
        if not self._commit:
            return next(iter(named), None)
        found = self._commit.find(self.tab.view, [press.control for press in self._opener])
        return found if found in named else None

    def save_button(self) -> Node | None:
        """Only while an edit is open. A page may leave it on show, disabled, at other times."""
        save, cancel = SAVE.find(self.tab.view), CANCEL.find(self.tab.view)
        is_open = any(node and not controls.is_disabled(node) for node in (save, cancel))
        return save if is_open else None

    def offered(self, button: Button) -> Node | None:
        """A page may hide Undo or Reset while there is nothing for it to do."""
        return (button.find if button in self._offers else button.require)(self.tab.view)

    def row_buttons(self, *kinds: Button) -> list[Node]:
        view, others = self.tab.view, [self._commit, *(press.control for press in self._opener)]
        return [
            node
            for node in view.controls
            if any(node in kind.among(view, [node]) for kind in kinds or (ROW_ADD, ROW_EDIT))
            if Handle.of(node) not in others or self._is_of_a_row(node)
        ]

    def row_button(self, slot: Slot) -> Node | None:
        """Of a player's buttons, the one that names the round; or else they are in order."""
        own = [node for node in self.row_buttons() if owner_of(node, LANGUAGE) == slot.player]
        rows = [self._row_of(node).text for node in own if self._has_numbered_rows]
        for texts in ([stated_label(node) or node.text for node in own], rows):
            if (rounds := list(map(_round_in, texts))).count(slot.round) == 1:
                return own[rounds.index(slot.round)]
        return own[slot.round - 1] if len(own) == len(ROUNDS) else None

    def face_fields(self, button: Node) -> list[Node]:
        """The two fields that this button submits."""
        view = self.tab.view
        mapped = [*view.mapped("first_face"), *view.mapped("second_face")]
        typed = [f for f in controls.typed_fields(view) if not _is_about(f, _NO_FACE, "face|dic?e")]
        # An inline editor has fields of its own, nearer to its button than the mapped ones.
        near = controls.nearest(dict.fromkeys([*mapped, *typed]), button)[:2]
        is_inline = button is not self.commit_button() and not set(near) & set(mapped)
        fields = mapped if mapped and not is_inline else sorted(near, key=lambda n: n.index)
        if len(fields) != 2:
            raise NotObserved(not_found("a field for each face", "first_face").reason)
        return fields

    def options(self, what: str) -> list[Option]:
        """Everything on offer for `player` or for `round`."""
        view = self.tab.view
        if what not in view.memo:
            groups = [
                group
                for group in choices.groups(view)
                if what not in view.map_keys or what in group[0].control.mapped_as
                if len({_meaning(option, what) for option in group} - {None}) > 1
                if what == "player" or not _is_about(group[0].control, r"face|\bdie\b", "round")
            ]
            anchor = self.commit_button() or SAVE.find(view) or view.root
            view.memo[what] = min(groups, key=lambda g: anchor.distance(g[0].control), default=[])
        return list(view.memo[what])

    def type_faces(
        self, button: Node, faces: Typed, *chosen: Option, submits: bool = False
    ) -> bool:
        """True if the button was pressed too, which it is only where no look is needed first."""
        typed = dict(zip(self.face_fields(button), faces, strict=True))
        calls = [("choose", option.control.index, option.position) for option in chosen]
        for field, text in typed.items():
            self.tab.type_into(field, text, *calls)
            calls = []
        held = {option.control: option.position for option in chosen} | typed
        is_submitted = submits and self.tab.click_if_ready(button, held)
        view = self.tab.look()
        for field, text in () if is_submitted else typed.items():
            choices.require_as_typed(view, field, text)
        return is_submitted

    def add(self, slot: Slot, faces: Typed) -> bool:
        """Through the entry form. False if the page does not offer to add that slot."""
        if self._add_at_once(slot, faces):
            return True
        for what in CHOICES:
            if not (option := self._option(slot, what)):
                return False
            if not option.is_chosen:
                choices.pick(self.tab, option)
        commit = self.commit_button()
        if not (commit and self._is_chosen(slot) and controls.typed_fields(self.tab.view)):
            return False
        if not self.type_faces(commit, faces, submits=True):
            self.submit(self.commit_button())
        return True

    def submit(self, button: Node | None) -> None:
        if button and not button.get("disabled"):
            pressing.press(self.tab, button)

    def begin_edit(self, slot: Slot) -> Node:
        """Opens the slot for correction, and returns the button that saves it."""
        if (button := self.row_button(slot)) and button in self.row_buttons(ROW_EDIT):
            return SAVE.require(pressing.press(self.tab, button))
        raise NotObserved(ROW_EDIT.missing.reason)

    def save_edit(self, slot: Slot, faces: Typed) -> None:
        if not self.type_faces(self.begin_edit(slot), faces, submits=True):
            self.submit(SAVE.find(self.tab.view))

    def leave_edit(self) -> None:
        if self.save_button():
            self.submit(CANCEL.find(self.tab.view))
        elif self._opener and self.commit_button():
            pressing.dismiss(self.tab)

    def ask_to_reset(self) -> Node | None:
        """Activates Reset game, and returns the button that confirms if one comes up."""
        before, reset = self.tab.view, self.offered(RESET)
        if reset is None or reset.get("disabled"):
            return None
        asked = pressing.press(self.tab, reset, wait_ms=pressing.QUESTION_MS)
        if not (question := CLEAR.find(asked) or pressing.question_in(before, asked)):
            self.tab.look().events[:0] = asked.events
        return question

    def _add_at_once(self, slot: Slot, faces: Typed) -> bool:
        """Plain selects need no look after each choice."""
        commit = self.open()
        options = (self._option(slot, what) for what in CHOICES if self.options(what))
        chosen = [option for option in options if option and option.position is not None]
        if not commit or len(chosen) < len(CHOICES):
            return False
        try:
            if self.type_faces(commit, faces, *chosen, submits=True):
                return True
        except NotObserved:
            self.tab.look()
            return False
        if is_chosen := self._is_chosen(slot):
            self.submit(self.commit_button())
        return is_chosen

    def _option(self, slot: Slot, what: str) -> Option | None:
        if not (offered := self.options(what)):
            raise NotObserved(not_found(f"a way to choose the {what}", what).reason)
        return next((o for o in offered if _meaning(o, what) in slot and not o.is_disabled), None)

    def _is_chosen(self, slot: Slot) -> bool:
        """A page may move the choice on by itself, away from a slot that is taken."""
        chosen = ((o, what) for what in CHOICES for o in self.options(what) if o.is_chosen)
        return all(_meaning(*each) in slot for each in chosen)

    def _is_of_a_row(self, button: Node) -> bool:
        is_apart = button.closest("form", "dialog") or self.options("player")
        return bool(owner_of(button, LANGUAGE)) and not is_apart

    def _row_of(self, button: Node) -> Node:
        """The most around it that has no other row's button, and no other player."""
        others = [node for node in self.row_buttons() if node is not button]
        levels = (n for n in button.lineage() if len(LANGUAGE.players_in(n.text)) < 2)
        return [button, *(n for n in levels if not any(map(n.contains, others)))][-1]


def _round_in(text: str) -> int | None:
    numbers = [item.value for item in LANGUAGE.phrase(text).items if item.kind is not Kind.NAMES]
    ordinals = [n for n, word in enumerate(("first", "second", "third"), 1) if word in text.lower()]
    return next(iter([*numbers, *ordinals]), None)


def _meaning(option: Option, what: str) -> object:
    if what == "round":
        return _round_in(option.text)
    return min(LANGUAGE.players_in(option.text), default=None)


def _is_about(field: Node, subject: str, rather_than: str) -> bool:
    about = controls.describe_field(field).lower()
    return bool(re.search(subject, about)) and not re.search(rather_than, about)
